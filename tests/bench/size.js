import { execFileSync } from "node:child_process";

import { ROOT } from "../support/site.js";

export function size() {
  const report = execFileSync(process.execPath, ["scripts/site/weigh.js"], { cwd: ROOT, encoding: "utf8" });
  const [, total, budget] = report.match(/([\d.]+ kB) +gzipped in all, of a budget of ([\d.]+ kB)/);
  return [["The site without its PNG icons, gzipped", `${budget} or less`, total]];
}
