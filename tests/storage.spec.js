import { readdirSync } from "node:fs";

import { openFamily } from "./support/home.js";
import { blockStorage, expect, loadDie, test } from "./support/play.js";
import { FINISHED, FORMAT_1, TWO_MOVES, fixtureText, idOf, record } from "./support/records.js";

const saveButton = (table) => table.alert.getByRole("button", { name: "Save file" });

test("with storage blocked the game plays on, says so, and offers the file", async ({ page, table }) => {
  await blockStorage(page);
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.play("5-8");
  await table.expectState({ position: "0,0,8,12/-/0,0,0,1/- y" });
  await expect(table.alert).toContainText("not being saved: the browser blocks storage");
  expect(JSON.parse(await table.download(saveButton(table)))).toMatchObject({ start: TWO_MOVES, plays: "o" });

  await table.fromMenu("New game");
  await table.action("continue").click();
  await table.expectState({ phase: "roll", rolls: "1" });
});

test("full storage deletes nothing, and saving resumes once there is room", async ({ page, table }) => {
  await table.storeGames([FINISHED]);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`ballast${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await table.practise({ position: TWO_MOVES, dice: "3" });
  await table.popForMoves();
  await expect(table.alert).toContainText("not being saved: the storage is full");
  expect(JSON.parse(await table.download(saveButton(table)))).toMatchObject({ plays: "C" });
  expect(await table.records()).toEqual([FINISHED]);

  await page.evaluate(() => localStorage.removeItem("ballast0"));
  await table.move("5-8");
  await table.expectNoProblem();
  expect((await table.record()).plays).toBe("o");
});

test("a damaged save and a newer one are kept and can be downloaded, and the others open", async ({ page, table }) => {
  const damaged = JSON.stringify(record({ id: idOf(2) })).slice(0, 90);
  const newer = JSON.stringify(record({ id: idOf(3), format: 99, weather: "rain" }));
  await table.store({ [`game:${idOf(2)}`]: damaged, [`game:${idOf(3)}`]: newer });
  await table.storeGames([record({ plays: "C" })]);
  await page.goto("./");
  await expect(table.alert).toContainText("cut short");
  expect(await table.download(saveButton(table))).toBe(damaged);
  await table.action("continue").click();
  await table.move("5-8");
  await table.visit("#games");
  await expect(page.locator(".unreadable")).toHaveText([/cut short/, /newer version/]);
  expect(await table.download(table.button(`Save file: ${idOf(3)}`))).toBe(newer);
  await table.visit(`#game/${idOf(3)}`);
  await expect(table.alert).toContainText("newer version");
  expect(await table.saves()).toMatchObject({ [idOf(2)]: damaged, [idOf(3)]: newer });
});

test("a second tab watches, and can take the game over without a move being lost", async ({ table, otherTab }) => {
  await table.practise({ position: TWO_MOVES, seats: "human,-,normal,-", dice: "31212" });
  await table.popForMoves();
  await otherTab.page.goto(table.page.url());
  await expect(otherTab.prompt).toContainText("open in another tab");
  await otherTab.page.keyboard.press("2");
  await table.move("5-8");
  await otherTab.expectState({ phase: "busy", rolls: "2", position: "0,0,8,12/-/0,0,0,2/- r" });

  await otherTab.action("take-over").click();
  await expect(table.prompt).toContainText("open in another tab");
  await otherTab.play("8-10");
  await table.expectState({ phase: "busy", rolls: "4" });

  await otherTab.page.close();
  await table.popForMoves();
  expect((await table.record()).plays).toBe("osnsB");
});

test("without locks, two tabs still take turns and never overwrite a move", async ({ context, table, otherTab }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await table.open(record({ plays: "C", queue: "1" }));
  await otherTab.page.goto(table.page.url());
  await otherTab.move("5-8");
  await expect(table.prompt).toContainText("open in another tab");
  await table.action("take-over").click();
  await table.popForMoves();
  await expect(otherTab.prompt).toContainText("open in another tab");
  expect((await table.record()).plays).toBe("oA");
});

test("1,000 games fit, and the first screen is drawn without reading them", async ({ page, table }) => {
  await table.storeGames(Array.from({ length: 999 }, (_, index) => ({ ...FINISHED, id: idOf(index + 2) })));
  await table.open(record({ queue: "3" }));
  await table.popForMoves();
  await page.addInitScript(() => {
    const getItem = Storage.prototype.getItem;
    window.gamesRead = 0;
    Storage.prototype.getItem = function (key) {
      if (key.startsWith("pyk:game:") && !document.querySelector("[data-action=continue]")) window.gamesRead++;
      return getItem.call(this, key);
    };
  });
  await page.goto("./");
  await table.action("continue").waitFor();
  expect(await page.evaluate(() => window.gamesRead)).toBeLessThan(10);

  await openFamily(table, "My games");
  await expect(page.locator(".bookmark")).toHaveCount(21);
  await table.button("Show more").click();
  await expect(page.locator(".bookmark")).toHaveCount(41);
  expect(JSON.parse(await table.download(table.action("export-all"))).games).toHaveLength(1000);
});

test("every save of the first format opens where it stood", async ({ page, table }) => {
  // The bot loses the opening that one of them stopped in.
  await loadDie(page, "1");
  const phases = {
    "finished.json": "over",
    "mid-move.json": "move",
    "opening.json": "roll",
    "practice.json": "roll",
    "real-die.json": "roll",
    "two-sets.json": "over",
  };
  expect(readdirSync(FORMAT_1).filter((name) => !(name in phases))).toEqual(["link.txt", "many-games.json"]);
  for (const [name, phase] of Object.entries(phases)) {
    const game = JSON.parse(fixtureText(name));
    await table.open(game);
    await table.expectState({ phase, rolls: `${game.plays.length}` });
    const { names = ["", "", "", ""], plays, redo = "" } = await table.record();
    expect({ names, plays, redo }, name).toEqual({ names: game.names, plays: game.plays, redo: game.redo });
  }
});
