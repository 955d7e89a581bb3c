// The first screen as the app draws it for a newcomer. index.html paints this copy before the wasm arrives.

import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

import { filesIn } from "../../scripts/site/files.js";
import { chromiumOptions } from "./browsers.js";
import { DIST, release, serveSite } from "./site.js";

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

/** Runs in a page. Makes one of the languages' screens. Where they differ, each variant is kept in a template. */
function merged(screens) {
  const languages = Object.keys(screens);
  const shell = (node) => `${node.cloneNode().outerHTML ?? node.data} ${node.childNodes.length}`;
  const merge = (nodes) => {
    const variants = Map.groupBy(languages, (_, index) => nodes[index].outerHTML ?? nodes[index].data);
    if (variants.size === 1) return;
    if (nodes[0].localName !== "button" && new Set(nodes.map(shell)).size === 1) {
      [...nodes[0].childNodes].map((_, index) => nodes.map((node) => node.childNodes[index])).forEach(merge);
    } else {
      const templates = [...variants].map(
        ([html, tags]) => `<template data-languages="${tags.join(" ")}">${html}</template>`,
      );
      nodes[0].replaceWith(document.createRange().createContextualFragment(templates.join("")));
    }
  };
  const bodies = Object.values(screens).map((html) => new DOMParser().parseFromString(html, "text/html").body);
  merge(bodies);
  return bodies[0].innerHTML;
}

export async function drawFirstScreen(browser) {
  const messages = selfNaming(String(await release("locales/en.ftl")));
  const site = await serveSite(async (path) => (path.endsWith(".ftl") ? messages : release(path)));
  const page = await browser.newPage({ serviceWorkers: "block" });
  try {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: [location.search.slice(1)] }),
    );
    const screens = {};
    for (const file of filesIn(join(DIST, "locales"))) {
      const language = basename(file, ".ftl");
      await page.goto(`${site.url}?${language}`);
      await page.waitForSelector("html[data-started] [data-action=start]");
      screens[language] = (await page.locator("main").evaluate((main) => main.outerHTML)).replace(/<!--.*?-->/g, "");
    }
    // Line breaks inside tags keep a diff readable, and add no text to the page.
    const html = (await page.evaluate(merged, screens)).replace(/<(button|div|svg) /g, "<$1\n  ");
    return `${NOTE}\n${html.replaceAll("⟦", "{{").replaceAll("⟧", "}}")}\n`;
  } finally {
    await Promise.all([page.close(), site.stop()]);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await chromium.launch(chromiumOptions());
  writeFileSync(FIRST_SCREEN, await drawFirstScreen(browser).finally(() => browser.close()));
}
