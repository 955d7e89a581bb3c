// Init scripts that let whole games be timed in a moment.

/**
 * Time then passes only in `passTime()`, which jumps to the next timer. While the worker thinks, it passes as in
 * the real world.
 */
export function fakeClock() {
  const realNow = performance.now.bind(performance);
  const realTimeout = setTimeout.bind(window);
  const timers = new Map();
  let now = Date.now();
  let lastId = 0;
  Date.now = () => Math.floor(now);
  window.setTimeout = (task, delay = 0) => (timers.set(++lastId, { task, due: now + delay }), lastId);
  window.clearTimeout = (id) => timers.delete(id);

  let unanswered = 0;
  window.Worker = class extends Worker {
    postMessage(question, transfer) {
      // The wasm is handed over first, and gets no answer.
      if (!transfer) unanswered++;
      super.postMessage(question, transfer);
    }

    constructor(...address) {
      super(...address);
      this.addEventListener("message", () => unanswered--);
    }
  };

  const { port1, port2 } = new MessageChannel();
  const nextTask = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));

  window.passTime = async () => {
    const began = realNow();
    if (unanswered > 0 || timers.size === 0) {
      await new Promise((resolve) => realTimeout(resolve));
      now += realNow() - began;
      return;
    }
    const [id, { task, due }] = [...timers].reduce((first, timer) => (timer[1].due < first[1].due ? timer : first));
    timers.delete(id);
    now = Math.max(now, due);
    task();
    await nextTask();
  };
}

/** `seedDice(seed)` then fixes the pops and the games' ids, from which the bots take their seeds. */
export function provideSeededDice() {
  window.seedDice = (seed) => {
    const generator = (state) => () => (state = (state * 48271) % 2147483647) >> 8;
    const [pops, ids] = [generator(seed * 7919), generator(seed * 104729)];
    // A pop is drawn as one byte.
    crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(bytes.length === 1 ? pops : ids)), bytes);
  };
}
