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

/**
 * @param {string} script
 * @param {import("esbuild").TransformOptions} [options]
 */
export const minified = (script, options) => transformSync(script, { minify: true, target, ...options }).code;
