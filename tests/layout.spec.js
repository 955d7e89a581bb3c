import { layoutFaults, scrollingFaults, watchLayout } from "./support/layout.js";
import { blockStorage, expect, runUntil, test } from "./support/play.js";
import { FOUR_MOVES, LAST_MOVE, idOf, record } from "./support/records.js";
import { middleOf } from "./support/table.js";
import { tour } from "./support/tour.js";

const SCREENS = [
  [320, 568],
  [360, 330],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1280, 800],
];
const FAMILY = { seats: "human,human,normal,easy", names: ["Aleksandra", "Dziadek Staś", "", ""], pace: "fast" };

for (const [width, height] of SCREENS) {
  for (const locale of ["en-GB", "pl-PL"]) {
    test.describe(`${width}×${height} in ${locale}`, () => {
      test.use({ viewport: { width, height }, locale });

      test("a game fits and stays in place through every phase", async ({ page, table, clock }) => {
        const press = (control) => control.dispatchEvent("click");
        // Blue's 5 is useless for two reasons, which makes the longest prompt.
        const start = FOUR_MOVES.replace("0,0,0,20", "0,0,0,28");
        await table.open(record({ ...FAMILY, start, queue: "61511", dice: "set", practice: true }));
        const faults = await watchLayout(page);
        await runUntil(table, { phase: "roll" }, 300);
        await press(table.action("roll"));
        await runUntil(table, { phase: "move" }, 300);
        await press(table.moveButton("10-16"));
        await press(table.action("undo"));
        await runUntil(table, { phase: "move" }, 300);
        await press(table.action("hint"));
        await expect(page.locator("[data-move]")).toHaveCount(5);
        await expect(page.locator("[data-hint]")).toBeVisible();
        await press(table.action("redo"));
        for (const [phase, control] of [
          ["roll", table.action("roll")],
          ["move", table.moveButton("pass")],
          ["roll", table.action("roll")],
        ]) {
          await runUntil(table, { phase }, 300);
          await press(control);
        }
        await runUntil(table, { phase: "roll", rolls: "5" }, 500);

        await table.open(record({ ...FAMILY, id: idOf(2), start: LAST_MOVE, dice: "real" }));
        await runUntil(table, { phase: "roll" }, 300);
        await press(table.button("3"));
        await runUntil(table, { phase: "move" }, 300);
        await press(table.moveButton("26-29"));
        await clock.runFor(2000);
        await expect(table.action("rematch")).toBeVisible();
        expect(await faults()).toEqual([]);
      });
    });
  }
}

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: "pl-PL" });

  test("no screen scrolls sideways or has a small control, even with the longest names", async ({ page, table }) => {
    const inspect = async (name) => expect.soft(await scrollingFaults(page), name).toEqual([]);
    await tour(table, inspect, ["W".repeat(200), "ياسمين ".repeat(28)]);
  });

  test("a game that is not being saved still fits", async ({ page, table }) => {
    await blockStorage(page);
    await table.practise({ position: FOUR_MOVES, dice: "6" });
    await expect(table.alert).toContainText("nie jest zapisywana");
    const faults = await watchLayout(page);
    await table.popForMoves();
    expect(await faults()).toEqual([]);
  });

  test("the longest names break no part of a game", async ({ page, table, clock }) => {
    const names = ["W".repeat(200), "", "李".repeat(200), ""];
    await table.storeSettings({ chances: true });
    await table.open(record({ names, start: "26,30,31,32/-/0,0,0,28/- y", queue: "53", pace: "fast" }));
    const faults = await watchLayout(page);
    for (const rolls of ["0", "1"]) {
      await runUntil(table, { phase: "roll", rolls }, 300);
      await table.pop();
    }
    await runUntil(table, { phase: "move" }, 300);
    await table.move("26-29");
    await clock.runFor(2000);
    await expect(table.action("rematch")).toBeVisible();
    expect(await faults()).toEqual([]);
  });
});

test("at 200% text nothing scrolls sideways, and a turn can be played", async ({ page, table }) => {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await tour(table, async (name) => expect.soft(await scrollingFaults(page), name).toEqual([]));
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");

  await table.practise({ position: FOUR_MOVES, dice: "6" });
  const faults = await watchLayout(page);
  await table.play("10-16");
  await table.expectState({ phase: "roll", rolls: "1" });
  // The panel may scroll at this size.
  expect((await faults()).filter((fault) => !/page scrolls|cut off/.test(fault))).toEqual([]);
});

for (const [width, height] of [
  [640, 360],
  [360, 640],
]) {
  test(`at 200% text and ${width}×${height} four moves keep their words whole`, async ({ page, table }) => {
    await page.setViewportSize({ width, height });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await table.practise({ position: "0,5,12,20/0,0,2,9/0,0,3,30/0,1,4,11 r", dice: "6" });
    const faults = await watchLayout(page);
    await table.popForMoves();
    expect(await faults()).toEqual([]);
  });
}

test("a window of any size and shape has a board worth playing on", async ({ page, table }) => {
  await table.practise({ position: FOUR_MOVES, dice: "6" });
  await table.popForMoves();
  for (const width of [320, 360, 450, 561, 661, 800, 1100]) {
    for (const height of [300, 330, 420, 501, 570, 661, 740, 1000]) {
      await page.setViewportSize({ width, height });
      const size = `${width}×${height}`;
      expect.soft(await layoutFaults(page), size).toEqual([]);
      const board = await page.locator(".board").boundingBox();
      expect.soft(board.width / Math.min(width, height), size).toBeGreaterThan(0.5);
    }
  }
});

for (const locale of ["en-GB", "pl-PL", "fi-FI", "sv-SE", "de-DE", "uk-UA"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("a forced move and the offer of a helper fit a small phone, with Yes and No", async ({ page, table }) => {
      const start = "0,0,0,2/0,0,0,2/0,0,0,2/0,0,0,2 r";
      const [seats, names] = ["human,human,human,human", ["Ola", "Tata", "Aino", "Aleksandra"]];
      await table.open(record({ seats, names, start, rules: "mustMove", queue: "1111" }));
      for (let turns = 0; turns < 3; turns++) await table.play("2-3");
      await table.popForMoves();
      await expect(page.locator(".tip")).toContainText("Aleksandra");
      for (const [width, height] of [
        [320, 568],
        [360, 330],
      ]) {
        await page.setViewportSize({ width, height });
        await expect(page.locator(".tip button:visible")).toHaveCount(2);
        expect.soft(await layoutFaults(page), `${width}×${height}`).toEqual([]);
      }
      await table.move("2-3");
      await expect(page.locator(".tip")).toHaveCount(0);
    });
  });
}

test("a lone person's base is the one nearest to them", async ({ page, table }) => {
  const position = "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
  for (const [colour, seats] of [
    ["yellow", "easy,easy,human,easy"],
    ["green", "easy,easy,easy,human"],
  ]) {
    await table.practise({ position: `${position} ${colour[0]}`, seats });
    await expect(table.card(colour)).toContainText("Fox");
    const [, domeY] = await middleOf(table.action("roll"));
    for (const own of [page.locator(`.peg .${colour}`).first(), table.card(colour)]) {
      expect((await middleOf(own))[1], colour).toBeGreaterThan(domeY);
    }
  }
});

test.describe("a tablet on the table", () => {
  const isUpsideDown = (locator) =>
    locator.evaluate((element) => {
      let matrix = new DOMMatrix();
      for (let each = element; each; each = each.parentElement) {
        matrix = matrix.multiply(new DOMMatrix(getComputedStyle(each).transform));
      }
      return matrix.d < 0;
    });

  for (const [width, height] of [
    [768, 954],
    [820, 1180],
    [1180, 820],
    [1024, 694],
    [960, 600],
    [600, 860],
  ]) {
    test(`at ${width}×${height} each seat's card, prompt and Pass are at that seat's edge`, async ({ page, table }) => {
      await page.setViewportSize({ width, height });
      await table.practise({ position: "0,0,0,5/-/0,0,0,5/- r", dice: "33" });
      await table.fromMenu("Settings");
      await table.sheet.getByLabel("Tablet on the table").check();
      await table.closeSheet();
      for (const [colour, isFar] of [
        ["red", false],
        ["yellow", true],
      ]) {
        await table.popForMoves();
        const [, domeY] = await middleOf(table.action("roll"));
        for (const part of [table.card(colour), table.prompt, table.moveButton("pass")]) {
          expect(await isUpsideDown(part), colour).toBe(isFar);
          expect((await middleOf(part))[1] < domeY, colour).toBe(isFar);
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        await table.move("pass");
      }
    });
  }
});
