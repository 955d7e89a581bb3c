import { expect, loadDie, runUntil, test } from "./support/play.js";

const COLOURS = ["Red", "Blue", "Yellow", "Green"];

async function seat(page, kinds) {
  for (const [index, kind] of kinds.split(",").entries()) {
    await page.getByLabel(`${COLOURS[index]}: who plays`).selectOption(kind);
  }
}

test("a first visit shows the board, and one tap starts red against three Normal bots", async ({ page, table }) => {
  await page.goto("./");
  await expect(table.action("start")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
  await expect(table.action("continue")).toHaveCount(0);
  await table.action("start").click();
  await table.expectState({ phase: "roll", rolls: "0", position: "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 r" });
  expect(await table.record()).toMatchObject({
    seats: "human,normal,normal,normal",
    rules: "",
    pace: "normal",
    dice: "random",
    autoMove: false,
    practice: false,
  });
});

test("the last set-up is offered again", async ({ page, table }) => {
  await page.goto("./");
  await seat(page, "master,human,-,easy");
  await page.getByLabel("Blue: name").pressSequentially("Ola K");
  await page.getByRole("radio", { name: "Trouble" }).check();
  await page.getByLabel("Play my only move").check();
  await page.reload();
  await expect(page.getByLabel("Blue: name")).toHaveValue("Ola K");
  await expect(page.getByLabel("Red: who plays")).toHaveValue("master");
  await expect(page.getByRole("radio", { name: "Trouble" })).toBeChecked();
  await table.action("start").click();
  expect(await table.record()).toMatchObject({
    seats: "master,human,-,easy",
    names: ["", "Ola K", "", ""],
    rules: "mustMove",
    autoMove: true,
  });
});

test("one colour alone is refused with the cause", async ({ page, table }) => {
  await page.goto("./");
  await seat(page, "human,-,-,-");
  await table.action("start").click();
  await expect(table.alert).toContainText("at least two colours must play");
  await expect(table.alert).toBeInViewport();
  expect(await table.saves()).toEqual({});

  await seat(page, "human,easy");
  await table.action("start").click();
  await table.expectState({ position: "0,0,0,0/0,0,0,0/-/- r" });
  await table.expectNoProblem();
});

test("each preset ticks its house rules, which are folded away and explained", async ({ page }) => {
  await page.goto("./");
  const rules = page.locator("details label");
  await expect(page.getByLabel("Must move")).toBeHidden();
  await page.getByText("House rules", { exact: true }).click();
  await expect(rules.locator(".aside")).toHaveText(Array(10).fill(/\w.*\.$/));
  const ticked = rules.filter({ has: page.locator(":checked") }).locator(".label");
  for (const [preset, names] of Object.entries({
    Trouble: ["Must move"],
    Chińczyk: ["Must move", "Three tries"],
    "Finnish student": ["Must move", "Three tries", "Mine on the start"],
    Quick: ["Must move", "Come out on a 1", "Head start", "Generous finish"],
    Leaflet: [],
  })) {
    await page.getByRole("radio", { name: preset }).check();
    await expect(ticked).toHaveText(names);
  }

  await page.getByLabel("Safe start").check();
  await page.getByLabel("Mine on the start").check();
  await expect(ticked).toHaveText(["Mine on the start"]);
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
});

test("two people take two sets each", async ({ page, table }) => {
  await page.goto("./");
  await seat(page, "human,human,-,-");
  await page.getByLabel("Red: name").fill("Ola");
  await page.getByLabel("Two sets").check();
  await page.getByLabel("Blue: name").fill("Tata");
  await table.action("start").click();
  expect(await table.record()).toMatchObject({
    seats: "human,human,human,human",
    names: ["Ola", "Tata", "Ola", "Tata"],
    rules: "teams",
  });
});

test("Continue comes first, and a new game loses none", async ({ page, table }) => {
  await loadDie(page, "616");
  await table.storeSettings({ seats: "human,-,normal,-", pace: "instant" });
  await page.goto("./");
  await table.action("start").click();
  await table.pop();
  await table.popForMoves();
  const [first, state] = [await table.record(), await table.state()];

  await table.fromMenu("New game");
  await expect(page.locator(".lobby button").first()).toHaveAttribute("data-action", "continue");
  await table.action("start").click();
  await table.expectState({ phase: "roll", rolls: "0" });
  expect(await table.records()).toContainEqual(first);

  await page.goto("./");
  await expect(table.action("continue")).toHaveText([/0 pops/, /1 pop$/]);
  await table.action("continue").last().click();
  await table.expectState(state);
});

test("a double tap on Play starts one game, and pops nothing", async ({ page, table, clock }) => {
  await page.goto("./");
  await page.locator(".lobby").waitFor();
  await page.locator(".dome").dblclick();
  await clock.runFor(1000);
  expect(await table.records()).toMatchObject([{ opening: "" }]);
});

test("the opening pop shows a tie, and says who begins", async ({ page, table, clock }) => {
  await loadDie(page, "4425");
  await table.storeSettings({ seats: "human,-,human,-", red: "Ola", yellow: "Tata" });
  await page.goto("./");
  await table.action("start").click();
  for (const [name, verdict] of [["Ola"], ["Tata", /A tie/], ["Ola"], ["Tata", /First to play: Tata/]]) {
    await runUntil(table, { phase: "roll" }, 300);
    await expect(table.prompt).toContainText(name);
    await table.pop();
    await clock.runFor(1000);
    if (verdict) await expect(table.prompt).toHaveText(verdict);
  }
  await runUntil(table, { phase: "roll", rolls: "0", position: "0,0,0,0/-/0,0,0,0/- y" }, 300);
  await expect(table.log).toContainText(["First to play: Tata"]);
});
