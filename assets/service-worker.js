// Keeps one whole version of the site, so that the game works offline, and older ones while their tabs are open.

import { download } from "./download.js";

/**
 * The page's version and each file's hash. scripts/site/finish.js fills it in.
 * @type {{ version: string, files: Record<string, string> }}
 */
const BUILD = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, share the origin's caches.
const OUR_CACHES = `pyk:${scope}:`;
const CACHE = OUR_CACHES + BUILD.version;
const PAGE = "index.html";
/** The browser asks for these itself. The page asks for all others with its version. */
const LINKED_FROM_PAGE = /^(manifest|icon)/;
/** These are fetched when they are first needed, and with every version from then on. */
const ON_DEMAND = /live-worker/;
const VERSION_IN_QUERY = /\?v=(\d[\w.-]*-[0-9a-f]{16})$/;
/** An entry in each outdated cache: the ids of the tabs that were open when it was replaced. */
const LAST_TABS = "last-tabs.json";

/** @param {string} url In the scope. */
const pathOf = (url) => url.slice(scope.length).replace(/[?#].*/, "") || PAGE;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES));

async function openTabs() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(scope) && pathOf(url) === PAGE);
}

/**
 * Gives a copy to keep, if this is the file of our version.
 * @param {string} path
 * @param {Response} response
 */
async function verified(path, response) {
  const content = await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (btoa(String.fromCharCode(...hash)) !== BUILD.files[path]) return undefined;
  // Some hosts redirect index.html to its folder, and a redirected answer cannot serve a navigation.
  return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/**
 * The address under which the page has had a file, and so the HTTP cache has it.
 * @param {string} path
 */
async function addressOf(path) {
  if (path === PAGE) return (await openTabs())[0]?.url ?? scope;
  return LINKED_FROM_PAGE.test(path) ? path : `${path}?v=${BUILD.version}`;
}

/**
 * Takes a file from the nearest place that has it right: one of our caches, the HTTP cache, or the host.
 * @param {string} path
 */
async function obtain(path) {
  for (const cacheName of await ourCaches()) {
    const kept = await caches.match(path, { cacheName });
    const file = kept && (await verified(path, kept));
    if (file) return file;
  }
  const address = await addressOf(path);
  /** @param {RequestCache} cache */
  const ask = (cache) => download(address, (response) => verified(path, response), { cache });
  // The HTTP cache may hold another version's file, or an earlier "not found".
  const file = (await ask("force-cache").catch(() => undefined)) ?? (await ask("reload"));
  if (!file) throw new Error(`${path} belongs to another version`);
  return file;
}

/** All or nothing: a failure here leaves the old version in charge. */
async function install() {
  const wasNeeded = await caches.match("live-worker.js");
  const paths = Object.keys(BUILD.files).filter((path) => wasNeeded || !ON_DEMAND.test(path));
  const files = await Promise.all(paths.map(async (path) => ({ path, file: await obtain(path) })));
  const isRepair = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    // A version that is deployed again is outdated no longer.
    await cache.delete(LAST_TABS);
    await Promise.all(files.map(({ path, file }) => cache.put(path, file)));
  } catch (error) {
    if (!isRepair) await caches.delete(CACHE);
    throw error;
  }
}

/** @param {string} path */
async function keep(path) {
  const file = await obtain(path);
  // Without room it still serves this once.
  await (await caches.open(CACHE)).put(path, file.clone()).catch(() => undefined);
  return file;
}

async function activate() {
  await worker.clients.claim();
  const tabs = JSON.stringify((await openTabs()).map(({ id }) => id));
  for (const name of (await ourCaches()).filter((name) => name !== CACHE)) {
    const cache = await caches.open(name);
    if (!(await cache.match(LAST_TABS))) await cache.put(LAST_TABS, new Response(tabs));
  }
  await removeUnusedCaches();
}

async function removeUnusedCaches() {
  for (const cacheName of await ourCaches()) {
    /** @type {string[] | undefined} */
    const lastTabs = await (await caches.match(LAST_TABS, { cacheName }))?.json();
    if (lastTabs && !(await openTabs()).some(({ id }) => lastTabs.includes(id))) await caches.delete(cacheName);
  }
}

/**
 * The cache whose page has this version.
 * @param {string} version
 */
async function cacheOf(version) {
  if (version === BUILD.version) return CACHE;
  for (const cacheName of await ourCaches()) {
    const page = await (await caches.match(PAGE, { cacheName }))?.text();
    if (page?.includes(version)) return cacheName;
  }
  return undefined;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 * @param {string} version
 */
async function answer(event, path, version) {
  const cacheName = await cacheOf(version);
  const cached = cacheName && (await caches.match(path, { cacheName }));
  // The browser, or another site of this origin, may have emptied the cache.
  if (!cached && path === PAGE) event.waitUntil(install().catch(() => undefined));
  if (!cached && cacheName === CACHE && ON_DEMAND.test(path)) return keep(path);
  return cached || fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data?.kind === "activate") event.waitUntil(worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = pathOf(url);
  const version = path === PAGE ? undefined : url.match(VERSION_IN_QUERY)?.[1];
  // Other paths in the scope may be other sites, as at a domain's root, and are left to the browser.
  if (!version && !Object.hasOwn(BUILD.files, path)) return;
  event.respondWith(answer(event, path, version ?? BUILD.version));
  // Nothing tells a service worker that a tab has closed.
  event.waitUntil(removeUnusedCaches());
});
