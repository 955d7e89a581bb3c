// The worker of play across devices, without any screen, against real relays. They check its ids and signatures.

import { expect, RELAY_KINDS, test } from "./support/relays.js";

const START = "0,0,0,0/0,0,0,0/-/- r";
const record = (opening) =>
  JSON.stringify({
    format: 3,
    id: "0".repeat(16),
    created: 0,
    updated: 0,
    seats: "human,human,-,-",
    start: START,
    opening,
    plays: "",
  });
const seed = (byte) => Array(32).fill(byte);

/** A worker, and all that it has reported, with the newest of each part. */
async function startWorker(page) {
  const worker = await page.evaluateHandle(async () => {
    const worker = Object.assign(await window.boot.startWorker("live-worker"), { told: {} });
    worker.onmessage = ({ data }) => {
      for (const [part, value] of Object.entries(JSON.parse(data))) worker.told[part] = value ?? worker.told[part];
    };
    return worker;
  });
  const ask = (request) => worker.evaluate((worker, text) => worker.postMessage(text), JSON.stringify(request));
  const told = () => worker.evaluate((worker) => worker.told);
  return {
    told,
    start: (start) => ask({ Start: [1, start] }),
    order: (order) => ask({ Order: [1, order] }),
    shows: (view) => expect.poll(told).toMatchObject({ view }),
    hasOpening: (pops) => expect.poll(async () => (await told()).record).toContain(`"opening":"${pops}"`),
  };
}

for (const kind of RELAY_KINDS) {
  test(`two devices play through ${kind}, and go on after it is killed`, async ({ page, startRelay }) => {
    const relay = await startRelay({ kind });
    await page.goto("./");
    const [host, guest] = [await startWorker(page), await startWorker(page)];
    await host.start({ Invite: { record: record(""), open: ["b"], relays: [relay.url], seed: seed(1) } });
    await host.shows({ is_sent: true, relays: [[relay.url, "Working"]] });

    const { invitation } = JSON.parse((await host.told()).saved);
    await guest.start({ Visit: { invitation, person: {}, seed: seed(2) } });
    await guest.shows({ standing: "Watching" });
    await guest.order({ Join: { name: "Ola" } });
    await guest.shows({ standing: "Seated", is_sent: true });
    await host.order({ Played: { record: record("3") } });
    await guest.hasOpening("3");

    await relay.kill();
    await guest.order({ Played: { record: record("36") } });
    await guest.shows({ is_sent: false, relays: [[relay.url, { Failing: "Unreachable" }]] });
    await relay.revive();
    await host.hasOpening("36");
    await guest.shows({ is_sent: true });

    // A pop in mid-turn is a live event.
    await guest.order({ Played: { record: record("36").replace('"plays":""', '"plays":"F"') } });
    await expect.poll(async () => (await host.told()).record).toContain('"plays":"F"');
  });
}

test("a relay that takes six events a minute is named as the cause", async ({ page, startRelay }) => {
  const relay = await startRelay({ eventsAMinute: 6 });
  await page.goto("./");
  const host = await startWorker(page);
  await host.start({ Invite: { record: record(""), open: ["b"], relays: [relay.url], seed: seed(1) } });
  const orderMore = async () => {
    await host.order({ AllowHints: true });
    return host.told();
  };
  const limited = { view: { is_sent: false, relays: [[relay.url, { Failing: "Limiting" }]] } };
  await expect.poll(orderMore, { intervals: [100] }).toMatchObject(limited);
});
