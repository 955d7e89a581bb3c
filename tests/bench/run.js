// Runs the named benchmarks, or all, against dist/. Each gives rows of measure, target and result.

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

import { chromium } from "@playwright/test";

import { folderReader } from "../../scripts/site/server.js";
import { chromiumOptions } from "../support/browsers.js";
import { DIST, serveSite } from "../support/site.js";
import { coldVisit } from "./cold-visit.js";
import { gameLength } from "./game-length.js";
import { lighthouse } from "./lighthouse.js";
import { live } from "./live.js";
import { master } from "./master.js";
import { providePaintOf } from "./measuring.js";
import { pace } from "./pace.js";
import { play } from "./play.js";
import { review } from "./review.js";
import { firstScreen, myGames, secondTab } from "./shelf.js";
import { size } from "./size.js";

const BENCHMARKS = {
  size,
  lighthouse,
  "cold-visit": coldVisit,
  "first-screen": firstScreen,
  "my-games": myGames,
  "second-tab": secondTab,
  play,
  pace,
  "game-length": gameLength,
  master,
  review,
  live,
};
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: "en-GB" };

function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { against: { type: "string" } } });
const names = positionals.length > 0 ? positionals : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) refuse(`There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
const folders = [DIST, ...(values.against ? [values.against] : [])];
for (const folder of folders) if (!existsSync(join(folder, "index.html"))) refuse(`${folder} holds no built site.`);

const browser = await chromium.launch(chromiumOptions());

/** Each `newDevice()` has its own empty storage and cache. */
async function measure(name, folder) {
  const { url, stop } = await serveSite(folderReader(folder));
  async function newDevice() {
    const context = await browser.newContext({ ...PHONE, baseURL: url });
    context.setDefaultTimeout(120_000);
    await context.addInitScript(providePaintOf);
    return context.newPage();
  }
  try {
    return await BENCHMARKS[name]({ newDevice, url, folder });
  } finally {
    await Promise.all([stop(), ...browser.contexts().map((context) => context.close())]);
  }
}

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

try {
  console.log(`Measured on ${cpus().length} cores of ${cpus()[0].model}, in Chromium ${browser.version()}.\n`);
  const heads = ["Benchmark", "Measure", "Target", "Result", ...folders.slice(1)];
  printRow(heads);
  printRow(heads.map(() => "---"));
  for (const name of names) {
    const rows = await measure(name, DIST);
    const others = values.against ? [await measure(name, values.against)] : [];
    rows.forEach((row, index) => printRow([`\`${name}\``, ...row, ...others.map((rows) => rows[index]?.[2] ?? "")]));
  }
} finally {
  await browser.close();
}
