import { expect, runUntil, test } from "./support/play.js";
import { FOUR_MOVES, TWO_MOVES, record } from "./support/records.js";

const speech = (page) => page.locator("#speech[aria-live=polite] p");

test("the keys pop, pick from the rearmost peg on, pass, undo, redo and hint", async ({ page, table }) => {
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.expectState({ phase: "roll" });
  for (const [key, state] of [
    ["Space", { phase: "move", position: TWO_MOVES }],
    ["3", { phase: "move", position: TWO_MOVES }],
    ["Control+1", { phase: "move", position: TWO_MOVES }],
    ["1", { position: "0,0,8,12/-/0,0,0,1/- y" }],
    ["u", { phase: "move", position: TWO_MOVES }],
    ["2", { position: "0,0,5,15/-/0,0,0,0/- y" }],
    ["U", { phase: "move", position: TWO_MOVES }],
    ["r", { position: "0,0,5,15/-/0,0,0,0/- y" }],
    ["u", { phase: "move", position: TWO_MOVES }],
  ]) {
    await expect(table.action("roll")).toBeFocused();
    await page.keyboard.press(key);
    await table.expectState(state);
  }
  await page.keyboard.press("h");
  await expect(page.locator("[data-hint]")).toHaveCount(1);
  await page.keyboard.press("p");
  await table.expectState({ position: "0,0,5,12/-/0,0,0,1/- y" });
});

test("the keys work on a Cyrillic layout and after a click in the margin, and then show", async ({ page, table }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.play("5-8");
  await page.mouse.click(2, 400);
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "г", code: "KeyU" })));
  await table.expectState({ phase: "move", position: TWO_MOVES });
  const number = () => table.moveButton("5-8").evaluate((move) => getComputedStyle(move, "::before").content);
  expect(await number()).toBe('"1"');
  await page.reload();
  await table.expectState({ phase: "move" });
  expect(await number()).toBe("none");
  await table.move("pass");
  await page.mouse.click(2, 400);
  await table.expectState({ phase: "roll" });
  await page.keyboard.press("Space");
  await table.expectState({ rolls: "2" });
});

test("? lists the keys, which rest until the list is closed", async ({ page, table }) => {
  await table.open(record({ plays: "C" }));
  await expect(table.action("roll")).toBeFocused();
  await page.keyboard.press("?");
  await expect(table.sheet.getByRole("heading", { name: "Keys" })).toBeFocused();
  await page.keyboard.press("p");
  await page.keyboard.press("Escape");
  await table.expectNoSheet();
  expect((await table.record()).plays).toBe("C");
  await expect(table.action("roll")).toBeFocused();
});

test("the focus is visible, and outlives every control that vanishes", async ({ page, table }) => {
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.expectState({ phase: "roll" });
  await expect(table.action("roll")).toBeFocused();
  await page.keyboard.press("Enter");
  await table.expectState({ phase: "move" });
  await page.keyboard.press("Tab");
  await expect(table.moveButton("5-8")).toBeFocused();
  await expect(table.moveButton("5-8")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("h");
  await expect(page.locator("[data-hint]")).toHaveCount(1);
  await expect(table.moveButton("5-8")).toBeFocused();

  for (const control of [table.moveButton("5-8"), table.action("undo"), table.action("redo")]) {
    await table.settled();
    await control.press("Space");
    await expect(table.action("roll")).toBeFocused();
    await expect(table.action("roll")).not.toHaveCSS("outline-style", "none");
  }
  await table.expectState({ phase: "roll", rolls: "1" });

  await table.action("menu").press("Enter");
  await expect(table.sheet.getByRole("heading")).toBeFocused();
  await table.button("Mute").press("Enter");
  await expect(table.button("Turn the sound on")).toBeFocused();
  await table.button("New game").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("the focus stays in the game when another tab takes it over and gives it back", async ({
  page,
  table,
  otherTab,
}) => {
  await table.open(record({ plays: "C" }));
  await table.moveButton("5-8").focus();
  await otherTab.page.goto(page.url());
  await otherTab.action("take-over").click();
  await table.action("take-over").waitFor();
  await otherTab.page.close();
  await table.expectState({ phase: "move" });
  await expect(table.game.locator(":focus")).toHaveCount(1);
});

test("the bar never hides the control that has the focus", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("#/rules");
  await page.getByRole("dialog").getByRole("button").last().focus();
  for (let stops = 0; stops < 18; stops++) {
    await page.keyboard.press("Shift+Tab");
    const isOnTop = await page.locator(":focus").evaluate((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOnTop).toBe(true);
  }
});

test("a person's pop is told at once, and the bots' turns as one summary", async ({ page, table, clock }) => {
  const position = "0,0,0,5/0,0,0,0/0,0,0,1/- r";
  await table.storeSettings({ tips: false });
  await table.practise({ position, seats: "human,normal,normal,-", dice: "342", pace: "fast" });
  await runUntil(table, { phase: "roll" });
  await table.pop();
  await clock.runFor(400);
  await expect(speech(page).last()).toHaveText(/You popped a 3.*1: Move 3, from step 5 to step 8\. P: Pass/);
  await runUntil(table, { phase: "move" });
  await table.move("5-8");
  await runUntil(table, { phase: "roll" }, 300);
  await expect(speech(page)).toHaveText([
    /You popped a 3/,
    "Fox popped a 3: moved 3 holes.",
    /Robi popped a 4: no move, needs a 6\. Zuzu popped a 2: moved 2 holes\. Your turn!$/,
  ]);
});

test("someone with two sets is told which colour is to move", async ({ page, table }) => {
  const names = ["Ola", "Tata", "Ola", "Tata"];
  const start = FOUR_MOVES.replace(" r", " y");
  await table.open(record({ seats: "human,human,human,human", names, rules: "teams", start }));
  await expect(speech(page).last()).toContainText(/Ola.*yellow/i);
});

test("each move says what it does, and the position can be read as text", async ({ page, table }) => {
  await table.practise({ position: FOUR_MOVES, dice: "6" });
  await table.popForMoves();
  for (const [move, name] of Object.entries({
    "0-1": "1: Come out, from base to step 1",
    "5-11": "2: Move 6, from step 5 to step 11",
    "10-16": "3: Capture a yellow peg, from step 10 to step 16",
    "26-32": "4: Finish, from step 26 to finish hole 4",
    pass: "Pass",
  })) {
    await expect(table.moveButton(move)).toHaveAccessibleName(name);
  }
  const lines = [
    "Red (Fox): 1 in base, step 5, step 10, step 26.",
    "Yellow (Rabbit): 3 in base, step 2 (for Red: 16).",
  ];
  await page.keyboard.press("b");
  for (const line of lines) await expect(speech(page).last()).toContainText(line);
  await table.fromMenu("The position in words");
  for (const line of [...lines, "The die shows 6"]) await expect(table.sheet).toContainText(line);
});

test("with reduced motion nothing is animated", async ({ page, table }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open(record({ plays: "C", pace: "fast" }));
  await expect.poll(animations).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animations).toBe(0);
  await page.evaluate(() => {
    window.started = [];
    for (const type of ["animationstart", "transitionrun"]) addEventListener(type, () => window.started.push(type));
  });
  await table.move("12-15");
  await table.expectState({ phase: "roll" });
  expect(await page.evaluate(() => window.started)).toEqual([]);
});

test("with forced colours the pegs, the turn and the hint can still be told apart", async ({ page, table }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await table.practise({ position: FOUR_MOVES, dice: "6" });
  await table.popForMoves();
  await table.action("hint").click();
  const shapes = page.locator(".peg .shape");
  expect(new Set(await shapes.evaluateAll((all) => all.map((shape) => shape.getAttribute("href")))).size).toBe(4);
  const border = (locator) => locator.first().evaluate((element) => getComputedStyle(element).borderColor);
  expect(await border(table.card("red"))).not.toBe(await border(table.card("blue")));
  expect(await border(page.locator("[data-hint]"))).not.toBe(await border(page.locator(".move:not([data-hint])")));
});
