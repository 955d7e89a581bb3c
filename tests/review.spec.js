import { expectMarked, expectSound, MISSED_CAPTURE, reviewed, TWO_BLUNDERERS } from "./support/coach.js";
import { expect, test } from "./support/play.js";
import { FINISHED, fixtureText } from "./support/records.js";

const pegPlaces = (page) => page.locator(".peg").evaluateAll((pegs) => pegs.map((peg) => peg.style.transform));

/** Each side's account, as numbers by their labels. */
const ledgers = (page) =>
  page
    .locator(".ledger")
    .evaluateAll((ledgers) =>
      ledgers.map((ledger) =>
        Object.fromEntries(
          [...ledger.querySelectorAll("li")].map((row) => [
            row.firstElementChild.textContent,
            parseFloat(row.lastElementChild.textContent.replace("−", "-")),
          ]),
        ),
      ),
    );

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("the chart steps the board by touch, slider, arrows and buttons", async ({ page, table }) => {
    await table.open(FINISHED);
    await table.action("review").click();
    const [chart, slider] = [page.locator("[data-review] svg[data-chart]"), page.getByRole("slider")];
    const pops = FINISHED.plays.length;
    await expect(chart.locator(".line")).toHaveCount(4);
    await expect(slider).toHaveValue(`${pops}`);
    await expect(page.getByRole("heading", { name: "Review" })).toBeFocused();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowLeft");
    await expect(slider).toHaveValue(`${pops - 1}`);
    const nearTheEnd = await pegPlaces(page);

    await chart.tap({ position: { x: (await chart.boundingBox()).width / 2, y: 2 } });
    await expect.poll(async () => Math.abs((await slider.inputValue()) - pops / 2)).toBeLessThan(3);
    expect(await pegPlaces(page)).not.toEqual(nearTheEnd);

    await slider.fill("0");
    await expect(page.getByText("Before the first pop.")).toBeVisible();
    await slider.press("ArrowRight");
    await table.button("Next pop").tap();
    await expect(slider).toHaveAttribute("aria-valuetext", `Pop 2 of ${pops}`);
    await expect(page.locator(".caption")).toContainText("Bobo popped a 2");

    await reviewed(page);
    await expect(page.locator("details > :not(summary)")).toHaveCount(0);
    await page.getByText("Key moments").tap();
    await expect(page.locator(".moments").getByText("Turning point").first()).toBeVisible();
    await page.getByText("The chart in figures").tap();
    await expect(page.locator("details p").last()).toContainText(new RegExp(`Pop ${pops}: .* 100%`));

    await expect(page.locator(".ledger").first()).toBeHidden();
    await page.getByText("Luck and skill").tap();
    await expect(page.locator(".ledger").first()).toContainText(/\w+ choices · Accuracy: \d+%/);
    // Every row is the coach's own figure, so a wrong or a missing one spoils the sum.
    const accounts = await ledgers(page);
    expect(accounts.map(({ Result }) => Result).toSorted()).toEqual([0, 0, 0, 100]);
    for (const { Result, ...parts } of accounts) {
      expect(Object.values(parts).reduce((sum, part) => sum + part)).toBeCloseTo(Result, 1);
    }
    await expectSound(page, "the whole review");
  });

  test("three cards come first, and the lesson shows the move beside a better one", async ({ page, table }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await table.open(MISSED_CAPTURE, "review");
    const story = page.getByRole("heading", { name: "Your choices cost you more than the dice did." });
    await expect(page.locator(".finding b")).toHaveText(["Best move", "One lesson", /(dice|timing)$/]);
    await expect(page.locator(".told .aside")).toHaveText(/Ola.* · Shaky choices$/);
    for (const part of [story, table.action("learn"), page.locator("[data-chart]")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await page.locator(".mark").first().tap();
    await expect(page.getByRole("slider")).toHaveValue("1");
    await table.button("Next pop").tap();
    await page.getByRole("button", { name: /^One lesson/ }).tap();
    await expect(page.getByRole("slider")).toHaveValue("1");
    await expect(page.locator(".board")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".caption")).toContainText(/Better: .*sends a yellow peg back 27 steps/);
    for (const drawn of [".arrow.worse", ".arrow.better", ".peg.threatened .yellow"]) {
      await expect(page.locator(drawn)).toHaveCount(1);
    }
  });
});

test("by keyboard, a costly move is reached and tried again, and Back returns to it", async ({ page, table }) => {
  await table.open(MISSED_CAPTURE, "review");
  await reviewed(page);
  await expect(table.action("retry")).toBeHidden();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await table.action("retry").press("Enter");
  await table.expectState({ position: MISSED_CAPTURE.start });
  expect(await table.record()).toMatchObject({ practice: true, plays: "A", held: true });
  await expect(table.card("red")).toContainText("Ola");

  await page.goBack();
  await expect(page.getByRole("slider")).toHaveValue("1");
  expect(await table.records()).toEqual([MISSED_CAPTURE]);

  await page.goForward();
  await table.expectState({ position: MISSED_CAPTURE.start });
});

test("two sets are reviewed as two sides, with progress shown meanwhile", async ({ page, table }) => {
  await table.open(JSON.parse(fixtureText("two-sets.json")), "review");
  await expect(page.locator("[data-review] progress")).toBeVisible();
  await reviewed(page);
  await expect(page.locator("[data-chart] .line")).toHaveCount(2);
  await expect(page.locator(".told .aside")).toContainText("Ola");
  await page.locator(".sides").getByRole("button", { name: /Tata/ }).click();
  await expect(page.locator(".told .aside")).toContainText("Tata");
});

test("in forced colours, the chosen side and moment have a mark", async ({ page, table }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await table.open(TWO_BLUNDERERS, "review");
  await reviewed(page);
  await table.press(page.getByText("Key moments"));
  await expect(page.locator(".moments button").first()).toBeVisible();
  for (const buttons of [page.locator(".sides button"), page.locator(".moments button")]) {
    await table.press(buttons.last());
    await expectMarked(buttons.last(), buttons.first());
  }
});

test("a reload while learning from mistakes keeps the person and their answers", async ({ page, table }) => {
  await table.open(TWO_BLUNDERERS, "review");
  await reviewed(page);
  await page.locator(".sides").getByRole("button", { name: /Tata/ }).click();
  await table.action("learn").click();
  await table.press(table.moveButton("pass"));
  await expect(page.locator("[data-puzzle]")).toHaveAttribute("data-verdict", "wrong");

  await page.reload();
  await expect(page.getByRole("heading", { name: "Mistake 2 of 2" })).toBeVisible();
  await expect(page.locator("#question")).toContainText("Tata");
  await expect(page.locator(".answers li").first()).toHaveClass("wrong");
});

test("the chart stays where it is when the cards arrive", async ({ page, table }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await table.open(FINISHED, "review");
  await expect(page.locator("[data-review] progress")).toBeVisible();
  const before = await page.locator("[data-chart]").boundingBox();
  await reviewed(page);
  expect(await page.locator("[data-chart]").boundingBox()).toEqual(before);
});

test("the podium says how the player chose, and moves no button when it does", async ({ page, table }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await table.open(FINISHED);
  const line = page.locator(".debrief");
  await expect(line).toHaveText("");
  const before = await table.action("rematch").boundingBox();
  await expect(line).toHaveText(/choices|New level/, { timeout: 60_000 });
  expect(await table.action("rematch").boundingBox()).toEqual(before);
  await expect(table.action("export")).toBeInViewport({ ratio: 1 });
});

test("hints are named in the review, on the podium and beside the rating", async ({ page, table }) => {
  await table.open({ ...FINISHED, hints: true });
  await expect(page.locator(".debrief")).toContainText("Not rated. Hints or undo were used.", { timeout: 60_000 });
  await table.visit("#ladder");
  await expect(page.locator(".rating")).toContainText("Your last game does not count. Hints or undo were used.");
  await table.visit(`#review/${FINISHED.id}`);
  await reviewed(page);
  await expect(page.locator(".told .aside")).toContainText("Hints or undo were used");
});
