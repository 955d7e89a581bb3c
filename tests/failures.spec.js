import { AFTER_A_HANG, expect, started, test } from "./support/hosting.js";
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

const NOT_LOADED = "Pyk! could not load. Your saved games are safe. Check the connection";
const STOPPED = "Pyk! has stopped because of a fault of its own. Your saved games are safe.";
/** Where the panic of `panicAtPop` is, and what it says. */
const OUR_PANIC = /panicked at .*browser.dice\.rs:\d+:\d+:\s*the browser should have a random generator/;

async function expectFailure(table, message, cause, button = "Try again") {
  await expect(table.alert).toBeInViewport();
  await expect(table.alert).toContainText(message);
  await expect(table.alert.locator(".aside")).toContainText(cause);
  await expect(table.action("reload")).toBeFocused();
  await expect(table.action("reload")).toHaveAccessibleName(button);
}

async function expectReloadToRecover(table, { state, stored }) {
  expect(await storage(table.page)).toEqual(stored);
  await table.action("reload").click();
  await table.expectState(state);
}

failing(
  "a panic is named, can be copied with the version, and a reload returns to the game",
  async ({ page, table }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    const before = await playALittle(table);
    await panicAtPop(table);
    await expectFailure(table, STOPPED, OUR_PANIC, "Reload");
    await expect(table.alert).not.toContainText("connection");

    await table.action("copy").click();
    await expect(table.action("copy")).toHaveText("Copied");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(OUR_PANIC);
    expect(copied).toMatch(/Pyk! \d+\.\d+\.\d+-[0-9a-f]{16}/);
    await expectReloadToRecover(table, before);
  },
);

failing("a stray error while loading is not taken for a failure", async ({ page, host }) => {
  const slow = stalling(release, ".wasm");
  host.deploy(slow.read);
  await page.goto("./", { waitUntil: "commit" });
  await slow.requested;
  await expect(page.locator(".board")).toBeVisible();
  await page.evaluate(() => reportError(new TypeError("A browser extension has a bug")));
  await expect(page.locator(".failure")).toHaveCount(0);
  slow.proceed();
  await started(page);
});

const cutShort = (read, ending) => async (path) => (await read(path)).subarray(0, path.endsWith(ending) ? 999 : 1e9);

for (const [fault, [deploy, cause]] of Object.entries({
  "missing wasm": [lacking(release, ".wasm"), /WebAssembly|wasm/i],
  "wasm that is cut short": [cutShort(release, ".wasm"), "CompileError"],
  "missing script": [lacking(release, ".js"), /pyk-web.*\.js/],
  "script that is cut short": [cutShort(release, ".js"), "SyntaxError"],
  "lack of every language": [lacking(release, ".ftl"), "locales/en.ftl: 404"],
})) {
  failing(`a ${fault} is explained, and the game is there once it is mended`, async ({ page, table, host }) => {
    const before = await playALittle(table);
    host.deploy(deploy);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.clearBrowserCache");
    await page.reload();
    await expectFailure(table, NOT_LOADED, cause);
    host.deploy(release);
    await expectReloadToRecover(table, before);
  });
}

/** Requests for these files get no answer, ever. Gives the step after which new requests do. */
function hang(host, ending) {
  host.deploy(stalling(release, ending).read);
  return () => host.deploy(release);
}

for (const [file, ending] of Object.entries({ wasm: ".wasm", script: ".js" })) {
  failing(`the app's ${file} hangs, and Try again brings it`, async ({ page, table, host }) => {
    const mend = hang(host, ending);
    await page.goto("./", { waitUntil: "commit" });
    await expect(table.action("reload")).toBeVisible(AFTER_A_HANG);
    await expectFailure(table, NOT_LOADED, new RegExp(`${ending}: .*nothing has arrived`));
    mend();
    await table.action("reload").click();
    await started(page);
  });
}

const NO_LANGUAGE = "That language could not be fetched";
const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

failing("a language that fails can be chosen again, and a reload still plays", async ({ page, table, host }) => {
  host.deploy(lacking(release, "pl.ftl"));
  await page.goto("./#/language");
  await table.sheet.getByLabel("Polski").click();
  await expect(table.sheet).toContainText(NO_LANGUAGE);
  await expect(table.sheet.getByLabel("English")).toBeChecked();

  await page.reload();
  await expect(table.sheet).toContainText(NO_LANGUAGE);
  await expect(table.sheet.getByLabel("English")).toBeChecked();
  await expectLanguage(page, "en");

  host.deploy(release);
  await table.sheet.getByLabel("Polski").click();
  await expectLanguage(page, "pl");
  await expect(table.sheet.getByLabel("Polski")).toBeChecked();
  await table.expectNoProblem();
});

failing.describe("in a Swedish browser", () => {
  failing.use({ locale: "sv-SE" });

  for (const [missing, instead] of Object.entries({ pl: "sv", "pl sv": "en", "pl sv en fi de": "uk" })) {
    failing(`without ${missing}, a player who chose Polish gets ${instead}`, async ({ page, table, host }) => {
      await table.storeSettings({ language: "pl" });
      host.deploy(missing.split(" ").reduce((read, tag) => lacking(read, `${tag}.ftl`), release));
      await page.goto("./");
      await started(page);
      await expectLanguage(page, instead);
      await expect(table.alert).toHaveText(/\S/);
    });
  }
});

failing("a language that hangs gives way to another, and Try again brings it", async ({ page, table, host }) => {
  await table.storeSettings({ language: "pl" });
  const mend = hang(host, "pl.ftl");
  await page.goto("./");
  await expect(table.alert).toContainText(NO_LANGUAGE, AFTER_A_HANG);
  mend();
  await table.button("Try again").click();
  await expect(table.action("start")).toContainText("Graj");
  await table.expectNoProblem();
});

failing("a puzzle book that hangs is explained, and Try again brings it", async ({ page, table, host }) => {
  const mend = hang(host, "puzzles.txt");
  await page.goto("./#puzzles");
  await expect(table.alert).toContainText("The puzzles could not be fetched", AFTER_A_HANG);
  mend();
  await table.button("Try again").click();
  await expect(page.locator("[data-puzzle]")).toBeVisible();
});

failing("a failure is told in the player's language", async ({ page, table, host }) => {
  await table.storeSettings({ language: "pl" });
  host.deploy(lacking(release, ".ftl"));
  await page.goto("./");
  await expectFailure(table, "Zapisane gry są bezpieczne", "locales/pl.ftl", "Spróbuj ponownie");
});

for (const [lack, pretend] of Object.entries({
  "has no WebAssembly": () => delete window.WebAssembly,
  "has no dialogs": () => delete window.HTMLDialogElement,
  "cannot compile the wasm": () => {
    const refuse = function () {
      throw new WebAssembly.CompileError("invalid value type 'externref'");
    };
    Object.assign(WebAssembly, { Module: refuse, instantiate: refuse, instantiateStreaming: refuse });
  },
})) {
  failing(`a browser that ${lack} is told which versions can play`, async ({ page, table }) => {
    await page.addInitScript(pretend);
    await page.goto("./");
    await expect(table.alert).toHaveText(/too old.*Safari 16, Chrome 97, Firefox 102 or later/);
    await expect(table.alert).toBeInViewport();
  });
}

const AGAINST_MASTER = { position: "0,0,5,12/-/0,0,3,9/- y", seats: "human,-,master,-", dice: "2" };

failing("a worker that dies is started again, and answers what it was asked", async ({ table, host }) => {
  let starts = 0;
  const dying = Buffer.from('onmessage = () => { throw new Error("Out of memory") }');
  host.deploy((path) => (path === "worker.js" && ++starts === 1 ? dying : release(path)));
  // Without the HTTP cache, each start asks the host.
  await table.page.route("**/worker.js*", (route) => route.continue());
  await table.practise(AGAINST_MASTER);
  await table.expectState({ phase: "roll", rolls: "1" });
  expect(starts).toBe(2);
  await table.expectNoProblem();
});

failing("a worker that cannot start is explained, and nothing is lost", async ({ page, table, host }) => {
  host.deploy(lacking(release, "worker_bg.wasm"));
  await table.practise(AGAINST_MASTER);
  await expect(table.alert).toHaveText(/\S/);
  await expect(page.locator(".failure")).toHaveCount(0);
  await table.expectState({ position: AGAINST_MASTER.position, die: "2" });
  host.deploy(release);
  await page.reload();
  await table.expectState({ phase: "roll", rolls: "1" });
});

for (const file of ["worker.js", "worker_bg.wasm"]) {
  failing(`a worker whose ${file} hangs is explained, and Try again starts it`, async ({ table, host }) => {
    const mend = hang(host, file);
    await table.practise(AGAINST_MASTER);
    await expect(table.alert).toContainText("could not be started", AFTER_A_HANG);
    mend();
    await table.button("Try again").click();
    await table.expectState({ phase: "roll", rolls: "1" });
  });
}

failing("an error from some other script does not end the game", async ({ page, table }) => {
  await table.practise({ position: "0,0,0,5/-/0,0,0,9/- r", dice: "3" });
  await page.evaluate(() => reportError(new TypeError("A browser extension has a bug")));
  await table.pop();
  await expect(table.moveButton("5-8")).toBeVisible();
});

failing.describe("without JavaScript", () => {
  failing.use({ javaScriptEnabled: false });

  failing("the page says what it needs, in every language", async ({ page }) => {
    await page.goto("./");
    const message = page.locator("noscript [role=alert]");
    await expect(message).toBeVisible();
    expect(await message.innerText()).toMatch(/needs JavaScript.*potrzebuje JavaScriptu/s);
    const { y, height } = await message.boundingBox();
    expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  });
});
