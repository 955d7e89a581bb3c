import { expect, loadDie, test } from "./support/play.js";
import { FOUR_MOVES, LAST_MOVE, TWO_MOVES, record } from "./support/records.js";

const percentIn = (text) => Number(text.match(/([\d.]+)%/)[1]);

test("a hint marks the best move, with a reason, and on request each move's chance", async ({ page, table }) => {
  await table.open(record({ seats: "human,easy,easy,easy", start: LAST_MOVE, queue: "3" }));
  await expect(table.action("hint")).toBeDisabled();
  await table.popForMoves();
  await expect(page.locator("[data-hint]")).toHaveCount(0);
  await expect(table.moveButton("pass")).toHaveText("Pass");
  await table.action("hint").click();
  await expect(page.locator("[data-hint]")).toHaveAttribute("data-move", "26-29");
  await expect(table.prompt).toContainText("wins the game");
  await expect(page.locator(".odds")).toHaveCount(0);
  await table.press(table.button("Win chances"));
  await expect(table.moveButton("26-29")).toHaveAccessibleName(/100(\.0)?% to win/);
  expect(percentIn(await table.moveButton("pass").textContent())).toBeLessThan(100);
  expect(await table.record()).toMatchObject({ hints: true, plays: "C" });
});

test("live chances are off by default, add up, and follow the game", async ({ page, table }) => {
  const chances = async () => (await page.locator(".card .chance").allTextContents()).map(percentIn);
  const redsChance = async () => percentIn(await table.card("red").locator(".chance").textContent());
  await table.practise({ position: "0,12,30,31/-/27,30,31,32/- r", dice: "1" });
  await table.popForMoves();
  expect(await chances()).toEqual([]);
  await table.fromMenu("Settings");
  await table.sheet.getByLabel("Live win chances").check();
  await table.closeSheet();
  await expect.poll(async () => (await chances()).reduce((sum, each) => sum + each, 0)).toBe(100);
  const before = await redsChance();
  await table.move("12-13");
  await expect.poll(redsChance).toBeGreaterThan(before);
});

test("with a real die every pop is entered, the bot's too, and undo takes one back", async ({ page, table }) => {
  await table.storeSettings({ seats: "human,-,normal,-", pace: "instant", ownDie: true });
  await page.goto("./");
  await table.action("start").click();
  const enter = async (player, face, purpose = "what did your die show?") => {
    await expect(table.prompt).toContainText(`${player}: ${purpose}`);
    await table.settled();
    await table.button(face).click();
  };
  await enter("Fox", "2", "Who begins?");
  await enter("Robi", "5", "Who begins?");
  await enter("Robi", "6");
  await table.expectState({ phase: "roll", position: "0,0,0,0/-/0,0,0,1/- y" });
  await page.keyboard.press("Space");
  await page.keyboard.press("4");
  await table.expectState({ phase: "roll", position: "0,0,0,0/-/0,0,0,5/- r" });
  await table.action("undo").click();
  await enter("Robi", "3", "A 6!");
  await table.expectState({ phase: "roll", rolls: "2", position: "0,0,0,0/-/0,0,0,4/- r" });
  await table.fromMenu("Is the die fair?");
  await expect(table.sheet).toContainText("come from a real die");
});

test("each pop is drawn when the dome is pressed, and not before", async ({ page, table }) => {
  await loadDie(page, "45");
  await table.open(record({ start: TWO_MOVES }));
  await table.expectState({ phase: "roll" });
  await page.evaluate(() => crypto.getRandomValues(new Uint8Array(1)));
  await table.pop();
  await table.expectState({ die: "5" });
});

test("partners show their side's chance", async ({ table }) => {
  await table.storeSettings({ chances: true });
  await table.practise({ position: FOUR_MOVES, rules: "teams" });
  const chance = (colour) => table.card(colour).locator(".chance");
  await expect(chance("yellow")).toHaveText(await chance("red").textContent());
  await expect(chance("green")).toHaveText(await chance("blue").textContent());
});
