// Starts a real Nostr relay on loopback. need_relays in scripts/tools installs both kinds.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const CACHE = process.env.PYK_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "pyk");
export const LOOPBACK = "127.0.0.1";
const PROGRAMS = join(CACHE, "relays/bin");

/**
 * @typedef {object} Options
 * @property {string} folder Where it keeps its events.
 * @property {keyof typeof COMMANDS} [kind]
 * @property {number} [port] Any free one by default.
 * @property {number} [eventsAMinute] rust-nostr counts them for each connection, and nostr-relay for each address.
 */

/** @typedef {(port: number, folder: string, eventsAMinute: number) => string[]} Command */

const COMMANDS = {
  /** @type {Command} */
  "rust-nostr": (port, folder, eventsAMinute) => {
    const script = fileURLToPath(new URL("../relays/rust_nostr.py", import.meta.url));
    return ["python", script, String(port), folder, String(eventsAMinute)];
  },
  /** @type {Command} */
  "nostr-relay": (port, folder, eventsAMinute) => {
    const validators = ["is_signed", "is_recent"].map((name) => `nostr_relay.validators.${name}`);
    const storage = { "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3", validators };
    const limits = { ip: { EVENT: `${eventsAMinute}/minute` } };
    const settings = { storage, rate_limits: limits, gunicorn: { bind: `${LOOPBACK}:${port}` } };
    // JSON is YAML too.
    writeFileSync(join(folder, "relay.yaml"), JSON.stringify(settings));
    return ["nostr-relay", "-c", "relay.yaml", "serve", "--use-uvicorn"];
  },
};

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {number} port */
async function isListening(port) {
  const socket = connect(port, LOOPBACK);
  const isOpen = await once(socket, "connect").then(Boolean, () => false);
  socket.destroy();
  return isOpen;
}

/** @param {Options} options */
export async function startRelay({ folder, kind = "rust-nostr", port, eventsAMinute = 100_000 }) {
  port ??= await freePort();
  mkdirSync(folder, { recursive: true });
  const [program, ...args] = COMMANDS[kind](port, folder, eventsAMinute);
  const child = spawn(join(PROGRAMS, program), args, { cwd: folder, stdio: ["ignore", "ignore", "pipe"] });
  let [log, hasEnded] = ["", false];
  child.stderr.on("data", (text) => (log = (log + text).slice(-2000)));
  child.on("error", (error) => (log += error.message));
  const ended = new Promise((resolve) => child.on("close", () => resolve((hasEnded = true))));
  const kill = async () => {
    process.off("exit", kill);
    child.kill("SIGKILL");
    await ended;
  };
  process.on("exit", kill);

  while (!(await isListening(port))) {
    if (hasEnded) throw new Error(`The relay ${kind} did not start: ${log}`);
    await sleep(50);
  }
  return { url: `ws://${LOOPBACK}:${port}`, port, kill };
}
