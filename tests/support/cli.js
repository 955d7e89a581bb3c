// The native command-line tool, which scripts/test builds.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

import { ROOT } from "./site.js";

const PYK = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/pyk");

const outputLines = (args, input) => execFileSync(PYK, args, { input, encoding: "utf8" }).trimEnd().split("\n");

/** The answers of `pyk engine`, one for each request. */
export const askEngine = (requests) =>
  outputLines(["engine"], requests.map((request) => `${JSON.stringify(request)}\n`).join("")).map((line) =>
    JSON.parse(line),
  );

/** The position that a game's record leads to. */
export const replay = (record) => outputLines(["replay", "-"], record).at(-1);
