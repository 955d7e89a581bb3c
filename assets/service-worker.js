// Keeps one whole version of the site, so that the game works offline.

/**
 * Each file's integrity hash, and a version made of them all. scripts/site/finish.js fills it in.
 * @type {{ version: string, files: Record<string, string> }}
 */
const BUILD = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this one, share the origin's caches.
const OUR_CACHES = `pyk:${worker.registration.scope}:`;
const CACHE = OUR_CACHES + BUILD.version;
const PAGE = "index.html";

/**
 * Fails if the file is missing, or belongs to another version.
 * @param {string} path
 */
async function download(path) {
  const response = await fetch(path, { cache: "reload", integrity: BUILD.files[path] });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Some hosts redirect index.html to its folder, and a redirected answer cannot serve a navigation.
  return new Response(await response.blob(), {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}

/** All or nothing: a failure here leaves the old version in charge. */
async function install() {
  const files = await Promise.all(
    Object.keys(BUILD.files).map(async (path) => ({ path, response: await download(path) })),
  );
  const isRepair = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  } catch (error) {
    if (!isRepair) await caches.delete(CACHE);
    throw error;
  }
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer(event, path) {
  const cached = await caches.match(path, { cacheName: CACHE });
  // The browser, or another site of this origin, may have emptied the cache.
  if (!cached && path === PAGE) event.waitUntil(install().catch(() => undefined));
  return cached ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data?.kind === "activate") event.waitUntil(worker.skipWaiting());
});
// Other paths in the scope may be other sites, as at a domain's root, and are left to the browser.
worker.addEventListener("fetch", (event) => {
  const { scope } = worker.registration;
  const path = event.request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (event.request.method === "GET" && event.request.url.startsWith(scope) && Object.hasOwn(BUILD.files, path)) {
    event.respondWith(answer(event, path));
  }
});
