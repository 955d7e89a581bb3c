import { expect, test } from "@playwright/test";

import { findBrowser, isLeftOut } from "./support/browsers.js";
import { launchFirefox, launchWebKit } from "./support/engines.js";
import { gameHooks, playOn } from "./support/in-page.js";
import { Random } from "./support/random.js";
import { release, serveSite } from "./support/site.js";

const PRACTICE = new URLSearchParams({
  position: "0,5,30,31/0,0,0,1/0,0,9,32/0,0,0,14 r",
  seats: "human,normal,master,easy",
  rules: "finish:generous",
  dice: `3${new Random("engines").dice(600)}`,
  pace: "instant",
});

async function playReloadAndGoOffline(browser, site) {
  const url = site.url.replace("localhost", "127.0.0.1");
  const eventually = (task) => expect.poll(() => browser.evaluate(task), { timeout: 60_000, intervals: [50] });

  await browser.goto(url);
  await eventually(() => navigator.serviceWorker.controller?.state).toBe("activated");
  await browser.goto(`${url}#play?${PRACTICE}`);
  await eventually(gameHooks).toMatchObject({ phase: "roll" });
  await browser.click("[data-action=roll]");
  await eventually(gameHooks).toMatchObject({ phase: "move", die: "3" });
  const awaitingMove = await browser.evaluate(gameHooks);
  await browser.reload();
  await eventually(gameHooks).toEqual(awaitingMove);
  await browser.screenshot(test.info().outputPath("game.png"));
  await browser.click('[data-move="5-8"]');
  await eventually(() => document.querySelector("[data-game]").dataset.position).toMatch(/^0,8,30,31/);

  expect(await browser.evaluate(playOn, 20)).not.toBe("over");
  const midGame = await browser.evaluate(gameHooks);
  await site.stop();
  await browser.goto(`${url}?offline`);
  await eventually(() => document.querySelector("[data-action=continue]") !== null).toBe(true);
  await browser.click("[data-action=continue]");
  await eventually(gameHooks).toEqual(midGame);
  expect(await browser.evaluate(playOn)).toBe("over");
  await browser.click("[data-action=review]");
  await eventually(() => document.querySelector("[data-review]:not([aria-busy]) [data-chart]") !== null).toBe(true);
}

for (const [engine, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`${engine} plays, reloads, and plays on to the win with no server`, async () => {
    test.skip(isLeftOut(engine), "PYK_WITHOUT leaves it out.");
    expect(findBrowser(engine), `${engine} is needed. Install it, or set PYK_WITHOUT=${engine}.`).toBeDefined();
    test.slow();
    const browser = await launch();
    // With nothing in the HTTP cache, only the service worker can answer later.
    const site = await serveSite(release, { caching: "no-store" });
    try {
      await playReloadAndGoOffline(browser, site);
    } finally {
      await Promise.all([browser.close(), site.stop()]);
    }
  });
}
