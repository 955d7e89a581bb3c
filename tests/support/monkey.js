// Plays one game to its end and misbehaves between the turns with real taps and keys.

const KEYS = [..." 1234puhrb?", "Enter", "Escape", "Tab", "ArrowLeft"];
/** Pops and moves played properly between two bouts of mischief. */
const MOST_TURNS = 24;
/** Deleting a game is a way to lose it on purpose. */
const OFF_LIMITS = "[data-action=delete]";

/** Runs in the page. */
function survey(id) {
  const game = location.hash === `#game/${id}` ? document.querySelector("[data-game]") : null;
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const centres = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility()).map(centre);
  return {
    record: location.protocol === "about:" ? null : localStorage.getItem(`pyk:game:${id}`),
    isOnSite: location.protocol !== "about:",
    failure: document.querySelector("#app .failure")?.textContent,
    hooks: game && { ...game.dataset },
    dome: centres("[data-action=roll]")[0],
    moves: centres("[data-move]:not([data-move=pass])"),
    controls: centres(document.querySelector("dialog[open]") ? "dialog :is(button, label)" : "button"),
  };
}

/** Runs in the page. Pops or moves once for each pick, and returns at once, while the last is still being shown. */
async function takeTurns({ id, picks }) {
  const stored = () => localStorage.getItem(`pyk:game:${id}`);
  const progress = () => JSON.stringify(JSON.parse(stored()), ["opening", "plays"]);
  for (const pick of picks) {
    const [before, deadline] = [progress(), Date.now() + 60_000];
    // More than one click may be needed: the monkey may have turned on "confirm each move".
    while (progress() === before) {
      await new Promise((resolve) => setTimeout(resolve));
      const phase = document.querySelector("[data-game]")?.dataset.phase;
      if (phase === "over" || location.hash !== `#game/${id}` || document.querySelector("#app .failure")) return;
      if (Date.now() > deadline) throw new Error(`The turn is stuck in the phase ${phase} of ${stored()}`);
      const moves = document.querySelectorAll("[data-move]:not([data-move=pass])");
      if (phase === "roll") document.querySelector("[data-action=roll]").click();
      if (phase === "move") moves[pick % moves.length].click();
    }
  }
}

/** A pop that still awaits its move is written as a capital. */
const movesOf = (plays) => plays.replace(/[A-F]$/, "");

const faceOf = (play) => (/\d/.test(play) ? play : ((parseInt(play, 36) - 10) % 6) + 1);

const popsOf = ({ plays, queue = "" }) => [...plays].map(faceOf).join("") + queue;

/** Undo may take moves back, but only into `redo`, and their pops wait in the queue. */
function isSequel(before, after) {
  const [moves, laterMoves] = [movesOf(before.plays), movesOf(after.plays)];
  const keepsMoves = laterMoves.startsWith(moves) || (laterMoves + (after.redo ?? "")).startsWith(moves);
  return keepsMoves && popsOf(after).startsWith(popsOf(before)) && after.opening.startsWith(before.opening);
}

export class Monkey {
  /** What it has done, to read when a test fails. */
  diary = [];

  /** The page must show the game. */
  constructor(page, random) {
    this.page = page;
    this.random = random;
    this.address = page.url();
    this.id = this.address.split("/").at(-1);
  }

  /** Gives the record and the hooks of the finished game. */
  async playToTheEnd() {
    await this.look();
    while (this.sight.hooks?.phase !== "over") {
      do await this.misbehave();
      while (this.random.below(2));
      await this.behave();
    }
    return this.sight;
  }

  /** Reads the page, and checks that nothing was lost since the last look. */
  async look(deadline = Date.now() + 15_000) {
    const sight = await this.page.evaluate(survey, this.id);
    const earlier = this.sight?.record ?? sight.record;
    this.sight = sight.isOnSite ? sight : { ...sight, record: earlier };
    if (sight.failure) throw new Error(`The app has stopped: ${sight.failure}`);
    if (!this.sight.record) throw new Error("The save is gone.");
    const [before, after] = [JSON.parse(earlier), JSON.parse(this.sight.record)];
    if (!isSequel(before, after)) throw new Error(`Something was lost from\n${earlier}\nto\n${sight.record}`);
    if (!sight.hooks || Number(sight.hooks.rolls) === after.plays.length) return;
    // The screen follows the address a moment later, and until then may show another game.
    if (Date.now() > deadline) throw new Error(`The page shows ${sight.hooks.rolls} pops of\n${sight.record}`);
    await this.look(deadline);
  }

  /** Never reloads, which could free a stuck turn. */
  async behave() {
    if (!this.sight.hooks) await this.note("return", () => this.page.goto(this.address));
    const picks = Array.from({ length: 1 + this.random.below(MOST_TURNS) }, () => this.random.below(12));
    await this.note(`behave ${picks}`, () => this.page.evaluate(takeTurns, { id: this.id, picks }));
    await this.look();
  }

  async misbehave() {
    const { page, random } = this;
    const { dome, moves, controls } = this.sight;
    const { width, height } = page.viewportSize();
    const anywhere = [random.below(width), random.below(height)];
    const spot = random.pick([anywhere, dome, random.pick(moves), random.pick(controls)]) ?? anywhere;
    const key = random.pick(KEYS);
    const elsewhere = random.pick(["#", "#games", "#statistics", `#review/${this.id}`, `#game/${this.id}/settings`]);
    const tricks = [
      [8, `tap ${spot}`, () => this.poke(spot)],
      [6, `double-tap ${spot}`, () => this.poke(spot).then(() => this.poke(spot))],
      [10, `key ${key}`, () => this.type(key)],
      [2, "undo", () => this.type("u")],
      [2, `open ${elsewhere}`, () => page.goto(new URL(elsewhere, this.address).href)],
      [1, "back", () => page.goBack()],
      [1, "forward", () => page.goForward()],
      [1, "reload", () => page.reload()],
    ];
    const [, name, trick] = random.pick(tricks.flatMap((each) => Array(each[0]).fill(each)));
    await this.note(name, trick);
    await this.look();
  }

  note(name, act) {
    this.diary.push(name);
    return act();
  }

  tap([x, y]) {
    return this.random.below(2) ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  async poke([x, y]) {
    const isOffLimits = ([x, y, selector]) => Boolean(document.elementFromPoint(x, y)?.closest(selector));
    if (!(await this.page.evaluate(isOffLimits, [x, y, OFF_LIMITS]))) await this.tap([x, y]);
  }

  async type(key) {
    const isOffLimits = (selector) => document.activeElement?.matches(selector);
    if (!(await this.page.evaluate(isOffLimits, OFF_LIMITS))) await this.page.keyboard.press(key);
  }
}
