import { Random } from "../support/random.js";
import { SHARE_OF_BASELINE, inMillis, largest, median, throttle, traced } from "./measuring.js";
import { installed, practise } from "./site.js";

const POPS = 48;
/** Every colour has pegs out, so that Master has choices to make. */
const BUSY_BOARD = "0,2,10,19/0,4,9,16/0,3,12,20/0,1,7,15 r";

/** Runs in the page. Notes how long each tap takes to reach the screen, if it is 16 ms or more. */
function recordTaps() {
  window.tapMillis = {};
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) {
      if (interactionId) window.tapMillis[interactionId] = Math.max(window.tapMillis[interactionId] ?? 0, duration);
    }
  }).observe({ type: "event", durationThreshold: 16 });
}

/**
 * Runs in the page, where Playwright's own waiting would add tasks. Tells where to tap: dome, hint or hinted move.
 * It waits long enough for no tap to be the second half of a double one.
 */
async function nextTap(lastPop) {
  const game = document.querySelector("[data-game]");
  do await new Promise((resolve) => setTimeout(resolve, 320));
  while (game.dataset.phase === "busy");
  if (game.dataset.phase === "over" || Number(game.dataset.rolls) >= lastPop) return null;
  const action = game.dataset.phase === "roll" ? "roll" : "hint";
  const control = game.querySelector("[data-hint]") ?? game.querySelector(`[data-action=${action}]`);
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

async function tapThrough(page) {
  let taps = 0;
  for (let spot; (spot = await page.evaluate(nextTap, POPS)); taps++) await page.touchscreen.tap(...spot);
  return taps;
}

export async function play({ newDevice }) {
  const page = await newDevice();
  const dice = new Random("play").dice(2 * POPS);
  await practise(page, { position: BUSY_BOARD, seats: "human,master,master,master", dice, pace: "normal" });
  await page.waitForSelector("[data-phase=roll]");
  await installed(page);
  await page.evaluate(recordTaps);
  await throttle(page);
  const { result: taps, taskMillis, frames, droppedFrames } = await traced(page, () => tapThrough(page));

  const slowTaps = Object.values(await page.evaluate(() => window.tapMillis));
  const tapMillis = Array.from({ length: taps }, (_, index) => slowTaps[index] ?? 16);
  const dropped = `${((100 * droppedFrames) / frames).toFixed(1)}% of ${frames.toLocaleString("en")}`;
  return [
    ["Tap to next paint, the median, throttled", SHARE_OF_BASELINE, `${inMillis(median(tapMillis))} of ${taps} taps`],
    ["Tap to next paint, the slowest, throttled", SHARE_OF_BASELINE, inMillis(largest(tapMillis))],
    ["Longest task, throttled", SHARE_OF_BASELINE, inMillis(largest(taskMillis))],
    ["Dropped frames, throttled", "", dropped],
  ];
}
