// A browser that translates the page swaps each text node for a <font> element, and the app would go on writing to a
// node that is no longer shown. So that node goes back, emptied, behind its translation. Once the app changes or
// removes it, the outdated translation goes, and the browser translates anew.
(() => {
  /** @type {WeakMap<Node, { font: Element, words: string }>} */
  const translations = new WeakMap();

  /** @param {Node | null} node */
  const isFont = (node) => node?.nodeName === "FONT";

  /**
   * @param {Node} text
   * @param {Element} font
   */
  function keep(text, font) {
    translations.set(text, { font, words: text.nodeValue ?? "" });
    text.nodeValue = "";
    font.after(text);
  }

  /** @param {Node} text */
  function dropTranslation(text) {
    translations.get(text)?.font.remove();
    translations.delete(text);
  }

  /** @param {MutationRecord} record */
  function follow({ type, target, addedNodes, removedNodes, previousSibling, nextSibling }) {
    if (type === "characterData") dropTranslation(target);
    for (const node of removedNodes) {
      if (node.nodeType !== Node.TEXT_NODE || node.parentNode) continue;
      const font = [...addedNodes, previousSibling, nextSibling].find(isFont);
      if (translations.has(node)) dropTranslation(node);
      else if (font instanceof Element && !translations.has(font.nextSibling ?? font)) keep(node, font);
    }
    // The player has asked for the original, and the browser has put the emptied node back.
    for (const node of addedNodes) {
      const translation = translations.get(node);
      if (translation && !translation.font.parentNode) {
        translations.delete(node);
        node.nodeValue = translation.words;
      }
    }
  }

  new MutationObserver((records, observer) => {
    records.forEach(follow);
    // Its own changes are no news.
    observer.takeRecords();
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
})();
