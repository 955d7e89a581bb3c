// A browser that translates the page swaps its text nodes for <font> elements.

import { expect, test } from "./support/play.js";
import { record } from "./support/records.js";

/** Runs in the page. From now on it "translates" all words into capitals, in one of two ways. */
function translateInto(way) {
  function translate() {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font"))) {
      const font = document.createElement("font");
      font.append(text.data.toUpperCase());
      if (way === "replacing") text.replaceWith(font);
      else text.parentNode.insertBefore(font, text).nextSibling.remove();
    }
  }
  setInterval(translate, 20);
}

/** To compare with those of a page that nobody translates. */
const wordsOf = async (page) => (await page.locator("#app").textContent()).toUpperCase();

for (const way of ["replacing", "inserting"]) {
  test(`every changing text follows the game in a page translated by ${way}`, async ({ page, table, otherDevice }) => {
    const game = record({ queue: "3214" });
    const steps = [
      (table) => table.popForMoves(),
      (table) => table.move("12-15"),
      (table) => table.pop(),
      (table) => table.press(table.action("undo")),
      (table) => table.page.evaluate(() => (location.hash += "/settings")),
      (table) => table.sheet.locator("[lang=pl] input").check(),
    ];
    for (const each of [table, otherDevice]) {
      // A tip goes by the time that it has been in view, which differs between the two.
      await each.storeSettings({ tips: false });
      await each.open(game);
    }
    await page.evaluate(translateInto, way);
    await expect(table.prompt).toHaveText("FOX, YOUR TURN!");
    for (const step of steps) {
      for (const each of [table, otherDevice]) await step(each);
      await expect(async () => expect(await wordsOf(page)).toBe(await wordsOf(otherDevice.page))).toPass({
        timeout: 15_000,
      });
      await expect(table.prompt.locator("font")).toHaveCount(1);
    }
    await expect(table.sheet.getByRole("heading")).toHaveText("USTAWIENIA");
  });
}
