import { expect, test } from "./support/hosting.js";
import { lacking, release, stalling } from "./support/site.js";
import { Table } from "./support/table.js";

// These pages throw on purpose, which the usual table does not allow.
const failing = test.extend({ table: ({ page }, use) => use(new Table(page)) });

// The worker's cache would hide a broken deploy.
failing.use({ serviceWorkers: "block" });

const storage = (page) => page.evaluate(() => ({ ...localStorage }));

/** Plays one move, and gives the state of the game and of the storage. */
async function playALittle(table) {
  await table.practise({ position: "0,0,0,5/-/0,0,0,9/- r", dice: "3" });
  await table.play("5-8");
  await table.settled();
  return { state: await table.state(), stored: await storage(table.page) };
}

async function panicAtPop(table) {
  await table.page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("No entropy");
    };
  });
  await table.pop();
}

async function expectFailureMessage(table) {
  await expect(table.alert).toBeInViewport();
  await expect(table.alert).toContainText("Your saved games are safe");
  await expect(table.alert).toContainText("Zapisane gry są bezpieczne");
  await expect(table.alert.getByRole("button", { name: "Reload" })).toBeFocused();
}

async function expectReloadToRecover(table, { state, stored }) {
  expect(await storage(table.page)).toEqual(stored);
  await table.alert.getByRole("button", { name: "Reload" }).click();
  await table.expectState(state);
}

failing("a panic at a pop is explained, and a reload returns to the game", async ({ table }) => {
  const before = await playALittle(table);
  await panicAtPop(table);
  await expectFailureMessage(table);
  await expectReloadToRecover(table, before);
});

failing("a stray error while loading does not use up the message", async ({ page, table, host }) => {
  const slow = stalling(release, ".wasm");
  host.deploy(slow.read);
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.locator(".board")).toBeVisible();
  await page.evaluate(() => reportError(new TypeError("A browser extension has a bug")));
  slow.proceed();
  await expect(table.action("start")).toBeVisible();
  await playALittle(table);
  await panicAtPop(table);
  await expectFailureMessage(table);
});

const cutShort = (read, ending) => async (path) => (await read(path)).subarray(0, path.endsWith(ending) ? 999 : 1e9);

for (const [fault, deploy] of Object.entries({
  "missing wasm": lacking(release, ".wasm"),
  "wasm that is cut short": cutShort(release, ".wasm"),
  "missing script": lacking(release, ".js"),
  "script that is cut short": cutShort(release, ".js"),
})) {
  failing(`a ${fault} is explained, and the game is there once it is mended`, async ({ page, table, host }) => {
    const before = await playALittle(table);
    host.deploy(deploy);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.clearBrowserCache");
    await page.reload();
    await expectFailureMessage(table);
    host.deploy(release);
    await expectReloadToRecover(table, before);
  });
}

failing("a browser without WebAssembly gets the message", async ({ page, table }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expectFailureMessage(table);
});

failing("an error from some other script does not end the game", async ({ page, table }) => {
  await table.practise({ position: "0,0,0,5/-/0,0,0,9/- r", dice: "3" });
  await page.evaluate(() => reportError(new TypeError("A browser extension has a bug")));
  await table.pop();
  await expect(table.moveButton("5-8")).toBeVisible();
});

failing.describe("without JavaScript", () => {
  failing.use({ javaScriptEnabled: false });

  failing("the page says what it needs, in both languages", async ({ page }) => {
    await page.goto("./");
    const message = page.locator("noscript [role=alert]");
    await expect(message).toBeVisible();
    expect(await message.innerText()).toMatch(/needs JavaScript.*potrzebuje JavaScriptu/s);
    const { y, height } = await message.boundingBox();
    expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  });
});
