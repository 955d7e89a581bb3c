// The release build, served under a sub-path.

import { fileURLToPath } from "node:url";

import { folderReader, serve } from "../../scripts/site/server.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** `PYK_DIST` names another built site to test or measure. */
export const DIST = process.env.PYK_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));

/** Gives a file's bytes by its path. */
export const release = folderReader(DIST);

/** `read` can stand in for a faulty deploy. */
export const serveSite = (read = release, options = {}) => serve({ read, base: "/family/pyk/", ...options });

/** A deploy that has lost the files whose paths end in `ending`. */
export const lacking = (read, ending) => (path) =>
  path.endsWith(ending) ? Promise.reject(new Error(`${path} is missing`)) : read(path);

/** A deploy that keeps back the files whose paths end in `ending`, until it is told to `proceed`. */
export function stalling(read, ending) {
  let proceed, onRequest;
  const allowed = new Promise((resolve) => (proceed = resolve));
  const requested = new Promise((resolve) => (onRequest = resolve));
  const stalled = async (path) => {
    if (path.endsWith(ending)) {
      onRequest();
      await allowed;
    }
    return read(path);
  };
  return { read: stalled, requested, proceed };
}

/** A deploy that notes in `asked` each file that reaches the host, past every cache. */
export function counting(read) {
  const asked = [];
  return { asked, read: (path) => (asked.push(path), read(path)) };
}
