// A second real build of the site, as the next deploy would bring it.

import { execFile } from "node:child_process";
import { readFile, realpath, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { promisify } from "node:util";

import { ROOT } from "./site.js";

/**
 * Builds into `folder`, and gives the path of the site. Its page is marked. Its functions keep their mangled names,
 * by which they are ordered, so the wasm differs with no compiling.
 */
export async function buildNextVersion(folder) {
  const [page, site] = [join(folder, "index.html"), join(folder, "dist")];
  // Trunk reads even an absolute path as relative to the page.
  const project = relative(await realpath(folder), ROOT);
  const source = (await readFile(join(ROOT, "index.html"), "utf8"))
    .replaceAll(/data-trunk[^>]*href="/g, (link) => `${link}${project}/`)
    .replace('rel="rust"', 'rel="rust" data-no-demangle')
    .replace("<html", '<html data-version="next"');
  await writeFile(page, source);
  // Trunk rejects NO_COLOR=1.
  const env = { ...process.env, NO_COLOR: "true" };
  await promisify(execFile)("trunk", ["build", "--release", "--offline", "--dist", site, page], { cwd: ROOT, env });
  return site;
}

/** Runs in the page. */
export const shownVersion = () => document.documentElement.dataset.version ?? "first";
