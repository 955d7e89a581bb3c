"""Runs rust-nostr's relay on loopback: rust_nostr.py PORT FOLDER EVENTS_A_MINUTE"""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, NostrLmdb, RateLimit, uniffi_set_event_loop


async def main(port, folder, events_a_minute):
    uniffi_set_event_loop(asyncio.get_running_loop())
    limit = RateLimit(max_reqs=100, notes_per_minute=int(events_a_minute))
    builder = LocalRelayBuilder().addr("127.0.0.1").port(int(port)).rate_limit(limit)
    relay = builder.database(await NostrLmdb.open(folder)).build()
    await relay.run()
    await asyncio.Event().wait()


asyncio.run(main(*sys.argv[1:]))
