// Styles and scripts, written for the oldest browsers that can play.

import { buildSync, transformSync } from "esbuild";

/** The oldest browsers that can play. docs/hosting.md says why, and assets/boot.js tells older ones. */
export const OLDEST_BROWSERS = { safari: 16, chrome: 97, firefox: 102 };

const target = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);

/**
 * A style sheet with all that it imports.
 * @param {string} path
 */
export const bundledStyle = (path) =>
  buildSync({ entryPoints: [path], bundle: true, minify: true, write: false, target }).outputFiles[0].text;

/** @param {string} script */
export const minified = (script) => transformSync(script, { minify: true, target }).code;

/**
 * A script with all that it imports.
 * @param {string} contents
 * @param {string} folder Where its imports are.
 * @param {import("esbuild").BuildOptions} [options]
 */
export function bundledScript(contents, folder, options) {
  const stdin = { contents, resolveDir: folder };
  return buildSync({ stdin, bundle: true, minify: true, target, ...options, write: false }).outputFiles[0].text;
}
