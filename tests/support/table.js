// Plays through the hooks that the page keeps for outside programs.

import { expect } from "@playwright/test";

export class Table {
  constructor(page) {
    this.page = page;
    this.game = page.locator("[data-game]");
    this.alert = page.getByRole("alert");
  }

  action(name) {
    return this.page.locator(`[data-action="${name}"]`);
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
}
