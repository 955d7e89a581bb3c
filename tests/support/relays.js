// Real relays on loopback, which a test starts and may kill.

import { startRelay } from "../../scripts/site/relay.js";
import { expect, test as base } from "./fixtures.js";

export { expect };

export const RELAY_KINDS = ["rust-nostr", "nostr-relay"];

export const test = base.extend({
  /** Starts a relay. Its `revive` starts it again after `kill`, at its address and with its events. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  startRelay: async ({}, use, testInfo) => {
    const started = [];
    let folders = 0;
    const start = async ({ folder = testInfo.outputPath(`relay-${folders++}`), ...options } = {}) => {
      const relay = await startRelay({ folder, ...options });
      started.push(relay);
      return { ...relay, revive: () => start({ ...options, folder, port: relay.port }) };
    };
    await use(start);
    await Promise.all(started.map((relay) => relay.kill()));
  },
});
