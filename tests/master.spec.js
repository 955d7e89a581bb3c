import { askEngine } from "./support/cli.js";
import { addStyle, speedUpTimers } from "./support/in-page.js";
import { expect, test } from "./support/play.js";
import { Random } from "./support/random.js";

const TABLES = [
  { position: "0,0,0,1/0,0,0,1/0,0,0,1/0,0,0,1 r", rules: {} },
  { position: "0,0,0,1/-/0,0,0,1/- y", rules: {} },
  { position: "0,0,3,9/0,0,5,11/-/0,0,1,18 b", rules: { mustMove: true, threeTries: true, start: "mine" } },
  { position: "0,9,31,32/0,4,31,32/2,20,31,32/0,17,31,32 r", rules: { teams: true, finish: "bounce" } },
  { position: "0,0,1,6/0,0,2,8/-/- r", rules: { mustCapture: true, enterOnOne: true, noJumpInFinish: true } },
];

const inLink = (rules) =>
  Object.entries(rules)
    .map(([name, value]) => (value === true ? name : `${name}:${value}`))
    .join();

/** Runs in the page. Notes every pop that is shown awaiting a move, with the position that followed it. */
function recordChoices() {
  window.choices = [];
  let awaiting;
  new MutationObserver(() => {
    const { position, die } = document.querySelector("[data-game]")?.dataset ?? {};
    if (awaiting && !die) window.choices.push({ ...awaiting, after: position });
    awaiting = die ? { position, die: Number(die) } : undefined;
  }).observe(document, { subtree: true, attributeFilter: ["data-position", "data-die"] });
}

for (const { position, rules } of TABLES) {
  const seats = position
    .replace(/[\d,]+/g, "master")
    .replaceAll("/", ",")
    .slice(0, -2);

  test(`Master chooses as it does natively: ${seats} with ${inLink(rules) || "the leaflet"}`, async ({
    page,
    table,
  }) => {
    await page.addInitScript(recordChoices);
    await page.addInitScript(speedUpTimers, 1);
    await page.addInitScript(addStyle, "#app { display: none }");
    await table.practise({ position, seats, rules: inLink(rules), dice: new Random(position).dice(2000) });
    await table.settled();
    const choices = await page.evaluate(() => window.choices);

    const ask = (request) => askEngine(choices.map(({ position, die }) => ({ ...request, position, die, rules })));
    const [legal, chosen] = [ask({ ask: "moves" }), ask({ ask: "choose", level: "master" })];
    expect(legal.filter(({ moves }) => Object.keys(moves).length > 1).length).toBeGreaterThan(15);
    expect(choices).toEqual(choices.map((choice, at) => ({ ...choice, after: legal[at].moves[chosen[at].move] })));
  });
}
