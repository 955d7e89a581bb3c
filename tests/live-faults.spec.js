// Play across devices when relays and devices come and go, against each real relay.

import { expect, invite, join, letHostBegin, offerSeat, test } from "./support/devices.js";
import { pickKind } from "./support/home.js";
import { loadDie } from "./support/play.js";
import { Random } from "./support/random.js";
import { RELAY_KINDS } from "./support/relays.js";
import { release, serveSite } from "./support/site.js";

/** Red needs three ones to win, and yellow needs more. */
const SHORT_RACE = { position: "26,30,31,32/-/20,30,31,32/- r", dice: "11111" };

const expectStatus = (table, text) => expect(table.page.locator(".remote .table-status")).toHaveText(text);
const switchOff = (table) => table.page.goto("about:blank");

async function expectOneFinishedGame(tables) {
  const games = [];
  for (const table of tables) {
    await table.expectState({ phase: "over" });
    const records = await table.records();
    games.push(records.map(({ id, opening, plays }) => ({ id, opening, plays })));
  }
  expect(games).toEqual(tables.map(() => [games[0][0]]));
}

/** The host is red, and yellow's seat is open. */
async function layTable(newDevice, relays, game = SHORT_RACE) {
  const [host, guest] = [await newDevice(relays), await newDevice()];
  await host.practise(game);
  return { host, guest, link: await offerSeat(host, "y") };
}

for (const kind of RELAY_KINDS) {
  test.describe(kind, () => {
    test("three devices and a bot play a whole game", async ({ newDevice, startRelay }) => {
      test.slow();
      const tables = [await newDevice([await startRelay({ kind })]), await newDevice(), await newDevice()];
      const [host, ...guests] = tables;
      for (const [index, { page }] of tables.entries()) await loadDie(page, new Random(`device ${index}`).dice(200));
      await host.page.goto("./");
      await pickKind(host, "quick");
      const link = await invite(host);
      await host.press(host.sheet.locator(".chairs .blue button"));
      await expect(host.sheet.locator(".chairs .open")).toHaveCount(2);
      await Promise.all(guests.map((guest) => join(guest, link)));
      await host.expectNoSheet();

      await Promise.all(tables.map((table) => table.playOut()));
      await expectOneFinishedGame(tables);
      for (const table of tables) {
        await expect(table.game).toHaveAttribute("data-seats", "human,human,human,normal");
        await table.expectNoProblem();
      }
    });

    test("a game outlives one relay, and waits for the last to come back", async ({ newDevice, startRelay }) => {
      const [first, last] = [await startRelay({ kind }), await startRelay({ kind })];
      const { host, guest, link } = await layTable(newDevice, [first, last]);
      await join(guest, link);
      await host.expectNoSheet();
      await host.play("26-27");

      await first.kill();
      await guest.play("20-21");
      await host.popForMoves();
      for (const table of [host, guest]) await table.expectNoProblem();

      await last.kill();
      await host.move("27-28");
      await expectStatus(host, /^Not sent yet\. No relay can be reached/);
      await host.page.reload();
      await expectStatus(host, /^Not sent yet\. No relay can be reached/);
      await guest.expectState({ phase: "busy" });

      await last.revive();
      await guest.play("21-22");
      await host.play("28-29");
      await expectOneFinishedGame([host, guest]);
      for (const table of [host, guest]) await table.expectNoProblem();
    });

    test("a limit of six events a minute is named, and costs no move", async ({ newDevice, startRelay }) => {
      // It waits for the relay's minute to pass.
      test.slow();
      const relay = await startRelay({ kind, eventsAMinute: 6 });
      const race = { position: "20,30,31,32/-/10,30,31,32/- r", dice: "1".repeat(17) };
      const { host, guest, link } = await layTable(newDevice, [relay], race);
      await join(guest, link);
      await host.expectNoSheet();

      const isLimited = (table) => table.alert.filter({ hasText: "Not sent yet. The relays take only a few" });
      const hasTurn = (table) => table.page.locator("[data-phase=roll]");
      let [mover, other] = [host, guest];
      for (let hasGoneThrough = true; hasGoneThrough; [mover, other] = [other, mover]) {
        await mover.popForMoves();
        await mover.page.locator("[data-move]:not([data-move=pass])").click();
        await expect.poll(async () => (await hasTurn(other).count()) + (await isLimited(mover).count())).toBeTruthy();
        hasGoneThrough = await hasTurn(other).isVisible();
      }

      await hasTurn(mover).waitFor();
      expect((await mover.record()).plays).toBe((await other.record()).plays);
      await other.expectNoProblem();
    });

    test("two devices that are never online together join and finish", async ({ newDevice, startRelay }) => {
      const relay = await startRelay({ kind });
      const [host, guest] = [await newDevice([relay]), await newDevice()];
      await host.practise(SHORT_RACE);
      const hostsGame = host.page.url();
      await host.play("26-27");
      const link = await offerSeat(host, "y");
      await host.closeSheet();
      await expectStatus(host, "Waiting for a guest");
      await switchOff(host);

      await join(guest, link);
      await expectStatus(guest, /^You get your seat when someone/);
      await switchOff(guest);

      await host.page.goto(hostsGame);
      await expectStatus(host, /is to play$/);
      await switchOff(host);

      // No device is on to tell it again what it had stored.
      await relay.kill();
      await relay.revive();
      for (const [table, move] of [
        [guest, "20-21"],
        [host, "27-28"],
        [guest, "21-22"],
      ]) {
        await table.page.goto("./");
        await table.press(table.action("your-turn"));
        await table.play(move);
        await expectStatus(table, /is to play$/);
        await switchOff(table);
      }

      await host.page.goto(hostsGame);
      await host.play("28-29");
      await host.expectState({ phase: "over" });
      await expectStatus(host, "");
      await switchOff(host);
      await guest.page.goto(link);
      await guest.expectState({ phase: "over", rolls: "5" });
    });

    test("a reload at each step of joining keeps the link and the seat", async ({ newDevice, startRelay }) => {
      const { host, guest, link } = await layTable(newDevice, [await startRelay({ kind })]);
      const invitation = host.page.url();
      await host.page.reload();
      await expect(host.page.locator("[data-invite]")).toHaveAttribute("data-invite", link);
      await expect(host.sheet.locator(".table-status")).toHaveText(/^(Your turn|Waiting for a guest)$/);
      await switchOff(host);

      await guest.page.goto(link);
      await guest.page.reload();
      await guest.action("join").waitFor();
      await guest.page.reload();
      await guest.press(guest.action("join"));
      await guest.game.waitFor();
      await guest.page.reload();
      await expectStatus(guest, /^You get your seat when someone/);

      await host.page.goto(invitation.replace(/\/invite$/, ""));
      await expectStatus(guest, /is to play$/);
      for (const table of [host, guest]) await table.page.reload();
      await host.play("26-27");
      await guest.page.goto(link);
      await guest.play("20-21");
      await host.expectState({ phase: "roll", rolls: "2" });
      expect(await guest.records()).toHaveLength(1);
      for (const table of [host, guest]) await table.expectNoProblem();
    });
  });
}

test("someone who never invites reaches no relay and no other host", async ({ newDevice, startRelay, site }) => {
  const table = await newDevice([await startRelay()]);
  const elsewhere = [];
  const { origin } = new URL(site.url);
  const note = (request) => request.url().includes(origin) || elsewhere.push(request.url());
  table.page.context().on("request", note);
  table.page.on("websocket", note);

  await table.page.goto("#/settings");
  await table.press(table.sheet.getByText("Relays", { exact: true }));
  await table.action("check-relays").waitFor();
  await table.practise({ ...SHORT_RACE, seats: "human,-,normal,-" });
  await table.playOut();
  await table.page.goto("./");
  await table.action("invite").waitFor();
  expect(elsewhere).toEqual([]);

  // The same watch does see a relay, once there is reason to reach it.
  await invite(table);
  await expect.poll(() => elsewhere).not.toEqual([]);
});

test("with no relay set, a page on localhost uses the one at /relay", async ({ newDevice, startRelay }) => {
  const { url: baseURL, stop } = await serveSite(release, { relayPort: (await startRelay()).port });
  try {
    const [host, guest] = [await newDevice([], { baseURL }), await newDevice([], { baseURL })];
    await letHostBegin(host, guest);
    await join(guest, await invite(host));
    await host.pop();
    await guest.expectState({ phase: "roll" });
  } finally {
    await stop();
  }
});
