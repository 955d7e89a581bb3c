import { addStyle, playOn, speedUpTimers } from "../support/in-page.js";
import { Random } from "../support/random.js";
import { Table } from "../support/table.js";
import { inMillis, median, percentile } from "./measuring.js";

const MOVES = 1000;
const TABLES = {
  "four colours": { position: "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 r", seats: "master,master,master,master" },
  "a duel": { position: "0,0,0,0/-/0,0,0,0/- r", seats: "master,-,master,-" },
};

/** Runs in the page. Times the tasks that save a game while a pop awaits its move: those hold the search. */
function timeMoves() {
  const [startTimer, save] = [setTimeout.bind(window), Storage.prototype.setItem];
  let saves = 0;
  window.moveMillis = [];
  Storage.prototype.setItem = function (key, value) {
    saves++;
    save.call(this, key, value);
  };
  window.setTimeout = (task, delay) =>
    startTimer(() => {
      const awaitsMove = document.querySelector("[data-game]")?.dataset.die;
      const [savesBefore, began] = [saves, performance.now()];
      task();
      if (awaitsMove && saves > savesBefore) window.moveMillis.push(performance.now() - began);
    }, delay);
}

export async function master(page) {
  const table = new Table(page);
  const random = new Random("master");
  await page.addInitScript(addStyle, "#app { display: none }");
  await page.addInitScript(speedUpTimers, 1);
  await page.addInitScript(timeMoves);
  const rows = [];
  for (const [name, parts] of Object.entries(TABLES)) {
    const times = [];
    while (times.length < MOVES) {
      await table.practise({ ...parts, dice: random.dice(2000) });
      await page.evaluate(playOn);
      times.push(...(await page.evaluate(() => window.moveMillis.splice(0))));
    }
    const moves = times.length.toLocaleString("en");
    rows.push(
      [`A move in ${name}, the median of ${moves}`, "", inMillis(median(times), 1)],
      [`A move in ${name}, 99th percentile`, "12 ms or less", inMillis(percentile(times, 0.99), 1)],
    );
  }
  return rows;
}
