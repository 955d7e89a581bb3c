// PYK_MONKEY_GAMES=200 plays more games. A game's number seeds its table, its pops and the monkey.

import { replay } from "./support/cli.js";
import { addStyle, speedUpTimers } from "./support/in-page.js";
import { Monkey } from "./support/monkey.js";
import { expect, loadDie, test } from "./support/play.js";
import { Random } from "./support/random.js";

const GAMES = Number(process.env.PYK_MONKEY_GAMES ?? 2);
const SEATS = ["human,normal,easy,master", "human,-,master,-", "human,human,-,-", "-,normal,human,easy"];
/** Mostly short games, since the monkey takes its time. */
const SHORT = "enterOnOne,headStart,finish:generous";
const RULES = [`mustMove,${SHORT}`, SHORT, `mustCapture,${SHORT}`, `threeTries,start:mine,${SHORT}`, ""];
const SCREENS = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 320, height: 568 },
];

test.use({ hasTouch: true });

for (let seed = 1; seed <= GAMES; seed++) {
  test(`the monkey breaks nothing in game ${seed}`, async ({ page, table }) => {
    test.slow();
    const random = new Random(seed);
    await page.setViewportSize(random.pick(SCREENS));
    await loadDie(page, random.dice(1000));
    await page.addInitScript(addStyle, "#app { opacity: 0 }");
    await page.addInitScript(speedUpTimers, 200);
    await table.storeSettings({
      seats: random.pick(SEATS),
      rules: random.pick(RULES),
      pace: random.pick(["fast", "instant"]),
      autoMove: random.pick([true, false]),
    });
    await page.goto("./");
    await table.action("start").click();
    await expect(page).toHaveURL(/#game\//);

    const monkey = new Monkey(page, random);
    const { record, hooks } = await monkey.playToTheEnd().catch(async (error) => {
      await test.info().attach("last steps", { body: monkey.diary.slice(-30).reverse().join("\n") });
      throw error;
    });
    expect(hooks.position).toContain("29,30,31,32");
    expect(replay(record)).toBe(hooks.position);
  });
}
