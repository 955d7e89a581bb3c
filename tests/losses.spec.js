// Nothing is removed before its new copy is safe, or on one clock's word, and only what happened is reported.

import { exportAll, fillStorage, gameOf, importText, listed, withoutIndexedDb } from "./support/keeping.js";
import { expect, test } from "./support/play.js";
import { FINISHED } from "./support/records.js";

const [OLA, JAN] = [gameOf(1, "Ola"), gameOf(2, "Jan")];
const fileWith = (extras) => JSON.stringify({ format: 2, games: [], extras });
const person = (name) => ({ name, names: [{ name, since: 0 }], face: "fox", changed: 1 });

for (const hasMirror of [true, false]) {
  test(`a full storage ${hasMirror ? "with" : "without"} a mirror deletes, and keeps in the bin what has no room`, async ({
    page,
    table,
    context,
  }) => {
    if (!hasMirror) await withoutIndexedDb(context);
    await table.storeGames([OLA, JAN]);
    await page.goto("#games");
    await expect(listed(page)).toHaveCount(2);
    await expect(table.button("Bin")).toBeVisible();
    await fillStorage(page);
    await table.press(table.button("Delete: Jan, Rabbit"));
    await expect(listed(page)).toHaveText([/Ola/]);
    await fillStorage(page);
    await table.press(table.button("Bring it back"));
    await expect(table.alert).toContainText("because the storage is full. The rest is still in the bin.");
    await page.reload();
    await table.press(table.button("Bin (1)"));

    await page.evaluate(() => localStorage.removeItem("ballast"));
    await table.press(table.sheet.getByRole("listitem").getByRole("button"));
    await expect(page.getByText("Games brought back: 1")).toBeVisible();
    expect(await table.records()).toContainEqual(JAN);
  });
}

for (const [name, years] of Object.entries({ "a year ahead": [2027, 2028, 2027], "slow at first": [2020, 2027] })) {
  test(`a clock that is ${name} does not empty the bin`, async ({ page, table }) => {
    const setYear = (year) => page.clock.setSystemTime(new Date(`${year}-01-31T12:00:00Z`));
    await table.storeGames([OLA]);
    await setYear(years[0]);
    await page.goto("#games");
    await table.press(table.action("delete"));
    await table.press(table.button("Bin (1)"));
    for (const year of years.slice(1)) {
      await setYear(year);
      await page.reload();
      await expect(table.sheet.getByRole("listitem")).toHaveText([/Ola.*(23|30) days left/]);
    }
  });
}

test("a game of bots alone is not replaced by the next", async ({ page, table }) => {
  await table.storeSettings({ seats: "easy,-,easy,-", pace: "slow" });
  for (const visit of ["./?first", "./?second"]) {
    await page.goto(visit);
    await table.action("start").click();
    await expect(table.game).toHaveAttribute("data-seats", "easy,-,easy,-");
  }
  await table.visit("#games");
  await expect(listed(page)).toHaveCount(2);
});

test("imported rules whose name is taken are kept under a numbered one, once", async ({ table }) => {
  await table.store({ "people:rules": JSON.stringify([{ name: "Ours", rules: "mustMove" }]) });
  for (let times = 0; times < 2; times++) {
    await importText(table, fileWith({ people: { rules: [{ name: "Ours", rules: "threeTries" }] } }));
    await expect(table.page.getByText("People, rules and puzzles are up to date.")).toBeVisible();
    await table.expectNoSheet();
  }
  expect((await exportAll(table)).extras.people.rules).toEqual([
    { name: "Ours", rules: "mustMove" },
    { name: "Ours 2", rules: "threeTries" },
  ]);
});

const crowd = (name, length) => Array.from({ length }, (_, index) => person(`${name} ${index}`));
for (const [name, extras, count] of [
  ["people over the limit", { people: { people: crowd("Guest", 200) } }, 5],
  ["rules that are here under another name", { people: { rules: [{ name: "Theirs", rules: "mustMove" }] } }, 1],
  ["unreadable entries", { people: { people: [7], rules: "none" }, coach: { "puzzles:day:1": [], x: 1 } }, 4],
  ["unreadable parts", { people: 1, coach: [], weather: {} }, 3],
]) {
  test(`an import says that it left out ${name}`, async ({ table }) => {
    await table.store({
      people: JSON.stringify(crowd("Child", 5)),
      "people:rules": JSON.stringify([{ name: "Ours", rules: "mustMove" }]),
    });
    await importText(table, fileWith(extras));
    await table.expectNoSheet();
    await expect(table.alert).toContainText(`People, rules and puzzles left out: ${count}.`);
    await expect(table.alert).not.toContainText("are up to date");
  });
}

test.describe("the answer to a puzzle is in Export all", () => {
  const DAY = "puzzles:day:20849";

  async function answerAndExport(table, prepare) {
    await table.page.clock.setSystemTime(new Date("2027-01-31T12:00:00Z"));
    await table.page.goto("#puzzles");
    await table.moveButton("pass").waitFor();
    await prepare?.(table.page);
    await table.press(table.moveButton("pass"));
    await expect(table.page.locator("[data-verdict]")).toBeVisible();
    const { answers } = (await exportAll(table)).extras.coach[DAY];
    expect(answers).toEqual([expect.any(Boolean), null, null, null, null]);
    await table.page.reload();
    expect((await exportAll(table)).extras.coach[DAY].answers).toEqual(answers);
  }

  test("on a full storage", ({ table }) => answerAndExport(table, fillStorage));

  test("when that day's key was damaged, which is set aside", async ({ page, table }) => {
    await table.store({ [DAY]: "{oops" });
    await answerAndExport(table);
    expect(await page.evaluate((key) => localStorage.getItem(`pyk:damaged:${key}`), DAY)).toBe("{oops");
  });
});

test("names beyond Latin-1 are stored within it, and read back whole", async ({ page, table }) => {
  const name = "Оля 🦊";
  const extras = { people: { people: [person(name)], rules: [{ name: "Nasze żarty", rules: "mustMove" }] } };
  await importText(table, JSON.stringify({ format: 2, games: [FINISHED], extras }));
  await expect(page.getByText("New games: 1.")).toBeVisible();
  await page.goto("./");
  await table.press(page.locator("[data-seat=r]"));
  await table.press(table.sheet.getByRole("button", { name }).first());
  await page.goto("./");
  await expect(page.locator("[data-seat=r]")).toContainText(name);
  await table.press(table.action("start"));
  await expect(table.card("red")).toContainText(name);
  const stored = await page.evaluate(() => Object.entries(localStorage).join());
  expect([...stored].filter((character) => character > "ÿ")).toEqual([]);
  expect((await exportAll(table)).games).toContainEqual(FINISHED);
});
