import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { filesIn } from "../scripts/site/files.js";
import { folderReader } from "../scripts/site/server.js";
import { expect, test as base, visit } from "./support/hosting.js";
import { buildNextVersion, CHANGED, shownVersion } from "./support/next-build.js";
import { counting, DIST, lacking, release, stalling } from "./support/site.js";
import { Table } from "./support/table.js";

const test = base.extend({
  /** Reads the files of the next version. */
  next: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), "pyk-next-"));
      await use(folderReader(await buildNextVersion(folder)));
      await rm(folder, { recursive: true });
    },
    { scope: "worker", timeout: 600_000 },
  ],
});

// One worker, so that the next version is built once.
test.describe.configure({ mode: "default" });

const WORKER_WASM = "pyk-worker_bg.wasm";

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Visits the first version, and stops with a pop that awaits its move. */
async function beginGame(table) {
  await visit(table.page);
  await table.practise({ position: "0,0,0,5/-/0,0,0,9/- r", dice: "34" });
  await table.popForMoves();
  return table.state();
}

/** Deploys, and tells the page that the network is back, until it has begun to install. */
async function deployUpdate(page, host, read) {
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    window.newWorker = undefined;
    registration.addEventListener("updatefound", () => (window.newWorker = registration.installing), { once: true });
  });
  host.deploy(read);
  await page.waitForFunction(() => window.newWorker || !dispatchEvent(new Event("online")), null, { polling: 100 });
}

const expectUpdateToFail = (page) => expect.poll(() => page.evaluate(() => window.newWorker.state)).toBe("redundant");

async function acceptUpdate(table) {
  await Promise.all([table.page.waitForEvent("load"), table.action("update").click()]);
}

async function expectGame(table, version, state) {
  await table.expectState(state);
  expect(await table.page.evaluate(shownVersion)).toBe(version);
}

test("an update installs during a game, waits to be asked, and keeps the game", async ({
  page,
  table,
  host,
  next,
  goOffline,
}) => {
  await beginGame(table);
  let loads = 0;
  page.on("load", () => loads++);
  const slow = stalling(next, ".wasm");
  await deployUpdate(page, host, slow.read);
  await slow.requested;
  await table.move("5-8");
  await expect(table.action("update")).toHaveCount(0);

  slow.proceed();
  await expect(table.action("update")).toBeVisible();
  await table.popForMoves();
  const state = await table.state();
  expect(state).toMatchObject({ position: "0,0,0,8/-/0,0,0,9/- y", die: "4" });
  expect(loads).toBe(0);

  await goOffline();
  await page.reload();
  await expectGame(table, "first", state);
  await acceptUpdate(table);
  await expectGame(table, "next", state);
  await expect(table.action("update")).toHaveCount(0);
  await table.move("9-13");
  await expect(table.game).toHaveAttribute("data-position", "0,0,0,8/-/0,0,0,13/- r");
});

test("the next visit finds an update by itself, past the HTTP cache", async ({ page, table, host, next }) => {
  await visit(page);
  host.deploy(next);
  await page.reload();
  await expect(page.getByRole("main").getByText("A new version is ready")).toBeVisible({ timeout: 60_000 });
  await acceptUpdate(table);
  await expect(table.action("start")).toBeVisible();
  expect(await page.evaluate(shownVersion)).toBe("next");
});

const stale = (next, ending) => (path) => (path.endsWith(ending) ? release(path) : next(path));

test("a half-deployed update is refused, and the whole one is taken later", async ({ page, table, host, next }) => {
  const state = await beginGame(table);
  const caches = await cacheNames(page);
  await deployUpdate(page, host, stale(next, ".wasm"));
  await expectUpdateToFail(page);
  expect(await cacheNames(page)).toEqual(caches);
  await expect(table.action("update")).toHaveCount(0);

  await deployUpdate(page, host, next);
  await acceptUpdate(table);
  await expectGame(table, "next", state);
});

for (const [fault, deploy] of Object.entries({
  "still has the old page": (next) => stale(next, "index.html"),
  "lacks a language that has changed": (next) => lacking(next, "pl.ftl"),
})) {
  test(`a deploy that ${fault} leaves the old version working offline`, async ({
    page,
    table,
    host,
    next,
    goOffline,
  }) => {
    const state = await beginGame(table);
    await deployUpdate(page, host, deploy(next));
    await expectUpdateToFail(page);
    await goOffline();
    await page.reload();
    await expectGame(table, "first", state);
    await expect(table.action("update")).toHaveCount(0);
  });
}

test("an interrupted update leaves the old version working offline", async ({ page, table, host, next, goOffline }) => {
  const state = await beginGame(table);
  const caches = await cacheNames(page);
  const slow = stalling(next, ".wasm");
  await deployUpdate(page, host, slow.read);
  await slow.requested;
  await goOffline();
  await expectUpdateToFail(page);
  await page.reload();
  await expectGame(table, "first", state);
  expect(await cacheNames(page)).toEqual(caches);
});

test("an update removes the old cache, and no other site's", async ({ page, table, host, next }) => {
  await visit(page);
  const [old] = await cacheNames(page);
  const others = ["recipes", old.replace("/family/pyk/", "/family/pyk/beta/"), old.replace("/pyk/", "/")];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), others);
  await deployUpdate(page, host, next);
  await acceptUpdate(table);

  await expect.poll(() => cacheNames(page)).not.toContain(old);
  const names = await cacheNames(page);
  expect(names).toEqual(expect.arrayContaining(others));
  expect(names).toHaveLength(others.length + 1);
});

test("an update in one tab leaves the game in another alone", async ({ page, table, host, next, context }) => {
  await beginGame(table);
  const other = new Table(await context.newPage());
  await visit(other.page);
  await deployUpdate(other.page, host, next);
  await expect(table.action("update")).toBeVisible();
  await acceptUpdate(other);
  expect(await other.page.evaluate(shownVersion)).toBe("next");

  await table.move("5-8");
  const state = { phase: "roll", position: "0,0,0,8/-/0,0,0,9/- y", rolls: "1", die: "" };
  await expectGame(table, "first", state);
  await acceptUpdate(table);
  await expectGame(table, "next", state);
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
});

test("a tab of the old version gets its own files, which go when it does", async ({
  page,
  table,
  host,
  next,
  context,
  goOffline,
}) => {
  // Notes the size of each wasm that a worker is given, and lets the test end the worker.
  await context.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      postMessage(message, transfer) {
        if (transfer) window.workers.push({ worker: this, wasmBytes: message.byteLength });
        super.postMessage(message, transfer);
      }
    };
  });
  const wasmSizes = (page) => page.evaluate(() => window.workers.map(({ wasmBytes }) => wasmBytes));
  await visit(page);
  const other = new Table(await context.newPage());
  await visit(other.page);
  await deployUpdate(other.page, host, next);
  await acceptUpdate(other);
  await goOffline();
  const [oldSize, newSize] = await Promise.all([release, next].map(async (read) => (await read(WORKER_WASM)).length));
  await expect.poll(() => wasmSizes(other.page)).toEqual([newSize]);

  await page.evaluate(() => window.workers[0].worker.dispatchEvent(new ErrorEvent("error")));
  await table.practise({ position: "0,0,5,12/-/0,0,3,9/- y", seats: "human,-,master,-", dice: "2" });
  await table.expectState({ phase: "roll", rolls: "1" });
  expect(await wasmSizes(page)).toEqual([oldSize, oldSize]);
  await table.visit("#/language");
  await table.sheet.getByLabel("Polski").check();
  await expect(table.sheet.getByRole("radiogroup").first()).toHaveAccessibleName("Język");
  await other.visit("#/language");
  await expect(other.sheet.getByRole("radiogroup").first()).toHaveAccessibleName("Nowy język");
  expect(await cacheNames(page)).toHaveLength(2);

  await page.close();
  await other.page.reload();
  await expect.poll(() => cacheNames(other.page)).toHaveLength(1);
});

test("an update downloads only what has changed", async ({ page, table, host, next, context }) => {
  await visit(page);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  const { read, asked } = counting(next);
  await deployUpdate(page, host, read);
  await acceptUpdate(table);
  await expect(table.action("start")).toBeVisible();
  const changed = [
    "index.html",
    ...filesIn(DIST).filter((path) => CHANGED.test(path) && !path.includes("live-worker")),
  ];
  expect(asked.filter((path) => path !== "service-worker.js").sort()).toEqual(changed.sort());
});
