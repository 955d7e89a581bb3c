import { expect, test } from "./support/play.js";
import { FINISHED, TWO_MOVES, fixtureText, idOf, record, shareFragment, story } from "./support/records.js";

const tally = (added, extended, known) =>
  `New games: ${added}. Brought up to date: ${extended}. Already here: ${known}.`;

const stories = async (table) => (await table.records()).map(story).sort();

async function openImport(table) {
  if (!table.page.url().includes("#games")) await table.page.goto("#games");
  // A key, since a second click in the same place would be taken for a double tap.
  if (await table.sheet.isHidden()) await table.action("import").press("Enter");
}

async function importFile(table, content) {
  await openImport(table);
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await table.sheet.getByLabel("From a file").setInputFiles(file);
}

async function paste(table, text) {
  await openImport(table);
  await table.sheet.getByRole("textbox").fill(text);
  await table.button("Import the link").press("Enter");
}

async function expectImported(table, ...counts) {
  await table.expectNoSheet();
  await expect(table.page.getByRole("status")).toContainText(tally(...counts));
}

test("one game or all go to another device as a file, without duplicates", async ({ table, otherDevice }) => {
  await table.storeGames([record()]);
  await table.open(FINISHED);
  const one = await table.download(table.action("export"));
  await table.visit("#games");
  const all = await table.download(table.action("export-all"));

  await importFile(otherDevice, one);
  await expectImported(otherDevice, 1, 0, 0);
  await importFile(otherDevice, all);
  await expectImported(otherDevice, 1, 0, 1);
  await expect(otherDevice.page.locator(".bookmark")).toHaveCount(2);
  expect(await stories(otherDevice)).toEqual(await stories(table));
});

test("a file or a link that went through an editor or a mail gives the same game", async ({ table }) => {
  const reordered = Object.fromEntries(Object.entries(FINISHED).reverse());
  const edited = `\uFEFF${JSON.stringify(reordered, null, "\t").replaceAll("\n", "\r\n")}`;
  await importFile(table, Buffer.from(edited, "utf16le"));
  await expectImported(table, 1, 0, 0);
  await importFile(table, edited);
  await expectImported(table, 0, 0, 1);
  const link = fixtureText("link.txt").trim();
  for (const text of [`Look (${link}).`, encodeURIComponent(link)]) {
    await paste(table, text);
    await table.expectState({ phase: "over" });
  }
  expect(await stories(table)).toEqual([story(FINISHED)]);
  await importFile(table, fixtureText("many-games.json"));
  await expectImported(table, 2, 0, 1);
});

test("anything else is refused with its cause, and stores nothing", async ({ table }) => {
  const changed = (fields) => JSON.stringify(record(fields));
  for (const [content, cause] of [
    ["", "it is empty"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0, 0xfe]), "not a text file"],
    [Buffer.from(changed({ names: ["Jörg", "", "", ""] }), "latin1"), "Latin-1"],
    [changed({ format: 99 }), "newer version"],
    [changed({ plays: "oa" }), "pop 2 is not a legal move"],
  ]) {
    await importFile(table, content);
    await expect(table.sheet.getByRole("alert")).toContainText(cause);
  }
  // Made in the page, which spares sending it there.
  await table.sheet.getByLabel("From a file").evaluate((input) => {
    const picked = new DataTransfer();
    picked.items.add(new File([new Uint8Array(17_000_000).fill(32)], "huge.json"));
    input.files = picked.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(table.sheet.getByRole("alert")).toContainText("larger than 16 MB");
  expect(await table.saves()).toEqual({});
});

test("a file of millions of small things is refused, in little memory", async ({ page, table }) => {
  await page.addInitScript(() => {
    for (const way of ["instantiate", "instantiateStreaming"]) {
      const instantiate = WebAssembly[way];
      WebAssembly[way] = async (...parts) => {
        const made = await instantiate(...parts);
        window.wasmMemory = (made.instance ?? made).exports.memory;
        return made;
      };
    }
  });
  await openImport(table);
  for (const [before, after, cause] of [
    ['{"format":3,"games":[', "]}", "more than 25"],
    ['{"format":3,"games":[],"extras":{"people":[', "]}}", "2 MB"],
    ['{"format":3,"changes":[', "]}", "4 MB"],
  ]) {
    await table.sheet.getByLabel("From a file").evaluate(
      (input, [before, after]) => {
        const picked = new DataTransfer();
        picked.items.add(new File([before, '{"":0},'.repeat(2_200_000), "0", after], "many.json"));
        input.files = picked.files;
        input.dispatchEvent(new Event("change", { bubbles: true }));
      },
      [before, after],
    );
    await expect(table.sheet.getByRole("alert")).toContainText(cause);
  }
  expect(await page.evaluate(() => window.wasmMemory.buffer.byteLength)).toBeLessThan(200e6);
});

test("one bad game in a file is reported, and the others come in", async ({ table }) => {
  await importFile(table, JSON.stringify({ format: 1, games: [record({ id: idOf(2), plays: "a" }), record()] }));
  await table.expectNoSheet();
  await expect(table.alert).toContainText(`${tally(1, 0, 0)} Refused: 1.`);
  expect(await stories(table)).toEqual([story(record())]);
});

test("a shared link continues the game on another device", async ({ context, page, table, otherDevice }) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open(record({ plays: "C" }));
  await table.fromMenu("Share this game");
  await table.button("Copy link").click();
  await expect(table.sheet.getByRole("status")).toContainText("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(table.sheet.getByRole("textbox")).toHaveCount(0);

  await otherDevice.page.goto(`${link}).`);
  await otherDevice.expectState({ phase: "move", die: "3", position: TWO_MOVES });
  await otherDevice.move("5-8");
  await otherDevice.page.goto(link);
  await expect(otherDevice.page.getByRole("status")).toContainText("an earlier moment of a game that you have");
  await otherDevice.expectState({ phase: "move", die: "3", position: TWO_MOVES });
  expect((await otherDevice.records()).map(({ plays }) => plays).sort()).toEqual(["C", "o"]);

  await otherDevice.page.goto(link.slice(0, -40));
  await expect(otherDevice.alert).toContainText("cut short");
});

test("the system's share sheet gets a short link, and ours steps in if it fails", async ({ page, table, baseURL }) => {
  await page.addInitScript(() => {
    // A browser that cannot paint the podium shares the link alone.
    HTMLCanvasElement.prototype.getContext = () => null;
    navigator.share = async ({ url }) => {
      if (window.shared) throw new DOMException("Permission denied", "NotAllowedError");
      window.shared = url;
    };
  });
  await table.open(FINISHED);
  await table.action("share").press("Enter");
  const link = await (await page.waitForFunction(() => window.shared)).jsonValue();
  const sent = Buffer.from(link.slice(`${baseURL}#game=`.length), "base64url").toString();
  expect(sent).toContain(`"plays":"${FINISHED.plays}"`);
  expect(link.length).toBeLessThan(2000);
  await expect(table.sheet).toBeHidden();

  await table.action("share").press("Enter");
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied"))));
  await table.press(table.button("Copy link"));
  await expect(table.sheet.getByRole("textbox")).toHaveValue(link);
});

test("a name with markup stays text on every screen", async ({ page, table }) => {
  const name = "<img src>{0}|$&";
  const game = { ...FINISHED, names: [name, "", "", ""] };
  await page.goto(shareFragment(game));
  await table.expectState({ phase: "over" });
  for (const screen of [
    `game/${game.id}`,
    `game/${game.id}/position`,
    `review/${game.id}`,
    "games",
    "statistics",
    "family",
  ]) {
    await table.visit(`#${screen}`);
    await expect(page.locator(screen.endsWith("position") ? "dialog" : "main")).toContainText(name);
    await expect(page.locator("img")).toHaveCount(0);
  }
});
