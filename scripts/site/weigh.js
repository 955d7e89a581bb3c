// Prints the gzipped size of dist/ without its PNG pictures. With --check, fails past the budget.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { filesIn } from "./files.js";

const BUDGET_BYTES = 240_000;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

let total = 0;
for (const path of filesIn("dist").filter((path) => !path.endsWith(".png"))) {
  const bytes = gzipSync(readFileSync(`dist/${path}`), { level: 9 }).length;
  console.log(`${kilobytes(bytes).padStart(9)}  ${path}`);
  total += bytes;
}
console.log(`${kilobytes(total).padStart(9)}  gzipped in all, of a budget of ${kilobytes(BUDGET_BYTES)}`);

if (process.argv.includes("--check") && total > BUDGET_BYTES) {
  console.error("The site is over its budget.");
  process.exitCode = 1;
}
