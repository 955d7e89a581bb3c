import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./support/play.js";
import { tour } from "./support/tour.js";

for (const [colorScheme, locale, viewport] of [
  ["light", "en-GB", { width: 390, height: 844 }],
  ["dark", "pl-PL", { width: 1280, height: 800 }],
]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, locale, viewport });

    test("axe finds nothing on any screen or sheet", async ({ page, table }) => {
      test.slow();
      await tour(table, async (name) => {
        // The legacy mode spares a second page for each run, and differs only for frames.
        const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().options(options).analyze();
        const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        expect.soft(findings, name).toEqual([]);
      });
    });
  });
}
