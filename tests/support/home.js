// The first screen and the sheet of a seat.

import { expect } from "@playwright/test";

/** @typedef {import("./table.js").Table} Table */

/**
 * @param {Table} table
 * @param {string} colour Its letter.
 */
export const seatOf = (table, colour) => table.page.locator(`[data-seat="${colour}"]`);

/**
 * Seats a kind of player, as in a link, or else types a new person's name. By the keyboard.
 * @param {Table} table
 * @param {string} colour
 * @param {string} who
 */
export async function sit(table, colour, who) {
  await table.press(seatOf(table, colour));
  if (/^[a-z-]+$/.test(who)) {
    await table.press(table.page.locator(`[data-sit="${who}"]`));
  } else {
    await table.press(table.button("New person"));
    await expect(table.sheet.getByLabel("Name")).toBeFocused();
    await table.page.keyboard.type(`${who}\n`);
  }
  await table.expectNoSheet();
}

/**
 * Chooses one of the usual kinds of game, by the keyboard.
 * @param {Table} table
 * @param {string} kind Its `data-kind`.
 */
export async function pickKind(table, kind) {
  await table.press(table.action("kind"));
  await table.press(table.page.locator(`[data-kind="${kind}"]`));
  await table.expectNoSheet();
}

/**
 * Goes from the first screen to a tab of the family's place.
 * @param {Table} table
 * @param {string} tab
 */
export async function openFamily(table, tab) {
  await table.page.locator("html[data-started]").waitFor();
  await table.press(table.action("family"));
  await table.press(table.page.getByRole("navigation").getByRole("button", { name: tab }));
}

/**
 * Opens the first screen, and waits until it works.
 * @param {Table} table
 */
export async function arrive(table) {
  await table.page.goto("./");
  await table.page.locator("html[data-started]").waitFor();
}

/**
 * Remembered people, as they are stored.
 * @param {string[]} names
 */
export const people = (names) =>
  JSON.stringify(names.map((name) => ({ name, names: [{ name, since: 0 }], face: "", changed: 1 })));
