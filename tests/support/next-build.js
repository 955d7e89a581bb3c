// The site as the next deploy would bring it.

import { appendFile, cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { filesIn } from "../../scripts/site/files.js";
import { writeServiceWorker } from "../../scripts/site/finish.js";
import { DIST } from "./site.js";

/** A custom section, which changes a wasm file and not what it does. */
const MARK = Buffer.from([0, 5, 4, ...Buffer.from("next")]);

/** Writes it into `site`. Its page is marked, its wasm differs, and the build's own step makes its service worker. */
export async function buildNextVersion(site) {
  await cp(DIST, site, { recursive: true });
  const page = join(site, "index.html");
  await writeFile(page, (await readFile(page, "utf8")).replace("<html", '<html data-version="next"'));
  for (const path of filesIn(site).filter((path) => path.endsWith(".wasm"))) await appendFile(join(site, path), MARK);
  writeServiceWorker(site);
  return site;
}

/** Runs in the page. */
export const shownVersion = () => document.documentElement.dataset.version ?? "first";
