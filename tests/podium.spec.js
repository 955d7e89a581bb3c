import { readFile } from "node:fs/promises";

import { layoutFaults } from "./support/layout.js";
import { expect, test } from "./support/play.js";
import { FINISHED } from "./support/records.js";

const RED_WINS = { position: "28,30,31,32/0,3,9,32/0,0,30,31/0,1,4,11 r", seats: "human,easy,easy,easy", dice: "1" };

test("Share gives the system's sheet a picture and the game's link, during the tap", async ({ page, table }) => {
  await page.addInitScript(() => {
    navigator.canShare = ({ files }) => files.length === 1;
    navigator.share = async (data) => void (window.shared = { ...data, isInTap: navigator.userActivation.isActive });
  });
  await table.practise(RED_WINS);
  await table.play("28-29");
  await table.press(table.action("share"));
  await page.waitForFunction(() => window.shared);
  const { url, ...seen } = await page.evaluate(async () => {
    const { files, url, isInTap } = window.shared;
    const picture = await createImageBitmap(files[0]);
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const at = (x, y) => [...pen.getImageData(x, y, 1, 1).data].slice(0, 3);
    const hasWhite = (...area) => new Uint32Array(pen.getImageData(...area).data.buffer).includes(0xffffffff);
    const [step, fur, hasName] = [at(415, 780), at(415, 385), hasWhite(320, 535, 190, 40)];
    return { url, isInTap, type: files[0].type, step, fur, hasName };
  });
  expect(url).toContain("#game=");
  expect(seen).toEqual({ isInTap: true, type: "image/png", step: [234, 75, 80], fur: [249, 138, 46], hasName: true });
  await table.expectNoProblem();
});

test("without a share sheet the picture is downloaded, and the notice tells of the link", async ({ page, table }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => false;
    navigator.clipboard.writeText = async (text) => {
      if (window.copied) throw new DOMException("Denied", "NotAllowedError");
      window.copied = text;
    };
  });
  await table.open(FINISHED);
  const [download] = await Promise.all([page.waitForEvent("download"), table.press(table.action("share"))]);
  expect(download.suggestedFilename()).toBe(`pyk-${FINISHED.id}.png`);
  expect(await readFile(await download.path(), "latin1")).toMatch(/^.PNG/);
  await expect(page.locator(".notice")).toContainText("Picture downloaded, and the game’s link copied.");
  const link = await page.evaluate(() => window.copied);
  expect(link).toContain("#game=");

  await table.press(table.action("share"));
  await expect(table.sheet.getByRole("textbox")).toHaveValue(link);
  await expect(table.sheet.getByRole("alert")).toContainText("did not let the link be copied");
});

for (const locale of ["en", "pl", "fi", "sv", "de", "uk"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("the podium has one main action, fits a small phone, and Done leaves it", async ({ page, table }) => {
      await table.open(FINISHED);
      await expect(page.locator(".results .primary")).toHaveCount(1);
      for (const hook of ["rematch", "play-on", "series", "share", "review", "export", "done"]) {
        await expect(table.action(hook)).toBeInViewport({ ratio: 0.99 });
      }
      await page.locator(".results").evaluate((results) => Promise.all(results.getAnimations().map((a) => a.finished)));
      expect(await layoutFaults(page)).toEqual([]);
      await table.press(table.action("done"));
      await expect(table.action("start")).toBeVisible();
    });
  });
}
