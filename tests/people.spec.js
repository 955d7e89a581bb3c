import AxeBuilder from "@axe-core/playwright";

import { arrive, seatOf, sit } from "./support/home.js";
import { expect, test } from "./support/play.js";

/** The name and the drawing of whoever has a seat. */
async function expectAt(table, colour, name, face) {
  await expect(seatOf(table, colour)).toContainText(name);
  await expect(seatOf(table, colour).locator(".avatar use")).toHaveAttribute("href", `#avatar-${face}`);
}

test("everyone has their own name and face, on the first screen and in the game", async ({ table }) => {
  const expectEveryone = async () => {
    await expectAt(table, "r", "Fox", "fox");
    await expectAt(table, "b", "Robi", "normal");
    await expectAt(table, "y", "Zuzu", "normal-2");
    await expectAt(table, "g", "Frog", "frog");
  };
  await arrive(table);
  await sit(table, "g", "human");
  await expectEveryone();
  await table.press(table.action("start"));
  await expect(table.game).toHaveAttribute("data-seats", "human,normal,normal,human");
  await expectEveryone();
});

test("the owner takes a name at their seat, and is a little one in the next game", async ({ page, table }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await arrive(table);
  await table.press(seatOf(table, "r"));
  await table.press(table.button("Name and face: Fox"));
  const name = page.getByLabel("Name", { exact: true });
  await table.press(table.button("Owl"));
  await expect(name).toHaveAttribute("placeholder", "Owl");
  await table.sheet.getByLabel("Little one").check();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await name.fill("Ola");
  await name.press("Enter");
  await table.closeSheet();
  await expectAt(table, "r", "Ola", "owl");

  await table.press(table.action("start"));
  await table.game.waitFor();
  expect(JSON.stringify(await table.record())).toContain('"little":true');
  await page.goto("#people");
  await expect(page.locator(".roster .picks bdi")).toHaveText(["Ola"]);
});
