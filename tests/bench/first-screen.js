import { FINISHED, idOf } from "../support/records.js";
import { Table } from "../support/table.js";
import { inMillis, median, providePaintOf, throttle } from "./measuring.js";

const LOADS = 7;
const UNFINISHED = 3;

const games = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ...FINISHED,
    id: idOf(index + 1),
    plays: index < UNFINISHED ? FINISHED.plays.slice(0, 150) : FINISHED.plays,
  }));

export async function firstScreen(page) {
  const table = new Table(page);
  await page.addInitScript(providePaintOf);
  await page.addInitScript(() => (window.shown = window.paintOf("[data-action=continue]")));
  await throttle(page);
  const rows = [];
  for (const count of [10, 1000]) {
    await table.storeGames(games(count));
    // This first visit installs the service worker, and finds the games to continue.
    await page.goto("./");
    await page.evaluate(() => Promise.all([window.shown, navigator.serviceWorker.ready]));
    const times = [];
    while (times.length < LOADS) {
      await page.reload();
      times.push(await page.evaluate(() => window.shown));
    }
    const target = count === 10 ? "" : "as with 10";
    rows.push([
      `Load to Continue with ${count.toLocaleString("en")} games, throttled`,
      target,
      inMillis(median(times)),
    ]);
  }
  return rows;
}
