// Functions that run inside the page, in any browser. Each stands alone, since only its text is sent there.

/** The hooks of the game on the screen, if there is one. */
export function gameHooks() {
  const game = document.querySelector("[data-game]");
  if (!game) return null;
  const { phase, position, rolls, die } = game.dataset;
  return { phase, position, rolls, die };
}

/** Takes the people's turns, until the game is over or one is awaited after `pops` pops. Tells the phase then. */
export async function playOn(pops = Infinity) {
  for (;;) {
    const game = document.querySelector("[data-game]");
    if (!game) throw new Error(`The game is gone: ${document.body.innerText}`);
    const { phase, rolls } = game.dataset;
    if (phase === "over" || (phase !== "busy" && Number(rolls) >= pops)) return phase;
    if (phase === "roll") game.querySelector("[data-action=roll]").click();
    if (phase === "move") game.querySelector("[data-move]").click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Adds a style before the page loads. Long tests hide the app, since drawing it would take most of their time. */
export function addStyle(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
}

/** Divides every delay by `factor`. Tasks run from a message, which escapes the 4 ms floor on nested timers. */
export function speedUpTimers(factor) {
  const startTimer = setTimeout.bind(window);
  const { port1: receiver, port2: sender } = new MessageChannel();
  const tasks = new Map();
  let lastId = 0;
  receiver.onmessage = ({ data: id }) => {
    const task = tasks.get(id);
    tasks.delete(id);
    task?.();
  };
  window.setTimeout = (task, delay = 0) => {
    const id = ++lastId;
    tasks.set(id, task);
    startTimer(() => sender.postMessage(id), delay / factor);
    return id;
  };
  window.clearTimeout = (id) => tasks.delete(id);
}
