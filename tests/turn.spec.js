import { expect, runUntil, test } from "./support/play.js";
import { TWO_MOVES, record } from "./support/records.js";
import { middleOf } from "./support/table.js";

const OVERSHOOT = "28,30,31,32/-/0,0,0,9/- r";
const AFTER_CAPTURE = "0,0,5,15/-/0,0,0,0/- y";

test("when the only peg would overshoot, the page says why and goes on", async ({ page, table, clock }) => {
  await table.practise({ position: OVERSHOOT, dice: "4", pace: "normal" });
  await runUntil(table, { phase: "roll" });
  await table.pop();
  await clock.runFor(250);
  await expect(table.prompt).toContainText("needs an exact count");
  await expect(page.locator(".cue use")).toHaveAttribute("href", "#face-1");
  await runUntil(table, { phase: "roll", position: "28,30,31,32/-/0,0,0,9/- y" });
  await expect(table.log).toContainText(["needs an exact count"]);
});

test("three tries are for a colour with no peg on the track, and show the 6 it needs", async ({ page, table }) => {
  await table.practise({ position: "28,30,31,32/-/0,0,0,0/- r", rules: "threeTries", dice: "4123" });
  for (const turn of ["y", "y 1", "y 2"]) {
    await table.pop();
    await table.expectState({ phase: "roll", position: `28,30,31,32/-/0,0,0,0/- ${turn}` });
  }
  await expect(table.prompt).toHaveText("Rabbit: Try 3 of 3.");
  await expect(page.locator(".cue use")).toHaveAttribute("href", "#face-6");
  await table.pop();
  await table.expectState({ phase: "roll", position: "28,30,31,32/-/0,0,0,0/- r" });
});

test("popping and choosing differ at a glance", async ({ page, table }) => {
  const marks = () =>
    Promise.all([".dome.ready", ".peg.movable", ".landing"].map((mark) => page.locator(mark).count()));
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await expect.poll(marks).toEqual([1, 0, 0]);
  await table.pop();
  await expect.poll(marks).toEqual([0, 2, 2]);
});

test("a tap picks the nearest peg or landing hole, but never from the dome", async ({ page, table }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.popForMoves();
  const dome = await table.action("roll").boundingBox();
  await page.mouse.click(dome.x + dome.width / 2, dome.y + dome.height / 2);
  await page.mouse.click(dome.x - 2, dome.y + dome.height / 2);
  expect(await table.state()).toMatchObject({ phase: "move", position: TWO_MOVES });

  await page.mouse.click(...(await middleOf(page.locator(".landing").last())));
  await table.expectState({ position: AFTER_CAPTURE });
  await table.action("undo").click();
  await table.expectState({ phase: "move" });
  const [x, y] = await middleOf(page.locator('.peg[data-number="1"]'));
  await page.mouse.click(x + 15, y + 10);
  await table.expectState({ position: "0,0,8,12/-/0,0,0,1/- y" });
});

test("a tap on a peg that cannot move says why, and plays nothing", async ({ page, table }) => {
  await table.open(record({ plays: "C" }));
  await table.expectState({ phase: "move" });
  await page.mouse.click(...(await middleOf(page.locator(".peg .red").first())));
  await expect(table.prompt).toHaveText("That peg cannot move: needs a 6.");
  expect((await table.record()).plays).toBe("C");
});

test("the bubble of needed faces never covers the die", async ({ page, table }) => {
  for (const step of [0, 24, 25, 26, 27, 28]) {
    await table.practise({ position: `${step},30,31,32/-/0,0,0,1/- r`, dice: step ? "6" : "5" });
    await table.pop();
    const [cue, die] = [await page.locator(".cue").boundingBox(), await table.action("roll").boundingBox()];
    const isApart = (at, size) => cue[at] + cue[size] <= die[at] || die[at] + die[size] <= cue[at];
    expect(isApart("x", "width") || isApart("y", "height"), `${step}`).toBe(true);
  }
});

test("a forced move, a void six and an earned pop each name their rule", async ({ table }) => {
  await table.practise({ position: TWO_MOVES, rules: "mustCapture,captureAgain,threeSixes", dice: "3666" });
  await table.popForMoves();
  await expect(table.prompt).toContainText("Must capture");
  await table.move("12-15");
  await expect(table.prompt).toContainText("A capture! Pop again.");
  await table.play("pass");
  await table.play("pass");
  await table.pop();
  await expect(table.log.first()).toContainText("the third 6 in a row does not count");
});

test("a newcomer gets a rule in one line, once", async ({ page, table }) => {
  await table.practise({ position: "0,0,0,0/-/0,0,0,0/- r", dice: "11" });
  await table.pop();
  await expect(page.locator(".tip")).toContainText("Only a 6 brings a peg out.");
  await page.reload();
  await table.pop();
  await table.expectState({ phase: "roll", rolls: "2" });
  await expect(page.locator(".tip")).toHaveCount(0);
});

test("hover and focus preview a move's path and its victim", async ({ page, table }) => {
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.popForMoves();
  const victim = page.locator(".peg.threatened .yellow");
  await table.moveButton("12-15").hover();
  await expect(victim).toHaveCount(1);
  await table.moveButton("5-8").hover();
  await expect(victim).toHaveCount(0);
  await expect(page.locator(".way")).toHaveCount(1);
  await table.moveButton("12-15").focus();
  await expect(victim).toHaveCount(1);
});

test("a peg hops hole by hole after the move is stored, and its victim flies home", async ({ page, table, clock }) => {
  await table.open(record({ plays: "C", pace: "normal" }));
  await runUntil(table, { phase: "move" });
  await table.move("12-15");
  expect((await table.record()).plays).toBe("u");
  const places = new Set();
  while ((await page.locator(".peg.fly-back").count()) === 0) {
    places.add(await page.locator(".peg.hop").getAttribute("style"));
    await clock.runFor(65);
  }
  expect(places.size).toBe(3);
  await runUntil(table, { phase: "roll" });
  await expect(page.locator(".trace.red")).toHaveCount(1);
});

test("the bots' last moves stay traced and listed", async ({ page, table }) => {
  const seats = "human,normal,normal,normal";
  await table.practise({ position: "0,0,0,2/0,0,0,2/0,0,0,2/0,0,0,2 b", seats, dice: "123" });
  await table.expectState({ phase: "roll", rolls: "3" });
  await expect(page.locator(".trace")).toHaveCount(3);
  await expect(table.log).toContainText(["Tiko: moved 3 holes", "Zuzu: moved 2 holes", "Robi: moved 1 hole"]);
  await expect(table.log.last()).toBeInViewport({ ratio: 0.9 });
});

for (const colorScheme of ["light", "dark"]) {
  test(`in the ${colorScheme} theme every colour's turn and die can be read`, async ({ page, table }) => {
    await page.emulateMedia({ colorScheme });
    const names = { red: "Ola", blue: "Tata", yellow: "Aino", green: "Jan" };
    const start = "0,0,0,2/0,0,0,2/0,0,0,2/0,0,0,2 r";
    await table.open(record({ seats: "human,human,human,human", names: Object.values(names), start, queue: "2345" }));
    for (const [index, [colour, name]] of Object.entries(names).entries()) {
      await expect(table.prompt).toHaveText(`${name}, your turn!`);
      await table.popForMoves();
      await expect(page.locator(".card[aria-current]")).toContainText(name);
      await expect(page.locator(`.glow.${colour}`)).toHaveCount(1);
      expect(await faceInFront(page)).toBe(`#face-${index + 2}`);
      expect(await contrastOn(page, page.locator(".die"))).toBeGreaterThan(150);
      await table.move("pass");
    }
  });
}

/** The side of the cube that is turned toward the viewer. */
const faceInFront = (page) =>
  page.locator(".cube").evaluate((cube) => {
    const matrixOf = (element) => new DOMMatrix(getComputedStyle(element).transform);
    const front = [...cube.children].find((side) => matrixOf(cube).multiply(matrixOf(side)).m33 > 0.9);
    return front.querySelector("use").getAttribute("href");
  });

/** The span of brightness, out of 255, in the middle of an element as it is painted. */
async function contrastOn(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const clip = { x: x + width * 0.2, y: y + height * 0.2, width: width * 0.6, height: height * 0.6 };
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      const greens = canvas.getImageData(0, 0, picture.width, picture.height).data.filter((_, at) => at % 4 === 1);
      return Math.max(...greens) - Math.min(...greens);
    },
    [...(await page.screenshot({ clip }))],
  );
}

test("with confirmation, the first tap shows a move and the second plays it", async ({ table }) => {
  await table.storeSettings({ confirm: true });
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.play("5-8");
  await table.move("12-15");
  await expect(table.prompt).toHaveText("Capture? Tap again to confirm.");
  await expect(table.moveButton("12-15")).toBeFocused();
  expect((await table.state()).position).toBe(TWO_MOVES);
  await table.move("12-15");
  await table.expectState({ position: AFTER_CAPTURE });
});
