import AxeBuilder from "@axe-core/playwright";

import { scrollingFaults } from "./support/layout.js";
import { arrive, openFamily, people, seatOf } from "./support/home.js";
import { expect, loadDie, test } from "./support/play.js";

const RED_WINS = { position: "28,30,31,32/0,3,9,32/0,0,30,31/0,1,4,11 r", dice: "1" };

async function expectUsable(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await scrollingFaults(page)).toEqual([]);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("two people and a bot play a series for places, and one leaves and comes back", async ({ page, table }) => {
    test.setTimeout(300_000);
    const tap = async (...controls) => {
      for (const control of controls) {
        // Long enough not to be taken for half of a double tap.
        await page.waitForTimeout(320);
        await control.tap();
      }
    };
    await loadDie(page);
    await table.store({ people: people(["Ola", "Jan"]) });
    await table.storeSettings({ seats: "human,human,normal,-", red: "Ola", blue: "Jan", pace: "instant" });
    await arrive(table);
    await tap(table.action("start"));
    await tap(seatOf(table, "b"), page.locator('[data-sit="easy"]'));
    await expect(table.game).toHaveAttribute("data-seats", "human,easy,normal,-");
    await table.pop();
    await tap(seatOf(table, "b"), page.locator('[data-sit="human"]'));
    await expect(seatOf(table, "b")).toContainText("Jan");

    const winners = [];
    while (new Set(winners).size === winners.length) {
      if (winners.length === 1) await tap(table.action("series"));
      if (winners.length > 1) {
        await arrive(table);
        await tap(table.action("continue-series"));
      }
      await table.playOut();
      winners.push(await page.locator('[data-place="1"]').getAttribute("data-colour"));
      await tap(table.action("play-on"));
      await table.playOut();
      await expect(table.action("play-on")).toHaveCount(0);
      await expect(page.locator("[data-place] b")).toHaveText(["1", "2", "3"]);
    }
    await expect(page.locator(".results h2")).toContainText("won the series!");
    await expect(page.locator('[data-place="1"]')).toContainText("2 wins");
    await expect(table.action("rematch")).toHaveText("New series");
  });
});

test("confetti falls for a person, and Play on leads while one is still racing", async ({ page, table }) => {
  await table.practise({ ...RED_WINS, seats: "human,easy,easy,easy" });
  await table.play("28-29");
  await expect(page.locator(".results h2")).toHaveText("You won!");
  await expect(page.locator(".confetti")).toHaveCount(1);
  await expect(page.locator(".results .primary")).toHaveAttribute("data-action", "rematch");

  await table.practise({ ...RED_WINS, seats: "normal,human,easy,easy" });
  await expect(page.locator(".results h2")).toHaveText("Robi won! 3 pegs left to bring home.");
  await expect(page.locator(".confetti")).toHaveCount(0);
  await expect(page.locator(".results .primary")).toHaveAttribute("data-action", "play-on");
});

test("the first screen leads back to the podium that was left", async ({ table }) => {
  await table.practise({ ...RED_WINS, seats: "human,human,easy,easy" });
  await table.play("28-29");
  await table.expectState({ phase: "over" });
  await arrive(table);
  await table.press(table.action("podium"));
  await expect(table.action("rematch")).toBeVisible();
  await table.press(table.action("play-on"));
  await table.expectState({ phase: "roll" });
});

for (const locale of ["fi", "de", "uk"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("a better place stands higher, however long the awards are", async ({ page, table }) => {
      await table.practise({ ...RED_WINS, seats: "normal,human,normal,human" });
      await expect(page.locator("[data-place] b")).toHaveText(["1", "2", "3", "4"]);
      await page.locator('[data-place="3"] .award').evaluate((award) => award.append(award.textContent));
      const tops = await page
        .locator("[data-place] b")
        .evaluateAll((all) => all.map((b) => b.getBoundingClientRect().top));
      tops.slice(1).forEach((top, better) => expect(top).toBeGreaterThan(tops[better]));
    });
  });
}

test.describe("in Polish, in the dark", () => {
  test.use({ locale: "pl-PL", colorScheme: "dark" });

  test("the results fit the smallest phones below the board", async ({ page, table }) => {
    await table.practise({ ...RED_WINS, seats: "normal,human,normal,human" });
    await table.expectState({ phase: "over" });
    for (const [width, height] of [
      [320, 568],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      const [board, results] = [page.locator(".board"), page.locator(".results")];
      for (const part of [board, results, table.action("export")]) await expect(part).toBeInViewport({ ratio: 0.99 });
      const { y, height: size } = await board.boundingBox();
      expect(y + size).toBeLessThanOrEqual((await results.boundingBox()).y);
    }
    await expectUsable(page);
  });

  test("the first screen and its sheets pass axe at 320 px", async ({ page, table }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await table.store({ people: people(["Ola", "W".repeat(200)]), "setting:red": "Ola" });
    await arrive(table);
    await expectUsable(page);
    for (const sheet of ["#/red", "#/together", "#/kinds", "#/rules"]) {
      await table.visit(sheet);
      await expect(table.sheet).toBeVisible();
      await expectUsable(page);
    }
    await table.visit("#family");
    await expect(page.getByRole("navigation")).toBeVisible();
    await expectUsable(page);
  });
});

test("Back leads from a person to the list and keeps a typed name, which stays on one line", async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.store({ people: people(["Ola", "Jan"]) });
  await page.goto("#");
  await openFamily(table, "People");
  await table.press(table.button("Ola"));
  await page.reload();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Ola");
  await page.getByLabel("Name", { exact: true }).fill("Aleksandra");
  await page.goBack();
  await table.expectNoSheet();
  const height = async (name) => (await table.button(name).locator("bdi").boundingBox()).height;
  expect(await height("Aleksandra")).toBe(await height("Jan"));
});

test("People renames, merges and removes by keyboard, and takes a slip back", async ({ page, table }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await table.store({ people: people(["Ola", "Olla", "Jan"]) });
  await page.goto("#people");
  const names = page.locator(".roster > .picks bdi");
  const inSheet = (name) => table.sheet.getByRole("button", { name, exact: true });
  await table.press(table.button("Jan"));
  await table.press(table.button("Dragon"));
  await page.getByLabel("Name", { exact: true }).fill("ola ");
  await page.keyboard.press("Enter");
  await expect(table.sheet.getByRole("alert")).toContainText("The name Ola is taken");
  await expectUsable(page);
  await page.getByLabel("Name", { exact: true }).fill("Janek");
  await page.keyboard.press("Enter");
  await table.expectNoSheet();
  await expect(table.button("Janek").locator("use")).toHaveAttribute("href", "#avatar-dragon");

  await table.press(table.button("Olla"));
  await table.press(page.getByText("The same person as"));
  await table.press(inSheet("Ola"));
  await expect(page.getByText("Are Olla and Ola one person?")).toBeFocused();
  await expect(inSheet("Yes, the same")).toBeInViewport({ ratio: 1 });
  await expect(names).toHaveText(["Fox", "Ola", "Olla", "Janek"]);
  await expectUsable(page);
  await table.press(inSheet("Yes, the same"));
  await table.expectNoSheet();
  await expect(names).toHaveText(["Fox", "Ola", "Janek"]);

  await table.press(table.button("Janek"));
  await table.press(table.button("Remove"));
  await expect(names).toHaveText(["Fox", "Ola"]);
  await table.expectNoSheet();
  await table.press(table.button("Undo"));
  await expect(names).toHaveText(["Fox", "Ola", "Janek"]);

  await page.reload();
  await table.press(table.button("Ola"));
  await table.press(inSheet("Separate again: Olla"));
  await expect(names).toHaveText(["Fox", "Ola", "Olla", "Janek"]);
});

test("a new person under a name in use is asked about, and then takes the seat", async ({ page, table }) => {
  await table.store({ people: people(["Ola", "Jan"]) });
  await arrive(table);
  await table.press(seatOf(table, "b"));
  await table.press(table.button("New person"));
  await page.getByLabel("Name", { exact: true }).fill("jan");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Is it the same person?")).toBeFocused();
  await table.press(table.button("Someone else"));
  await expect(table.sheet.getByRole("alert")).toContainText("Add something that tells the two apart");
  await table.press(table.button("Sit down"));
  await table.press(table.button("Yes, the same"));
  await table.expectNoSheet();
  await expect(seatOf(table, "b")).toContainText("Jan");
});

test("a name that another tab changes is not changed back with the face", async ({ page, context, table }) => {
  await table.store({ people: people(["Ola"]) });
  await page.goto("#people");
  await table.press(table.button("Ola"));
  await expect(table.sheet).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel("Name", { exact: true }).fill("Aleksandra");
  await other.keyboard.press("Enter");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Aleksandra");
  await table.press(table.button("Dragon"));
  await table.press(table.button("Done"));
  await expect(other.getByRole("button", { name: "Aleksandra" }).locator("use")).toHaveAttribute(
    "href",
    "#avatar-dragon",
  );
});
