// The fixtures for tests of play, which have no use for the service worker.

import { test as base } from "./fixtures.js";
import { Table } from "./table.js";

export { expect } from "./fixtures.js";

export const test = base.extend({
  serviceWorkers: "block",
  // Everything is then measured where it comes to rest, and no processor time goes on drawing frames.
  reducedMotion: "reduce",

  /** The page's time, which stands still but for `runFor`. */
  clock: async ({ page }, use) => {
    await page.clock.install({ time: new Date("2026-01-01T12:00:00Z") });
    await page.clock.pauseAt(new Date("2026-01-01T13:00:00Z"));
    await use(page.clock);
  },

  otherTab: async ({ context }, use) => use(new Table(await context.newPage())),

  otherDevice: async ({ browser, baseURL, locale }, use) => {
    const context = await browser.newContext({ baseURL, locale, serviceWorkers: "block" });
    await use(new Table(await context.newPage()));
    await context.close();
  },
});

/** Fixes the pops that the page draws: first these faces, then a seeded sequence. */
export function loadDie(page, faces = "") {
  return page.addInitScript((faces) => {
    const waiting = [...faces];
    let state = 1;
    const seeded = () => (state = (state * 48271) % 2147483647) % 6;
    const draw = crypto.getRandomValues.bind(crypto);
    // A pop is drawn as one byte, with 42 values to a face.
    crypto.getRandomValues = (bytes) =>
      bytes.length === 1 ? bytes.fill(42 * (waiting.length > 0 ? waiting.shift() - 1 : seeded())) : draw(bytes);
  }, faces);
}

/** Runs the clock until the hooks have these values, and tells how many milliseconds that took. */
export async function runUntil(table, hooks, step = 100) {
  await table.game.waitFor();
  for (let elapsed = 0; elapsed < 300 * step; elapsed += step) {
    const state = await table.state();
    if (Object.entries(hooks).every(([name, value]) => state[name] === value)) return elapsed;
    await table.page.clock.runFor(step);
  }
  throw new Error(`Expected ${JSON.stringify(hooks)}, but the game stays at ${JSON.stringify(await table.state())}`);
}

/** As a browser does when it is set to block all cookies. */
export const blockStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
