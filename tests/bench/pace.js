import { addStyle } from "../support/in-page.js";
import { Random } from "../support/random.js";
import { fakeClock } from "./fake-clock.js";
import { inSeconds, median } from "./measuring.js";
import { practise } from "./site.js";

const POPS = 120;

/** Runs in the page. Gives the moment of each pop up to the last, by its number, and the plays of the record. */
async function timePops(lastPop) {
  const { dataset } = document.querySelector("[data-game]");
  const moments = {};
  while (Number(dataset.rolls) < lastPop) {
    await window.passTime();
    moments[dataset.rolls] ??= Date.now();
  }
  return { moments, plays: JSON.parse(localStorage.getItem(`pyk:game:${location.hash.split("/")[1]}`)).plays };
}

export async function pace({ newDevice }) {
  const page = await newDevice();
  await page.addInitScript(addStyle, "#app { display: none }");
  await page.addInitScript(fakeClock);
  // Two colours start in their bases, with nothing to move. Normal never passes by choice.
  const [position, seats] = ["0,0,0,1/0,0,0,0/0,0,0,1/0,0,0,0 r", "normal,normal,normal,normal"];
  await practise(page, { position, seats, dice: new Random("pace").dice(POPS), pace: "normal" });
  const { moments, plays } = await page.evaluate(timePops, POPS);
  const turns = [...plays]
    .map((play, index) => ({ isPass: /\d/.test(play), millis: moments[index + 2] - moments[index + 1] }))
    .filter(({ millis }) => !Number.isNaN(millis));

  const row = (kind, arePasses) => {
    const lengths = turns.filter(({ isPass }) => isPass === arePasses).map(({ millis }) => millis);
    return [`A bot's turn ${kind}, the median`, "", inSeconds(median(lengths))];
  };
  return [row("with nothing to move", true), row("with a move", false)];
}
