// Plays through the hooks that the page keeps for outside programs.

import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

export class Table {
  constructor(page) {
    this.page = page;
    this.game = page.locator("[data-game]");
    this.alert = page.getByRole("alert");
    this.prompt = page.locator(".prompt");
    this.log = page.locator(".log li");
    this.sheet = page.getByRole("dialog");
  }

  action(name) {
    return this.page.locator(`[data-action="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  card(colour) {
    return this.page.locator(`.card.${colour}`);
  }

  moveButton(move) {
    return this.page.locator(`[data-move="${move}"]`);
  }

  /** Opens a practice link, at the instant pace unless another is given. */
  async practise(parts) {
    await this.page.goto(`#play?${new URLSearchParams({ pace: "instant", ...parts })}`);
    await expect(this.page).toHaveURL(/#game\//);
  }

  /** The hooks of the game: phase, position, rolls and die. */
  state() {
    return this.game.evaluate(({ dataset: { phase, position, rolls, die } }) => ({ phase, position, rolls, die }));
  }

  /** Waits until a person is awaited or the game is over, and tells which. */
  async settled() {
    const phase = await this.page.waitForFunction(
      () => document.querySelector("[data-game]:not([data-phase=busy])")?.dataset.phase,
      null,
      { polling: 5 },
    );
    return phase.jsonValue();
  }

  async pop() {
    expect(await this.settled()).toBe("roll");
    await this.action("roll").click();
  }

  async move(move) {
    expect(await this.settled()).toBe("move");
    await this.moveButton(move).click();
  }

  /** Pops, and waits until the moves can be picked. */
  async popForMoves() {
    await this.pop();
    await this.expectState({ phase: "move" });
  }

  async play(move) {
    await this.pop();
    await this.move(move);
  }

  /** Waits until these hooks have these values. */
  async expectState(hooks) {
    await this.game.waitFor();
    await expect.poll(() => this.state(), { intervals: [20] }).toMatchObject(hooks);
  }

  expectNoProblem() {
    return expect(this.alert.filter({ hasText: /\S/ })).toHaveCount(0);
  }

  /** Plays for the people to the end from inside the page, which is far faster than real input. */
  playOut(strategy = "foremost") {
    return this.game.evaluate(async (game, strategy) => {
      const rendered = () => new Promise((resolve) => setTimeout(resolve));
      while (game.dataset.phase !== "over") {
        if (game.dataset.phase === "roll") game.querySelector("[data-action=roll]").click();
        else if (game.dataset.phase === "move") {
          if (strategy !== "foremost") game.querySelector("[data-action=hint]").click();
          while (strategy !== "foremost" && !game.querySelector("[data-hint]")) await rendered();
          // Asked once more, the hint gives each move's chance.
          if (strategy === "worst") game.querySelector("[data-action=hint]").click();
          while (strategy === "worst" && !game.querySelector(".odds")) await rendered();
          const moves = [...game.querySelectorAll("[data-move]")];
          const chance = (move) => Number(move.ariaLabel.match(/([\d.]+)%/)[1]);
          const choose = {
            foremost: () => moves.findLast((move) => move.dataset.move !== "pass"),
            hinted: () => game.querySelector("[data-hint]"),
            worst: () => moves.toSorted((one, other) => chance(one) - chance(other))[0],
          };
          choose[strategy]().click();
        }
        await rendered();
      }
    }, strategy);
  }

  /** Opens the menu and picks an item of it. */
  async fromMenu(name) {
    await this.press(this.action("menu"));
    const item = this.sheet.getByRole("button", { name, exact: true, includeHidden: true });
    await item.waitFor({ state: "attached" });
    if (!(await item.isVisible())) await this.press(this.sheet.locator("summary"));
    await this.press(item);
  }

  /** By the keyboard, so that it cannot be taken for the second half of a double tap. */
  async press(control) {
    // Playwright would press keys on a hidden control, such as one of the page that is painted before the app starts.
    await control.waitFor();
    await control.press("Enter");
  }

  async closeSheet() {
    await this.press(this.action("close"));
    await this.expectNoSheet();
  }

  /** The address follows a moment after the sheet has gone. */
  async expectNoSheet() {
    await expect(this.sheet).toBeHidden();
    await expect(this.page).toHaveURL(/\/(#\w+(\/[0-9a-f-]{10,16})?)?$/);
  }

  /** Writes to the site's storage. The app sees it when it next reads. */
  async store(entries) {
    if (this.page.url() === "about:blank") await this.page.goto("icon.svg");
    await this.page.evaluate((entries) => {
      for (const [key, value] of Object.entries(entries)) localStorage.setItem(`pyk:${key}`, value);
    }, entries);
  }

  /** For before the app opens. */
  storeSettings(settings) {
    return this.store(Object.fromEntries(Object.entries(settings).map(([name, value]) => [`setting:${name}`, value])));
  }

  storeGames(records) {
    return this.store(Object.fromEntries(records.map((record) => [`game:${record.id}`, JSON.stringify(record)])));
  }

  /** Goes to another fragment. An app that is already open has followed it by the time this returns. */
  async visit(fragment) {
    if ((await this.page.locator("dialog").count()) === 0) return this.page.goto(fragment);
    return this.page.evaluate((fragment) => {
      if (location.hash === fragment) return;
      location.hash = fragment;
      return new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
    }, fragment);
  }

  /** Stores a record and opens it, as a game or as a review. */
  async open(record, screen = "game") {
    await this.storeGames([record]);
    await this.visit(`#${screen}/${record.id}`);
    await expect(this.page.locator(`[data-${screen}]`)).toBeVisible();
  }

  /** The text of every save, by its id. */
  saves() {
    return this.page.evaluate(() => {
      const saves = Object.entries(localStorage).filter(([key]) => key.startsWith("pyk:game:"));
      return Object.fromEntries(saves.map(([key, text]) => [key.slice("pyk:game:".length), text]));
    });
  }

  async records() {
    return Object.values(await this.saves()).map((text) => JSON.parse(text));
  }

  /** The stored record of the game on the screen. */
  async record() {
    const id = await this.page.evaluate(() => location.hash.split("/")[1]);
    return JSON.parse((await this.saves())[id]);
  }

  /** The text of the file that a click on `button` gives. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await download.path(), "utf8");
  }
}

/** The middle of an element, for input that waits for nothing. */
export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
