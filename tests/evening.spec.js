import AxeBuilder from "@axe-core/playwright";

import { scrollingFaults } from "./support/layout.js";
import { arrive, people, seatOf } from "./support/lobby.js";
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
    await tap(table.button("First to 2"), table.action("start"));
    await tap(seatOf(table, "b"), page.locator('[data-sit="easy"]'));
    await expect(table.game).toHaveAttribute("data-seats", "human,easy,normal,-");
    await table.pop();
    await tap(seatOf(table, "b"), page.locator('[data-sit="human"]'));
    await expect(seatOf(table, "b")).toContainText("Jan");

    const winners = [];
    while (new Set(winners).size === winners.length) {
      if (winners.length > 0) {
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
    for (const sheet of ["#/red", "#/rules"]) {
      await table.visit(sheet);
      await expect(table.sheet).toBeVisible();
      await expectUsable(page);
    }
  });
});

test("a typed name outlasts Back, and a long one stays on one line of a small phone", async ({ page, table }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.store({ people: people(["Ola", "Jan"]) });
  await page.goto("#");
  await table.press(table.button("People"));
  await table.press(table.button("Ola"));
  await page.getByLabel("Name", { exact: true }).fill("Aleksandra");
  await page.goBack();
  await table.press(table.button("People"));
  const height = async (name) => (await table.button(name).locator("bdi").boundingBox()).height;
  expect(await height("Aleksandra")).toBe(await height("Jan"));
});

test("People renames, merges and removes by keyboard, and takes a slip back", async ({ page, table }) => {
  await table.store({ people: people(["Ola", "Olla", "Jan"]) });
  await page.goto("#people");
  const names = page.locator(".roster > .picks bdi");
  await table.press(table.button("Jan"));
  await table.press(table.button("Dragon"));
  await page.getByLabel("Name", { exact: true }).fill("ola ");
  await page.keyboard.press("Enter");
  await expect(table.alert).toContainText("The name Ola is taken");
  await expectUsable(page);
  await page.getByLabel("Name", { exact: true }).fill("Janek");
  await page.keyboard.press("Enter");
  await expect(table.button("Janek").locator("use")).toHaveAttribute("href", "#avatar-dragon");

  await table.press(table.button("Olla"));
  await table.press(page.getByText("The same person as"));
  await table.press(table.button("Ola"));
  await expect(names).toHaveText(["Ola", "Janek"]);

  await table.press(table.button("Janek"));
  await table.press(table.button("Remove"));
  await expect(names).toHaveText(["Ola"]);
  await table.press(table.button("Undo"));
  await expect(names).toHaveText(["Ola", "Janek"]);
});
