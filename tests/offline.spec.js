import { expect, test, visit } from "./support/hosting.js";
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
      for (const address of ["./", "index.html", "./?utm_source=chat", "index.html?a=b#", "lost/in/a/folder"]) {
        await page.goto(address);
        await expect(table.action("start"), address).toBeVisible();
      }
    });
  });
}

test("another site in a folder below the game's stays reachable", async ({ page, host, table }) => {
  host.deploy(async (path) => (path === "recipes/cake.html" ? Buffer.from("<h1>Cake</h1>") : release(path)));
  await visit(page);
  await page.goto("recipes/cake.html");
  await expect(page.getByRole("heading")).toHaveText("Cake");
  await page.goto("recipes/no-such-page.html");
  await expect(table.action("start")).toBeVisible();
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
