import { chromium, devices } from "@playwright/test";

import { chromiumOptions } from "./support/browsers.js";
import { expect, test, visit } from "./support/hosting.js";
import { FINISHED } from "./support/records.js";
import { release, stalling } from "./support/site.js";

const installButton = (page) => page.getByRole("button", { name: "Install" });
const MENU = "./#/menu";

/** A private window never offers to install, so the test does it in the browser's place. */
function offerInstalling() {
  window.prompts = 0;
  const prompt = async () => window.prompts++;
  dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt }));
}

test("Chromium finds the site installable", async ({ host }) => {
  const context = await chromium.launchPersistentContext(test.info().outputPath("profile"), chromiumOptions());
  try {
    const page = await context.newPage();
    await visit(page, host.url);
    const devtools = await context.newCDPSession(page);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    const { errors, manifest } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ id: host.url, startUrl: host.url, scope: host.url });
  } finally {
    await context.close();
  }
});

test("every icon has the size that it claims, also offline", async ({ page, goOffline }) => {
  await visit(page);
  await goOffline();
  const sizeOf = (source) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, source);

  const { icons } = JSON.parse(await release("manifest.webmanifest"));
  expect(icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`)).toEqual(
    expect.arrayContaining(["192x192 any", "512x512 any", "512x512 maskable"]),
  );
  for (const { src, sizes } of icons) expect(await sizeOf(src), src).toBe(sizes);
  expect(await sizeOf(await page.locator("[rel=apple-touch-icon]").getAttribute("href"))).toBe("180x180");
});

test("Install appears with the browser's offer, and uses it once", async ({ page }) => {
  await visit(page, MENU);
  await expect(installButton(page)).toHaveCount(0);
  await page.evaluate(offerInstalling);
  await installButton(page).click();
  await expect(installButton(page)).toHaveCount(0);
  expect(await page.evaluate(() => window.prompts)).toBe(1);
});

test("an offer that comes before the wasm is kept", async ({ page, host }) => {
  const slow = stalling(release, ".wasm");
  host.deploy(slow.read);
  await page.goto(MENU, { waitUntil: "commit" });
  await slow.requested;
  await expect(page.locator(".board")).toBeVisible();
  await page.evaluate(offerInstalling);
  slow.proceed();
  await installButton(page).click();
  expect(await page.evaluate(() => window.prompts)).toBe(1);
});

test.describe("on an iPhone", () => {
  test.use({ hasTouch: true, userAgent: devices["iPhone 13"].userAgent });

  test("Install explains the steps, and how to bring one's games along", async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await visit(page, MENU);
    await installButton(page).click();
    const sheet = page.getByRole("dialog");
    await expect(sheet).toContainText("Add to Home Screen");
    await expect(sheet.getByRole("button", { name: "Copy my games" })).toBeVisible();
    await expect(sheet.getByRole("button", { name: "Export all" })).toBeVisible();
  });

  test("the installed app does not offer it", async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = true));
    await visit(page, MENU);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(installButton(page)).toHaveCount(0);
  });

  /** Stands in for the share sheet of an installed app. It fails with `refusal`, if there is one. */
  function stubInstalledApp(refusal) {
    navigator.standalone = true;
    navigator.canShare = ({ files }) => files.length > 0;
    navigator.share = async ({ files: [file] }) => {
      if (refusal) throw new DOMException("Not now", refusal);
      window.shared = { name: file.name, text: await file.text() };
    };
  }

  test("the installed app exports through the share sheet, since it may not download", async ({ page, table }) => {
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await page.addInitScript(stubInstalledApp);
    await table.open(FINISHED);
    await table.action("export").click();
    const { name, text } = await (await page.waitForFunction(() => window.shared)).jsonValue();
    expect(name).toMatch(/\.json$/);
    expect(JSON.parse(text)).toMatchObject({ id: FINISHED.id, plays: FINISHED.plays });
    expect(downloads).toEqual([]);
  });

  test("if the share sheet refuses the file, a download is tried", async ({ page, table }) => {
    await page.addInitScript(stubInstalledApp, "NotAllowedError");
    await table.open(FINISHED);
    expect(JSON.parse(await table.download(table.action("export"))).id).toBe(FINISHED.id);
  });
});
