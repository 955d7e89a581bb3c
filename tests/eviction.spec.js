// Asking the browser to keep the storage, and leading Safari's players to the installed app.

import { devices } from "@playwright/test";

import { expectSound } from "./support/coach.js";
import { exportAll, gameOf } from "./support/keeping.js";
import { expect, test } from "./support/play.js";
import { FINISHED, LAST_MOVE, story } from "./support/records.js";

/** Grants the storage at the request with this number, or from the start if that is 0. */
function stubPersistence(grantedAt) {
  window.requests = 0;
  navigator.storage.persisted = async () => window.requests >= grantedAt;
  navigator.storage.persist = async () => ++window.requests >= grantedAt;
}

const NEVER = 1000;

const card = (page) => page.getByRole("region", { name: "Keep your games safe" });

test("persist() is asked at the start, at each new game and on installing, until it is granted", async ({
  page,
  table,
}) => {
  const requests = () => page.evaluate(() => window.requests);
  const install = () => page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await page.addInitScript(stubPersistence, 3);
  await table.storeGames([FINISHED]);
  await page.goto("./");
  await expect.poll(requests).toBe(1);
  await table.press(table.action("start"));
  await expect.poll(requests).toBe(2);
  await install();
  await expect.poll(requests).toBe(3);
  await install();
  await table.fromMenu("New game");
  await table.press(table.action("start"));
  await expect(table.game).toBeVisible();
  expect(await requests()).toBe(3);
});

/** The card waits for every game to be read, as My games' Bin does. */
async function expectNoCard(table) {
  await table.page.goto("#games");
  await expect(table.button("Bin")).toBeVisible();
  await table.visit("#");
  await expect(table.action("start")).toBeVisible();
  await expect(card(table.page)).toHaveCount(0);
}

test("Chromium shows no card", async ({ page, table }) => {
  await page.addInitScript(stubPersistence, NEVER);
  await table.storeGames([FINISHED]);
  await expectNoCard(table);
});

test.describe("in Safari on a Mac", () => {
  test.use({ userAgent: devices["Desktop Safari"].userAgent, viewport: { width: 1280, height: 720 } });

  test("the card names the Dock", async ({ page, table }) => {
    await page.addInitScript(stubPersistence, NEVER);
    await table.open(FINISHED);
    await expect(card(page)).toContainText("Add to Dock");
  });

  test("there is none once the storage is granted", async ({ page, table }) => {
    await page.addInitScript(stubPersistence, 0);
    await table.storeGames([FINISHED]);
    await expectNoCard(table);
  });
});

test.describe("in Safari on an iPhone", () => {
  test.use({
    hasTouch: true,
    userAgent: devices["iPhone 13"].userAgent,
    viewport: { width: 360, height: 640 },
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test.beforeEach(async ({ page }) => {
    await page.addInitScript(stubPersistence, NEVER);
    await page.addInitScript(() => (navigator.standalone = false));
  });

  test("the card comes with the first finished game, and covers none of the results", async ({ page, table }) => {
    await table.storeGames([gameOf(1, "Ola")]);
    await expectNoCard(table);
    await table.practise({ position: LAST_MOVE, dice: "3" });
    await table.play("26-29");
    await expect(card(page)).toContainText("Add to Home Screen");
    await expect(card(page).getByRole("listitem").last()).toBeInViewport({ ratio: 1 });
    await table.expectNoProblem();
    for (const name of ["play-on", "rematch", "review", "export"]) {
      await expect(table.action(name)).toBeInViewport({ ratio: 1 });
      await table.action(name).click({ trial: true });
    }
    await expectSound(page, "the results with the card");
  });

  test("nothing on the first screen covers the card, upright or on its side", async ({ page, table }) => {
    await table.storeGames([FINISHED, gameOf(2, "Ola")]);
    await page.goto("./");
    for (const [width, height] of [
      [360, 640],
      [320, 480],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      const isOnTop = (card) => {
        const { left, right, top, bottom } = card.getBoundingClientRect();
        const heights = [top + 2, (top + bottom) / 2, Math.min(bottom, innerHeight) - 2];
        return heights.every((y) => card.contains(document.elementFromPoint((left + right) / 2, y)));
      };
      await expect.poll(() => card(page).evaluate(isOnTop)).toBe(true);
    }
  });

  test("Later hides it for two weeks", async ({ page, table }) => {
    const setDay = (day) => page.clock.setSystemTime(new Date(Date.UTC(2027, 0, day, 12)));
    await table.storeGames([FINISHED]);
    await setDay(1);
    await page.goto("./");
    await card(page).waitFor();
    await expectSound(page, "the first screen with the card");
    await table.press(table.button("Later"));
    await expect(card(page)).toHaveCount(0);
    await setDay(14);
    await expectNoCard(table);
    await setDay(16);
    await page.reload();
    await expect(card(page)).toBeVisible();
  });

  test("one tap copies everything, and one in the app brings it in", async ({ page, table, otherDevice: app }) => {
    await table.store({ "puzzles:day:20849": JSON.stringify({ answers: [true, true, false, true, true] }) });
    await table.open(FINISHED);
    await table.button("Copy my games").tap();
    await expect(table.button("Copied")).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());

    await app.page.addInitScript((copied) => {
      navigator.standalone = true;
      navigator.clipboard.readText = async () => copied;
    }, copied);
    await app.page.goto("./");
    await app.button("Paste my games").click();
    await expect(app.page.getByText("New games: 1.")).toBeVisible();
    await expect(app.button("Paste my games").or(card(app.page))).toHaveCount(0);
    const [there, here] = [await exportAll(app), await exportAll(table)];
    expect(there.games.map(story)).toEqual(here.games.map(story));
    expect(there.extras).toEqual(here.extras);
  });

  test("without the clipboard the games go by file", async ({ page, table, otherDevice: app }) => {
    const refuse = () => (navigator.clipboard.readText = navigator.clipboard.writeText = () => Promise.reject());
    await page.addInitScript(refuse);
    await table.open(FINISHED);
    expect(JSON.parse(await table.download(table.button("Copy my games"))).games).toEqual([FINISHED]);
    await expect(table.button("Copied")).toHaveCount(0);

    await app.page.addInitScript(refuse);
    await app.page.addInitScript(() => (navigator.standalone = true));
    await app.page.goto("./");
    await app.button("Paste my games").click();
    await expect(app.sheet).toContainText("From a file");
  });
});
