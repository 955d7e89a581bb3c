import { readdirSync, readFileSync } from "node:fs";

import { expect, test } from "./support/play.js";

const LOCALES = new URL("../locales/", import.meta.url);

const isInUse = (page) => page.evaluate(() => document.fonts.size === 1);

async function tapUntilInUse(page) {
  await expect(async () => {
    await page.locator(".logo").click();
    expect(await isInUse(page)).toBe(true);
  }).toPass();
}

test("the typeface changes nothing that is being read, and comes in with a tap", async ({ page }) => {
  const arrival = page.waitForResponse(/\.woff2/);
  await page.goto("./");
  await (await arrival).finished();
  await page.waitForSelector("html[data-started]");
  expect(await isInUse(page)).toBe(false);
  await tapUntilInUse(page);
});

test("the typeface has every letter of every language", async ({ page }) => {
  const messages = readdirSync(LOCALES).map((file) => readFileSync(new URL(file, LOCALES), "utf8"));
  await page.goto("./");
  await tapUntilInUse(page);
  // A letter that it lacks takes its width from the next typeface. It has no theta.
  const lacking = await page.evaluate(
    (letters) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      const width = (letter, next) => {
        pen.font = `800 100px Nunito, "${next}"`;
        return pen.measureText(letter).width;
      };
      return letters.filter((letter) => width(letter, "DejaVu Sans") !== width(letter, "DejaVu Sans Mono"));
    },
    [...new Set(messages.join("").match(/[\p{L}\p{N}\p{P}]/gu)), "θ"],
  );
  expect(lacking).toEqual(["θ"]);
});
