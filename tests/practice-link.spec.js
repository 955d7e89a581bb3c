import { expect, test } from "./support/play.js";
import { FOUR_MOVES, TWO_MOVES, record } from "./support/records.js";

test("the documented link starts at once, and a reload keeps its dice and pace", async ({ page, table }) => {
  await page.goto(
    "#play?position=0,0,5,26/-/0,3,15,31/-+y&seats=human,-,normal,-&rules=mustMove&dice=634&pace=instant",
  );
  await table.expectState({ phase: "roll", rolls: "2", die: "" });
  await expect(page).toHaveURL(/#game\/[0-9a-f]{16}$/);
  await expect(table.game).toContainText("The dice are set");
  await page.reload();
  await table.pop();
  await table.expectState({ phase: "move", rolls: "3", die: "4" });
  await expect(table.moveButton("pass")).toHaveCount(0);
  expect(await table.records()).toMatchObject([{ format: 3, practice: true }]);
  expect(await page.evaluate(() => localStorage.getItem("pyk:setting:pace"))).toBeNull();
});

test("a position alone seats people, and replaces no other game", async ({ page, table }) => {
  await table.storeGames([record()]);
  await page.goto("#play?position=-/0,0,0,3/-/0,0,0,0%20g");
  await table.expectState({ phase: "roll", rolls: "0", position: "-/0,0,0,3/-/0,0,0,0 g" });
  expect(await table.record()).toMatchObject({ seats: "-,human,-,human" });
  expect(await table.record()).not.toHaveProperty("dice");
  expect(await table.records()).toContainEqual(record());
  await expect(table.game).not.toContainText("The dice are set");
});

test("the hooks follow a turn, with one visible button for each legal move", async ({ page, table }) => {
  await table.practise({ position: FOUR_MOVES, dice: "6" });
  const moves = page.locator("[data-move]");
  await table.expectState({ phase: "roll", rolls: "0", die: "", position: FOUR_MOVES });
  await expect(moves).toHaveCount(0);
  await table.pop();
  await table.expectState({ phase: "move", rolls: "1", die: "6", position: FOUR_MOVES });
  const offered = await moves.filter({ visible: true }).evaluateAll((all) => all.map((each) => each.dataset.move));
  expect(offered).toEqual(["0-1", "5-11", "10-16", "26-32", "pass"]);
  await table.move("10-16");
  await table.expectState({ phase: "roll", die: "", position: "0,5,16,26/0,0,0,20/0,0,0,0/0,0,0,0 r" });
  await table.expectNoProblem();
});

test("a link to a won position shows the win", async ({ table }) => {
  await table.practise({ position: "29,30,31,32/-/0,0,0,9/- r" });
  await table.expectState({ phase: "over" });
  await table.action("review").click();
  await expect(table.page.locator("[data-review] [data-chart]")).toBeVisible();
});

test("a link survives the bracket and the full stop after it", async ({ page, table }) => {
  await page.goto(`#play?position=${TWO_MOVES}&dice=3).`);
  await table.expectState({ phase: "roll", position: TWO_MOVES });
  await page.goto("#puzzles/2027-01-31)");
  await expect(page.locator("[data-puzzle]")).toBeVisible();
  await table.expectNoProblem();
});

const GOOD = `position=${TWO_MOVES}`;
const BAD_LINKS = [
  ["play", "it has no position"],
  ["play?position=hello", "a position looks like"],
  ["play?position=0,0,0,0/-/-/- r", "at least two colours"],
  ["play?position=0,0,0,0/-/0,0,0,0/- b", "Blue is to pop, but does not play"],
  ["play?position=0,0,0,33/-/0,0,0,0/- r", "not “33”"],
  ["play?position=0,0,0,15/-/0,0,0,1/- r", "two pegs stand on one hole"],
  [`play?${GOOD}&rules=teams`, "need all four colours"],
  [`play?${GOOD}&rules=<b>fly</b>`, "there is no rule “<b>fly</b>”"],
  [`play?${GOOD}&rules=start:safe,start:mine`, "exclude each other"],
  [`play?${GOOD}&seats=human,-,genius,-`, "not “genius”"],
  [`play?${GOOD}&seats=human,easy,easy,-`, "whether Blue plays"],
  [`play?${GOOD}&dice=127`, "not “7”"],
  [`play?${GOOD}&dice=${"1".repeat(2001)}`, /at most 2,?000 pops/],
  [`play?${GOOD}&pace=warp`, "not “warp”"],
  [`play?${GOOD}&dice=1&dice=2`, "dice twice"],
  [`play?${GOOD}&colour=red`, "unknown part, “colour”"],
  ["game/0123456789abcdef", "not on this device"],
  ["nowhere", "there is no page “nowhere”"],
];

test("a link that makes no sense names the cause, and changes nothing", async ({ page, table }) => {
  await table.open(record({ plays: "C" }));
  const address = page.url();
  for (const [link, cause] of BAD_LINKS) {
    await page.goto(`#${link}`);
    await expect(table.alert).toContainText(cause);
    await expect(page).toHaveURL(address);
  }
  await table.expectState({ phase: "move", die: "3", position: TWO_MOVES });
  expect(await table.records()).toEqual([record({ plays: "C" })]);
});

test("a bad link on a first visit leaves the first screen usable", async ({ page, table }) => {
  await page.goto("#play?position=%E0%A4%A");
  await expect(table.alert).toContainText("The link cannot be opened");
  await table.alert.getByRole("button", { name: "Close" }).click();
  await table.expectNoProblem();
  await expect(table.action("start")).toBeVisible();
});
