import { expect, loadDie, test } from "./support/play.js";
import { FINISHED, fixtureText, record } from "./support/records.js";

/** Red passes up a capture that is plainly best, and yellow walks home. */
const MISSED_CAPTURE = record({
  names: ["Ola", "", "", ""],
  seats: "human,-,normal,-",
  start: "12,30,31,32/-/27,30,31,32/- r",
  plays: "1b",
});

const finished = (page) => page.getByRole("heading", { name: "Luck and skill" }).waitFor();
const pegPlaces = (page) => page.locator(".peg").evaluateAll((pegs) => pegs.map((peg) => peg.style.transform));

/** A side's account, as numbers by their labels. */
const ledgerOf = (page, name) =>
  page
    .locator(".ledger", { has: page.getByRole("heading", { name }) })
    .getByRole("listitem")
    .evaluateAll((rows) =>
      Object.fromEntries(
        rows.map((row) => [
          row.firstElementChild.textContent,
          parseFloat(row.lastElementChild.textContent.replace("−", "-")),
        ]),
      ),
    );

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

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

    await page.locator(".plot").tap();
    await expect.poll(async () => Math.abs((await slider.inputValue()) - pops / 2)).toBeLessThan(3);
    expect(await pegPlaces(page)).not.toEqual(nearTheEnd);

    await slider.fill("0");
    await expect(page.getByText("Before the first pop.")).toBeVisible();
    await slider.press("ArrowRight");
    await table.button("Next pop").tap();
    await expect(slider).toHaveAttribute("aria-valuetext", `Pop 2 of ${pops}`);
    await expect(page.locator(".caption")).toContainText("Yellow popped a 2");

    await finished(page);
    await expect(page.getByRole("heading", { name: "Turning points" })).toBeVisible();
    await page.getByText("The chart in figures").tap();
    await expect(page.locator("details p").last()).toContainText(new RegExp(`Pop ${pops}: .* 100%`));
  });
});

test("a costly move is shown with the better one, and can be tried again", async ({ page, table }) => {
  await table.open(MISSED_CAPTURE, "review");
  await page.getByRole("button", { name: /^Blunder/ }).click();
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expect(page.locator(".caption")).toContainText(/Better: .*sends a yellow peg back to base/);
  await expect(page.locator(".peg.threatened .yellow")).toHaveCount(1);

  await table.action("retry").click();
  await table.expectState({ position: MISSED_CAPTURE.start });
  expect(await table.record()).toMatchObject({ practice: true, queue: "", names: MISSED_CAPTURE.names });
  expect(await table.records()).toContainEqual(MISSED_CAPTURE);
});

test("a game played badly and one played by the hints tell those two stories", async ({ page, table }) => {
  await loadDie(page);
  const reviewOf = async (strategy) => {
    await table.practise({ position: "0,9,20,32/-/0,3,18,32/- r", seats: "human,-,normal,-", rules: "enterOnOne" });
    await table.playOut(strategy);
    await table.action("review").click();
    await finished(page);
    const { Result: result, ...parts } = await ledgerOf(page, "Red");
    expect(Object.values(parts).reduce((sum, part) => sum + part)).toBeCloseTo(result, 1);
    return parts["Own choices"];
  };
  expect(await reviewOf("worst")).toBeLessThan(-10);
  await expect(page.locator(".ledger").first()).toContainText("costly choices");
  await expect(page.getByRole("button", { name: /^(Blunder|Slip)/ })).not.toHaveCount(0);

  expect(await reviewOf("hinted")).toBeGreaterThan(-3);
  await expect(page.getByText("No slips and no blunders.")).toBeVisible();
});

test("two sets are reviewed as two sides, with progress shown meanwhile", async ({ page, table }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => (window.sawProgress ||= !!document.querySelector("[data-review] progress"))).observe(
      document,
      { subtree: true, childList: true },
    );
  });
  await table.open(JSON.parse(fixtureText("two-sets.json")), "review");
  await finished(page);
  expect(await page.evaluate(() => window.sawProgress)).toBe(true);
  await expect(page.locator("[data-chart] .line")).toHaveCount(2);
  await expect(page.getByRole("heading", { name: /costliest moves/ })).toHaveText([/^Ola/, /^Tata/]);
});
