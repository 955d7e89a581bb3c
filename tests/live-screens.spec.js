// The screens of play across devices, which the tour cannot reach without a relay.

import AxeBuilder from "@axe-core/playwright";

import { expect, invite, letHostBegin, test } from "./support/devices.js";
import { scrollingFaults } from "./support/layout.js";
import { LANGUAGES, misfits, vocabulary, wording, wordsOf } from "./support/wording.js";

test.use({ viewport: { width: 320, height: 568 } });

/** Ready-made names stay in the language that they were made in. */
const NAMES = ["Fox", "Frog"];

async function expectEveryLanguageToFit({ page }, screen) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.map(({ id }) => id);
  for (const tag of [...LANGUAGES, "en"]) {
    await page.evaluate((tag) => {
      // What a screen reader was told earlier is not said again.
      document.querySelector("#speech").replaceChildren();
      localStorage.setItem("pyk:setting:language", tag);
      dispatchEvent(new StorageEvent("storage", { key: "pyk:setting:language", storageArea: localStorage }));
    }, tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    const known = new Set([...vocabulary(tag), ...wordsOf(`Pyk ${NAMES.join(" ")}`)]);
    const foreign = wordsOf(await wording(page)).filter((word) => !known.has(word));
    const { overflowing, broken } = await misfits(page, NAMES);
    for (const answer of await page.locator(".yes-or-no button").allTextContents()) {
      // Ending the table must not read like closing the sheet.
      await expect.soft(page.getByRole("dialog").getByRole("button", { name: answer, exact: true })).toHaveCount(1);
    }
    faults.push(
      ...[...foreign, ...overflowing, ...broken, ...(await scrollingFaults(page))].map((it) => `${tag}: ${it}`),
    );
  }
  expect.soft(faults, screen).toEqual([]);
}

test("Invite, Join and the table pass axe, and fit a small phone in every language", async ({
  newDevice,
  startRelay,
}) => {
  const [host, guest] = [await newDevice([await startRelay()]), await newDevice()];
  await letHostBegin(host, guest);
  const link = await invite(host);
  await host.page.locator("[data-invite] path[d]").waitFor();
  await expectEveryLanguageToFit(host, "Invite");
  await host.press(host.page.locator("dialog summary"));
  for (const parting of ["end-table", "finish-here"]) {
    await host.press(host.action(parting));
    await expect(host.page.locator(".yes-or-no p")).toBeFocused();
    await expectEveryLanguageToFit(host, parting);
    await host.press(host.page.getByRole("button", { name: "Cancel" }));
  }
  await guest.page.goto(link);
  await guest.action("join").waitFor();
  await expectEveryLanguageToFit(guest, "Join");
  await guest.press(guest.action("join"));
  await host.expectState({ phase: "roll" });
  await expectEveryLanguageToFit(guest, "the table");
});
