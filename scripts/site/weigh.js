// Prints the gzipped size of dist/ without its pictures. With --check, fails if an alarm goes off.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { filesIn } from "./files.js";

/** In bytes, before the first screen works. The site misses it: docs/performance.md says why. */
export const AIM = 620_000;
/** Just over what the site weighs. They catch an accident, and are no reason to make code less clear. */
const ALARMS = { firstScreen: 895_000, whole: 1_465_000 };

/** @param {number} bytes */
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** @param {string} site */
export function weigh(site) {
  const files = filesIn(site)
    .filter((path) => !/\.(png|jpg)$/.test(path))
    .map((path) => ({ path, bytes: gzipSync(readFileSync(join(site, path)), { level: 9 }).length }));
  /** @param {RegExp} pattern */
  const sizes = (pattern) => files.filter(({ path }) => pattern.test(path)).map(({ bytes }) => bytes);
  /** @param {RegExp} pattern */
  const sum = (pattern) => sizes(pattern).reduce((total, bytes) => total + bytes, 0);
  // The first screen needs the page, the app and one language: the heaviest counts.
  const firstScreen = sum(/^(index\.html$|pyk-web)/) + Math.max(0, ...sizes(/^locales\//));
  return { files, sum, firstScreen, whole: sum(/./) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { files, firstScreen, whole } = weigh("dist");
  /** @type {(bytes: number, what: string) => void} */
  const print = (bytes, what) => console.log(`${kilobytes(bytes).padStart(9)}  ${what}`);
  for (const { path, bytes } of files) print(bytes, path);
  print(firstScreen, `gzipped before the first screen works, with an alarm at ${kilobytes(ALARMS.firstScreen)}`);
  print(whole, `gzipped in all, with an alarm at ${kilobytes(ALARMS.whole)}`);

  if (process.argv.includes("--check") && (firstScreen > ALARMS.firstScreen || whole > ALARMS.whole)) {
    console.error("The site is heavier than its alarms allow.");
    process.exitCode = 1;
  }
}
