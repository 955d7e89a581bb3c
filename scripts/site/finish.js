// Trunk's last step: completes the page, minifies the scripts, and tells the service worker its files.

import { createHash } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { filesIn } from "./files.js";
import { bundledScript, bundledStyle, minified, OLDEST_BROWSERS } from "./minify.js";
import { escaped, putIntoWords, readLanguages, say } from "./words.js";

const PAGE = "index.html";
const STYLE = "style/index.css";
const SERVICE_WORKER = "service-worker.js";
/** The two places in the page that depend on the rest of the site. */
const VERSION = /(?<=version:")[^"]*/;
const SCRIPT_HASHES = /(?<='wasm-unsafe-eval' )[^;]*/;
/**
 * assets/boot.js has to run in the browsers that it turns away.
 * @type {import("esbuild").BuildOptions}
 */
const FOR_ANY_BROWSER = { target: "es2017", supported: { "dynamic-import": true }, format: "iife", charset: "utf8" };

/** @param {string} path From the top of the project. */
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string | Buffer} content */
const sha256 = (content) => createHash("sha256").update(content).digest("base64");

/** @param {string} content */
const shortHash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/**
 * The hash of each file but the service worker.
 * @param {string} site
 */
function fileHashes(site) {
  // The screenshots are for the browser's offer to install, and the game needs none.
  const paths = filesIn(site).filter((path) => path !== SERVICE_WORKER && !path.startsWith("screenshots/"));
  return Object.fromEntries(paths.map((path) => [path, sha256(readFileSync(join(site, path)))]));
}

/**
 * @param {string} text
 * @param {Record<string, string>} blanks
 */
function fillIn(text, blanks) {
  return Object.entries(blanks).reduce((text, [blank, value]) => {
    if (!text.includes(blank)) throw new Error(`There is no ${blank} to fill in.`);
    return text.replace(blank, () => value);
  }, text);
}

function checkStyles() {
  const index = read(inProject(STYLE));
  const forgotten = filesIn(inProject("style")).find((file) => file !== "index.css" && !index.includes(`${file}"`));
  if (forgotten) throw new Error(`${STYLE} does not import ${forgotten}.`);
}

/** @param {string} site */
function minifyScripts(site) {
  for (const path of filesIn(site).filter((path) => path.endsWith(".js"))) {
    writeFileSync(join(site, path), minified(read(join(site, path))));
  }
}

/** @param {string} site */
function completePage(site) {
  const languages = readLanguages(join(site, "locales"));
  const oldest = Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}=${version}`);
  const source = fillIn(read(join(site, PAGE)), { OLDEST_BROWSERS: oldest.join("|") }).replace(/<!--.*?-->/gs, "");
  const { page, translations } = putIntoWords(source, languages);

  const [script, wasm] = [/^pyk-web.*\.js$/, /^pyk-web.*\.wasm$/].map(
    (name) => filesIn(site).find((path) => name.test(path)) ?? "",
  );
  const build = { version: "", script, wasm, wasmBytes: statSync(join(site, wasm)).size, translations };
  const boot = fillIn(read(inProject("assets/boot.js")), {
    '{ version: "", script: "", wasm: "", wasmBytes: 0, translations: {} }': JSON.stringify(build),
  });
  // Without scripts nothing can pick a language.
  const needsScripts = [...languages].map(
    ([tag, bundle]) => `<p lang="${tag}">${escaped(say(bundle, "{{boot-needs-javascript}}"))}</p>`,
  );
  const whole = fillIn(page, {
    NEEDS_JAVASCRIPT: needsScripts.join(""),
    "<style></style>": `<style>${bundledStyle(inProject(STYLE))}</style>`,
    "<script></script>": `<script>${bundledScript(boot, inProject("assets"), FOR_ANY_BROWSER)}</script>`,
  });
  writeFileSync(join(site, PAGE), whole);
}

/**
 * Names the site after its contents, pins the page's scripts, and writes the service worker.
 * @param {string} site
 */
export function seal(site) {
  const [, release] = read(inProject("Cargo.toml")).match(/^version = "(.+)"/m) ?? [];
  const serviceWorker = read(inProject(`assets/${SERVICE_WORKER}`));
  const version = `${release}-${shortHash(serviceWorker + JSON.stringify(fileHashes(site)))}`;

  const page = read(join(site, PAGE)).replace(VERSION, version);
  const hashes = [...page.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, script]) => `'sha256-${sha256(script)}'`);
  writeFileSync(join(site, PAGE), page.replace(SCRIPT_HASHES, hashes.join(" ")));

  const build = JSON.stringify({ version, files: fileHashes(site) });
  const filledIn = fillIn(serviceWorker, { '{ version: "", files: {} }': build });
  writeFileSync(join(site, SERVICE_WORKER), bundledScript(filledIn, inProject("assets")));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const site = process.env.TRUNK_STAGING_DIR;
  if (!site) throw new Error("This is a hook for Trunk: run scripts/build.");
  checkStyles();
  minifyScripts(site);
  completePage(site);
  seal(site);
}
