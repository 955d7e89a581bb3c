// What the page does for every control: one gesture is one click.

import { expect, test } from "./support/play.js";
import { middleOf } from "./support/table.js";

test.use({ hasTouch: true });

/** Puts a button over the app, and gives its middle. */
async function addButton(page, attributes = "") {
  await page.goto("./#games");
  await page.waitForSelector("html[data-started]");
  await page.evaluate((attributes) => {
    const place = "position: fixed; z-index: 99; inset: 300px auto auto 100px; width: 200px; height: 100px";
    document.body.insertAdjacentHTML("beforeend", `<button id="probe" style="${place}" ${attributes}>0</button>`);
    document.getElementById("probe").onclick = ({ target }) => target.textContent++;
  }, attributes);
  return { x: 200, y: 350 };
}

const expectClicks = (page, count) => expect(page.locator("#probe")).toHaveText(String(count));

for (const [kind, attributes, clicks] of [
  ["a button", "", 1],
  ["a button that is meant to repeat", "data-repeats", 2],
]) {
  test(`a double tap and a held Enter on ${kind} count ${clicks}`, async ({ page, clock }) => {
    const { x, y } = await addButton(page, attributes);
    await page.touchscreen.tap(x, y);
    await clock.runFor(140);
    await page.touchscreen.tap(x + 5, y);
    await expectClicks(page, clicks);

    await page.locator("#probe").focus();
    await page.keyboard.down("Enter");
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await expectClicks(page, 2 * clicks);

    await clock.runFor(300);
    await page.touchscreen.tap(x, y);
    await expectClicks(page, 2 * clicks + 1);
  });
}

test("the second half of a double tap leaves the focus where the first put it", async ({ page, table, clock }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("./#/red");
  await table.button("New person").waitFor();
  await clock.runFor(1000);
  const middle = await middleOf(table.button("New person"));
  await page.touchscreen.tap(...middle);
  await clock.runFor(140);
  await expect(table.sheet.getByLabel("Name")).toBeFocused();
  await page.touchscreen.tap(...middle);
  await clock.runFor(140);
  await expect(table.sheet.getByLabel("Name")).toBeFocused();
});

test("a tap counts, once, while another finger rests on the screen", async ({ page }) => {
  const tapping = { ...(await addButton(page)), id: 2 };
  const resting = { x: 20, y: 700, id: 1 };
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [resting]);
  await touch("touchStart", [resting, tapping]);
  await touch("touchEnd", [tapping]);
  await expectClicks(page, 1);
  await touch("touchEnd", []);
  await expectClicks(page, 1);
});
