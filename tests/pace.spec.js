// Presses and drags, on the page's stopped clock. The client's own tests have the pace and the guards.

import { expect, loadDie, runUntil, test } from "./support/play.js";
import { TWO_MOVES, record } from "./support/records.js";
import { middleOf } from "./support/table.js";

const AGAINST_BOTS = "human,normal,normal,normal";
const A_PEG_EACH = "0,0,0,2/0,0,0,2/0,0,0,2/0,0,0,2 b";
const GUARD = 300;

/** Three bots pop before the person. */
async function botsBegin(table, position, pace = "normal") {
  await table.practise({ position, seats: AGAINST_BOTS, dice: "343255", pace });
  await runUntil(table, { rolls: "3" }, 5);
}

const timeToPersonsTurn = (table) => runUntil(table, { phase: "roll", rolls: "3" }, 200);

/** Gives a function that sends a touch event, with each finger's place under its number. */
async function fingersOn(page) {
  const devTools = await page.context().newCDPSession(page);
  return (type, fingers) => {
    const touchPoints = Object.entries(fingers).map(([id, [x, y]]) => ({ id: Number(id), x, y }));
    return devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

test.beforeEach(({ clock }) => clock.runFor(0));

test("one tap hurries the bots up to the person's turn, and no further", async ({ page, table, clock }) => {
  await botsBegin(table, A_PEG_EACH, "slow");
  await page.mouse.click(...(await middleOf(table.action("roll"))));
  expect(await timeToPersonsTurn(table)).toBeLessThanOrEqual(1000);
  await table.pop();
  await runUntil(table, { phase: "move" });
  await table.move("pass");
  await clock.runFor(1000);
  expect((await table.state()).phase).toBe("busy");
  await expect(table.card("red")).not.toHaveAttribute("aria-current");
});

test("the picture waits while the menu is open, and then goes on at the pace chosen there", async ({
  table,
  clock,
}) => {
  await botsBegin(table, A_PEG_EACH, "slow");
  await table.fromMenu("Settings");
  await expect(table.sheet.getByLabel("Slow")).toBeChecked();
  await table.sheet.getByLabel("Instant").check();
  await clock.runFor(60_000);
  await expect(table.log).toHaveCount(0);
  await table.closeSheet();
  expect(await timeToPersonsTurn(table)).toBeLessThanOrEqual(200);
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

test("a double tap on the pad plays no move, and one on a move pops nothing", async ({ page, table, clock }) => {
  for (const pace of ["normal", "instant"]) {
    await table.practise({ position: TWO_MOVES, dice: "33", pace });
    await runUntil(table, { phase: "roll" });
    const [x, y] = await middleOf(table.action("pad"));
    expect(y).toBeGreaterThan(page.viewportSize().height * 0.8);
    for (const state of [{ phase: "move", position: TWO_MOVES }, { phase: "roll" }]) {
      await page.mouse.click(x - 40, y);
      await clock.runFor(140);
      await page.mouse.click(x - 40, y);
      await clock.runFor(5000);
      expect(await table.state(), pace).toMatchObject({ rolls: "1", ...state });
    }
  }
});

test("taps that hurry the bots press nothing in the results", async ({ page, table, clock }) => {
  // The winning pop draws a face too, before the opening of the rematch.
  await loadDie(page, "1" + "61");
  await page.setViewportSize({ width: 320, height: 568 });
  await table.practise({ position: "0,0,0,0/-/26,30,31,32/- y", seats: "human,-,normal,-", dice: "3", pace: "normal" });
  let guarded = 0;
  for (let taps = 0; (await table.state()).phase !== "over"; taps++) {
    expect(taps, "further taps do not keep the results locked").toBeLessThan(16);
    guarded += await table.action("rematch").count();
    await page.mouse.click(160, 560 - 40 * (taps % 4));
    await clock.runFor(400);
  }
  expect(guarded).toBeGreaterThanOrEqual(2);
  await table.action("rematch").click();
  await runUntil(table, { phase: "roll", rolls: "0" });
  await page.goBack();
  await runUntil(table, { phase: "over" });
});

test("a new phase ignores taps for 300 ms, and shows as busy meanwhile", async ({ table, clock }) => {
  await table.open(record({ plays: "C", pace: "normal" }));
  await table.moveButton("5-8").waitFor();
  await clock.runFor(GUARD - 1);
  await table.moveButton("5-8").click();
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

  test("a dragged peg follows it, and plays only on its own landing hole", async ({ page, table }) => {
    await table.open(record({ plays: "C" }));
    await runUntil(table, { phase: "move" });
    const devTools = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      devTools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    const peg = await middleOf(page.locator('.peg[data-number="1"]'));
    const [own, other] = await Promise.all((await page.locator(".landing").all()).map(middleOf));
    for (const [hole, position] of [
      [other, TWO_MOVES],
      [own, "0,0,8,12/-/0,0,0,1/- y"],
    ]) {
      await touch("touchStart", peg);
      await touch("touchMove", hole);
      const [x, y] = await middleOf(page.locator(".peg.carried"));
      expect(Math.hypot(x - hole[0], y - hole[1])).toBeLessThan(3);
      await touch("touchEnd");
      await expect(page.locator(".peg.carried")).toHaveCount(0);
      await table.expectState({ position });
    }
  });

  test("a stray finger plays nothing while a peg is being dragged", async ({ page, table }) => {
    const position = "0,0,5,16/-/0,0,0,1/- r";
    await table.open(record({ start: position, plays: "C" }));
    await runUntil(table, { phase: "move" });
    const touch = await fingersOn(page);
    const [peg, other, hole, button] = await Promise.all(
      ['.peg[data-number="1"]', '.peg[data-number="2"]', ".landing", '[data-move="16-19"]'].map((part) =>
        middleOf(page.locator(part).first()),
      ),
    );
    const halfway = peg.map((from, axis) => (from + hole[axis]) / 2);
    await touch("touchStart", { 1: peg });
    await touch("touchMove", { 1: halfway });
    for (const stray of [other, button]) {
      await touch("touchStart", { 1: halfway, 2: stray });
      await touch("touchEnd", { 2: stray });
      expect((await table.state()).position).toBe(position);
    }
    await touch("touchMove", { 1: hole });
    await touch("touchEnd", {});
    await table.expectState({ position: "0,0,8,16/-/0,0,0,1/- y" });
  });

  test("a tap that slides 16 px on a peg plays it, also on the smallest phone", async ({ page, table }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await table.open(record({ plays: "C" }));
    await runUntil(table, { phase: "move" });
    const touch = await fingersOn(page);
    const [x, y] = await middleOf(page.locator('.peg[data-number="1"]'));
    await touch("touchStart", { 1: [x, y] });
    await touch("touchMove", { 1: [x, y - 16] });
    await touch("touchEnd", {});
    await table.expectState({ position: "0,0,8,12/-/0,0,0,1/- y" });
  });

  test("a slow double tap on a move does not pop for the next player", async ({ page, table, clock }) => {
    await table.practise({ position: "0,0,0,5/-/0,0,0,3/- r", dice: "2345", pace: "normal" });
    await runUntil(table, { phase: "roll" });
    await table.pop();
    await runUntil(table, { phase: "move" });
    const [x, y] = await middleOf(table.moveButton("5-7"));
    await page.touchscreen.tap(x, y);
    await clock.runFor(330);
    await page.touchscreen.tap(x + 28, y);
    await clock.runFor(5000);
    expect(await table.state()).toMatchObject({ phase: "roll", rolls: "1" });
  });

  test("the moves work while another finger rests on the board", async ({ page, table }) => {
    await table.open(record({ plays: "C" }));
    await runUntil(table, { phase: "move" });
    const devTools = await page.context().newCDPSession(page);
    const [resting, tapping] = [table.card("yellow"), table.moveButton("5-8")].map(async (part, id) => {
      const [x, y] = await middleOf(part);
      return { x, y: id ? y : y + 60, id };
    });
    const send = async (type, ...points) =>
      devTools.send("Input.dispatchTouchEvent", { type, touchPoints: await Promise.all(points) });
    await send("touchStart", resting);
    await send("touchStart", resting, tapping);
    await send("touchEnd", tapping);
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
