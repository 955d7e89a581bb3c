// Runs before the first paint. It dresses the page, loads the app, keeps what happens until the app listens, and
// explains a failure. It also runs in browsers that are too old to play, to tell them so.

/**
 * scripts/site/finish.js fills it in.
 * @type {{
 *   version: string,
 *   script: string,
 *   wasm: string,
 *   translations: Record<string, Record<string, string>>,
 * }} `translations` has each language's words for the English of the page.
 */
const BUILD = { version: "", script: "", wasm: "", translations: {} };
/** A hidden tab is never painted. */
const LONGEST_WAIT_FOR_PAINT_MS = 1000;
const WORDY_ATTRIBUTES = ["aria-label", "content", "title", "data-done"];

const root = document.documentElement;
let hasStarted = false;
/** @type {Element | undefined} */
let tappedEarly;
/** @type {Event | undefined} */
let installPrompt;

/** @param {string} name */
function setting(name) {
  try {
    return localStorage.getItem(`pyk:setting:${name}`);
  } catch {
    return null;
  }
}

/** The first screen in index.html is a newcomer's. Whoever has games, or came by a link, will see another. */
function isNewcomer() {
  if (location.hash) return false;
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith("pyk:game:"));
  } catch {
    return true;
  }
}

/** The same choice as the app's: the player's own, or else the first of the browser's that we speak. */
function chooseLanguage() {
  const wanted = [setting("language") || "", ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((tag) => Object.keys(BUILD.translations).includes(tag)) || root.lang;
}

/** A few parts of the first screen differ between languages in more than their words. */
function chooseVariants() {
  for (const variant of document.querySelectorAll("template")) {
    if (variant.matches(`[data-languages~="${root.lang}"]`)) variant.replaceWith(variant.content);
    else if (variant.matches("[data-languages]")) variant.remove();
  }
}

/**
 * Turns English into the language of the page.
 * @param {Node} node
 */
function translate(node) {
  const words = BUILD.translations[root.lang];
  if (node instanceof Text && words[node.data.trim()]) node.data = words[node.data.trim()];
  if (node instanceof Element) {
    for (const attribute of node.attributes) {
      // Writing the security policy's `content` back, even unchanged, would add the policy a second time.
      const translation = WORDY_ATTRIBUTES.includes(attribute.name) && words[attribute.value];
      if (translation) attribute.value = translation;
    }
  }
  node.childNodes.forEach(translate);
}

/**
 * @param {string} selector
 * @param {ParentNode} scope
 */
const select = (selector, scope = document) => /** @type {HTMLElement} */ (scope.querySelector(selector));

/**
 * Puts a template in the place of the app.
 * @param {string} id
 */
function show(id) {
  const message = document.importNode(/** @type {HTMLTemplateElement} */ (select(`#${id}`)).content, true);
  translate(message);
  select("#app").textContent = "";
  select("#app").appendChild(message);
}

/** Compiles a tiny module with a reference type under the page's security policy, as the game's own will be. */
function canPlay() {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0));
    return "HTMLDialogElement" in window;
  } catch {
    return false;
  }
}

/** A plain reload would take a damaged file from the HTTP cache again. */
async function reloadAfresh() {
  const files = performance.getEntriesByType("resource");
  await Promise.allSettled(files.map(async ({ name }) => (await fetch(name, { cache: "reload" })).blob()));
  location.reload();
}

/** @param {unknown} cause */
function fail(cause) {
  // A panic ends in a trap, which says less.
  if (select("#app .failure")) return;
  show("failure");
  select(`.failure [data-when=${hasStarted ? "loading" : "running"}]`).remove();
  const [details, reload, copy] = [".aside", "[data-action=reload]", "[data-action=copy]"].map((part) =>
    select(`#app .failure ${part}`),
  );
  const report = `${cause}\nPyk! ${BUILD.version}`;
  details.innerText = report;
  copy.addEventListener("click", async () => {
    // Where the clipboard is closed to pages, the selection is left to copy by hand.
    /** @type {Selection} */ (getSelection()).selectAllChildren(details);
    await navigator.clipboard.writeText(`${report}\n${navigator.userAgent}`);
    copy.textContent = copy.getAttribute("data-done");
  });
  reload.addEventListener("click", reloadAfresh);
  reload.focus();
}

/** On a slow phone the download and the compiler would hold up the first paint. */
const painted = () =>
  new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, LONGEST_WAIT_FOR_PAINT_MS);
  });

/** The script, the wasm and the messages that the app will ask for all travel side by side. */
async function loadApp() {
  const words = { rel: "preload", as: "fetch", crossOrigin: "", href: `locales/${root.lang}.ftl?v=${BUILD.version}` };
  document.head.append(Object.assign(document.createElement("link"), words));
  const [wasm, script] = await Promise.all([fetch(BUILD.wasm), import(`./${BUILD.script}`)]);
  await script.default({ module_or_path: wasm });
}

async function onParsed() {
  if (!canPlay()) return show("too-old");
  chooseVariants();
  [document.head, select("#app")].forEach(translate);
  if (root.toggleAttribute("data-newcomer", isNewcomer())) await painted();
  await loadApp().catch(fail);
}

/**
 * A trap in the wasm ends the app. Other errors may come from a browser extension.
 * @param {unknown} cause
 */
function onError(cause) {
  if ("WebAssembly" in window && cause instanceof WebAssembly.RuntimeError) fail(cause);
}

/** @param {Element} control */
const nameOf = (control) =>
  ["data-action", "data-seat", "aria-label"].map((name) => control.getAttribute(name)).find(Boolean) ??
  control.textContent;

/** @param {MouseEvent} event */
function keepEarlyTap({ target }) {
  if (!(target instanceof Element)) return;
  // The dome is no button, and does what Play does.
  const button = target.closest(".dome") ? select("[data-action=start]") : target.closest("main button");
  if (!button || !root.hasAttribute("data-newcomer")) return;
  tappedEarly?.removeAttribute("aria-busy");
  button.setAttribute("aria-busy", "true");
  tappedEarly = button;
}

/** The painted copy has gone, and taken the focus with it. This lays the page out, so it gets a task of its own. */
function restoreFocus() {
  if (document.activeElement === document.body) select("main [data-focus]")?.focus({ preventScroll: true });
}

/** The app has drawn its first screen. A button that was tapped before is now tapped for real. */
function start() {
  hasStarted = true;
  removeEventListener("click", keepEarlyTap);
  root.dataset.started = "";
  setTimeout(restoreFocus);
  if (!tappedEarly) return;
  const name = nameOf(tappedEarly);
  [...document.querySelectorAll("button")].find((button) => nameOf(button) === name)?.click();
}

// What crates/web/src/browser/boot.rs imports.
Object.assign(window, { boot: { version: BUILD.version, fail, start, earlyInstallPrompt: () => installPrompt } });

root.dataset.theme = setting("theme") || "device";
root.lang = chooseLanguage();

addEventListener("DOMContentLoaded", onParsed);
addEventListener("click", keepEarlyTap);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
});
addEventListener("unhandledrejection", (event) => onError(event.reason));
addEventListener("error", (event) => onError(event.error));
