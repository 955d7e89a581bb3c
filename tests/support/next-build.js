// The site as the next deploy would bring it.

import { appendFile, cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { filesIn } from "../../scripts/site/files.js";
import { seal } from "../../scripts/site/finish.js";
import { DIST } from "./site.js";

/** A custom section, which changes a wasm file and not what it does. */
const MARK = Buffer.from([0, 5, 4, ...Buffer.from("next")]);

/** The files that differ, besides the page and the service worker. */
export const CHANGED = /\.wasm$|^locales\/pl\.ftl$/;

/** Writes it into `site`. Its page, wasm and Polish are marked, and the build's own last step gives it its version. */
export async function buildNextVersion(site) {
  await cp(DIST, site, { recursive: true });
  const replace = async (path, from, to) =>
    writeFile(join(site, path), (await readFile(join(site, path), "utf8")).replace(from, to));
  await replace("index.html", "<html", '<html data-version="next"');
  await replace("locales/pl.ftl", /^language = .*/m, "language = Nowy język");
  for (const path of filesIn(site).filter((path) => path.endsWith(".wasm"))) await appendFile(join(site, path), MARK);
  seal(site);
  return site;
}

/** Runs in the page. */
export const shownVersion = () => document.documentElement.dataset.version ?? "first";
