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
 * Another site may live there. If none does, go to the page, whose relative links work only in its own folder.
 * @param {Request} request
 */
async function visitSubfolder(request) {
  const response = await fetch(request).catch(() => undefined);
  return response && response.status !== 404 ? response : Response.redirect(worker.registration.scope);
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const isPage = request.mode === "navigate" && !(path in BUILD.files);
  if (isPage && path.includes("/")) return visitSubfolder(request);

  const cached = await caches.match(isPage ? PAGE : path, { cacheName: CACHE });
  // The browser, or another site of this origin, may have emptied the cache.
  if (!cached && isPage) event.waitUntil(install().catch(() => undefined));
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data?.kind === "activate") event.waitUntil(worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event));
  }
});
