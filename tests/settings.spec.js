import { expect, test } from "./support/play.js";
import { TWO_MOVES, idOf, record } from "./support/records.js";

test.describe("in a Polish browser", () => {
  test.use({ locale: "pl-PL" });

  test("the page is Polish, with the right plurals", async ({ page, table }) => {
    const start = "0,0,0,0/-/0,0,0,0/- r";
    await table.storeGames(
      [1, 2, 5, 12, 22].map((pops) =>
        record({ id: idOf(pops), updated: 1767000000000 - pops, start, plays: "1".repeat(pops) }),
      ),
    );
    await page.goto("#games");
    await expect(page.locator(".bookmark")).toHaveText([/1 rzut$/, /2 rzuty$/, /5 rzutów$/, /12 rzutów$/, /22 rzuty$/]);
    await expect(page.locator("html")).toHaveAttribute("lang", "pl");
    await page.goto("#play");
    await expect(table.alert).toContainText("brakuje pozycji");
  });
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-FR" });

  test("the page is English, and can be switched in the middle of a move", async ({ page, table }) => {
    await table.practise({ position: TWO_MOVES, dice: "3" });
    await table.popForMoves();
    await table.fromMenu("Settings");
    await table.sheet.getByLabel("Polski").check();
    await expect(table.sheet.getByRole("heading")).toHaveText("Ustawienia");
    await expect(table.sheet.getByLabel("Polski")).toBeFocused();
    await table.closeSheet();
    await expect(table.moveButton("12-15")).toHaveText("Zbij");
    await page.keyboard.press("2");
    await expect(table.log).toContainText(["Lis: zbicie żółtego pionka"]);
    await page.reload();
    await expect(table.prompt).toHaveText("Twoja kolej: Królik");
  });
});

test("the theme follows the device until one is chosen", async ({ page, table }) => {
  const paper = () =>
    page
      .locator(".top")
      .first()
      .evaluate((top) => getComputedStyle(top).backgroundColor);
  await page.goto("#/settings");
  await table.sheet.waitFor();
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(paper).not.toBe(light);
  await table.sheet.getByLabel("Light", { exact: true }).check();
  await expect.poll(paper).toBe(light);
  await page.reload();
  await expect.poll(paper).toBe(light);
});

test("every setting is shown as it was chosen, also after a reload", async ({ page, table }) => {
  const labels = ["Fast", "Play my only move", "Confirm each move", "Tablet on the table", "Live win chances", "Dark"];
  const onAtFirst = ["Sound", "Tips for new players"];
  await page.goto("#/settings");
  for (const label of labels) await table.sheet.getByLabel(label).check();
  for (const label of onAtFirst) await table.sheet.getByLabel(label).uncheck();
  await page.reload();
  for (const label of labels) await expect(table.sheet.getByLabel(label)).toBeChecked();
  for (const label of onAtFirst) await expect(table.sheet.getByLabel(label)).not.toBeChecked();
});

test("in a game, the pace shown is that game's", async ({ table }) => {
  await table.practise({ position: TWO_MOVES, pace: "slow" });
  await table.fromMenu("Settings");
  await expect(table.sheet.getByLabel("Slow")).toBeChecked();
  await table.sheet.getByLabel("Fast").check();
  await expect(table.sheet.getByLabel("Fast")).toBeChecked();
});
