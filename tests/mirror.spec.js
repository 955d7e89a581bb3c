// Whatever befalls localStorage, the games come back, and what was deleted does not.

import { chromium } from "@playwright/test";

import { chromiumOptions } from "./support/browsers.js";
import { fillStorage, gameOf, importText, listed, mirrored, withoutIndexedDb } from "./support/keeping.js";
import { expect, test } from "./support/play.js";
import { FINISHED, TWO_MOVES, idOf } from "./support/records.js";
import { Table } from "./support/table.js";

const AFTER_THE_MOVE = { position: "0,0,8,12/-/0,0,0,1/- y" };
const [OLA, JAN] = [gameOf(1, "Ola"), gameOf(2, "Jan")];

/** Opens My games with two saves from before the mirror, which get into it by themselves. */
async function openTwoGames(table) {
  await table.storeGames([OLA, JAN]);
  await table.page.goto("#games");
  await mirrored(table.page, `game:${JAN.id}`);
}

/** From a page of the same origin on which the app does not run. */
async function clearFrom({ page }) {
  await page.goto("icon.svg");
  await page.evaluate(() => localStorage.clear());
}

test.describe("a browser that is killed", () => {
  async function launch(baseURL) {
    const options = { ...chromiumOptions(), baseURL, serviceWorkers: "block", locale: "en-GB" };
    const context = await chromium.launchPersistentContext(test.info().outputPath("profile"), options);
    return new Table(await context.newPage());
  }

  async function kill({ page }) {
    const devtools = await page.context().browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const closed = page.context().waitForEvent("close");
    // Stopped first, so that none writes to the disk on seeing another die.
    for (const signal of ["SIGSTOP", "SIGKILL"]) {
      for (const { id } of processInfo) {
        try {
          process.kill(id, signal);
        } catch (error) {
          if (error.code !== "ESRCH") throw error;
        }
      }
    }
    await closed;
  }

  test("has the last move, a large import and a deletion", async ({ baseURL }) => {
    const before = await launch(baseURL);
    await openTwoGames(before);
    await before.page.context().close();

    const table = await launch(baseURL);
    const games = Array.from({ length: 450 }, (_, index) => ({ ...FINISHED, id: idOf(index + 3) }));
    await importText(table, JSON.stringify({ format: 1, games }));
    await expect(table.page.getByText("New games: 450.")).toBeVisible({ timeout: 60_000 });
    await table.press(table.button("Delete: Jan, Rabbit"));
    await table.practise({ position: TWO_MOVES, dice: "3" });
    await table.play("5-8");
    await table.expectState(AFTER_THE_MOVE);
    await mirrored(table.page, '"plays":"o"');
    const [address, saves] = [table.page.url(), await table.saves()];
    await kill(table);

    const after = await launch(baseURL);
    try {
      await after.page.goto("icon.svg");
      expect(await after.saves(), "the kill has cost localStorage something").not.toEqual(saves);
      await after.page.goto(address);
      await after.expectState(AFTER_THE_MOVE);
      expect(await after.saves()).toEqual(saves);
    } finally {
      await after.page.context().close();
    }
  });
});

test("an open game is still there when another site clears the storage", async ({ table, otherTab }) => {
  await openTwoGames(table);
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.popForMoves();
  const saves = await table.saves();
  await clearFrom(otherTab);
  await expect.poll(() => otherTab.saves()).toEqual(saves);
  await table.move("5-8");
  await table.expectState(AFTER_THE_MOVE);
  await table.expectNoProblem();
});

test("games, people and settings come back after a clearing while no tab was open", async ({ page, table }) => {
  await table.storeSettings({ language: "pl" });
  await openTwoGames(table);
  await mirrored(page, '"name":"Jan"');
  const people = await page.evaluate(() => localStorage.getItem("pyk:people"));
  await clearFrom(table);
  await page.goto("./");
  await expect(table.action("continue").first()).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");
  expect(await table.records()).toHaveLength(2);
  expect(await page.evaluate(() => localStorage.getItem("pyk:people"))).toBe(people);
});

test("a clearing by the page itself, of which no event tells, is noticed at the next tap", async ({ page, table }) => {
  await openTwoGames(table);
  await page.evaluate(() => localStorage.clear());
  await table.press(table.button("Delete: Jan, Rabbit"));
  await expect(listed(page)).toHaveText([/Ola/]);
  await page.reload();
  await expect(listed(page)).toHaveText([/Ola/]);
  await expect(table.button("Bin (1)")).toBeVisible();
});

test("a game that was deleted for good leaves nothing in the mirror, and stays away", async ({ page, table }) => {
  await table.storeGames([FINISHED]);
  await page.goto("#games");
  await mirrored(page, FINISHED.plays);
  for (const control of [
    table.action("delete"),
    ...["Bin (1)", "Empty the bin", "Delete for good"].map((name) => table.button(name)),
  ]) {
    await table.press(control);
  }
  await mirrored(page, FINISHED.plays, false);
  await clearFrom(table);
  await page.goto("#games");
  await expect(table.button("Bin")).toBeVisible();
  expect(await table.records()).toEqual([]);
});

for (const isOpen of [true, false]) {
  test(`an older version's change and deletion hold, ${isOpen ? "beside" : "without"} a tab of this one`, async ({
    page,
    table,
    otherTab,
  }) => {
    await openTwoGames(table);
    if (!isOpen) await page.goto("icon.svg");
    const playedOn = { ...OLA, plays: "o" };
    await otherTab.page.goto("icon.svg");
    await otherTab.page.evaluate((id) => localStorage.removeItem(`pyk:game:${id}`), JAN.id);
    await otherTab.storeGames([playedOn]);
    if (!isOpen) await page.goto("#games");
    await expect(listed(page)).toHaveText([/Ola/]);
    await mirrored(page, '"plays":"o"');
    await clearFrom(otherTab);
    await expect.poll(() => otherTab.records()).toEqual([playedOn]);
  });
}

test("two tabs do not undo each other", async ({ page, table, otherTab }) => {
  await openTwoGames(table);
  await otherTab.page.goto(`#game/${OLA.id}`);
  await table.press(table.button("Delete: Jan, Rabbit"));
  await otherTab.move("5-8");
  await mirrored(page, '"plays":"o"');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(table.button("Bin (1)")).toBeVisible();
  expect(await table.records()).toMatchObject([{ id: OLA.id, plays: "o" }]);
});

test("clearing the site's data erases everything, even under an open tab", async ({ page, table, context }) => {
  await openTwoGames(table);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes: "all" });
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.play("5-8");
  await mirrored(page, '"plays":"o"');
  await page.reload();
  await table.expectState(AFTER_THE_MOVE);
  expect(await table.records()).toMatchObject([{ practice: true }]);
});

test("nothing comes back when the browser erases localStorage before IndexedDB", async ({ page, table, context }) => {
  await page.clock.install({ time: 0 });
  await openTwoGames(table);
  await page.clock.pauseAt(3_600_000);
  const devtools = await context.newCDPSession(page);
  const erase = (storageTypes) =>
    devtools.send("Storage.clearDataForOrigin", { origin: new URL(page.url()).origin, storageTypes });
  await erase("local_storage");
  // Queued behind the tab's own reading, if it has begun one.
  await mirrored(page, `game:${JAN.id}`);
  await erase("indexeddb");
  await page.clock.resume();
  await table.practise({ position: TWO_MOVES });
  expect(await table.records()).toMatchObject([{ practice: true }]);
});

test("a move that a full storage refuses is there after a reload", async ({ page, table }) => {
  await table.practise({ position: TWO_MOVES });
  await table.settled();
  await fillStorage(page);
  await table.pop();
  await mirrored(page, '"plays":""', false);
  await page.reload();
  await table.expectState({ rolls: "1" });
});

test("two tabs on a full storage build on each other's moves", async ({ page, table, otherTab }) => {
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.settled();
  await otherTab.page.goto(page.url());
  await otherTab.expectState({ rolls: "0" });
  await fillStorage(page);
  await table.play("5-8");
  await otherTab.expectState(AFTER_THE_MOVE);
  await page.close();
  await otherTab.page.evaluate(() => localStorage.removeItem("ballast"));
  await otherTab.pop();
  await expect.poll(() => otherTab.records()).toMatchObject([{ plays: expect.stringMatching(/^o./) }]);
});

test("without IndexedDB the game plays and is saved", async ({ page, table, context }) => {
  await withoutIndexedDb(context);
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.play("5-8");
  await page.reload();
  await table.expectState(AFTER_THE_MOVE);
  await table.expectNoProblem();
});

test.describe("while IndexedDB does not answer", () => {
  /** A transaction that lasts until `window.release()`, and so holds up every other. */
  async function holdUp({ page }) {
    await page.goto("icon.svg");
    await page.evaluate(async () => {
      const opening = indexedDB.open("pyk:mirror");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const [name] = opening.result.objectStoreNames;
      const entries = opening.result.transaction(name, "readwrite").objectStore(name);
      let isHeld = true;
      const spin = () => isHeld && (entries.count().onsuccess = spin);
      window.release = () => (isHeld = false);
      spin();
    });
  }

  /** The page's patience never ends, unless the test runs this clock. */
  async function stopTime({ page }) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(new Date("2026-01-01T12:00:00Z"));
  }

  test.beforeEach(async ({ page, table, otherTab }) => {
    await openTwoGames(table);
    await page.goto("icon.svg");
    await holdUp(otherTab);
    await stopTime(table);
  });

  test("the first screen is drawn, nothing is written, and a tap counts afterwards", async ({
    page,
    table,
    otherTab,
  }) => {
    const stored = () => page.evaluate(() => ({ ...localStorage }));
    const before = await stored();
    await page.goto("./");
    await expect(table.action("continue").first()).toBeVisible();
    await table.press(table.action("start"));
    expect(await stored()).toEqual(before);
    await otherTab.page.evaluate(() => window.release());
    await expect(table.game).toBeVisible();
    expect(await table.records()).toHaveLength(3);
  });

  test("a game opens without it after five seconds", async ({ page, table }) => {
    await page.goto("./");
    await table.press(table.action("continue").first());
    await page.clock.runFor(4900);
    await expect(table.game).toHaveCount(0);
    await page.clock.runFor(200);
    await expect(table.game).toBeVisible();
  });
});
