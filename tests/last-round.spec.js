import { expect, test } from "./support/play.js";

test("the last round is called from the menu, can be taken back, and ends on a podium", async ({ page, table }) => {
  const toggle = async (label) => {
    await table.press(table.action("menu"));
    await expect(table.action("last-round")).toHaveText(label);
    await table.press(table.action("last-round"));
    await table.expectNoSheet();
  };
  await table.practise({ position: "0,0,0,5/-/0,0,9,30/- r", seats: "human,-,easy,-", dice: "23" });
  await toggle("Last round");
  await expect(page.locator(".badge")).toHaveText("Last round");
  await toggle("No last round after all");
  await expect(page.locator(".badge")).not.toHaveText("Last round");
  await toggle("Last round");
  await table.play("5-7");
  await table.expectState({ phase: "over", rolls: "2" });
  await expect(page.locator('[data-place="1"]')).toHaveAttribute("data-colour", "y");
  await expect(page.locator('[data-place="2"]')).toHaveAttribute("data-colour", "r");
  await expect(table.action("play-on")).toHaveCount(0);
});
