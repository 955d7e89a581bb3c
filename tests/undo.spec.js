import { expect, loadDie, runUntil, test } from "./support/play.js";
import { LAST_MOVE, TWO_MOVES, record } from "./support/records.js";

const BEFORE_THE_MOVE = { phase: "move", position: TWO_MOVES, die: "3", rolls: "1" };

test("undo takes back a move and what followed, and redo replays them, also after a reload", async ({
  page,
  table,
}) => {
  await table.open(record({ seats: "human,-,normal,-", queue: "3" }));
  await expect(table.action("undo")).toBeDisabled();
  await table.play("5-8");
  expect(await table.settled()).toBe("roll");
  const after = await table.state();

  await page.reload();
  await table.action("undo").click();
  await table.expectState(BEFORE_THE_MOVE);
  await page.reload();
  await table.expectState(BEFORE_THE_MOVE);
  await table.action("redo").click();
  await table.expectState(after);
  await expect(table.action("redo")).toHaveCount(0);
});

test("another move ends the redo, and gets the same pops as before", async ({ page, table }) => {
  await loadDie(page, "3415");
  await table.open(record({ seats: "human,-,normal,-" }));
  await table.play("5-8");
  await table.popForMoves();
  await table.action("undo").click();
  await table.expectState(BEFORE_THE_MOVE);
  await table.move("pass");
  await expect(table.action("redo")).toHaveCount(0);
  await table.popForMoves();
  expect(await table.state()).toMatchObject({ position: "0,0,5,12/-/0,0,0,5/- r", die: "1" });
});

test("undo stops a bot in the middle of its turn", async ({ table, clock }) => {
  await table.open(record({ seats: "human,-,normal,-", plays: "o", queue: "4", pace: "normal" }));
  await runUntil(table, { rolls: "2" });
  await table.action("undo").click();
  await clock.runFor(10_000);
  expect(await table.state()).toEqual(BEFORE_THE_MOVE);
});

test("the winning move can be taken back", async ({ table }) => {
  await table.practise({ position: LAST_MOVE, dice: "3" });
  await table.play("26-29");
  await table.expectState({ phase: "over" });
  await table.action("undo").click();
  await table.expectState({ phase: "move", position: LAST_MOVE, die: "3" });
  await expect(table.action("rematch")).toHaveCount(0);
});
