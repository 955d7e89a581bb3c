// Time here is the page's stopped clock, so the machine's load cannot change a result.

import { expect, runUntil, test } from "./support/play.js";
import { TWO_MOVES, record } from "./support/records.js";
import { middleOf } from "./support/table.js";

const AGAINST_BOTS = "human,normal,normal,normal";
const NOTHING_TO_MOVE = "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 b";
const A_PEG_EACH = "0,0,0,2/0,0,0,2/0,0,0,2/0,0,0,2 b";
const GUARD = 300;

/** Three bots pop before the person. */
async function botsBegin(table, position, pace = "normal") {
  await table.practise({ position, seats: AGAINST_BOTS, dice: "343255", pace });
  await runUntil(table, { rolls: "1" }, 20);
}

const timeToPersonsTurn = (table) => runUntil(table, { phase: "roll", rolls: "3" }, 200);

test.beforeEach(({ clock }) => clock.runFor(0));

test("at the normal pace a bot's turn takes about 0.6 s, or 1.2 s with a move", async ({ table }) => {
  for (const [position, expected] of [
    [NOTHING_TO_MOVE, 600],
    [A_PEG_EACH, 1200],
  ]) {
    await botsBegin(table, position);
    const turn = ((await timeToPersonsTurn(table)) - GUARD) / 3;
    expect(Math.abs(turn - expected)).toBeLessThan(expected / 5);
  }
});

test("each pace is faster than the one before", async ({ table }) => {
  let slower = Infinity;
  for (const pace of ["slow", "normal", "fast"]) {
    await botsBegin(table, NOTHING_TO_MOVE, pace);
    const time = await timeToPersonsTurn(table);
    expect(time, pace).toBeLessThan(slower);
    slower = time;
  }
});

test("one tap hurries the bots up to the person's turn, and no further", async ({ page, table, clock }) => {
  await botsBegin(table, A_PEG_EACH);
  await page.mouse.click(...(await middleOf(table.action("roll"))));
  expect(await timeToPersonsTurn(table)).toBeLessThanOrEqual(1000);
  await table.pop();
  await runUntil(table, { phase: "move" });
  await table.move("pass");
  await clock.runFor(1000);
  expect(await table.state()).toMatchObject({ phase: "busy", rolls: "5" });
});

test("bots wait while the menu is open, and then go on at the pace chosen there", async ({ table, clock }) => {
  await botsBegin(table, A_PEG_EACH, "slow");
  await table.fromMenu("Settings");
  await expect(table.sheet.getByLabel("Slow")).toBeChecked();
  await table.sheet.getByLabel("Instant").check();
  await clock.runFor(60_000);
  expect((await table.state()).rolls).toBe("1");
  await table.closeSheet();
  expect(await timeToPersonsTurn(table)).toBeLessThanOrEqual(200);
  expect((await table.record()).pace).toBe("instant");
});

test("a double tap on the dome pops once and plays nothing", async ({ page, table, clock }) => {
  for (const pace of ["normal", "instant"]) {
    await table.practise({ position: TWO_MOVES, dice: "33", pace });
    await runUntil(table, { phase: "roll" });
    await page.mouse.dblclick(...(await middleOf(table.action("roll"))));
    await clock.runFor(5000);
    expect(await table.state(), pace).toEqual({ phase: "move", rolls: "1", die: "3", position: TWO_MOVES });
  }
});

test("a new phase ignores taps and keys for 300 ms, and shows as busy meanwhile", async ({ page, table, clock }) => {
  await table.open(record({ plays: "C", pace: "normal" }));
  await table.moveButton("5-8").waitFor();
  await clock.runFor(GUARD - 1);
  await table.moveButton("5-8").click();
  await page.keyboard.press("1");
  expect(await table.state()).toMatchObject({ phase: "busy", position: TWO_MOVES });
  await clock.runFor(1);
  expect((await table.state()).phase).toBe("move");
  await table.moveButton("5-8").click();
  expect((await table.record()).plays).toBe("o");
});

test("a press that began before its phase does not count", async ({ page, table }) => {
  await botsBegin(table, A_PEG_EACH);
  await page.mouse.move(...(await middleOf(table.action("roll"))));
  await page.mouse.down();
  await timeToPersonsTurn(table);
  await page.mouse.up();
  expect(await table.state()).toMatchObject({ phase: "roll", rolls: "3" });

  await table.pop();
  await page.mouse.move(...(await middleOf(page.locator(".peg .red").last())));
  await page.mouse.down();
  await runUntil(table, { phase: "move" });
  await page.mouse.up();
  expect(await table.state()).toMatchObject({ rolls: "4" });
  expect((await table.record()).plays).toBe("uvuB");
});

test("a key that is held down pops once", async ({ page, table, clock }) => {
  await table.practise({ position: "0,0,0,0/-/0,0,0,0/- r", dice: "111" });
  await runUntil(table, { phase: "roll" });
  for (let repeats = 0; repeats < 3; repeats++) {
    await clock.runFor(1000);
    await page.keyboard.down("Space");
  }
  await page.keyboard.up("Space");
  expect((await table.state()).rolls).toBe("1");
});

test.describe("under a finger", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the dome sinks, and pops on release however long it was held", async ({ page, table }) => {
    await table.practise({ position: TWO_MOVES, dice: "3" });
    await runUntil(table, { phase: "roll" });
    const [x, y] = await middleOf(table.action("roll"));
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await expect(table.action("roll")).toHaveClass(/pressed/);
    // The browser's own timer makes it a long press, which no click follows.
    await page.waitForTimeout(1200);
    expect((await table.state()).rolls).toBe("0");
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await table.expectState({ phase: "move", rolls: "1" });
    await table.moveButton("5-8").tap();
    await table.expectState({ position: "0,0,8,12/-/0,0,0,1/- y" });
  });
});

test("a press that slides off the dome pops nothing", async ({ page, table }) => {
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await runUntil(table, { phase: "roll" });
  const [x, y] = await middleOf(table.action("roll"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 150, y);
  await page.mouse.up();
  await expect(table.action("roll")).not.toHaveClass(/pressed/);
  expect((await table.state()).rolls).toBe("0");
});
