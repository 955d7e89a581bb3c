import { readFileSync } from "node:fs";

import { drawFirstScreen, FIRST_SCREEN } from "./support/first-screen.js";
import { expect, started, test } from "./support/hosting.js";
import { FINISHED } from "./support/records.js";
import { counting, release, stalling } from "./support/site.js";

/** Opens the page and keeps its wasm back. Gives the step that lets it come. */
async function openWithoutWasm(page, host) {
  const slow = stalling(release, ".wasm");
  host.deploy(slow.read);
  await page.goto("./", { waitUntil: "commit" });
  await page.waitForFunction(() => document.readyState === "complete");
  await expect(page.locator("main .board")).toBeInViewport();
  return () => (slow.proceed(), started(page));
}

/** Runs in the page. Each control's name and place, and all the words. */
function whatIsShown() {
  const place = (element) => Object.values(element.getBoundingClientRect().toJSON()).map(Math.round).join();
  const parts = [...document.querySelectorAll("main :is(button, h1, .board)")];
  return parts.map((part) => `${part.ariaLabel ?? ""} ${part.textContent} at ${place(part)}`);
}

/** Runs in the page. What has moved on the screen since it began to load. */
async function layoutShifts() {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().flatMap(({ sources }) => sources.map(({ node }) => node?.className ?? "removed"));
}

test("index.html holds the first screen that the app draws", async ({ browser }) => {
  const byTag = (html) => html.split(/(?=<)/);
  const [kept, drawn] = [readFileSync(FIRST_SCREEN, "utf8"), await drawFirstScreen(browser)].map(byTag);
  expect(kept, "scripts/first-screen brings it up to date").toEqual(drawn);
});

for (const [width, height, locale, language] of [
  [390, 844, "en-GB", "en"],
  [320, 568, "pl-PL", "pl"],
  [844, 390, "de-AT", "de"],
  [1280, 800, "fi", "fi"],
]) {
  test.describe(`at ${width}×${height} in ${locale}`, () => {
    test.use({ viewport: { width, height }, locale });

    test("the whole first screen is painted before the wasm, and stays put", async ({ page, host, table }) => {
      const letWasmCome = await openWithoutWasm(page, host);
      await expect(table.action("start")).toBeInViewport();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      const [early, title] = [await page.evaluate(whatIsShown), await page.title()];

      await letWasmCome();
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      expect(await page.evaluate(whatIsShown)).toEqual(early);
      expect(await page.title()).toBe(title);
      expect(await page.evaluate(layoutShifts)).toEqual([]);
    });
  });
}

test("taps on Play before the wasm start one game", async ({ page, host, table }) => {
  const letWasmCome = await openWithoutWasm(page, host);
  await table.action("start").click({ clickCount: 3 });
  await expect(table.action("start")).toHaveAttribute("aria-busy", "true");
  await letWasmCome();
  await expect(table.game).toBeVisible();
  expect(await table.records()).toHaveLength(1);
});

test("a tap on a seat before the wasm opens it", async ({ page, host }) => {
  const letWasmCome = await openWithoutWasm(page, host);
  await page.locator("[data-seat=y]").click();
  await letWasmCome();
  await expect(page.locator("[data-sit=master]")).toBeVisible();
});

test("someone who has games is not shown a newcomer's screen meanwhile", async ({ page, host, table }) => {
  await table.storeGames([FINISHED]);
  const letWasmCome = await openWithoutWasm(page, host);
  await expect(page.locator("main button:visible")).toHaveCount(0);
  await letWasmCome();
  await expect(table.action("start")).toBeVisible();
});

test("the language travels beside the wasm, once, and the worker after the first screen", async ({ page, host }) => {
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname.split("/").pop()));
  const letWasmCome = await openWithoutWasm(page, host);
  await expect.poll(() => asked).toContain("en.ftl");
  expect(asked).not.toContain("worker.js");
  await letWasmCome();
  await expect.poll(() => asked).toContain("worker.js");
  expect(asked.filter((file) => file.endsWith(".ftl"))).toEqual(["en.ftl"]);
});

/** Keeps back every file but the page, so that a request which waits for another is never made. */
const onlyThePage = (path) => (path === "index.html" ? release(path) : new Promise(() => undefined));

test("the app's downloads begin before the page's body is there, and none waits for another", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    const { fetch } = window;
    window.hadBody = [];
    window.fetch = (...request) => (window.hadBody.push(document.body !== null), fetch(...request));
  });
  const { read, asked } = counting(onlyThePage);
  host.deploy(read);
  await page.goto("./", { waitUntil: "commit" });
  const files = [/^pyk-web.*\.js$/, /^pyk-web.*\.wasm$/, /en\.ftl$/].map((name) => expect.stringMatching(name));
  await expect.poll(() => asked).toEqual(expect.arrayContaining(files));
  // The wasm, the language and the typeface. The script is imported.
  expect(await page.evaluate(() => window.hadBody)).toEqual([false, false, false]);
});

test.describe("with no service worker to ask for them", () => {
  test.use({ serviceWorkers: "block" });

  test("the worker's three files travel side by side", async ({ page, host }) => {
    const { read, asked } = counting((path) => (path.includes("worker") ? onlyThePage(path) : release(path)));
    host.deploy(read);
    await page.goto("./");
    await expect
      .poll(() => asked.filter((path) => path.includes("worker")).sort())
      .toEqual(["pyk-worker.js", "pyk-worker_bg.wasm", "worker.js"]);
  });
});

test("on a slow network Play shows the progress, and is waited for as long as it takes", async ({
  page,
  table,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  // The app then takes longer to arrive than a download may stall.
  const network = { offline: false, latency: 0, downloadThroughput: 35_000, uploadThroughput: -1 };
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", network);
  await page.goto("./", { waitUntil: "commit" });
  await page.waitForSelector("html[data-newcomer]");
  await table.action("start").click();
  const bar = () => table.action("start").evaluate((play) => parseFloat(getComputedStyle(play).backgroundSize));
  const early = await bar();
  await expect.poll(bar).toBeGreaterThan(early);
  await expect(table.game).toBeVisible({ timeout: 90_000 });
});
