import { arrive, people, pickKind, seatOf, sit } from "./support/home.js";
import { expect, loadDie, runUntil, test } from "./support/play.js";

const tile = (table, name) => table.page.getByRole("button", { name: new RegExp(`^${name}`) }).last();

test("a first visit shows the board, and one tap starts red against three Normal bots", async ({ page, table }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await loadDie(page, "6111");
  await arrive(table);
  for (const part of [table.action("start"), table.action("puzzle"), page.locator(".home-table")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(table.action("continue")).toHaveCount(0);
  await expect(table.action("kind")).toHaveText(/Classic\d+ min$/);
  await table.action("start").click();
  await table.expectState({ phase: "roll", rolls: "0", position: "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 r" });
  const record = await table.record();
  expect(record).toMatchObject({ format: 3, seats: "human,normal,normal,normal" });
  for (const unusual of ["rules", "dice", "practice"]) expect(record).not.toHaveProperty(unusual);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  for (const locale of ["en", "pl", "fi", "sv", "de", "uk"]) {
    test.describe(`in ${locale}`, () => {
      test.use({ locale });

      test("a first visit has at most 12 controls, and all are in view", async ({ page, table }) => {
        await arrive(table);
        const controls = await page.locator(":is(button, a, input, select, textarea, summary):visible").all();
        expect(controls.length).toBeGreaterThan(4);
        expect(controls.length).toBeLessThanOrEqual(12);
        for (const control of controls) {
          await expect(control).toBeInViewport({ ratio: 1 });
          await control.tap({ trial: true });
        }
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
      });
    });
  }

  test("a parent and two small children are playing after five taps, with no typing", async ({ page, table }) => {
    await arrive(table);
    for (const control of [
      table.action("together"),
      page.locator('[data-people="3"]'),
      table.action("kind"),
      page.locator('[data-kind="children"]'),
      table.action("start"),
    ]) {
      // Long enough not to be taken for half of a double tap.
      await page.waitForTimeout(320);
      await control.tap();
    }
    await expect(table.game).toHaveAttribute("data-seats", "human,human,human,-");
    expect((await table.record()).rules).toContain("twoPegs");
  });
});

test("Escape closes the kinds and changes nothing, and Against bots brings the bots back", async ({ page, table }) => {
  await table.storeSettings({ seats: "human,-,master,-" });
  await arrive(table);
  await table.press(table.action("kind"));
  await expect(page.locator('[data-kind="classic"]')).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await table.expectNoSheet();
  await expect(table.action("kind")).toBeFocused();
  await expect(table.action("kind")).toContainText("Classic");

  await table.press(table.action("together"));
  await table.press(page.locator('[data-people="2"]'));
  await table.expectNoSheet();
  await expect(table.action("together")).toHaveAttribute("aria-pressed", "true");
  await table.press(table.action("bots"));
  await expect(table.action("bots")).toHaveAttribute("aria-pressed", "true");
  await expect(seatOf(table, "y")).toContainText("Master");
});

test("one tap opens the family's place, whose tabs have addresses", async ({ page, table }) => {
  await arrive(table);
  await table.press(table.action("family"));
  const tabs = page.getByRole("navigation", { name: "Family" });
  const addresses = { People: "people", Statistics: "statistics", "My games": "games", "Family table": "family" };
  for (const [name, address] of Object.entries(addresses)) {
    await table.press(tabs.getByRole("button", { name }));
    await expect(page).toHaveURL(new RegExp(`#${address}$`));
    await page.reload();
    await expect(tabs.locator("[aria-current]")).toHaveText(name);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
});

test("the last set-up is offered again, and was made by keyboard alone", async ({ page, table }) => {
  await arrive(table);
  await sit(table, "r", "master");
  await expect(seatOf(table, "r")).toBeFocused();
  await sit(table, "b", "Ola K");
  await sit(table, "y", "-");
  await pickKind(table, "trouble");
  await page.reload();
  await expect(seatOf(table, "b")).toContainText("Ola K");
  await expect(seatOf(table, "r")).toContainText("Master");
  await expect(table.action("kind")).toContainText("Trouble");
  await table.action("start").click();
  await expect(table.game).toHaveAttribute("data-seats", "master,human,-,normal");
  expect(await table.record()).toMatchObject({ names: ["", "Ola K", "", ""], rules: "mustMove" });
});

test("two remembered people are seated and playing in five taps", async ({ page, table }) => {
  await table.store({ people: people(["Ola", "Jan"]) });
  await arrive(table);
  const taps = [seatOf(table, "r"), table.button("Ola"), seatOf(table, "y"), table.button("Jan")];
  for (const control of [...taps, table.action("start")]) await control.click({ delay: 320 });
  await page.locator("[data-game]").waitFor();
  expect(await table.record()).toMatchObject({ names: ["Ola", "", "Jan", ""] });
});

test("one colour alone is refused with the cause, until a second sits down", async ({ page, table }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await loadDie(page, "61");
  await table.storeSettings({ seats: "human,-,-,-" });
  await arrive(table);
  await table.press(table.action("start"));
  await expect(table.alert).toContainText("at least two colours must play");
  await expect(table.alert).toBeInViewport();
  await expect(table.action("start")).toBeInViewport({ ratio: 1 });
  expect(await table.saves()).toEqual({});

  await sit(table, "b", "easy");
  await table.expectNoProblem();
  await table.action("start").click();
  await table.expectState({ position: "0,0,0,0/0,0,0,0/-/- r" });
});

test("each preset ticks its house rules, which are explained and can be kept under a name", async ({ page, table }) => {
  await arrive(table);
  await table.press(table.action("kind"));
  await table.press(table.action("rules"));
  const rules = page.locator(".house-rules label");
  await expect(page.locator(".house-rules .aside")).toHaveText(Array(13).fill(/\w.*\.$/));
  const ticked = rules.filter({ has: page.locator(":checked") }).locator(".label");
  const usual = ["Can be captured", "Exact count"];
  for (const [preset, names] of Object.entries({
    Trouble: ["Must move", ...usual],
    Chińczyk: ["Must move", "Three tries", ...usual],
    "Finnish student": ["Must move", "Three tries", "Mine on the start", usual[1]],
    Quick: ["Must move", "Come out on a 1", "Head start", "Two pegs", usual[0], "Generous finish"],
    German: ["Must move", "Three tries", "Must come out", "Clear the start", ...usual],
    Ludo: ["Must move", "Capture and pop again", "Three sixes", "Safe start", usual[1]],
    Classic: usual,
  })) {
    await table.press(tile(table, preset));
    await expect(ticked).toHaveText(names);
  }

  await page.getByLabel("Safe start").press("Space");
  await page.getByLabel("Mine on the start").press("Space");
  await expect(ticked).toHaveText(["Mine on the start", usual[1]]);
  await page.getByLabel("Keep these rules").fill("<b>Gran</b>");
  await page.keyboard.press("Enter");
  await table.closeSheet();
  await expect(table.action("kind")).toContainText("<b>Gran</b>");
});

test("Continue comes first, and a new game loses none", async ({ page, table }) => {
  await loadDie(page, "61661");
  await table.storeSettings({ seats: "human,-,normal,-", pace: "instant" });
  await arrive(table);
  await table.press(table.action("start"));
  await table.popForMoves();
  const [first, state] = [await table.record(), await table.state()];

  await table.visit("#");
  await table.press(table.action("start"));
  await table.expectState({ phase: "roll", rolls: "0" });
  expect(await table.records()).toContainEqual(first);

  await arrive(table);
  await expect(page.locator(".home > :not(.top) button").first()).toHaveAttribute("data-action", "continue");
  await expect(table.action("continue")).toHaveText([/1 pop$/, /0 pops$/]);
  await table.action("continue").first().click();
  await table.expectState(state);
});

test("a double tap on Play starts one game, and pops for nobody", async ({ page, table, clock }) => {
  await loadDie(page, "6111");
  await arrive(table);
  await page.locator(".dome").dblclick();
  await clock.runFor(1000);
  await runUntil(table, { phase: "roll" }, 300);
  expect(await table.records()).toMatchObject([{ opening: "6111", plays: "" }]);
});

test("the opening plays by itself, shows a tie, and says who begins", async ({ page, table, clock }) => {
  await loadDie(page, "4425");
  await table.storeSettings({ seats: "human,-,human,-", red: "Ola", yellow: "Tata" });
  await arrive(table);
  await table.action("start").click();
  await table.game.waitFor();
  const prompts = new Set();
  while ((await table.state()).phase === "busy") {
    prompts.add(await table.prompt.textContent());
    await clock.runFor(150);
  }
  expect([...prompts].join(" ")).toMatch(/Who begins.*A tie.*First to play: .?Tata/);
  await runUntil(table, { phase: "roll", rolls: "0", position: "0,0,0,0/-/0,0,0,0/- y" }, 300);
  await expect(table.log).toContainText(["First to play: Tata"]);
});
