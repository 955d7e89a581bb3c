// Every screen and sheet, each in a state with much to show.

import { expect } from "@playwright/test";

import { FINISHED, FOUR_MOVES, LAST_MOVE, idOf, record, withLittleOne } from "./records.js";

/** Calls `inspect` with the name of each while it is shown. `names` are those of red and blue. */
export async function tour(table, inspect, names = ["Ola", "Tata"]) {
  const { page } = table;
  const family = { seats: "human,human,master,easy", names: [...names, "", ""] };
  const playing = record({ ...family, start: FOUR_MOVES, plays: "F" });
  const ownDie = record({ ...family, id: idOf(2), start: FOUR_MOVES, dice: "real" });
  // Red passes up the win, so that the review has a blunder.
  const won = record({ ...family, id: idOf(3), start: LAST_MOVE, plays: "3111c" });
  await table.storeSettings({ seats: family.seats, red: names[0], blue: names[1] });
  await table.storeGames([playing, ownDie, won, { ...FINISHED, practice: true }]);

  const visit = async (fragment, ready, name = fragment) => {
    await table.visit(`#${fragment}`);
    await page.locator(ready).first().waitFor();
    await inspect(name);
  };
  await page.goto("#");
  await table.action("continue").first().waitFor();
  await inspect("first screen");
  for (const sheet of ["menu", "red", "together", "kinds", "rules"])
    await visit(`/${sheet}`, "dialog[open] .sheet", `first ${sheet}`);
  await visit("games", "[data-action=delete]");
  await visit("games/bin", "dialog[open] .sheet");
  await visit("statistics", ".dice-verdict");
  await visit("family", ".ranking");
  await visit("people", "main .avatar");
  await visit("ladder", ".ladder");
  await visit("puzzles/2027-01-31", "[data-puzzle] [data-move]", "puzzle");
  await table.press(page.locator("[data-move]").first());
  await table.action("next").waitFor();
  await inspect("verdict");
  await visit(`review/${won.id}`, "[data-review] .told", "review");
  await visit(`learn/${won.id}`, ".quiz [data-move]", "learn");
  await visit(`game/${won.id}`, ".results", "win");
  await table.open(withLittleOne({ id: idOf(4), plays: "C" }));
  await page.locator(".simple [data-move]").first().waitFor();
  await inspect("little one");
  await visit(`game/${ownDie.id}`, "[data-phase=roll]", "own die");
  await visit(`game/${playing.id}`, "[data-phase=move]", "moves");
  await table.press(table.action("hint"));
  await page.locator("[data-hint]").waitFor();
  await table.press(table.action("hint"));
  await inspect("hint");
  for (const sheet of ["menu", "settings", "help", "keys", "position", "dice", "share", "import", "install"]) {
    await visit(`game/${playing.id}/${sheet}`, "dialog[open] .sheet", sheet);
  }
  await page.goto("#");
  await expect(table.sheet).toBeHidden();
  await visit("nowhere", "[role=alert] p", "a problem");
}
