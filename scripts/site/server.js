// A static server that behaves like GitHub Pages: gzip, a sub-path, and ten minutes of caching.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { connect } from "node:net";
import { extname, join } from "node:path";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { CACHE, LOOPBACK, startRelay } from "./relay.js";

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
 * Hands a WebSocket's handshake, and all that follows it, to the relay at `port`.
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:stream").Duplex} socket
 * @param {number} port
 */
function passToRelay(request, socket, port) {
  const relay = connect({ port, host: LOOPBACK, noDelay: true });
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  relay.write(`GET / HTTP/1.1\r\n${headers.join("")}\r\n`);
  pipeline(socket, relay, socket, () => relay.destroy());
}

/**
 * @typedef {object} Options
 * @property {(path: string) => Promise<Buffer>} read Gives a file of the site, or fails.
 * @property {string} [base] The sub-path, with both its slashes.
 * @property {number} [port] Any free one by default.
 * @property {string} [caching] The Cache-Control header.
 * @property {number} [relayPort] Of the relay to offer at /relay.
 */

/**
 * @param {Options} options
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function serve({ read, base = "/", port = 0, caching = "max-age=600", relayPort }) {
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
  /** @type {Set<import("node:stream").Duplex>} */
  const upgraded = new Set();
  server.on("upgrade", (request, socket) => {
    if (!relayPort || request.url !== "/relay") return socket.destroy();
    upgraded.add(socket.on("close", () => upgraded.delete(socket)));
    passToRelay(request, socket, relayPort);
  });
  await new Promise((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(undefined)),
  );
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://localhost:${address.port}${base}`,
    stop: () => {
      upgraded.forEach((socket) => socket.destroy());
      return new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
    },
  };
}

/** @param {string} folder */
export const folderReader = (folder) => (/** @type {string} */ path) => readFile(join(folder, path));

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const read = folderReader("dist");
  const port = Number(process.env.PORT ?? 8080);
  const relay = await startRelay({ folder: join(CACHE, "relay-events") }).catch((/** @type {Error} */ error) => {
    console.error(`${error.message}\nThe game is served all the same, without play across devices.`);
  });
  // Only a proper exit ends the relay too.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());
  const relayPort = relay?.port;
  const { url } = await serve({ read, port, relayPort }).catch((/** @type {Error} */ error) => {
    console.error(`Port ${process.env.PORT ?? port} cannot be used (${error.message}), so another is taken.`);
    return serve({ read, relayPort });
  });
  console.log(`Pyk! is at ${url} (Ctrl+C stops it)`);
}
