import { test as hosted, visit } from "./support/hosting.js";
import { scrollingFaults } from "./support/layout.js";
import { expect, test } from "./support/play.js";
import { FINISHED, TWO_MOVES, withLittleOne } from "./support/records.js";
import { tour } from "./support/tour.js";
import { LANGUAGES, dateWords, misfits, vocabulary, wording, wordsOf } from "./support/wording.js";

const NAMES = ["Ola", "Tata"];
const PEOPLE = [...NAMES, ...FINISHED.names, ...withLittleOne().names].filter(Boolean);
/** What the tour itself brings to the page. */
const GIVEN = `Pyk nowhere ${PEOPLE.join(" ")}`;

for (const tag of LANGUAGES) {
  test.describe(`in ${tag}`, () => {
    test.use({ locale: tag, viewport: { width: 320, height: 568 } });

    test("every screen is in that language and fits a small phone, also with text at 200%", async ({ page, table }) => {
      test.slow();
      const browser = await page.context().newCDPSession(page);
      const setFont = (standard) => browser.send("Page.setFontSizes", { fontSizes: { standard } });
      const known = new Set([...vocabulary(tag), ...wordsOf(`${GIVEN} ${await dateWords(page, tag)}`)]);
      const faults = [];
      const inspect = async (screen) => {
        const note = (kind, found) => faults.push(...[...new Set(found)].map((each) => `${screen}, ${kind}: ${each}`));
        const foreign = wordsOf(await wording(page)).filter((word) => !known.has(word));
        note("foreign", foreign);
        const { overflowing, broken } = await misfits(page, PEOPLE);
        note("overflows", [...overflowing, ...(await scrollingFaults(page))]);
        note("broken", broken);
        // Some words are then wider than the screen, and have to break.
        await setFont(32);
        note("overflows at 200%", [...(await misfits(page, PEOPLE)).overflowing, ...(await scrollingFaults(page))]);
        await setFont(16);
      };
      await tour(table, inspect, NAMES);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      expect(faults).toEqual([]);
    });
  });
}

test("the first of the browser's languages that the game speaks is the only one fetched", async ({ page, table }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["nb", "sv-FI", "en"] }));
  const fetched = new Set();
  page.on("request", (request) => fetched.add(request.url().match(/(\w+)[^/]*\.ftl/)?.[1]));
  await table.practise({ position: TWO_MOVES });
  await expect(table.prompt).toContainText("din tur");
  expect([...fetched].filter(Boolean)).toEqual(["sv"]);
});

test("someone who cannot read the first screen finds their own language by the icons", async ({ page, table }) => {
  await table.storeSettings({ language: "uk" });
  await page.goto("#");
  await page.waitForSelector("html[data-started]");
  for (const icon of ["menu", "settings"]) {
    await table.press(page.locator("button", { has: page.locator(`[href='#icon-${icon}']`) }));
  }
  await table.sheet.getByLabel("Suomi").check();
  await table.closeSheet();
  await expect(table.action("start")).toContainText("Pelaa");
  await expect(page).toHaveTitle(/Naksauta/);
});

hosted("the language can be switched offline, in the middle of a move", async ({ page, table, goOffline }) => {
  await visit(page);
  await goOffline();
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.popForMoves();
  await table.fromMenu("Settings");
  for (const [language, capture] of Object.entries({ Deutsch: "Schlagen", Українська: "Збити" })) {
    await table.sheet.getByLabel(language).check();
    await expect(table.moveButton("12-15")).toHaveText(capture);
  }
  await table.closeSheet();
  await table.move("12-15");
  await expect(table.log).toContainText(["збито жовту фішку"]);
});
