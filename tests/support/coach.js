// What the tests of the review, the puzzles and the ladder share.

import AxeBuilder from "@axe-core/playwright";

import { expect } from "./fixtures.js";
import { scrollingFaults } from "./layout.js";
import { record } from "./records.js";

/** Red passes up a capture that is plainly best, and yellow walks home. */
export const MISSED_CAPTURE = record({
  names: ["Ola", "", "", ""],
  seats: "human,-,normal,-",
  start: "12,20,31,32/-/27,30,31,32/- r",
  plays: "gb",
});

/** Ola and Tata each pass up the win twice. */
export const TWO_BLUNDERERS = record({
  names: ["Ola", "", "Tata", ""],
  start: "27,30,31,32/-/25,30,31,32/- r",
  plays: "2424",
});

/** `chosen` differs from `other` in more than colour and shadow, which forced colours take away. */
export async function expectMarked(chosen, other) {
  await expect(chosen).toHaveCSS("text-decoration-line", "underline");
  await expect(other).toHaveCSS("text-decoration-line", "none");
}

/** Waits until the worker has gone through the whole game. */
export const reviewed = (page) => page.locator("[data-review] .told").waitFor({ timeout: 60_000 });

/** Axe finds nothing, and every control is whole and large enough. */
export async function expectSound(page, name) {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options(options).analyze();
  const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft([...findings, ...(await scrollingFaults(page))], name).toEqual([]);
}
