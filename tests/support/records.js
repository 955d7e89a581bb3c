// Games as docs/format.md writes them, and the positions that many tests share.

import { readFileSync } from "node:fs";

export const FORMAT_1 = new URL("../../crates/game/tests/fixtures/format-1/", import.meta.url);

export const fixtureText = (name) => readFileSync(new URL(name, FORMAT_1), "utf8");

/** Żaneta against three bots, to the end. */
export const FINISHED = JSON.parse(fixtureText("finished.json"));

/** On a 3, red has 5-8 and 12-15, which captures. */
export const TWO_MOVES = "0,0,5,12/-/0,0,0,1/- r";

/** On a 6, red can come out, move, capture with 10-16 and reach the finish. */
export const FOUR_MOVES = "0,5,10,26/0,0,0,20/0,0,0,2/0,0,0,0 r";

/** Red wins with 26-29 on a 3. */
export const LAST_MOVE = "26,30,31,32/0,0,0,20/0,0,9,30/0,0,0,0 r";

/** Far apart, since games with close ids can be copies of each other. */
export const idOf = (number) => (number * 0x1000).toString(16).padStart(16, "0");

export const record = (fields = {}) => ({
  format: 1,
  id: idOf(1),
  created: 1766000000000,
  updated: 1766000000000,
  seats: "human,-,human,-",
  names: ["", "", "", ""],
  rules: "",
  start: TWO_MOVES,
  opening: null,
  plays: "",
  queue: "",
  redo: "",
  dice: "random",
  pace: "instant",
  practice: false,
  autoMove: false,
  held: false,
  hints: false,
  undone: false,
  ...fields,
});

/** A game in which red is a little one. */
export const withLittleOne = (fields) => ({
  format: 3,
  id: idOf(1),
  created: 1766000000000,
  updated: 1766000000000,
  seats: "human,-,human,-",
  names: ["Aino", "", "Eino", ""],
  people: [{ face: "cat", little: true }, {}, {}, {}],
  rules: "",
  start: TWO_MOVES,
  opening: null,
  plays: "",
  ...fields,
});

export const shareFragment = (record) => `#game=${Buffer.from(JSON.stringify(record)).toString("base64url")}`;

/** What a record says in any format of who played and how. */
export const story = ({ id, created, seats, names = ["", "", "", ""], start, plays }) => [
  id,
  created,
  seats,
  names,
  start,
  plays,
];
