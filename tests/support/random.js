import { createHash } from "node:crypto";

/** Choices that follow from a seed. */
export class Random {
  #draws = 0;

  constructor(seed) {
    this.seed = seed;
  }

  below(limit) {
    return createHash("sha256").update(`${this.seed}:${this.#draws++}`).digest().readUInt32LE() % limit;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** Pops as a practice link writes them. */
  dice(count) {
    return Array.from({ length: count }, () => 1 + this.below(6)).join("");
  }
}
