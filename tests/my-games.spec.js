import AxeBuilder from "@axe-core/playwright";

import { scrollingFaults } from "./support/layout.js";
import { openFamily } from "./support/home.js";
import { expect, test } from "./support/play.js";
import { FINISHED, LAST_MOVE, idOf, record } from "./support/records.js";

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
  await table.visit("#games");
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

test("a key that stays down on Delete deletes one game", async ({ page, table }) => {
  await table.storeGames([gameOf(1, "Ola"), gameOf(2, "Jan"), gameOf(3, "Aino")]);
  const saves = await table.saves();
  await page.goto("#games");
  await table.action("delete").first().focus();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.locator(".bookmark")).toHaveCount(2);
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
  await openFamily(table, "Statistics");
  const figures = (name) => page.locator(".tile", { has: page.getByRole("heading", { name, exact: true }) });
  await expect(figures("Ola")).toContainText(/2 games · 1 win · 1 capture/);
  await expect(figures("Ola")).toContainText(/(Good|Excellent) choices · Accuracy: (9\d|100)% \(judged: 1 game\)/);
  await expect(figures("Jan")).toContainText("1 game · 1 win · 0 captures");
});

test("the bin keeps a game over a reload, and is emptied only after a question, by keyboard", async ({
  page,
  table,
}) => {
  await table.storeGames([gameOf(1, "Ola"), gameOf(2, "Jan")]);
  await page.goto("#games");
  await table.button("Delete: Ola, Rabbit").press("Enter");
  await table.button("Delete: Jan, Rabbit").press("Enter");
  await page.reload();
  await table.button("Bin (2)").press("Enter");
  await table.sheet.getByRole("listitem").filter({ hasText: "Ola" }).getByRole("button").press("Enter");
  await expect(table.sheet.getByRole("listitem")).toHaveText([/Jan.*30 days left/]);
  await table.button("Empty the bin").press("Enter");
  await expect(page.locator(":focus")).toContainText("for good?");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await table.expectNoSheet();
  await expect(table.button("Bin")).toBeVisible();
  expect(await table.records()).toEqual([gameOf(1, "Ola")]);
});

test("Back returns to the same place in a long list", async ({ page, table }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await table.storeGames(Array.from({ length: 50 }, (_, index) => gameOf(index + 1, `Ola ${index}`, { plays: "C" })));
  await page.goto("#games");
  await table.button("Show more").click();
  const game = page.locator(".bookmark").nth(33);
  await game.scrollIntoViewIfNeeded();
  const place = await game.boundingBox();
  await game.press("Enter");
  await table.game.waitFor();
  await page.goBack();
  await expect(page.locator(".bookmark")).toHaveCount(40);
  await expect.poll(() => game.boundingBox()).toEqual(place);
});

test("names keep their order and their ends in the list", async ({ page, table }) => {
  const long = "Aleksandra Konstantynopolitańczykowianeczka";
  await table.storeGames([
    gameOf(1, "", { names: ["שרה", "", "ليلى", ""] }),
    gameOf(2, "", { names: [`${long} I`, "", `${long} II`, ""] }),
    gameOf(3, "\u200B"),
  ]);
  await page.goto("#games");
  const labels = page.locator(".bookmark .label");
  await expect(labels).toHaveText([/שרה/, /Aleks.* I, Aleks.* II$/, /Fox, Rabbit/]);
  const [first, second] = await labels.first().evaluate((label) => {
    const text = [...label.childNodes].findLast((node) => node.nodeType === Node.TEXT_NODE);
    return ["ש", "ل"].map((letter) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(letter));
      range.setEnd(text, text.data.indexOf(letter) + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(first).toBeLessThan(second);
});

test("the family table shows wins and rivals, and every list suits a small phone", async ({ page, table }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const duel = { start: "26,30,31,32/-/0,0,9,30/- r", plays: "c" };
  await table.storeGames([
    gameOf(1, "", { ...duel, names: ["Ola", "", "W".repeat(200), ""], updated: Date.now() }),
    gameOf(2, "", { ...duel, names: ["Ola", "", "Jan", ""] }),
    gameOf(3, "Aino"),
    FINISHED,
  ]);
  await table.store({ [`bin:${idOf(4)}`]: JSON.stringify(gameOf(4, "Jan")), [`game:${idOf(5)}`]: "{" });
  await page.goto("#family");
  await expect(page.locator(".score")).toHaveText([/Ola\s*1 win/, /W+\s*0 wins/]);
  await page.getByRole("radio", { name: "Today" }).press("ArrowRight");
  await expect(page.locator(".score").first()).toHaveText(/Ola\s*2 wins/);
  await expect(page.locator(".rivalry").last()).toHaveText(/Ola\s*1\s*Jan\s*0/);

  for (const [fragment, part] of [
    ["#family", ".rivalry"],
    ["#statistics", ".dice-chart"],
    ["#games", ".unreadable"],
    ["#games/bin", ".binned"],
  ]) {
    await table.visit(fragment);
    await page.locator(part).first().waitFor();
    expect.soft(await scrollingFaults(page), fragment).toEqual([]);
  }
  // The tour of every screen has nothing in the bin.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
});

test("after a row has gone, each button of the next is that game's own", async ({ page, table }) => {
  await table.storeGames([gameOf(1, "Ola"), gameOf(2, "Jan"), gameOf(3, "Aino", WON)]);
  await page.goto("#games");
  await table.press(table.action("delete").first());
  expect(JSON.parse(await table.download(table.button("Save file: Jan, Rabbit"))).id).toBe(idOf(2));
  await table.press(page.locator(".bookmark").first());
  await expect(page).toHaveURL(new RegExp(`#game/${idOf(2)}$`));
  await page.goBack();
  await table.press(page.getByRole("button", { name: "Results: Aino" }));
  await expect(table.action("rematch")).toBeVisible();
});

test.describe("in British English", () => {
  test.use({ locale: "en-GB", timezoneId: "UTC" });

  test("dates are written as the browser writes them", async ({ page, table }) => {
    await table.storeGames([gameOf(1, "Ola", { updated: Date.UTC(2026, 11, 3, 19, 5) })]);
    await page.goto("#games");
    await expect(page.locator(".bookmark")).toContainText("3 Dec 2026, 19:05");
  });
});

test("no button breaks a word on a small phone, in any language", async ({ page, table }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const brokenWords = () =>
    page.locator("button.quiet .label, button.big .label").evaluateAll((labels) =>
      labels.flatMap((label) => {
        const text = [...label.childNodes].find((node) => node.nodeType === Node.TEXT_NODE);
        // A word with a soft hyphen may be divided there.
        const words = [...text.data.matchAll(/[\p{L}\u00AD]+/gu)].filter(([word]) => !word.includes("\u00AD"));
        return words.flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1 ? [word] : [];
        });
      }),
    );
  for (const language of ["en", "pl", "fi", "sv", "de", "uk"]) {
    await page.goto("icon.svg");
    await table.storeGames([gameOf(1, "Ola")]);
    await table.storeSettings({ language });
    await page.goto("#games");
    await table.press(table.action("delete"));
    await page.locator(".notice .quiet").waitFor();
    expect.soft(await brokenWords(), language).toEqual([]);
    await table.press(table.action("bin"));
    await page.locator(".binned").waitFor();
    expect.soft(await brokenWords(), language).toEqual([]);
  }
});
