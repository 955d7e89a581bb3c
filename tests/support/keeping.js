// What the tests of storage do to a browser, and ask of it.

import { expect } from "./fixtures.js";
import { idOf, record } from "./records.js";

export const gameOf = (number, name) => record({ id: idOf(number), names: [name, "", "", ""], plays: "C" });

export const listed = (page) => page.locator(".bookmark");

/** All that the site has in IndexedDB, as one text. It creates no database. */
const mirrorText = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === "pyk:mirror")) return "";
    const database = await answer(indexedDB.open("pyk:mirror"));
    const [name] = database.objectStoreNames;
    const entries = await answer(database.transaction(name).objectStore(name).getAll());
    database.close();
    return entries.join().replaceAll("\\", "");
  });

/** Waits until the mirror has committed `text`, or has let go of it. */
export const mirrored = (page, text, isThere = true) =>
  expect.poll(async () => (await mirrorText(page)).includes(text), { intervals: [20] }).toBe(isThere);

/** Leaves not one character of room, and no cache to give way. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("pyk:cache:")) localStorage.removeItem(key);
    let ballast = localStorage.getItem("ballast") ?? "";
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("ballast", ballast + "x".repeat(size));
        ballast += "x".repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });

export const withoutIndexedDb = (context) => context.addInitScript(() => delete window.indexedDB);

export async function importText(table, text) {
  await table.visit("#games/import");
  await table.sheet.locator("[type=file]").setInputFiles({ name: "pyk.json", mimeType: "", buffer: Buffer.from(text) });
}

export async function exportAll(table) {
  await table.visit("#games");
  return JSON.parse(await table.download(table.action("export-all")));
}
