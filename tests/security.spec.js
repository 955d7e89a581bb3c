import { expect, test, visit } from "./support/hosting.js";

function recordViolations() {
  window.violations = [];
  addEventListener("securitypolicyviolation", (event) =>
    window.violations.push(`${event.effectiveDirective} ${event.blockedURI}`),
  );
}

const violations = (page) => page.evaluate(() => window.violations);

test.beforeEach(({ page }) => page.addInitScript(recordViolations));

test("no screen asks for anything outside the site or breaks the security policy", async ({ page, table, host }) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await visit(page);
  await table.practise({ position: "20,30,31,32/-/0,0,0,9/- r", seats: "human,-,master,-", dice: "3" });
  await table.pop();
  await table.action("hint").click();
  await table.playOut();
  await table.download(table.action("export"));
  await table.action("review").click();
  await expect(page.locator("[data-review]:not([aria-busy])")).toBeVisible();
  for (const screen of ["#games/import", "#statistics/settings", "#/help"]) {
    await page.goto(screen);
    await expect(table.sheet).toBeVisible();
  }

  expect(requests.filter((url) => url.includes(".wasm"))).not.toEqual([]);
  expect(requests.filter((url) => !url.startsWith(host.url) && !url.startsWith("blob:"))).toEqual([]);
  expect(await violations(page)).toEqual([]);
});

test("the security policy blocks injected scripts", async ({ page }) => {
  await visit(page);
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.wasRun = true" }));
    document.body.insertAdjacentHTML("beforeend", '<img src="missing.png" onerror="window.wasRun = true">');
  });
  await expect.poll(() => violations(page)).toEqual(["script-src-elem inline", "script-src-attr inline"]);
  expect(await page.evaluate(() => window.wasRun)).toBeUndefined();
});
