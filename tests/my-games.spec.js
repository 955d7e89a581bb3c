import { expect, test } from "./support/play.js";
import { LAST_MOVE, idOf, record } from "./support/records.js";

/** A game of this person's. A higher number is listed later. */
const gameOf = (number, name, fields) =>
  record({ id: idOf(number), updated: 1767000000000 - number, names: [name, "", "", ""], ...fields });
const WON = { seats: "human,easy,easy,easy", start: LAST_MOVE, plays: "c" };

test("games are listed with their marks, to continue or review", async ({ page, table }) => {
  await page.goto("#games");
  await expect(page.getByText("No games yet.")).toBeVisible();
  await table.storeGames([
    gameOf(1, "Ola", { plays: "C", hints: true }),
    gameOf(2, "Jan", { practice: true }),
    gameOf(3, "Aino", { ...WON, undone: true }),
  ]);
  await page.reload();
  const games = page.locator(".bookmark");
  await expect(games).toHaveText([
    /Continue: Ola.*1 pop · With hints$/,
    /Continue: Jan.*0 pops · Practice$/,
    /Review: Aino.*Aino won!.*With undo$/,
  ]);
  await games.last().click();
  await expect(page.locator("[data-review]")).toBeVisible();
  await page.goBack();
  await games.first().click();
  await table.move("5-8");
  await table.action("undo").click();
  await table.fromMenu("My games");
  await expect(games.first()).toContainText("With hints · With undo");
});

test("a double tap deletes one game, which can be brought back", async ({ page, table }) => {
  const games = [gameOf(1, "Ola"), gameOf(2, "Jan"), gameOf(3, "Aino")];
  await table.storeGames(games);
  const saves = await table.saves();
  await page.goto("#games");
  await table.action("delete").first().dblclick();
  await expect(page.locator(".bookmark")).toHaveText([/Jan/, /Aino/]);
  expect(await table.records()).not.toContainEqual(games[0]);
  await table.button("Bring it back").click();
  await expect(page.locator(".bookmark")).toHaveCount(3);
  expect(await table.saves()).toEqual(saves);
});

test("a key that stays down on Delete loses no game for good", async ({ page, table }) => {
  await table.storeGames([gameOf(1, "Ola"), gameOf(2, "Jan"), gameOf(3, "Aino")]);
  const saves = await table.saves();
  await page.goto("#games");
  await table.action("delete").first().focus();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await table.button("Bring it back").click();
  expect(await table.saves()).toEqual(saves);
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("the statistics count each named player's finished games, without practice", async ({ page, table }) => {
  const capturesAndWins = { seats: "human,-,easy,-", start: "12,29,31,32/-/27,30,31,32/- r", plays: "a1ffe" };
  await table.storeGames([
    gameOf(1, "Ola", capturesAndWins),
    gameOf(2, "Ola", {
      seats: "human,-,human,-",
      names: ["Ola", "", "Jan", ""],
      start: "0,0,0,0/-/26,30,31,32/- y",
      plays: "c",
    }),
    gameOf(3, "Ola", { ...WON, practice: true }),
    gameOf(4, "Ola"),
  ]);
  await page.goto("./");
  await table.fromMenu("Statistics");
  const figures = (name) => page.locator(".tile", { has: page.getByRole("heading", { name, exact: true }) });
  await expect(figures("Ola")).toContainText(/2 games · 1 win · 1 capture · Accuracy: (9\d|100)%/);
  await expect(figures("Jan")).toContainText("1 game · 1 win · 0 captures");
});
