// Separate browser profiles that meet at real relays. A test fails if any of them reaches beyond loopback.

import { loadDie } from "./play.js";
import { expect, test as base } from "./relays.js";
import { Table } from "./table.js";

export { expect };

const isLocal = (url) => /^(blob|data):|^\w+:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$)/.test(url);

export const test = base.extend({
  /** Gives the table of a new device, which has these relays in its settings and has yet to open the app. */
  newDevice: async ({ browser, baseURL, viewport, locale }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (relays = [], options = {}) => {
      const context = await browser.newContext({ baseURL, viewport, locale, ...options });
      contexts.push(context);
      const check = (request) => isLocal(request.url()) || faults.push(`a request to ${request.url()}`);
      context.on("request", check);
      context.on("page", (page) => page.on("websocket", check).on("pageerror", (error) => faults.push(error)));
      const table = new Table(await context.newPage());
      await table.storeSettings({ relays: relays.map(({ url }) => url).join(), pace: "instant" });
      return table;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Loads the dice so that the host wins the opening. */
export const letHostBegin = (host, guest) =>
  Promise.all([loadDie(host.page, "6" + "1".repeat(20)), loadDie(guest.page, "1".repeat(20))]);

/** The link in the open invitation. */
export const invitationOf = (table) => table.page.locator("[data-invite]").getAttribute("data-invite");

/** Taps Invite on the first screen, and gives the link. */
export async function invite(table) {
  await table.page.goto("./");
  await table.page.locator("html[data-started]").waitFor();
  await table.press(table.action("invite"));
  return invitationOf(table);
}

/** Offers a seat of the game on the screen, and gives the link. */
export async function offerSeat(table, colour) {
  await table.press(table.page.locator(`[data-seat="${colour}"]`));
  await table.press(table.page.locator('[data-sit="invite"]'));
  return invitationOf(table);
}

export async function join(table, link) {
  await table.page.goto(link);
  await table.press(table.action("join"));
  await table.game.waitFor();
}
