// Runs the named benchmarks, or all, against dist/. Each gives rows of measure, target and result.

import { cpus } from "node:os";

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../support/browsers.js";
import { serveSite } from "../support/site.js";
import { firstScreen } from "./first-screen.js";
import { lighthouse } from "./lighthouse.js";
import { master } from "./master.js";
import { pace } from "./pace.js";
import { play } from "./play.js";
import { review } from "./review.js";
import { size } from "./size.js";

const BENCHMARKS = { size, lighthouse, "first-screen": firstScreen, play, pace, master, review };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: "en-GB" };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
try {
  console.log(`Measured on ${cpus().length} cores of ${cpus()[0].model}, in Chromium ${browser.version()}.\n`);
  console.log("| Benchmark | Measure | Target | Result |\n| --- | --- | --- | --- |");
  for (const name of names) {
    const page = await browser.newPage({ ...PHONE, baseURL: site.url });
    const rows = await BENCHMARKS[name](page, site.url);
    for (const row of rows) console.log(`| \`${name}\` | ${row.join(" | ")} |`);
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
