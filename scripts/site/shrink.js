// Makes the wasm and its JavaScript smaller than Trunk can.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import { minify_sync as minify } from "terser";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "sign-ext"];

/** Functions that can become a bare trap, by their names in the wasm. */
const SNIPPED = [
  // A panic prints nothing here and ends in a trap anyway, so its message need not be made.
  /^\$core(\\5b\w+\\5d)?::(panicking::|[\w:]+_fail(ed)?\b)/,
  // Leptos exports classes that stream to a server, and nothing on a static site makes one.
  /wasm_streams|intounderlying|future_to_promise/,
];

/**
 * Runs one of Binaryen's tools on a file in place, and gives what it printed.
 * @param {string} tool
 * @param {string} wasm
 * @param {string[]} flags
 */
function binaryen(tool, wasm, flags) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return execFileSync(tool, [wasm, "--output", wasm, ...features, ...flags], { encoding: "utf8" });
}

/**
 * Empties the functions of SNIPPED, so that the optimiser drops all that only they used.
 * @param {string} wasm
 */
function snip(wasm) {
  binaryen("wasm-dis", wasm, []);
  const eachFunction = /^( \(func (\S+).*\n)(?: {2}.*\n)*/gm;
  const snipped = readFileSync(wasm, "utf8").replace(eachFunction, (whole, head, name) =>
    SNIPPED.some((pattern) => pattern.test(name)) ? `${head}  (unreachable)\n` : whole,
  );
  writeFileSync(wasm, snipped);
}

/** @param {string} script */
export const minified = (script, isModule = false) =>
  minify(script, { module: isModule, toplevel: true }).code ?? script;

/**
 * @param {string} wasm The path of the wasm.
 * @param {string} glue The path of the module that loads it.
 */
export function shrink(wasm, glue) {
  snip(wasm);
  // Gzip looks back only 32 kB, so like functions should be small and lie together.
  const forGzip = ["--one-caller-inline-max-function-size=30", "--debuginfo", "--reorder-functions-by-name"];
  binaryen("wasm-opt", wasm, ["-Oz", "--zero-filled-memory", "--low-memory-unused", ...forGzip]);

  // Each import's name ends in a hash, which cannot be compressed and stands in both files.
  const renamed = binaryen("wasm-opt", wasm, ["--minify-imports", "--strip-debug", "--strip-producers"]);
  const shortNames = new Map([...renamed.matchAll(/(\w+) => (\S+)/g)].map(([, long, short]) => [long, short]));
  const source = readFileSync(glue, "utf8").replace(/\b__wb\w+(?=: function)/g, (name) => shortNames.get(name) ?? name);
  writeFileSync(glue, minified(source, true));
}
