import { expect, started, test, visit } from "./support/hosting.js";
import { playOn } from "./support/in-page.js";
import { loadDie } from "./support/play.js";
import { release } from "./support/site.js";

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
  await expect(table.game).toHaveAttribute("data-rolls", "0");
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
