import { expect, runUntil, test } from "./support/play.js";
import { LAST_MOVE, TWO_MOVES } from "./support/records.js";

/** Stands in for the speaker, the motor and the screen, and counts what is asked of them. */
function stubDevice() {
  const device = (window.device = { tones: [], buzzes: [], wakeLocks: 0 });
  // A machine without a sound card may never get a context running.
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
  OscillatorNode.prototype.start = () => device.tones.push(Date.now());
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = (millis) => device.buzzes.push(millis);
  navigator.wakeLock.request = async () => {
    device.wakeLocks++;
    return { release: async () => device.wakeLocks-- };
  };
}

const device = (page) => page.evaluate(() => window.device);

test.beforeEach(({ page }) => page.addInitScript(stubDevice));

test("the pop, each hop and the capture are heard, and the pop and the capture felt", async ({
  page,
  table,
  clock,
}) => {
  await table.practise({ position: TWO_MOVES, dice: "3", pace: "normal" });
  await runUntil(table, { phase: "roll" }, 300);
  await table.pop();
  await clock.runFor(1000);
  await table.move("12-15");
  await runUntil(table, { phase: "roll" }, 500);
  const { tones, buzzes } = await device(page);
  // The tones of one sound are struck at one moment.
  expect(new Set(tones).size).toBe(1 + 3 + 1);
  expect(buzzes).toHaveLength(2);
});

test("mute and the vibration switch silence them, also after a reload", async ({ page, table }) => {
  await table.practise({ position: "0,0,0,0/-/0,0,0,0/- r", dice: "11" });
  await table.pop();
  expect((await device(page)).tones).not.toEqual([]);
  await table.fromMenu("Mute");
  await table.button("Settings").click();
  await expect(table.sheet.getByLabel("Sound")).not.toBeChecked();
  await table.sheet.getByLabel("Vibration").uncheck();
  await table.closeSheet();
  await page.reload();
  await table.pop();
  await table.expectState({ phase: "roll", rolls: "2" });
  expect(await device(page)).toMatchObject({ tones: [], buzzes: [] });
});

test("the screen stays awake during a game, and only then", async ({ page, table }) => {
  const expectWakeLocks = (count) => expect.poll(async () => (await device(page)).wakeLocks).toBe(count);
  await table.practise({ position: LAST_MOVE, dice: "3" });
  await expectWakeLocks(1);
  await table.fromMenu("New game");
  await expectWakeLocks(0);
  await table.action("continue").click();
  await expectWakeLocks(1);
  await table.play("26-29");
  await expectWakeLocks(0);
});

test("a browser with no sound, vibration or wake lock plays all the same", async ({ page, table }) => {
  await page.addInitScript(() => {
    delete window.AudioContext;
    delete navigator.vibrate;
    delete Navigator.prototype.vibrate;
    delete Navigator.prototype.wakeLock;
  });
  await table.practise({ position: LAST_MOVE, dice: "3" });
  await table.play("26-29");
  await table.expectState({ phase: "over" });
  await table.fromMenu("Settings");
  await expect(table.sheet.getByLabel("Sound")).toBeVisible();
  await expect(table.sheet.getByLabel("Vibration")).toHaveCount(0);
});
