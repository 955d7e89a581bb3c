// The first screen as the app draws it for a newcomer. index.html paints this copy before the wasm arrives.

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

import { chromiumOptions } from "./browsers.js";
import { release, serveSite } from "./site.js";

export const FIRST_SCREEN = new URL("../../assets/first-screen.html", import.meta.url);

const NOTE = "<!-- Made by scripts/first-screen. Do not edit. -->";

/** A language in which each message says its own id and variables, as scripts/site/words.js reads them. */
function selfNaming(source) {
  const messages = source.matchAll(/^([a-z][\w-]*) *=(.*(?:\n+[ }].*)*)/gim);
  const entries = [...messages].map(([, id, pattern]) => {
    const variables = new Set(pattern.match(/(?<=\$)[\w-]+/g));
    return `${id} = ⟦${[id, ...[...variables].map((name) => `${name}={$${name}}`)].join("|")}⟧\n`;
  });
  return Buffer.from(entries.join(""));
}

export async function drawFirstScreen(browser) {
  const site = await serveSite(async (path) =>
    path.endsWith(".ftl") ? selfNaming(String(await release(path))) : release(path),
  );
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  try {
    await page.goto(site.url);
    await page.waitForSelector("html[data-started] [data-action=start]");
    const drawn = await page.locator("main").evaluate((main) => main.outerHTML);
    return `${NOTE}\n${drawn
      .replace(/<!--.*?-->/g, "")
      .replaceAll("⟦", "{{")
      .replaceAll("⟧", "}}")}\n`;
  } finally {
    await Promise.all([page.close(), site.stop()]);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await chromium.launch(chromiumOptions());
  writeFileSync(FIRST_SCREEN, await drawFirstScreen(browser).finally(() => browser.close()));
}
