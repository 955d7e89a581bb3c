// PYK_ENDURANCE_GAMES=100 plays more games.

import { playOn, speedUpTimers } from "./support/in-page.js";
import { expect, loadDie, test } from "./support/play.js";

const GAMES = Number(process.env.PYK_ENDURANCE_GAMES ?? 10);
/** Until then, code is still being compiled and pools are filling. */
const WARM_UP_GAMES = 4;
/** The page's own list keeps a summary of each stored game, in a table that doubles when it is full. */
const BYTES_A_STORED_GAME = 2000;
/** Beyond that, only the whims of the allocator and the garbage collector. */
const ALLOWED_GROWTH = {
  nodes: 5,
  listeners: 2,
  wasmBytes: (GAMES - WARM_UP_GAMES) * BYTES_A_STORED_GAME + 2 * 65_536,
  heapBytes: 300_000,
};

async function measure(devtools) {
  // The second pass frees what the first one's finalisers let go.
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize: heapBytes } = await devtools.send("Runtime.getHeapUsage");
  const { result } = await devtools.send("Runtime.evaluate", { expression: "wasmMemory.buffer.byteLength" });
  return { nodes, listeners, wasmBytes: result.value, heapBytes };
}

/** Runs in the page. */
function exposeWasmMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const loaded = await instantiate(...args);
    window.wasmMemory = loaded.instance.exports.memory;
    return loaded;
  };
}

/** Runs in the page, since Playwright's own handles would keep elements alive. */
async function press([action, awaited]) {
  const drawn = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return document.querySelector(selector);
  };
  (await drawn(`[data-action=${action}]`)).click();
  await drawn(awaited);
}

test(`memory and the DOM stay flat over ${GAMES} different games in one page`, async ({ page, context, table }) => {
  test.setTimeout(GAMES * 60_000);
  await loadDie(page);
  await page.addInitScript(exposeWasmMemory);
  await page.addInitScript(speedUpTimers, 20);
  await table.storeSettings({
    seats: "human,-,normal,-",
    rules: "mustMove,enterOnOne,headStart,finish:generous",
    pace: "instant",
  });
  await page.goto("./");
  await page.waitForFunction(() => "started" in document.documentElement.dataset);
  const devtools = await context.newCDPSession(page);

  const samples = [];
  for (let game = 1; game <= GAMES; game += 2) {
    for (const way of ["start", "rematch"]) {
      await page.evaluate(press, [way, "[data-game]:not([data-phase=over])"]);
      expect(await page.evaluate(playOn)).toBe("over");
    }
    await page.evaluate(press, ["review", "[data-review]:not([aria-busy])"]);
    await page.goto("#");
    await page.waitForFunction(() => document.querySelector("[data-action=start]") !== null);
    // Always measured on the first screen, and as often while warming up as later.
    const sample = await measure(devtools);
    if (game + 1 >= WARM_UP_GAMES) samples.push(sample);
  }

  const [first, last] = [samples[0], samples.at(-1)];
  console.log(`The wasm's memory after every second game: ${samples.map(({ wasmBytes }) => wasmBytes).join(" ")}`);
  console.log(`After ${WARM_UP_GAMES} games: ${JSON.stringify(first)}\nAfter ${GAMES}: ${JSON.stringify(last)}`);
  expect(new Set((await table.records()).map(({ plays }) => plays)).size).toBe(GAMES);
  for (const [what, allowed] of Object.entries(ALLOWED_GROWTH)) {
    expect.soft(last[what] - first[what], `growth of ${what} from ${first[what]}`).toBeLessThanOrEqual(allowed);
  }
});
