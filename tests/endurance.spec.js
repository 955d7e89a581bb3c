// PYK_ENDURANCE_GAMES=100 plays more games.

import { playOn, speedUpTimers } from "./support/in-page.js";
import { expect, loadDie, test } from "./support/play.js";

const GAMES = Number(process.env.PYK_ENDURANCE_GAMES ?? 10);
/** Until then, code is still being compiled and pools are filling. */
const WARM_UP_GAMES = 4;
/** The page's own list keeps a summary of each stored game, in a table that doubles when it is full. */
const BYTES_A_STORED_GAME = 2000;
/** A leak of this much a game must not get through. */
const SMALL_LEAK = 3000;
const MEASURED_GAMES = GAMES - WARM_UP_GAMES;
const ALLOWED_GROWTH = {
  nodes: 5,
  listeners: 2,
  wasmBytes: MEASURED_GAMES * BYTES_A_STORED_GAME,
  dataBytes: MEASURED_GAMES * BYTES_A_STORED_GAME,
};

/** What a page's own objects are, as against the code and the shapes that the engine makes as it warms up. */
const DATA = ["object", "closure", "string", "concatenated string", "sliced string", "array", "number", "regexp"];

/** The bytes of the JavaScript heap that the page's objects take. */
async function dataBytes(devtools) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ["type", "self_size"].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (DATA.includes(types[type][nodes[node + type]])) bytes += nodes[node + size];
  }
  return bytes;
}

async function measure(page, devtools) {
  // The second pass frees what the first one's finalisers let go.
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const wasmBytes = await page.evaluate(() => window.wasmBytesInUse());
  return { nodes, listeners, wasmBytes, dataBytes: await dataBytes(devtools) };
}

const overgrown = (first, last) =>
  Object.keys(ALLOWED_GROWTH).filter((what) => last[what] - first[what] > ALLOWED_GROWTH[what]);

/**
 * Runs in the page. The wasm's memory grows by 64 kB at a time and has room to spare, so its size hides a small leak.
 * What is in use is found by taking all the room that is left, in the allocator's smallest blocks. Each such count
 * wastes a few kilobytes, so there are as few as can be.
 */
function watchWasmMemory() {
  const [BLOCK, HEADER] = [16, 4];
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const loaded = await instantiate(...args);
    const { memory, __wbindgen_malloc: allocate } = loaded.instance.exports;
    let taken = 0;
    window.allocateInWasm = (bytes) => allocate(bytes, 1);
    window.wasmBytesInUse = () => {
      const size = memory.buffer.byteLength;
      for (; memory.buffer.byteLength === size; taken += BLOCK) allocate(BLOCK - HEADER, 1);
      return size - taken;
    };
    return loaded;
  };
}

/** Runs in the page. Loses this many bytes in the wasm, and as many in JavaScript. */
function leak(bytes) {
  window.allocateInWasm(bytes);
  window.leaked = Array(bytes / 4).fill(0);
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
  await page.addInitScript(watchWasmMemory);
  await page.addInitScript(speedUpTimers, 20);
  await table.storeSettings({
    seats: "human,-,normal,-",
    rules: "mustMove,enterOnOne,headStart,finish:generous",
    pace: "instant",
  });
  await page.goto("./");
  await page.waitForFunction(() => "started" in document.documentElement.dataset);
  const devtools = await context.newCDPSession(page);

  let first;
  for (let game = 1; game <= GAMES; game += 2) {
    for (const way of ["start", "rematch"]) {
      await page.evaluate(press, [way, "[data-game]:not([data-phase=over])"]);
      expect(await page.evaluate(playOn)).toBe("over");
    }
    await page.evaluate(press, ["review", "[data-review]:not([aria-busy])"]);
    await page.goto("#");
    await page.waitForFunction(() => document.querySelector("[data-action=start]") !== null);
    // Always measured on the first screen.
    if (game + 1 === WARM_UP_GAMES) first = await measure(page, devtools);
  }

  const last = await measure(page, devtools);
  console.log(`After ${WARM_UP_GAMES} games: ${JSON.stringify(first)}\nAfter ${GAMES}: ${JSON.stringify(last)}`);
  expect(overgrown(first, last)).toEqual([]);

  await page.evaluate(leak, MEASURED_GAMES * SMALL_LEAK);
  expect(overgrown(first, await measure(page, devtools)), "a small leak is caught").toEqual(["wasmBytes", "dataBytes"]);
  expect(new Set((await table.records()).map(({ plays }) => plays)).size).toBe(GAMES);
});
