import { expect, test } from "./support/play.js";
import { FOUR_MOVES, TWO_MOVES, record } from "./support/records.js";

test("How to play is drawn with the board, and follows the game's house rules", async ({ table }) => {
  await table.practise({ position: FOUR_MOVES });
  await table.fromMenu("How to play");
  await expect(table.sheet.locator(".board")).toHaveCount(4);
  await expect(table.sheet).toContainText("You may always pass.");
  await table.closeSheet();

  await table.practise({ position: FOUR_MOVES, rules: "mustCapture,finish:bounce" });
  await table.fromMenu("How to play");
  await expect(table.sheet.locator(".house-rule")).toHaveText([/^Must capture/, /^Bounce.*another free finish hole/]);
  await expect(table.sheet).toContainText("You may still pass");
  await expect(table.sheet).not.toContainText("You may always pass.");
});

test("How to play is for the game that Play would start, until another is open", async ({ page, table }) => {
  await table.storeSettings({ ownDie: "true", rules: "threeSixes" });
  const game = record({ start: TWO_MOVES });
  await table.storeGames([game]);
  await page.goto("#/help");
  await expect(table.sheet).toContainText("Roll a real die");
  await expect(table.sheet).toContainText("the highest goes first");
  await expect(table.sheet).toContainText("Three sixes");
  await expect(table.sheet).not.toContainText("dome");

  await table.visit(`#game/${game.id}/help`);
  await expect(table.sheet).toContainText("Press the dome");
  await expect(table.sheet).not.toContainText("Three sixes");
});

test("the position is told in words, with the turn and the die", async ({ table }) => {
  const game = record({ start: TWO_MOVES, plays: "C" });
  await table.storeGames([game]);
  await table.visit(`#game/${game.id}/position`);
  await expect(table.sheet.locator(".sheet p")).toContainText([
    "Red (Fox): 2 in base, step 5, step 12.",
    "Yellow (Rabbit): 3 in base, step 1 (for Red: 15).",
    "Now playing: Fox",
    "The die shows 3",
  ]);
});

test("the question mark lists the keys", async ({ page, table }) => {
  await table.practise({ position: TWO_MOVES });
  await page.keyboard.press("?");
  await expect(table.sheet.locator("dt", { hasText: /^U$/ }).locator("+ dd")).toHaveText("Undo");
});
