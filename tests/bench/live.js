import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { startRelay } from "../../scripts/site/relay.js";
import { kilobytes } from "../../scripts/site/weigh.js";
import { pickKind } from "../support/home.js";
import { invitationOf } from "../support/devices.js";
import { loadDie } from "../support/play.js";
import { Random } from "../support/random.js";
import { Table } from "../support/table.js";
import { inMillis, largest, median } from "./measuring.js";

const VISITS = 5;
/** Longer than the pace of one live event a second. */
const THINKING_MILLIS = 1100;
const MOTION = ".peg.hop";

/** Adds what the page's sockets carry to `traffic`. */
function countTraffic(page, traffic) {
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => (traffic.bytesReceived += payload.length));
    socket.on("framesent", ({ payload }) => {
      traffic.bytesSent += payload.length;
      if (payload.startsWith('["EVENT"')) traffic.events++;
    });
  });
}

async function timeVisit(page, link) {
  await page.addInitScript(() => void (window.joinShown = window.paintOf("[data-action=join]")));
  await page.goto(link, { waitUntil: "commit" });
  return page.evaluate(() => window.joinShown);
}

/** Taps the move of the foremost peg, and tells how much later the other device has drawn a peg on its way. */
async function timeMove(mover, other) {
  await other.page.evaluate((motion) => void (window.moved = window.paintOf(motion).then(Date.now)), MOTION);
  const tapped = await mover.game.evaluate((game) => {
    const stepOf = (button) => Number.parseInt(button.dataset.move) + 1 || 0;
    const [foremost] = [...game.querySelectorAll("[data-move]")].sort((one, other) => stepOf(other) - stepOf(one));
    const now = Date.now();
    foremost.click();
    return now;
  });
  return (await other.page.evaluate(() => window.moved)) - tapped;
}

/** Waits until a person is awaited or the game is over, and both devices show the same. That person comes first. */
async function atRest(tables) {
  for (; ; await sleep(100)) {
    const [one, other] = await Promise.all(tables.map((table) => table.state()));
    if (one.rolls !== other.rolls || one.position !== other.position) continue;
    if (one.phase !== "busy") return { phase: one.phase, inOrder: tables };
    if (other.phase !== "busy") return { phase: other.phase, inOrder: tables.toReversed() };
  }
}

async function timeMoves(tables) {
  const millis = [];
  for (;;) {
    const { phase, inOrder } = await atRest(tables);
    await sleep(THINKING_MILLIS);
    if (phase === "over") return millis;
    if (phase === "move") millis.push(await timeMove(...inOrder));
    else await inOrder[0].press(inOrder[0].action("roll"));
  }
}

async function measure(newDevice, relay) {
  const tables = [new Table(await newDevice()), new Table(await newDevice())];
  const [host, guest] = tables;
  for (const [index, { page }] of tables.entries()) await loadDie(page, new Random(`live ${index}`).dice(300));
  const layTable = async () => {
    await host.page.goto("./");
    await pickKind(host, "quick");
    await host.press(host.action("invite"));
    return invitationOf(host);
  };
  await host.storeSettings({ relays: relay.url });

  const traffic = { events: 0, bytesSent: 0, bytesReceived: 0 };
  for (const { page } of tables) countTraffic(page, traffic);
  await guest.page.goto(await layTable());
  await guest.press(guest.action("join"));
  await host.expectNoSheet();
  const moves = await timeMoves(tables);
  const { rolls } = await host.state();
  const { events, bytesSent, bytesReceived } = traffic;

  await guest.page.context().close();
  const [link, visits] = [await layTable(), []];
  while (visits.length < VISITS) {
    const page = await newDevice();
    visits.push(await timeVisit(page, link));
    await page.context().close();
  }
  const middle = `${inMillis(median(moves))} of ${moves.length} moves`;
  return [
    ["From a tap to its motion on the other device, the median", "150 ms or less", middle],
    ["The slowest", "", inMillis(largest(moves))],
    ["From opening a link until Join is shown", "", inMillis(median(visits))],
    ["Events of a Quick game on two devices, for each relay", "", `${events} in ${rolls} pops`],
    ["What both devices send to it, and get from it", "", `${kilobytes(bytesSent)}, ${kilobytes(bytesReceived)}`],
  ];
}

/** Gives no rows for a site that has no play across devices. */
export async function live({ newDevice, folder }) {
  if (!readdirSync(folder).some((file) => file.includes("live-worker"))) return [];
  const events = mkdtempSync(join(tmpdir(), "pyk-relay-"));
  const relay = await startRelay({ folder: events });
  try {
    return await measure(newDevice, relay);
  } finally {
    await relay.kill();
    rmSync(events, { recursive: true });
  }
}
