// Runs before the first paint. It dresses the page, loads the app, keeps what happens until the app listens, and
// explains a failure. It also runs in browsers that are too old to play, to tell them so.

import { download, unlessStalled } from "./download.js";

/**
 * scripts/site/finish.js fills it in.
 * @type {{
 *   version: string,
 *   script: string,
 *   wasm: string,
 *   wasmBytes: number,
 *   translations: Record<string, Record<string, string>>,
 * }} `translations` has each language's words for the English of the page.
 */
const BUILD = { version: "", script: "", wasm: "", wasmBytes: 0, translations: {} };
const WORDY_ATTRIBUTES = ["aria-label", "content", "title", "data-done"];

const root = document.documentElement;
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
/** @type {Map<string, Promise<string>>} Downloads that were begun before the app could ask for them. */
const begunEarly = new Map();
let hasStarted = false;
let wasmBytesArrived = 0;
/** @type {HTMLElement | undefined} */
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
  select("#app [data-action=reload]").setAttribute("aria-busy", "true");
  const files = new Set(performance.getEntriesByType("resource").map(({ name }) => name));
  await Promise.allSettled([...files].map((file) => download(file, (body) => body.blob(), { cache: "reload" })));
  location.reload();
}

/** @param {unknown} cause */
function fail(cause) {
  // A panic ends in a trap, which says less.
  if (select("#app .failure")) return;
  show("failure");
  for (const part of document.querySelectorAll(`[data-when=${hasStarted ? "loading" : "running"}]`)) part.remove();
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
 * The query keeps the HTTP cache from mixing two builds, and tells the service worker which one is asking.
 * @param {string} path
 */
const addressOf = (path) => `${path}?v=${BUILD.version}`;

/** @param {string} path */
function fetchText(path) {
  const early = begunEarly.get(path);
  begunEarly.delete(path);
  return early ?? download(addressOf(path), (response) => response.text());
}

/**
 * The page fetches a worker's files: that way they travel side by side, and a stall is noticed.
 * @param {"worker" | "live-worker"} name
 */
async function startWorker(name) {
  const [bindings, script, wasm] = await Promise.all([
    fetchText(`pyk-${name}.js`),
    fetchText(`${name}.js`),
    download(addressOf(`pyk-${name}_bg.wasm`), (response) => response.arrayBuffer()),
  ]);
  const worker = new Worker(URL.createObjectURL(new Blob([bindings, script], { type: "text/javascript" })));
  worker.postMessage(wasm, [wasm]);
  return worker;
}

/** @param {number} bytes */
function showProgress(bytes) {
  wasmBytesArrived = bytes;
  tappedEarly?.style.setProperty("--arrived", `${Math.floor((100 * bytes) / BUILD.wasmBytes)}%`);
}

/** The script, the wasm and the messages that the app will ask for all travel beside the rest of the page. */
async function loadApp() {
  const messages = `locales/${root.lang}.ftl`;
  const early = fetchText(messages);
  begunEarly.set(messages, early);
  // It is for the app to do something about a failure.
  early.catch(() => undefined);

  const scriptAddress = `./${addressOf(BUILD.script)}`;
  const script = unlessStalled(import(scriptAddress)).catch((cause) => Promise.reject(`${BUILD.script}: ${cause}`));
  /** @param {Response} wasm */
  async function run(wasm) {
    await parsed;
    await (await script).default({ module_or_path: wasm });
  }
  await Promise.all([script, download(addressOf(BUILD.wasm), run, { onProgress: showProgress })]);
}

/** Nothing waits for the typeface, and it changes no words that are being read: it comes in with the next tap. */
async function loadTypeface() {
  const file = await download(addressOf("typeface/nunito.woff2"), (response) => response.arrayBuffer());
  const typeface = await new FontFace("Nunito", file, { weight: "800" }).load();
  const use = () => document.fonts.add(typeface);
  if (hasStarted || root.hasAttribute("data-newcomer")) addEventListener("click", use, { once: true });
  else use();
}

function dressFirstScreen() {
  chooseVariants();
  [document.head, select("#app")].forEach(translate);
  root.toggleAttribute("data-newcomer", isNewcomer());
  root.toggleAttribute("data-dressed", true);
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
  if (!(button instanceof HTMLElement) || !root.hasAttribute("data-newcomer")) return;
  tappedEarly?.removeAttribute("aria-busy");
  button.setAttribute("aria-busy", "true");
  tappedEarly = button;
  showProgress(wasmBytesArrived);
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
Object.assign(window, { boot: { fail, start, fetchText, startWorker, earlyInstallPrompt: () => installPrompt } });

root.dataset.theme = setting("theme") || "device";
root.lang = chooseLanguage();

if (canPlay()) {
  parsed.then(dressFirstScreen);
  // The system's typeface does as well.
  loadTypeface().catch(() => undefined);
  loadApp().catch((cause) => parsed.then(() => fail(cause)));
} else {
  parsed.then(() => show("too-old"));
}

addEventListener("click", keepEarlyTap);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
});
addEventListener("unhandledrejection", (event) => onError(event.reason));
addEventListener("error", (event) => onError(event.error));
