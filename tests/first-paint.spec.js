import { expect, test } from "./support/hosting.js";
import { release, stalling } from "./support/site.js";

/** What has moved on the screen since the page began to load. */
async function layoutShifts() {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().flatMap(({ sources }) => sources.map(({ node }) => node?.className ?? "removed"));
}

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [1280, 800],
]) {
  test(`at ${width}×${height} the board is painted before the wasm, and stays put`, async ({ page, host, table }) => {
    const slow = stalling(release, ".wasm");
    host.deploy(slow.read);
    await page.setViewportSize({ width, height });
    await page.goto("./", { waitUntil: "commit" });

    const artwork = page.locator('.board use[href="#board"]');
    await expect(artwork).toBeInViewport({ ratio: 0.9 });
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
    await expect(table.action("start")).toHaveCount(0);
    const early = await artwork.boundingBox();
    expect(early.width).toBeGreaterThan(Math.min(width, height) / 2);

    slow.proceed();
    await expect(page.getByText("Ready to play offline.")).toBeVisible();
    expect(await artwork.boundingBox()).toEqual(early);
    expect(await page.evaluate(layoutShifts)).toEqual([]);
  });
}
