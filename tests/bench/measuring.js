// What the benchmarks share.

/** The smallest value that this share of the values does not exceed. */
export function percentile(values, share) {
  if (values.length === 0) throw new Error("Nothing was measured.");
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

export const median = (values) => percentile(values, 0.5);
export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
export const largest = (values) => percentile(values, 1);

export const inMillis = (millis, digits = 0) => `${millis.toFixed(digits)} ms`;
export const inSeconds = (millis) => `${(millis / 1000).toFixed(2)} s`;

/** Slows the page's CPU to a quarter, as a stand-in for a cheap phone. */
export async function throttle(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/** Traces `work`. Gives its result, the lengths of the page's tasks, and the counts of frames. */
export async function traced(page, work) {
  const browser = page.context().browser();
  const timeline = "disabled-by-default-devtools.timeline";
  await browser.startTracing(page, { categories: [timeline, `${timeline}.frame`, "blink.user_timing"] });
  await page.evaluate(() => void performance.mark("benchmark"));
  const result = await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const start = traceEvents.find(({ name }) => name === "benchmark");
  const named = (wanted) =>
    traceEvents.filter(({ name, pid, ts }) => name === wanted && pid === start.pid && ts > start.ts);
  const tasks = named("RunTask").filter(({ tid, dur }) => tid === start.tid && dur);
  const frameCount = (name) => new Set(named(name).map(({ args }) => args.frameSeqId)).size;
  return {
    result,
    taskMillis: tasks.map(({ dur }) => dur / 1000),
    frames: frameCount("BeginFrame"),
    droppedFrames: frameCount("DroppedFrame"),
  };
}

/** An init script. `paintOf(selector, text)` then tells when the first frame that holds it has been drawn. */
export function providePaintOf() {
  window.paintOf = async (selector, text = "") => {
    const isShown = (part) => part?.textContent.includes(text) && getComputedStyle(part).visibility === "visible";
    do await new Promise(requestAnimationFrame);
    while (!isShown(document.querySelector(selector)));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
}

/** The target of times that depend too much on the machine for a figure of their own. */
export const SHARE_OF_BASELINE = "0.6 of c138bb4's";
