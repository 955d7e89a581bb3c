// Drives the page by its stable hooks alone, so that any released version can be measured.

import { readFileSync } from "node:fs";

const FIXTURE = new URL("../../crates/game/tests/fixtures/format-1/finished.json", import.meta.url);

/** Żaneta against three bots, to the end, in 272 pops. */
export const FINISHED = JSON.parse(readFileSync(FIXTURE, "utf8"));

/** Their ids are far apart, since games with close ids can be copies of each other. */
export const finishedGames = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ...FINISHED,
    id: ((index + 1) * 0x1000).toString(16).padStart(16, "0"),
  }));

/** Leaves the app, and writes to its storage. */
export async function storeGames(page, records) {
  await page.goto("icon.svg");
  await page.evaluate(
    (json) => JSON.parse(json).forEach((game) => localStorage.setItem(`pyk:game:${game.id}`, JSON.stringify(game))),
    JSON.stringify(records),
  );
}

export async function practise(page, parts) {
  await page.goto(`#play?${new URLSearchParams(parts)}`);
  await page.waitForURL(/#game\//);
  await page.waitForSelector("[data-game]", { state: "attached" });
}

/** Waits until the service worker has the whole site, so that installing is not measured too. */
export const installed = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
