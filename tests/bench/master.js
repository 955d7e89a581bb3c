import { existsSync } from "node:fs";
import { join } from "node:path";

import { addStyle, playOn, speedUpTimers } from "../support/in-page.js";
import { Random } from "../support/random.js";
import { inMillis, median, percentile } from "./measuring.js";
import { practise } from "./site.js";

const MOVES = 500;
const TABLES = {
  "four colours": { position: "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 r", seats: "master,master,master,master" },
  "a duel": { position: "0,0,0,0/-/0,0,0,0/- r", seats: "master,-,master,-" },
};

/** Runs in the page. Times each request for a move, from the moment that the worker is free for it to its answer. */
function timeMoves() {
  window.moveMillis = [];
  window.Worker = class extends Worker {
    #asked = [];
    #freeSince = 0;

    constructor(...address) {
      super(...address);
      this.addEventListener("message", () => {
        const { isForAMove, at } = this.#asked.shift();
        // The first answer also waits for the worker to load.
        if (isForAMove && this.#freeSince) window.moveMillis.push(performance.now() - Math.max(at, this.#freeSince));
        this.#freeSince = performance.now();
      });
    }

    postMessage(question, transfer) {
      // The wasm is handed over first, and gets no answer.
      if (!transfer)
        this.#asked.push({ isForAMove: JSON.stringify(question).includes("Choose"), at: performance.now() });
      super.postMessage(question, transfer);
    }
  };
}

export async function master({ newDevice, folder }) {
  if (!existsSync(join(folder, "worker.js"))) return [];
  const page = await newDevice();
  const random = new Random("master");
  await page.addInitScript(addStyle, "#app { display: none }");
  await page.addInitScript(speedUpTimers, 1);
  await page.addInitScript(timeMoves);
  const rows = [];
  for (const [name, parts] of Object.entries(TABLES)) {
    const times = [];
    while (times.length < MOVES) {
      await practise(page, { ...parts, dice: random.dice(2000), pace: "instant" });
      await page.evaluate(playOn);
      times.push(...(await page.evaluate(() => window.moveMillis.splice(0))));
      if (times.length === 0) throw new Error("A whole game asked the worker for no move.");
    }
    rows.push(
      [`A move in ${name}, the median`, "", `${inMillis(median(times), 1)} of ${times.length} moves`],
      [`A move in ${name}, 99th percentile`, "60 ms or less", inMillis(percentile(times, 0.99), 1)],
    );
  }
  return rows;
}
