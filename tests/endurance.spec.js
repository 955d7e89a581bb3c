// PYK_ENDURANCE_GAMES=100 plays more games.

import { addStyle, playOn, speedUpTimers } from "./support/in-page.js";
import { expect, test } from "./support/play.js";

const GAMES = Number(process.env.PYK_ENDURANCE_GAMES ?? 20);
/** Until then, code is still being compiled and pools are filling. */
const WARM_UP_GAMES = 8;
/** Room for the list of games, which does grow, and for the whims of the garbage collector. */
const ALLOWED_GROWTH = { nodes: 5, listeners: 2, wasmBytes: 2 * 65_536, heapBytes: 200_000 };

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

/** Runs in the page. Wasm memory never shrinks, so games must be alike: a longer one would look like a leak. */
function restartPops() {
  let state = 1;
  crypto.getRandomValues = (bytes) =>
    bytes.length === 1
      ? bytes.fill((state = (state * 48271) % 2147483647))
      : Crypto.prototype.getRandomValues.call(crypto, bytes);
}

/** Runs in the page, since Playwright's own handles would keep elements alive. */
async function press(action) {
  document.querySelector(`[data-action=${action}]`).click();
  await new Promise((resolve) => setTimeout(resolve));
}

test(`memory and the DOM stay flat over ${GAMES} games in one page`, async ({ page, context, table }) => {
  test.setTimeout(GAMES * 20_000);
  await page.addInitScript(exposeWasmMemory);
  await page.addInitScript(addStyle, "#app { display: none }");
  await page.addInitScript(speedUpTimers, 1);
  await table.storeSettings({
    seats: "human,-,normal,-",
    rules: "mustMove,enterOnOne,headStart,finish:generous",
    pace: "instant",
  });
  await page.goto("./");
  await expect(table.action("start")).toBeAttached();
  const devtools = await context.newCDPSession(page);

  const samples = [];
  for (let game = 1; game <= GAMES; game += 2) {
    for (const way of ["start", "rematch"]) {
      await page.evaluate(restartPops);
      await page.evaluate(press, way);
      expect(await page.evaluate(playOn)).toBe("over");
    }
    await page.evaluate(press, "review");
    await page.goto("#");
    await page.waitForFunction(() => document.querySelector("[data-action=start]") !== null);
    // Always measured on the first screen, and as often while warming up as later.
    const sample = await measure(devtools);
    if (game + 1 >= WARM_UP_GAMES) samples.push(sample);
  }

  const [first, last] = [samples[0], samples.at(-1)];
  console.log(`After ${WARM_UP_GAMES} games: ${JSON.stringify(first)}\nAfter ${GAMES}: ${JSON.stringify(last)}`);
  expect(await table.records()).toHaveLength(GAMES);
  for (const [what, allowed] of Object.entries(ALLOWED_GROWTH)) {
    expect.soft(last[what] - first[what], `growth of ${what} from ${first[what]}`).toBeLessThanOrEqual(allowed);
  }
});
