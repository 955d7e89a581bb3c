// What a long list of stored games costs.

import { inMillis, inSeconds, largest, median, throttle, traced } from "./measuring.js";
import { FINISHED, finishedGames, installed, storeGames } from "./site.js";

const LOADS = 5;
const UNFINISHED = 3;
const IMPORTED = 1000;
const [NAME] = FINISHED.names.filter(Boolean);

/** The median time from the start of a reload to the first frame with `text` in `selector`. */
async function timeLoads(page, address, selector, text) {
  await page.addInitScript(`window.shown = window.paintOf(...${JSON.stringify([selector, text])})`);
  // This first visit installs the service worker, and lets the app index the games.
  await page.goto(address);
  await page.evaluate(() => window.shown);
  await installed(page);
  await calm(page);
  await throttle(page);
  const times = [];
  while (times.length < LOADS) {
    await page.reload();
    times.push(await page.evaluate(() => window.shown));
  }
  return median(times);
}

/** Waits until the page has been idle five times in a row. */
const calm = (page) =>
  page.evaluate(async () => {
    for (let calm = 0; calm < 5;) {
      const idle = await new Promise((resolve) => requestIdleCallback((time) => resolve(time.timeRemaining())));
      calm = idle > 30 ? calm + 1 : 0;
    }
  });

export async function firstScreen({ newDevice }) {
  const rows = [];
  for (const [count, target] of [
    [10, ""],
    [1000, "as with 10"],
  ]) {
    const page = await newDevice();
    const cut = (game, index) => (index < UNFINISHED ? { ...game, plays: game.plays.slice(0, 150) } : game);
    await storeGames(page, finishedGames(count).map(cut));
    const millis = await timeLoads(page, "./", "[data-action=continue]", "");
    rows.push([`Load to Continue with ${count.toLocaleString("en")} games, throttled`, target, inMillis(millis)]);
    await page.close();
  }
  return rows;
}

export async function myGames({ newDevice }) {
  const rows = [];
  for (const [count, target] of [
    [100, ""],
    // 8,000 games of this length do not fit into the storage.
    [7000, "as with 100"],
  ]) {
    const page = await newDevice();
    await storeGames(page, finishedGames(count));
    const millis = await timeLoads(page, "./#games", "main", NAME);
    rows.push([`Load to My games with ${count.toLocaleString("en")} games, throttled`, target, inMillis(millis)]);
    await page.close();
  }
  return rows;
}

export async function secondTab({ newDevice }) {
  const importer = await newDevice();
  await importer.goto("./#games/import");
  await installed(importer);
  const watcher = await importer.context().newPage();
  await watcher.goto("./#games");
  await installed(watcher);
  await calm(watcher);

  const buffer = Buffer.from(JSON.stringify({ format: 1, games: finishedGames(IMPORTED) }));
  const { taskMillis } = await traced(watcher, async () => {
    await importer.setInputFiles("input[type=file]", { name: "games.json", mimeType: "application/json", buffer });
    await watcher.waitForFunction((count) => localStorage.length >= count, IMPORTED, { polling: 200 });
    await watcher.evaluate((name) => window.paintOf("main", name), NAME);
    await calm(watcher);
  });
  return [
    ["Work of a tab on My games while another imports 1,000", "", inSeconds(taskMillis.reduce((a, b) => a + b))],
    ["Its longest task", "", inMillis(largest(taskMillis))],
  ];
}
