import { expect, test } from "./support/play.js";
import { FINISHED, LAST_MOVE, TWO_MOVES, record } from "./support/records.js";

test("a reload between pop and move returns to the same die", async ({ page, table }) => {
  await table.open(record());
  await table.popForMoves();
  const state = await table.state();
  await page.reload();
  await table.expectState(state);
});

test("Back closes a sheet, then leaves the game, and Forward returns to it", async ({ page, table }) => {
  await table.storeGames([record({ plays: "C" })]);
  await page.goto("./");
  await table.action("continue").click();
  await table.fromMenu("Settings");
  await page.goBack();
  await table.expectNoSheet();
  await expect(table.game).toBeVisible();
  await page.goBack();
  await expect(table.action("continue")).toBeVisible();
  await page.goForward();
  await table.expectState({ phase: "move", die: "3", position: TWO_MOVES });
});

test("a sheet closed in any way leaves no step in the history", async ({ page, table }) => {
  await table.storeGames([record({ plays: "C" })]);
  await page.goto("./");
  await table.action("continue").click();
  for (const close of [
    () => table.action("close").click(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(2, 2),
  ]) {
    await table.press(table.action("menu"));
    await expect(table.sheet).toBeVisible();
    await close();
    await table.expectNoSheet();
  }
  await page.goBack();
  await expect(table.action("start")).toBeVisible();
});

test("Back from a screen that the menu opened returns to the game, without the menu", async ({ page, table }) => {
  await table.open(record());
  await table.fromMenu("New game");
  await expect(page).toHaveTitle("Pyk! · Pop the dome, race home.");
  await page.goBack();
  await table.expectState({ phase: "roll" });
  await expect(table.sheet).toBeHidden();
});

test("Back and Forward never open a practice link a second time", async ({ page, table }) => {
  await page.goto("./");
  await table.action("start").waitFor();
  await table.practise({ position: LAST_MOVE, dice: "3" });
  await table.popForMoves();
  await page.goBack();
  await table.action("start").waitFor();
  await page.goForward();
  await table.expectState({ phase: "move" });
  expect(await table.records()).toHaveLength(1);
});

test("a link whose event comes while the app is starting is opened once", async ({ page, table }) => {
  await page.addInitScript(() => {
    const listen = window.addEventListener.bind(window);
    window.addEventListener = (type, ...rest) => {
      listen(type, ...rest);
      if (type === "hashchange") queueMicrotask(() => dispatchEvent(new HashChangeEvent(type)));
    };
  });
  await table.practise({ position: LAST_MOVE, dice: "3" });
  await table.popForMoves();
  expect(await table.records()).toHaveLength(1);
});

test("a review and a sheet survive a reload, and Back leads to the win", async ({ page, table }) => {
  await table.open(FINISHED);
  await table.action("review").click();
  await table.fromMenu("Keys");
  await page.reload();
  await expect(table.sheet.getByRole("heading")).toHaveText("Keys");
  await table.closeSheet();
  await expect(page.locator("[data-review]")).toBeVisible();
  await page.goBack();
  await table.expectState({ phase: "over" });
});

test("Back and Forward find games in which nobody has popped", async ({ page, table }) => {
  await page.goto("./");
  const addresses = [];
  for (let games = 0; games < 2; games++) {
    await table.press(table.action("start"));
    await table.game.waitFor();
    addresses.push(page.url());
    await table.press(page.locator(".logo"));
  }
  for (const [steps, address] of [
    [-3, addresses[0]],
    [2, addresses[1]],
  ]) {
    await page.evaluate((steps) => history.go(steps), steps);
    await expect(page).toHaveURL(address);
    await expect(table.game).toBeVisible();
    await table.expectNoProblem();
  }
});
