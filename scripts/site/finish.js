// Trunk's last step: shrinks the code, pins the inline scripts in the CSP, and tells the service
// worker its files.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { filesIn } from "./files.js";
import { minified, shrink } from "./shrink.js";

const WORKER = "service-worker.js";
const WORKER_SOURCE = new URL(`../../assets/${WORKER}`, import.meta.url);

/** @param {string | Buffer} content */
const sha256 = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * @param {string} text
 * @param {string} blank
 * @param {string} value
 */
function fillIn(text, blank, value) {
  if (!text.includes(blank)) throw new Error(`There is no ${blank} to fill in.`);
  return text.replace(blank, () => value);
}

/** @param {string} site */
function pinScripts(site) {
  const page = readFileSync(join(site, "index.html"), "utf8");
  const hashes = [...page.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, script]) => `'${sha256(script)}'`);
  writeFileSync(join(site, "index.html"), fillIn(page, "SCRIPT_HASHES", hashes.join(" ")));
}

/** @param {string} site */
export function writeWorker(site) {
  const paths = filesIn(site).filter((path) => path !== WORKER);
  const files = Object.fromEntries(paths.map((path) => [path, sha256(readFileSync(join(site, path)))]));
  const source = readFileSync(WORKER_SOURCE, "utf8");
  const build = JSON.stringify({ version: sha256(source + JSON.stringify(files)).slice(7, 23), files });
  writeFileSync(join(site, WORKER), minified(fillIn(source, '{ version: "", files: {} }', build)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const site = process.env.TRUNK_STAGING_DIR;
  if (!site) throw new Error("This is a hook for Trunk: run scripts/build.");
  const wasm = join(site, filesIn(site).find((path) => path.endsWith("_bg.wasm")) ?? "");
  shrink(wasm, wasm.replace("_bg.wasm", ".js"));
  pinScripts(site);
  writeWorker(site);
}
