// Gives each test a server of its own, which it may redeploy or stop.

import { expect, test as base } from "./fixtures.js";
import { release, serveSite } from "./site.js";

export { expect };

export const test = base.extend({
  reducedMotion: "reduce",

  subPath: ["/family/pyk/", { option: true }],

  host: async ({ subPath }, use) => {
    let deployed = release;
    const site = await serveSite((path) => deployed(path), { base: subPath });
    await use({ ...site, deploy: (read) => (deployed = read) });
    await site.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  /** Also empties the HTTP cache, which would stand in for a broken service worker. */
  goOffline: ({ host, page, context }, use) =>
    use(async () => {
      await host.stop();
      const devtools = await context.newCDPSession(page);
      await devtools.send("Network.clearBrowserCache");
    }),
});

/** Waits until the wasm has taken over from the page that was painted before it. */
export const started = (page) => page.waitForSelector("html[data-started]", { state: "attached" });

/** Waits until the site is kept for offline use. */
export const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, { polling: 100 });

/** Opens the first screen, and waits until it works offline. */
export async function visit(page, address = "./") {
  await page.goto(address);
  await installed(page);
  await started(page);
}

/** For an assertion that has to outlast the page's patience with a download that hangs. */
export const AFTER_A_HANG = { timeout: 60_000 };
