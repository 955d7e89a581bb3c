import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { ROOT } from "../support/site.js";

export function size() {
  const report = execFileSync(process.execPath, ["scripts/site/weigh.js"], { cwd: ROOT, encoding: "utf8" });
  const [, total, budget] = report.match(/([\d.]+ kB) +gzipped in all, of a budget of ([\d.]+ kB)/);
  const sizeOf = (ending) => report.match(new RegExp(`([\\d.]+ kB) .*${ending}$`, "m"))[1];
  const weights = gzipSync(readFileSync(join(ROOT, "crates/bot/weights.bin")), { level: 9 });
  return [
    ["The site without its PNG icons, gzipped", `${budget} or less`, total],
    ["The page, with its styles and artwork", "", sizeOf("index.html")],
    ["The wasm", "", sizeOf("wasm")],
    ["Master's weights, which are in the wasm", "", `${(weights.length / 1000).toFixed(1)} kB`],
  ];
}
