import { Random } from "../support/random.js";
import { Table } from "../support/table.js";
import { inSeconds, median } from "./measuring.js";

const POPS = 36;

/** Runs in the page. Gives the moment of each pop up to the last, by its number. */
function timePops(lastPop) {
  const game = document.querySelector("[data-game]");
  const moments = {};
  return new Promise((resolve) => {
    new MutationObserver(() => {
      moments[game.dataset.rolls] ??= performance.now();
      if (Number(game.dataset.rolls) >= lastPop) resolve(moments);
    }).observe(game, { attributeFilter: ["data-rolls"] });
  });
}

export async function pace(page) {
  const table = new Table(page);
  // Two colours start in their bases, with nothing to move. Normal never passes by choice.
  const [position, seats] = ["0,0,0,1/0,0,0,0/0,0,0,1/0,0,0,0 r", "normal,normal,normal,normal"];
  await table.practise({ position, seats, dice: new Random("pace").dice(POPS), pace: "normal" });
  const moments = await page.evaluate(timePops, POPS);
  const turns = [...(await table.record()).plays]
    .map((play, index) => ({ isPass: /\d/.test(play), millis: moments[index + 2] - moments[index + 1] }))
    .filter(({ millis }) => !Number.isNaN(millis));

  const row = (kind, target, arePasses) => {
    const lengths = turns.filter(({ isPass }) => isPass === arePasses).map(({ millis }) => millis);
    return [`A bot's turn ${kind}, the median of ${lengths.length}`, target, inSeconds(median(lengths))];
  };
  return [row("with nothing to move", "about 0.6 s", true), row("with a move", "about 1.2 s", false)];
}
