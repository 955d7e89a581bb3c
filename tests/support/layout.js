// Measures the page as it is laid out.

/** Runs in the page. It measures the game now, and perhaps at every change, into `window.layoutFaults`. */
function watchGame(keepsWatching) {
  const faults = (window.layoutFaults = new Set());
  const firstPlaces = new Map();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const box = (element) => element.getBoundingClientRect();
  const nameOf = (element) => element.dataset.action ?? element.dataset.move ?? element.classList[0];
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const textFits = (element, holder) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const [text, room] = [box(range), box(holder)];
    // A line's box is a little taller than its letters.
    const slack = 0.33 * parseFloat(getComputedStyle(element).fontSize);
    return text.width <= room.width + 1 && text.height <= room.height + slack;
  };

  const breaksAWord = (element) => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    return [...text.data.matchAll(/\S+/g)].some(({ 0: word, index }) => {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    });
  };

  function measure() {
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the page scrolls");

    // The board makes room for the results.
    for (const selector of [
      ".game:not(.ended) .board",
      ".prompt",
      ".moves",
      ".corner-0",
      ".corner-2",
      ".game:not(.ended) [data-action=undo]",
    ]) {
      for (const element of shown(selector)) {
        const place = ["x", "y", "width", "height"].map((side) => Math.round(box(element)[side])).join();
        if (!firstPlaces.has(selector)) firstPlaces.set(selector, place);
        if (firstPlaces.get(selector) !== place) faults.add(`${selector} shifts`);
      }
    }

    const parts = shown(".game :is(button:not(.dome), .board, .card, .prompt, .latest, .whose-turn .avatar)");
    for (const [index, part] of parts.entries()) {
      const { left, top, right, bottom } = box(part);
      if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1) faults.add(`${nameOf(part)} is cut off`);
      for (const other of parts.slice(index + 1).filter((other) => overlap(box(part), box(other)))) {
        // Where room is short, a tip lies over the cards.
        if (!part.closest(".tip") || !other.matches(".card")) faults.add(`${nameOf(part)} overlaps ${nameOf(other)}`);
      }
    }

    // The badge lies on the board's rim.
    for (const badge of shown(".badge")) {
      for (const covered of shown(".peg .shape, .card, .game button")) {
        if (overlap(box(badge), box(covered))) faults.add("the badge covers something");
      }
    }

    for (const text of shown(".prompt, .tip p, .game button .label")) {
      if (!textFits(text, text.closest(".prompt, .tip, button"))) faults.add(`“${text.textContent}” is clipped`);
    }

    for (const label of shown("[data-move] .label")) {
      if (breaksAWord(label)) faults.add(`“${label.textContent}” breaks in mid-word`);
    }

    // The smallest cards show no name.
    for (const name of shown(".game .name").filter((name) => box(name).width > 1)) {
      if (/^[\p{Script=Latin} ]{1,10}$/u.test(name.textContent) && !textFits(name, name))
        faults.add(`“${name.textContent}” is clipped`);
    }

    const surroundings = ({ x, y, width, height }) => new DOMRect(x - 44, y - 44, width + 88, height + 88);
    const isNearDome = (button) => shown(".dome").some((dome) => overlap(box(button), surroundings(box(dome))));
    for (const button of shown(".game button")) {
      if (Math.min(box(button).width, box(button).height) < 43.9) faults.add(`${nameOf(button)} is under 44 px`);
      if (!button.matches(".dome") && isNearDome(button)) faults.add(`${nameOf(button)} is near the dome`);
    }
  }

  measure();
  if (!keepsWatching) return [...faults];
  new MutationObserver(measure).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
}

/** Starts watching the game's layout, and gives a function that tells the faults seen so far. */
export async function watchLayout(page) {
  await page.evaluate(watchGame, true);
  return () => page.evaluate(() => [...window.layoutFaults]);
}

/** What is wrong with the game's layout just now. */
export const layoutFaults = (page) => page.evaluate(watchGame, false);

/** What is wrong on a screen or sheet that may scroll down, but never sideways. */
export const scrollingFaults = (page) =>
  page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document.documentElement;
    const faults = scope.scrollWidth > scope.clientWidth ? ["it scrolls sideways"] : [];
    for (const control of scope.querySelectorAll("button, select, summary, textarea, input")) {
      if (!control.checkVisibility()) continue;
      const { width, height, left, right } = (control.closest("label") ?? control).getBoundingClientRect();
      const name = control.ariaLabel ?? (control.closest("label") ?? control).textContent;
      if (Math.min(width, height) < 43.9) faults.push(`“${name}” is under 44 px`);
      if (left < -1 || right > innerWidth + 1) faults.push(`“${name}” is cut off`);
    }
    return faults;
  });
