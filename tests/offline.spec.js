import { filesIn } from "../scripts/site/files.js";
import { expect, installed, started, test, visit } from "./support/hosting.js";
import { playOn } from "./support/in-page.js";
import { loadDie } from "./support/play.js";
import { counting, DIST, lacking, release, stalling } from "./support/site.js";

test("after one visit, a person and three Masters play a whole game with no server", async ({
  page,
  table,
  goOffline,
}) => {
  await loadDie(page);
  await visit(page);
  await table.storeSettings({ seats: "human,master,master,master", pace: "instant" });
  await goOffline();

  await page.reload();
  await table.action("start").click();
  await table.pop();
  expect(await page.evaluate(playOn, 80)).not.toBe("over");
  const midGame = await table.state();
  await page.reload();
  await table.expectState(midGame);

  expect(await page.evaluate(playOn)).toBe("over");
  expect((await table.state()).position).toContain("29,30,31,32");
  await table.action("review").click();
  await expect(page.locator("[data-chart]")).toBeVisible();
});

for (const subPath of ["/", "/a/deep/gra%20w%20pyk/"]) {
  test.describe(`under ${subPath}`, () => {
    test.use({ subPath });

    test("every address of the page works offline", async ({ page, table, goOffline }) => {
      await visit(page, "./?from=a-friend");
      await goOffline();
      for (const address of ["./", "index.html", "./?utm_source=chat", "index.html?a=b#"]) {
        await page.goto(address);
        await started(page);
        await expect(table.action("start"), address).toBeVisible();
      }
    });
  });
}

test("Back works on an address that a chat app has added a query to", async ({ page, table }) => {
  await visit(page, "./?fbclid=1#games");
  await page.getByRole("button", { name: "First screen" }).click();
  await expect(table.action("start")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveTitle(/My games/);
});

test.describe("at a domain's root", () => {
  test.use({ subPath: "/" });

  test("only the game's own page is answered with the game", async ({ page, host }) => {
    host.deploy(async (path) => (["blog/", "about", "cake.html"].includes(path) ? Buffer.from(path) : release(path)));
    await visit(page);
    for (const [path, status] of Object.entries({ "blog/": 200, about: 200, "cake.html": 200, "no/such": 404 })) {
      const response = await page.goto(path);
      expect([response.url(), response.status(), response.fromServiceWorker()]).toEqual([
        host.url + path,
        status,
        false,
      ]);
    }
  });
});

test("one language comes before the first screen, and all of them work offline", async ({ page, goOffline }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/\w+\.ftl/) ?? [])));
  await visit(page, "./#/language");
  expect(fetched).toEqual(["en.ftl"]);
  await goOffline();
  for (const [tag, name] of Object.entries({ pl: "Polski", uk: "Українська" })) {
    await page.goto("./#/language");
    await page.getByRole("dialog").getByLabel(name).click();
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
  }
  await page.reload();
  await started(page);
  await expect(page).toHaveTitle(/[а-я]/);
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /[а-я]/);
});

test("a cache that was emptied is filled again at the next visit", async ({ page, table, goOffline }) => {
  const cachedFiles = async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  };
  await visit(page);
  const files = await page.evaluate(cachedFiles);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(() => page.evaluate(cachedFiles)).toBe(files);
  await goOffline();
  await page.reload();
  await expect(table.action("start")).toBeVisible();
});

for (const address of ["./", "index.html?from=a-friend#/help"]) {
  test(`a first visit to ${address} downloads each file once`, async ({ page, host }) => {
    const { read, asked } = counting(release);
    host.deploy(read);
    await visit(page, address);
    const isKept = (path) => path !== "service-worker.js" && !path.startsWith("screenshots/");
    const needed = filesIn(DIST).filter((path) => isKept(path) && !path.includes("live-worker"));
    expect(asked.filter(isKept).sort()).toEqual(needed.sort());
  });
}

/** Opens the page, and waits until its first install has failed for want of one file. */
async function failFirstInstall(page, host) {
  const slow = stalling(lacking(release, "uk.ftl"), "uk.ftl");
  host.deploy(slow.read);
  await page.goto("./");
  await slow.requested;
  await page.evaluate(async () => (window.first = (await navigator.serviceWorker.getRegistration()).installing));
  slow.proceed();
  await expect.poll(() => page.evaluate(() => window.first.state)).toBe("redundant");
}

test("a first install that fails is tried again by itself", async ({ page, table, host, goOffline }) => {
  await failFirstInstall(page, host);
  host.deploy(release);
  await installed(page);
  await goOffline();
  await page.reload();
  await expect(table.action("start")).toBeVisible();
});

for (const [occasion, announce] of Object.entries({
  "the network returns": () => dispatchEvent(new Event("online")),
  "the page is shown again": () => document.dispatchEvent(new Event("visibilitychange")),
})) {
  test(`a first install that fails is tried again at once when ${occasion}`, async ({ page, host }) => {
    // No pause ever ends.
    await page.addInitScript(() => {
      const startTimer = setTimeout.bind(window);
      window.setTimeout = (task, delay) => (delay >= 1000 ? 0 : startTimer(task, delay));
    });
    await failFirstInstall(page, host);
    host.deploy(release);
    await page.evaluate(announce);
    await installed(page);
  });
}

test("a file that hangs during the first install is asked for again", async ({ page, host }) => {
  const hung = stalling(release, "uk.ftl");
  host.deploy(hung.read);
  await page.goto("./");
  await hung.requested;
  host.deploy(release);
  await installed(page);
});
