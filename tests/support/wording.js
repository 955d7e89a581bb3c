// Reads the words on the page, and measures whether they fit.

import { readFileSync, readdirSync } from "node:fs";

const LOCALES = new URL("../../locales/", import.meta.url);

export const LANGUAGES = readdirSync(LOCALES)
  .filter((name) => name.endsWith(".ftl"))
  .map((name) => name.replace(".ftl", ""));

/** Single letters are keys and marks. */
export const wordsOf = (text) =>
  text
    .toLowerCase()
    .replaceAll("\u00AD", "")
    .match(/\p{L}{2,}/gu) ?? [];

/** Every word of a language's messages, without their ids, variables and comments. */
export function vocabulary(tag) {
  const source = readFileSync(new URL(`${tag}.ftl`, LOCALES), "utf8");
  const messages = source.replaceAll('{"\\u00AD"}', "").replace(/^#.*|^[\w-]+ =|\{ \$[\w-]+|\[\w+\]/gm, " ");
  return new Set(wordsOf(messages));
}

/** All that the page shows or tells a screen reader, but for what is marked as another language. */
export const wording = (page) =>
  page.evaluate(() => {
    const said = [document.title, document.querySelector("meta[name=description]").content];
    for (const element of document.querySelectorAll("body *:not(script, style, noscript, textarea)")) {
      if (element.closest("[lang]") !== document.documentElement) continue;
      const texts = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
      said.push(...texts, ...["aria-label", "aria-valuetext", "placeholder"].map((name) => element.getAttribute(name)));
    }
    return said.join(" ");
  });

/** The words of a language's dates, which come from the browser. */
export const dateWords = (page, tag) =>
  page.evaluate((tag) => {
    const days = Array.from({ length: 12 }, (_, month) => new Date(2026, month, 1 + month, 2 * month));
    const styles = ["medium", "full"].map((dateStyle) => ({ dateStyle, timeStyle: "short" }));
    return styles.flatMap((style) => days.map((day) => day.toLocaleString(tag, style))).join(" ");
  }, tag);

/** The texts that stick out of their place, and the words that are broken over two lines. A line of `names` may be cut. */
export const misfits = (page, names) =>
  page.evaluate((names) => {
    const found = { overflowing: [], broken: [] };
    const holds = (element) => {
      const { overflowX, position } = getComputedStyle(element);
      return element.matches("button, label") || overflowX !== "visible" || position === "absolute";
    };
    const scrolls = (element) => ["auto", "scroll"].includes(getComputedStyle(element).overflowY);
    const range = document.createRange();
    const walker = document.createTreeWalker(
      document.querySelector("dialog[open]") ?? document.body,
      NodeFilter.SHOW_TEXT,
    );
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      const isSeen = parentElement.checkVisibility({ visibilityProperty: true }) && !parentElement.closest(".unseen");
      if (!isSeen || !data.trim() || parentElement.closest("textarea, svg")) continue;
      if (names.some((name) => data.includes(name))) continue;

      let holder = parentElement;
      while (holder !== document.documentElement && !holds(holder)) holder = holder.parentElement;
      range.selectNodeContents(walker.currentNode);
      const [text, room] = [range, holder].map((each) => each.getBoundingClientRect());
      // A line's box is a little taller than its letters.
      const slack = 0.33 * parseFloat(getComputedStyle(parentElement).fontSize);
      const isWide = text.left < room.left - 1 || text.right > room.right + 1;
      const isTall = text.top < room.top - slack || text.bottom > room.bottom + slack;
      if (isWide || (isTall && holder !== document.documentElement && !scrolls(holder))) found.overflowing.push(data);

      for (const { 0: word, index } of data.matchAll(/\p{L}+/gu)) {
        range.setStart(walker.currentNode, index + 1);
        range.setEnd(walker.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.broken.push(word);
      }
    }
    return found;
  }, names);
