// A static server that behaves like GitHub Pages: gzip, a sub-path, and ten minutes of caching.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** @type {Map<string, Buffer>} */
const zipped = new Map();

/**
 * Compresses each content once: the tests ask for the same wasm hundreds of times.
 * @param {Buffer} content
 */
function zip(content) {
  const key = createHash("sha1").update(content).digest("hex");
  const body = zipped.get(key) ?? gzipSync(content);
  zipped.set(key, body);
  return body;
}

/**
 * @typedef {object} Options
 * @property {(path: string) => Promise<Buffer>} read Gives a file of the site, or fails.
 * @property {string} [base] The sub-path, with both its slashes.
 * @property {number} [port] Any free one by default.
 * @property {string} [caching] The Cache-Control header.
 */

/**
 * @param {Options} options
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function serve({ read, base = "/", port = 0, caching = "max-age=600" }) {
  const server = createServer(async (request, response) => {
    try {
      // Parsing resolves every "..", so no path leads out of the site.
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const path = pathname.slice(base.length) || "index.html";
      const isZipped = request.headers["accept-encoding"]?.includes("gzip") && !path.endsWith(".png");
      const body = isZipped ? zip(await read(path)) : await read(path);
      response.writeHead(200, {
        "Content-Type": TYPES[extname(path) || ".html"] ?? "application/octet-stream",
        "Cache-Control": caching,
        ...(isZipped && { "Content-Encoding": "gzip" }),
      });
      response.end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    }
  });
  await new Promise((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(undefined)),
  );
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://localhost:${address.port}${base}`,
    stop: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

/** @param {string} folder */
export const folderReader = (folder) => (/** @type {string} */ path) => readFile(join(folder, path));

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const read = folderReader("dist");
  const port = Number(process.env.PORT ?? 8080);
  const { url } = await serve({ read, port }).catch((/** @type {Error} */ error) => {
    console.error(`Port ${process.env.PORT ?? port} cannot be used (${error.message}), so another is taken.`);
    return serve({ read });
  });
  console.log(`Pyk! is at ${url} (Ctrl+C stops it)`);
}
