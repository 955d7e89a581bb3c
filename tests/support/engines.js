// Firefox and WebKitGTK, behind the few methods that both can do: goto, reload, evaluate, click, screenshot, close.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";

import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { browserEnvironment, findBrowser } from "./browsers.js";

const SIZE = { width: 1000, height: 760 };
const PATIENCE_MS = 300_000;

/** Ubuntu's Firefox is a snap, which has a temporary folder of its own and cannot read ours. */
export const profileParent = (exists = existsSync) =>
  exists("/snap/bin/firefox") ? join(homedir(), "snap/firefox/common") : tmpdir();

/** Firefox looks up no name, so nothing of its own can leave the machine. Give it addresses in digits. */
export async function launchFirefox() {
  await mkdir(profileParent(), { recursive: true });
  const userDataDir = await mkdtemp(join(profileParent(), "pyk-profile-"));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("Firefox"),
    userDataDir,
    env: browserEnvironment,
    defaultViewport: SIZE,
    timeout: PATIENCE_MS,
    protocolTimeout: PATIENCE_MS,
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
      "intl.accept_languages": "en",
    },
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (task, ...args) => page.evaluate(task, ...args),
    click: (selector) => page.click(selector),
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close().finally(() => rm(userDataDir, { recursive: true, force: true })),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  // A process group of its own, so that one signal ends the driver, the browser and the X server.
  const driver = spawn("xvfb-run", ["--auto-servernum", findBrowser("WebKit"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // Compositing would emulate a graphics card, which is slow.
    env: { ...browserEnvironment, LANGUAGE: "en", NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(driver, "spawn");
  const endDriver = () => process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000, intervals: [100] });
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
    session = `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
    await send("POST", `${session}/window/rect`, SIZE);
  } catch (error) {
    endDriver();
    throw error;
  }
  const post = (path, body = {}) => send("POST", session + path, body);
  return {
    goto: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    evaluate: (task, ...args) => post("/execute/sync", { script: `return (${task})(...arguments)`, args }),
    async click(selector) {
      const [element] = Object.values(await post("/element", { using: "css selector", value: selector }));
      await post(`/element/${element}/click`);
    },
    screenshot: async (path) => writeFile(path, await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(endDriver),
  };
}
