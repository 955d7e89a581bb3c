import { expectMarked, expectSound, MISSED_CAPTURE } from "./support/coach.js";
import { expect, test, visit } from "./support/hosting.js";
import { FINISHED, idOf, record } from "./support/records.js";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };
/** Longer than the guard against double taps. */
const A_MOMENT = 400;

const puzzleOn = (page) => page.locator("[data-puzzle]");

/** Each move with the chance that its button shows, the best first. */
const ranking = (page) =>
  page
    .locator("[data-move]")
    .evaluateAll((moves) =>
      moves
        .map((move) => ({ move: move.dataset.move, chance: parseFloat(move.querySelector(".odds").textContent) }))
        .toSorted((one, other) => other.chance - one.chance),
    );

/** A mistake that was missed long ago, as the store has it. The first of `moves` is the right one. */
function missedMistake(position, die, moves, day) {
  const riddle = { position, rules: "", die, chances: moves.map((move, at) => [move, at === 0 ? 0.6 : 0.4]) };
  return { [`puzzles:missed:${position}:${die}:`]: JSON.stringify({ riddle, day }) };
}

/** A game of the first rung that `name` has won with one move. */
const ladderWin = (number, name) =>
  record({
    format: 2,
    id: idOf(number),
    created: number,
    seats: "human,-,gentle,-",
    names: [name, "", "", ""],
    start: "28,30,31,32/-/0,0,0,0/- r",
    plays: "a",
    series: { id: idOf(99), winsNeeded: 2, ladder: true },
  });

/** Gives the page the time, as when a phone wakes up with it open. */
async function resumeAt(page, time) {
  await page.clock.setSystemTime(new Date(time));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
}

async function answerByKeys(page, table, numbers) {
  for (const number of numbers) {
    await expect(page.getByRole("heading", { name: `Puzzle ${number} of 5` })).toBeVisible();
    await table.press(table.moveButton("pass"));
    await table.press(table.action("next"));
  }
}

async function solveTheDay(page, table) {
  await table.action("puzzle").tap();
  for (let number = 1; number <= 5; number++) {
    await expect(page.getByRole("heading", { name: `Puzzle ${number} of 5` })).toBeVisible();
    await table.moveButton("pass").tap();
    await expect(puzzleOn(page)).toHaveAttribute("data-verdict", /right|wrong/);
    await table.action("next").tap();
  }
}

test.describe("offline, on a phone", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("a day's puzzles are solved, and a missed mistake is met again the next", async ({ page, table, goOffline }) => {
    test.slow();
    await page.clock.install({ time: new Date("2027-01-31T12:00:00Z") });
    await visit(page);
    await goOffline();
    await page.reload();

    await solveTheDay(page, table);
    await expect(page.getByText("1 day in a row")).toBeVisible();
    await expectSound(page, "the day's result");
    await table.action("share").tap();
    await expect(page.getByText("Your result is copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Pyk! 2027-01-31\n[✅❌]{5} \d of 5 right\nhttp\S+#puzzles\/2027-01-31$/u,
    );

    await table.open(MISSED_CAPTURE, "review");
    await table.action("learn").tap();
    await page.clock.runFor(A_MOMENT);
    await table.moveButton("pass").tap();
    await expect(page.getByRole("status").getByText(/sends a yellow peg back \d+ steps/)).toBeVisible();
    await expectSound(page, "a wrong answer");
    await table.action("next").tap();
    await expect(page.getByText("come back tomorrow")).toBeVisible();
    expect(await table.records()).toEqual([MISSED_CAPTURE]);

    await page.clock.setSystemTime(new Date("2027-02-01T12:00:00Z"));
    await page.goto("./");
    await solveTheDay(page, table);
    await expect(puzzleOn(page)).toHaveAttribute("data-position", MISSED_CAPTURE.start);
    await table.moveButton("12-13").tap();
    await expect(puzzleOn(page)).toHaveAttribute("data-verdict", "right");
    await table.action("next").tap();
    await expect(page.getByText("2 days in a row")).toBeVisible();
  });
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a day's link opens its first puzzle, which keys solve on any layout", async ({ page, table }) => {
    await page.goto("#puzzles/2027-01-31");
    await expect(page.getByRole("heading", { name: "Puzzle 1 of 5" })).toBeFocused();
    await expect(puzzleOn(page)).toHaveAttribute("data-die", /^[1-6]$/);
    await expect(puzzleOn(page)).toHaveAttribute("data-rules", "");
    await expect(page.locator("[data-puzzle][data-verdict], .odds, .arrow, [data-action=next]")).toHaveCount(0);
    await expectSound(page, "a question");

    await page.locator("body").dispatchEvent("keydown", { key: "з", code: "KeyP" });
    await expect(table.action("next")).toBeFocused();
    await expect(page.locator(".odds")).toHaveCount(0);
    await table.action("chances").click();
    await expect(table.action("chances")).toHaveAttribute("aria-pressed", "true");
    const [best, second] = await ranking(page);
    expect(best.chance - second.chance).toBeGreaterThan(2.95);
    await expect(puzzleOn(page)).toHaveAttribute("data-verdict", best.move === "pass" ? "right" : "wrong");

    await page.reload();
    await page.keyboard.press((await table.moveButton(best.move).getAttribute("data-number")) ?? "p");
    await expect(puzzleOn(page)).toHaveAttribute("data-verdict", "right");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Puzzle 2 of 5" })).toBeFocused();
  });

  test("a puzzle's buttons only name their pegs, and its reason is counted on the board", async ({ page, table }) => {
    const puzzle = "0,0,2,14/0,0,2,3/-/- r:3:400 500 300\n";
    await page.route("**/puzzles.txt*", (route) =>
      route.fulfill({ body: `Pyk! puzzles 1: 1 days, 1 extras\n${puzzle.repeat(6)}` }),
    );
    await page.goto("#puzzles");
    await expect(page.locator("[data-move] .label")).toHaveText(["the back peg", "the front peg", "pass"]);
    await expect(page.locator("[data-move] svg, .counted, .cue")).toHaveCount(0);
    await table.moveButton("2-5").click();
    await expect(page.locator("#question")).toContainText("Then 0 of Blue’s 6 pops would hit you; otherwise 2.");
    await expect(page.locator(".counted.blue")).toHaveCount(2);
    await expect(page.locator(".cue svg")).toHaveCount(2);
    await expectSound(page, "a reason");
  });

  test("the buttons of one missed mistake after another play their own moves", async ({ page, table }) => {
    const mistakes = [
      ["0,0,5,12/-/0,0,0,1/- r", 3, ["12-15", "5-8", "pass"]],
      ["0,0,0,12/-/0,0,0,1/- r", 3, ["12-15", "pass"]],
      ["0,0,2,9/-/0,0,0,1/- r", 1, ["9-10", "2-3", "pass"]],
    ];
    await table.store(Object.assign({}, ...mistakes.map((mistake, day) => missedMistake(...mistake, day))));
    await page.goto("#puzzles");
    await answerByKeys(page, table, [1, 2, 3, 4, 5]);
    for (const [position, , [right]] of mistakes) {
      await expect(puzzleOn(page)).toHaveAttribute("data-position", position);
      await table.press(table.moveButton(right));
      await expect(puzzleOn(page)).toHaveAttribute("data-verdict", "right");
      await table.press(table.action("next"));
    }
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("missed")))).toEqual([]);
  });

  test("puzzles that are left open overnight turn to the new day's", async ({ page, table }) => {
    await page.clock.install({ time: new Date("2027-01-31T20:00:00") });
    await page.goto("#puzzles");
    await answerByKeys(page, table, [1, 2, 3, 4, 5]);
    await expect(page.getByText("1 day in a row")).toBeVisible();
    await resumeAt(page, "2027-02-01T08:00:00");
    await answerByKeys(page, table, [1, 2, 3, 4, 5]);
    await expect(page.getByText("2 days in a row")).toBeVisible();
  });

  test("a set is finished after midnight and a reload, and today's follows", async ({ page, table }) => {
    await page.clock.install({ time: new Date("2027-01-31T23:57:00") });
    await page.goto("#puzzles");
    await answerByKeys(page, table, [1, 2, 3, 4]);
    await resumeAt(page, "2027-02-01T00:01:00");
    await page.reload();
    await answerByKeys(page, table, [5]);
    await expect(page.getByText("1 day in a row")).toBeVisible();
    await table.press(table.button("Today’s puzzles"));
    await expect(page.getByRole("heading", { name: "Puzzle 1 of 5" })).toBeFocused();
  });

  test("the next rung is that of whoever is chosen", async ({ page, table }) => {
    await page.emulateMedia({ forcedColors: "active" });
    const jans = record({ id: idOf(3), seats: "human,-,easy,-", names: ["Jan", "", "", ""], plays: "C" });
    await table.storeGames([ladderWin(1, "Ola"), ladderWin(2, "Ola"), jans]);
    await page.goto("#ladder");
    for (const [name, other, level] of [
      ["Jan", "Ola", "gentle"],
      ["Ola", "Jan", "easy"],
    ]) {
      await table.press(table.button(other));
      await table.press(table.button(name));
      await expectMarked(table.button(name), table.button(other));
      await table.press(table.action("climb"));
      await expect(table.game).toHaveAttribute("data-seats", `human,-,${level},-`);
      await expect(table.card("red")).toContainText(name);
      await page.goBack();
    }
  });

  test("the Today card grows from one control to the way up the ladder", async ({ page, table }) => {
    await page.goto("#");
    await expect(page.locator(".today button")).toHaveText(["Today’s puzzles"]);
    await table.storeGames([ladderWin(1, "Ola")]);
    await page.evaluate(
      (entries) => Object.entries(entries).forEach(([key, value]) => localStorage.setItem(`pyk:${key}`, value)),
      missedMistake("27,30,31,32/-/25,30,31,32/- r", 2, ["27-29", "pass"], 1),
    );
    await page.reload();
    await expect(table.action("puzzle")).toHaveAccessibleName(/0 of 5 answered, mistakes waiting: 1/);
    await expect(table.action("ladder")).toContainText("1 : 0");
    await expectSound(page, "the Today card");
    await table.press(table.action("ladder"));
    await expect(table.action("climb")).toContainText("1 : 0");
  });

  test("a beaten rung stays beaten when it is started again", async ({ page, table }) => {
    await table.storeGames([ladderWin(1, "Ola"), ladderWin(2, "Ola")]);
    await page.goto("#ladder");
    const gentle = page.locator(".rungs").getByRole("button", { name: /Gentle/ });
    await table.press(gentle);
    await expect(table.game).toHaveAttribute("data-seats", "human,-,gentle,-");
    await page.goBack();
    await expect(gentle).toContainText("Beaten");
  });

  test("a date that makes no sense gets a message", async ({ page }) => {
    await page.goto("#puzzles/2027-02-30");
    await expect(page.getByRole("alert")).toContainText("2027-02-30");
    await expect(puzzleOn(page)).toHaveCount(0);
  });

  test("the ladder shows a rating, and its first duel is one tap away", async ({ page, table }) => {
    await table.storeGames([FINISHED]);
    await page.goto("#ladder");
    await expect(page.getByRole("img", { name: /^Your level after each game/ })).toBeVisible({ timeout: 30_000 });
    await expectSound(page, "the ladder");
    await table.action("climb").click();
    await expect(table.game).toHaveAttribute("data-seats", "human,-,gentle,-");
  });
});
