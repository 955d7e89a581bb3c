// Runs before the first paint and without the wasm. It dresses the page, keeps what happens until the app listens,
// and explains a failure. It also runs in browsers that are too old to play, to tell them so.

/**
 * The version, and each language's words for the English of the page. scripts/site/finish.js fills it in.
 * @type {{ version: string, translations: Record<string, Record<string, string>> }}
 */
const BUILD = { version: "", translations: {} };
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

/**
 * Turns English into the language of the page.
 * @param {Node} node
 */
function translate(node) {
  const words = BUILD.translations[root.lang];
  if (node instanceof Text) node.data = words[node.data.trim()] || node.data;
  if (node instanceof Element) {
    for (const attribute of node.attributes) {
      if (WORDY_ATTRIBUTES.includes(attribute.name)) attribute.value = words[attribute.value] || attribute.value;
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
  // One error may bring others, and the first has the cause.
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

/**
 * Any error counts until the app has started. Later only a trap in the wasm does, since others may come from a
 * browser extension.
 * @param {unknown} cause
 */
function onError(cause) {
  if (hasStarted && !(cause instanceof WebAssembly.RuntimeError)) return;
  whenParsed(() => fail(cause));
}

/**
 * `DOMContentLoaded` would wait for the app's script too.
 * @param {() => void} task
 */
function whenParsed(task) {
  if (document.readyState === "loading") document.addEventListener("readystatechange", task, { once: true });
  else task();
}

/** @param {Element} control */
const nameOf = (control) =>
  ["data-action", "data-seat", "aria-label"].map((name) => control.getAttribute(name)).find(Boolean) ??
  control.textContent;

/** @param {MouseEvent} event */
function keepEarlyTap({ target }) {
  const button = target instanceof Element && target.closest("#app main button");
  if (!button) return;
  tappedEarly?.removeAttribute("aria-busy");
  button.setAttribute("aria-busy", "true");
  tappedEarly = button;
}

/** The app has drawn its first screen. A button that was tapped before is now tapped for real. */
function start() {
  hasStarted = true;
  removeEventListener("click", keepEarlyTap);
  root.dataset.started = "";
  if (!tappedEarly) return;
  const name = nameOf(tappedEarly);
  [...document.querySelectorAll("button")].find((button) => nameOf(button) === name)?.click();
}

// What crates/web/src/browser/boot.rs imports.
Object.assign(window, { boot: { version: BUILD.version, fail, start, earlyInstallPrompt: () => installPrompt } });

root.dataset.theme = setting("theme") || "device";
root.lang = chooseLanguage();
root.toggleAttribute("data-newcomer", isNewcomer());
whenParsed(() => (canPlay() ? translate(root) : show("too-old")));

// The app will ask for its words, and they can travel beside the wasm.
const words = { rel: "preload", as: "fetch", crossOrigin: "", href: `locales/${root.lang}.ftl?${BUILD.version}` };
document.head.appendChild(Object.assign(document.createElement("link"), words));

addEventListener("click", keepEarlyTap);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
});
addEventListener("unhandledrejection", (event) => onError(event.reason));
addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement) onError("A script did not load.");
    else if (event.target === window) onError(event.error || event.message);
  },
  true,
);
