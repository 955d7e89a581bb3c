import { expect, test } from "./support/fixtures.js";

test("a peg moves by its pop", async ({ table }) => {
  await table.practise({ position: "0,0,0,5/-/0,0,0,0/- r", dice: "3" });
  await table.pop();
  await table.move("5-8");
  await expect(table.game).toHaveAttribute("data-position", "0,0,0,8/-/0,0,0,0/- y");
});
