import { expect, test } from "./support/play.js";
import { LAST_MOVE, TWO_MOVES } from "./support/records.js";

const STUCK = { position: "0,0,0,0/-/0,0,0,0/- r", dice: "1111" };

/** Stands in for the speaker, the motor and the screen, and counts what is asked of them. */
function stubDevice() {
  const device = (window.device = { tones: [], contexts: [], buzzes: [], wakeLocks: 0, needsGesture: false });
  // As in Safari, only the task of the tap itself counts as a gesture.
  const isGesture = () => ["click", "change", "pointerup", "keydown"].includes(window.event?.type);

  // A machine without a sound card may never get a context running.
  window.AudioContext = class extends AudioContext {
    #index = device.contexts.push("suspended") - 1;
    #isAllowed = false;
    #become = async (state) => void (device.contexts[this.#index] = state);

    get state() {
      return device.contexts[this.#index];
    }

    resume() {
      this.#isAllowed ||= isGesture();
      return this.#isAllowed ? this.#become("running") : new Promise(() => {});
    }

    suspend = () => this.#become("suspended");
    close = () => this.#become("closed");
  };
  OscillatorNode.prototype.start = () => device.tones.push(Date.now());
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = (pattern) => device.buzzes.push(pattern);

  navigator.wakeLock.request = async () => {
    if (device.needsGesture && !isGesture()) throw new DOMException("Permission was denied", "NotAllowedError");
    device.wakeLocks++;
    const lock = { released: false, release: async () => void (lock.released ||= device.wakeLocks-- > 0) };
    addEventListener("visibilitychange", () => document.hidden && lock.release(), true);
    return lock;
  };
}

const device = (page) => page.evaluate(() => window.device);
const expectOf = (page, part) => expect.poll(async () => (await device(page))[part], { intervals: [20] });

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** By key, so that no pop is the second half of a double tap. */
async function popByKey(table, rolls) {
  await table.expectState({ phase: "roll" });
  await table.action("roll").press("Enter");
  await table.expectState({ phase: "roll", rolls });
}

async function toggle(table, setting) {
  await table.page.evaluate(() => (location.hash += "/settings"));
  await table.sheet.getByLabel(setting).press("Space");
  await table.page.keyboard.press("Escape");
  await expect(table.sheet).toBeHidden();
}

test.beforeEach(({ page }) => page.addInitScript(stubDevice));

test("the pop, each hop and the capture are heard, and the pop and the capture felt", async ({
  page,
  table,
  clock,
}) => {
  await table.practise({ position: TWO_MOVES, dice: "3", pace: "normal" });
  await clock.runFor(1000);
  await table.pop();
  await clock.runFor(2000);
  await table.move("12-15");
  await clock.runFor(5000);
  const { tones, buzzes } = await device(page);
  // The tones of one sound are struck at one moment.
  expect(new Set(tones).size).toBe(1 + 3 + 1);
  expect(buzzes).toHaveLength(2);
});

test("the switches of sound and vibration silence them, also after a reload", async ({ page, table }) => {
  await table.practise(STUCK);
  await popByKey(table, "1");
  expect((await device(page)).tones).not.toEqual([]);
  await toggle(table, "Sound");
  await toggle(table, "Vibration");
  await page.reload();
  await popByKey(table, "2");
  expect(await device(page)).toMatchObject({ tones: [], buzzes: [] });
});

test("sound that is turned on in a game that opened muted is heard before any person pops", async ({ page, table }) => {
  await table.storeSettings({ sound: "false" });
  await table.practise({ position: TWO_MOVES, seats: "easy,-,easy,-", pace: "normal" });
  await table.expectState({ rolls: "1" });
  expect(await device(page)).toMatchObject({ tones: [], contexts: [] });
  await toggle(table, "Sound");
  await expectOf(page, "tones").not.toEqual([]);
});

test("audio is given up in the background, and made anew afterwards", async ({ page, table }) => {
  await table.practise(STUCK);
  await popByKey(table, "1");
  await setHidden(page, true);
  await expectOf(page, "contexts").toEqual(["closed"]);
  await setHidden(page, false);
  const { tones } = await device(page);
  await popByKey(table, "2");
  await expectOf(page, "contexts").toEqual(["closed", "running"]);
  await expectOf(page, "tones").not.toEqual(tones);
});

test("audio rests while nothing sounds, and wakes for the next sound", async ({ page, table, clock }) => {
  await table.practise(STUCK);
  await clock.runFor(1000);
  await table.pop();
  await clock.runFor(5000);
  await expectOf(page, "contexts").toEqual(["running"]);
  await clock.runFor(15_000);
  await expectOf(page, "contexts").toEqual(["suspended"]);
  const { tones } = await device(page);
  await table.pop();
  await expectOf(page, "tones").not.toEqual(tones);
});

test("the screen stays awake during a game, and only then", async ({ page, table }) => {
  await table.practise({ position: LAST_MOVE, seats: "human,easy,easy,easy", dice: "3" });
  await expectOf(page, "wakeLocks").toBe(1);
  await setHidden(page, true);
  await expectOf(page, "wakeLocks").toBe(0);
  await setHidden(page, false);
  await expectOf(page, "wakeLocks").toBe(1);
  await page.evaluate(() => (location.hash = "#games"));
  await expectOf(page, "wakeLocks").toBe(0);
  await page.goBack();
  await expectOf(page, "wakeLocks").toBe(1);
  await table.play("26-29");
  await expectOf(page, "wakeLocks").toBe(0);
});

test("a wake lock that is refused outside a gesture is taken at the next tap", async ({ page, table }) => {
  await page.addInitScript(() => (window.device.needsGesture = true));
  await table.practise(STUCK);
  await table.expectState({ phase: "roll" });
  expect((await device(page)).wakeLocks).toBe(0);
  await table.pop();
  await expectOf(page, "wakeLocks").toBe(1);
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
  await page.goto("#/settings");
  await expect(table.sheet.getByLabel("Sound")).toBeVisible();
  await expect(table.sheet.getByLabel("Vibration")).toHaveCount(0);
});

test.describe("in Firefox for Android", () => {
  test.use({ userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0" });

  test("there is no setting for the vibration that it does not make", async ({ page, table }) => {
    await page.goto("#/settings");
    await expect(table.sheet.getByLabel("Sound")).toBeVisible();
    await expect(table.sheet.getByLabel("Vibration")).toHaveCount(0);
  });

  test("the question about keeping the storage is asked at the first game alone", async ({ page, table }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => void (window.wasAsked = true)));
    const asked = [];
    for (const visit of ["./?first", "./?second"]) {
      await page.goto(visit);
      await table.action("start").click();
      await expect(table.game).toBeVisible();
      asked.push(await page.evaluate(() => window.wasAsked ?? false));
    }
    expect(asked).toEqual([true, false]);
  });
});
