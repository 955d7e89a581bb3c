import { test as base, expect } from "@playwright/test";

import { serveSite } from "./site.js";
import { Table } from "./table.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** Fails the test if the page throws or panics. */
  table: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Table(page));
    expect(errors).toEqual([]);
  },
});
