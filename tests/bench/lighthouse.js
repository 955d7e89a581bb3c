import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { chromiumOptions } from "../support/browsers.js";
import { inSeconds, largest, median } from "./measuring.js";

const RUNS = 3;
const CLI = fileURLToPath(new URL("node_modules/lighthouse/cli/index.js", import.meta.url));

async function audit(url) {
  const { executablePath, args, env } = chromiumOptions();
  // Chromium does not start as root with its sandbox.
  const flags = [...args, "--headless", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const options = [
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    "--only-categories=performance,accessibility,best-practices",
    `--chrome-flags=${flags.join(" ")}`,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, [CLI, url, ...options], {
    env: { ...env, CHROME_PATH: executablePath },
    maxBuffer: Infinity,
  });
  return JSON.parse(stdout);
}

export async function lighthouse({ url }) {
  const reports = [];
  while (reports.length < RUNS) reports.push(await audit(url));
  const score = (name) => Math.round(100 * median(reports.map(({ categories }) => categories[name].score)));
  const values = (name) => reports.map(({ audits }) => audits[name].numericValue);
  return [
    ["Performance", "95 or more", score("performance")],
    ["Accessibility", "100", score("accessibility")],
    ["Best practices", "100", score("best-practices")],
    ["Largest contentful paint", "within 1.5 s", inSeconds(median(values("largest-contentful-paint")))],
    ["Cumulative layout shift, the worst run", "0", largest(values("cumulative-layout-shift")).toFixed(3)],
  ];
}
