import { addStyle } from "../support/in-page.js";
import { fakeClock, provideSeededDice } from "./fake-clock.js";
import { mean } from "./measuring.js";

const GAMES = 20;

/** Runs in the page. Plays from the first screen to the first win, and always moves the foremost peg that can. */
async function timeGame(seed) {
  const find = (selector) => document.querySelector(selector);
  const until = async (isSo) => {
    while (!isSo()) await window.passTime();
  };
  const wait = (millis) => {
    let isUp = false;
    setTimeout(() => (isUp = true), millis);
    return until(() => isUp);
  };
  const stepOf = (button) => Number.parseInt(button.dataset.move) + 1 || 0;

  location.hash = "";
  await until(() => !find("[data-game]") && find("[data-action=start]"));
  window.seedDice(seed);
  const began = Date.now();
  let taps = 0;
  find("[data-action=start]").click();
  for (; ; taps++) {
    await until(() => find("[data-game]:not([data-phase=busy])"));
    const { phase, rolls } = find("[data-game]").dataset;
    if (phase === "over") return { seconds: (Date.now() - began) / 1000, taps, pops: Number(rolls) };
    await wait(1000);
    const moves = [...document.querySelectorAll("[data-move]")].sort((one, other) => stepOf(other) - stepOf(one));
    (phase === "roll" ? find("[data-action=roll]") : moves[0]).click();
    await wait(0);
  }
}

export async function gameLength({ newDevice }) {
  const page = await newDevice();
  await page.addInitScript(addStyle, "#app { display: none }");
  await page.addInitScript(fakeClock);
  await page.addInitScript(provideSeededDice);
  await page.goto("./#games");
  await page.waitForSelector("dialog", { state: "attached" });
  const games = [];
  for (let seed = 1; seed <= GAMES; seed++) games.push(await page.evaluate(timeGame, seed));
  const meanOf = (what, digits = 0) => mean(games.map((game) => game[what])).toFixed(digits);
  return [
    [`A Classic game against the three default bots, the mean of ${GAMES}`, "under 200 s", `${meanOf("seconds", 1)} s`],
    ["Its pops, and the person's taps", "", `${meanOf("pops")}, ${meanOf("taps")}`],
  ];
}
