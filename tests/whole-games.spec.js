import { expect, loadDie, test } from "./support/play.js";
import { record } from "./support/records.js";
import { middleOf } from "./support/table.js";

const QUICK = "mustMove,enterOnOne,headStart,twoPegs,finish:generous";

async function begin(table, settings) {
  await loadDie(table.page);
  await table.storeSettings({ seats: "human,-,normal,-", rules: QUICK, pace: "instant", ...settings });
  await table.page.goto("./");
  await table.page.locator("html[data-started]").waitFor();
}

/** Every input must count at once: the hooks promise that. */
async function playToTheWin(table, inputs) {
  for (let phase = await table.settled(); phase !== "over"; phase = await table.settled()) {
    const save = () => table.page.evaluate(() => localStorage.getItem(`pyk:game:${location.hash.split("/")[1]}`));
    const before = await save();
    await inputs[phase]();
    await expect.poll(save, { intervals: [10] }).not.toBe(before);
  }
  expect((await table.state()).position).toContain("29,30,31,32");
  await expect(table.page.getByRole("heading", { name: /won!/ })).toBeFocused();
}

test.describe("with a finger", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a whole game is played on the board alone", async ({ page, table }) => {
    await begin(table);
    await table.action("start").tap();
    const dome = await middleOf(table.action("roll"));
    await playToTheWin(table, {
      roll: () => page.touchscreen.tap(...dome),
      move: async () => page.touchscreen.tap(...(await middleOf(page.locator(".peg.movable").last()))),
    });
  });
});

test.describe("at a desk", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("a whole game is played by mouse", async ({ page, table }) => {
    await begin(table);
    await table.action("start").click();
    const dome = await middleOf(table.action("roll"));
    await playToTheWin(table, {
      roll: () => page.mouse.click(...dome),
      move: async () => page.mouse.click(...(await middleOf(page.locator("[data-move]").last()))),
    });
  });

  test("a whole game and its rematch are played by keyboard alone", async ({ page, table }) => {
    await begin(table);
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
    for (let stops = 0; !(await table.action("start").evaluate((play) => play.matches(":focus"))); stops++) {
      expect(stops).toBeLessThan(20);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await expect(table.action("roll")).toBeFocused();
    await playToTheWin(table, { roll: () => page.keyboard.press("Space"), move: () => page.keyboard.press("1") });
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await table.expectState({ phase: "roll" });
    expect(await table.records()).toHaveLength(2);
    await expect(table.action("roll")).toBeFocused();
  });
});

test("two people play two sets each until one has all eight pegs home", async ({ page, table }) => {
  const names = { red: "Ola", blue: "Tata", yellow: "Ola", green: "Tata" };
  await begin(table, { seats: "human,human,human,human", rules: `teams,${QUICK}`, ...names });
  await table.action("start").click();
  await table.playOut();
  await expect(page.getByRole("heading", { name: /^(Ola|Tata) won!/ })).toBeVisible();
  expect((await table.state()).position.match(/29,30,31,32/g).length).toBeGreaterThanOrEqual(2);
  await expect(page.locator("[data-place='1']")).toHaveCount(2);
  await expect(page.locator("[data-place='2']")).toHaveCount(2);
});

test("bots play a game by themselves", async ({ page, table }) => {
  await begin(table, { seats: "gentle,hard,-,master" });
  await table.action("start").click();
  expect(await table.settled()).toBe("over");
  await expect(page.getByLabel("Standings").getByRole("listitem")).toHaveCount(3);
});

test("the standings go by pegs home, then steps, and a rematch keeps the table", async ({ page, table }) => {
  const setup = { seats: "human,human,easy,normal", names: ["Ola", "Tata", "", ""], rules: "mustMove" };
  // The winning pop draws a face too, before the opening of the rematch.
  await loadDie(page, "1" + "6111");
  await table.open(record({ ...setup, start: "26,30,31,32/0,11,12,13/0,0,0,30/0,0,0,0 r", queue: "3" }));
  await table.play("26-29");
  await table.expectState({ phase: "over" });
  for (const [index, colour] of [..."rybg"].entries()) {
    await expect(page.locator(`[data-place="${index + 1}"]`)).toHaveAttribute("data-colour", colour);
  }
  await expect(table.game.locator(".primary")).toHaveText("Play on");
  const won = await table.record();

  await table.action("rematch").click();
  await table.expectState({ phase: "roll", position: "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 r" });
  expect(await table.record()).toMatchObject({ ...setup, opening: "6111" });
  expect(await table.records()).toContainEqual(won);
});
