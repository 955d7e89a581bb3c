// scripts/tools on other kinds of machine, each made of stand-ins for the programs that it would have.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { findBrowser } from "./support/browsers.js";
import { profileParent } from "./support/engines.js";
import { ROOT } from "./support/site.js";

const BASICS = ["bash", "dirname", "mkdir", "mktemp", "tar", "gzip", "find", "mv", "rm", "cut", "chmod"];
const MAC = { uname: '[ "$1" = -s ] && echo Darwin || echo arm64' };
const LINUX = { uname: '[ "$1" = -s ] && echo Linux || echo x86_64' };

/** Runs `commands` after scripts/tools, on a machine that has only the basics and these programs. */
function onMachine(programs, commands) {
  const bin = test.info().outputPath("bin");
  const log = test.info().outputPath("calls");
  mkdirSync(bin, { recursive: true });
  writeFileSync(log, "");
  const which = (name) => spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim();
  for (const name of BASICS) symlinkSync(which(name), join(bin, name));
  symlinkSync(process.execPath, join(bin, "node"));
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho ${name} "$@" >>"${log}"\n${script}\n`, { mode: 0o755 });
  }
  const { status, stderr } = spawnSync(join(bin, "bash"), ["--norc", "-c", `source scripts/tools; ${commands}`], {
    cwd: ROOT,
    env: { PATH: bin, PYK_CACHE: test.info().outputPath("cache") },
    encoding: "utf8",
  });
  return { status, stderr, calls: readFileSync(log, "utf8") };
}

test("a machine that cannot have an engine is told so, and how to leave it out", () => {
  const { status, stderr } = onMachine({ ...MAC, chromium: "", firefox: "" }, "need_browsers");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^WebKit is needed.*PYK_WITHOUT=WebKit/)]);
});

test("an engine that is left out on purpose is not needed, and is named at the end", () => {
  const commands = "PYK_WITHOUT=WebKit; need_browsers; say_which_browsers_were_left_out";
  const { status, stderr } = onMachine({ ...MAC, chromium: "", firefox: "" }, commands);
  expect([status, stderr]).toEqual([0, "WebKit was left out of the tests by PYK_WITHOUT.\n"]);
});

test("a Mac's browsers are found among its applications", () => {
  const chrome = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const mac = { env: { PATH: "/usr/bin" }, exists: (path) => path === chrome };
  expect(["Chromium", "Firefox", "WebKit"].map((engine) => findBrowser(engine, mac))).toEqual([
    chrome,
    undefined,
    undefined,
  ]);
});

test("a Firefox that is a snap gets its profile where it can read it", () => {
  expect(profileParent((path) => path === "/snap/bin/firefox")).toBe(join(homedir(), "snap/firefox/common"));
  expect(profileParent(() => false)).toBe(tmpdir());
});

test("Windows is sent to WSL", () => {
  const { status, stderr } = onMachine({ uname: "echo MINGW64_NT-10.0" }, "true");
  expect([status, stderr]).toEqual([1, expect.stringContaining("WSL")]);
});

/** All that the site needs but Trunk. */
const NEED_TRUNK =
  "need_rust() { :; }; need_packages() { :; }; wasm-bindgen() { echo x $WASM_BINDGEN; }; need_site_tools";
const OTHER_TOOLS = { cargo: "", "wasm-opt": "echo wasm-opt version 121" };
const SERVES_TRUNK = `
  while [ "$1" != --output ]; do shift; done
  cd "$(dirname "$2")" && mkdir made && echo 'echo trunk 0.21.14' >made/trunk && chmod +x made/trunk
  tar -czf "$2" -C made trunk && rm -r made`;

for (const [target, machine] of Object.entries({ "aarch64-apple-darwin": MAC, "x86_64-unknown-linux-musl": LINUX })) {
  test(`on ${target} Trunk comes from its makers' release, and is not compiled`, () => {
    const { status, calls } = onMachine({ ...machine, ...OTHER_TOOLS, curl: SERVES_TRUNK }, `${NEED_TRUNK}; trunk`);
    expect(status).toBe(0);
    expect(calls).toContain(`/trunk-rs/trunk/releases/download/v0.21.14/trunk-${target}.tar.gz`);
    expect(calls).not.toContain("cargo");
  });
}

test("Trunk is compiled where its release cannot be had", () => {
  const { calls } = onMachine({ ...LINUX, ...OTHER_TOOLS, curl: "exit 6" }, NEED_TRUNK);
  expect(calls).toMatch(/curl .*\ncargo install .*--locked trunk/);
});

test("a Binaryen of another version is passed over for the pinned one", () => {
  const programs = { ...LINUX, trunk: "echo trunk 0.21.14", "wasm-opt": "echo wasm-opt version 130", npm: "" };
  expect(onMachine(programs, NEED_TRUNK).calls).toMatch(/npm install .* binaryen@121/);
});
