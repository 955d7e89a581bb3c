// The web worker of play across devices: gives crates/live-worker its sockets, clocks and timer. assets/boot.js puts
// wasm-bindgen's script before this one, and sends the wasm as the first message. Then the page sends requests and gets
// reports, each as JSON text.

const hubLoaded = new Promise((resolve) => addEventListener("message", resolve, { once: true }))
  .then(({ data }) => wasm_bindgen({ module_or_path: data }))
  .then(() => new wasm_bindgen.Hub(location.origin));

/** Far more than the hub reads. This only spares it the copying. */
const LONGEST_FRAME = 100_000;

/** @type {Map<number, WebSocket>} */
const sockets = new Map();
let alarm = 0;

/** @param {unknown} input */
async function tell(input) {
  const hub = await hubLoaded;
  clearTimeout(alarm);
  for (const output of JSON.parse(hub.update(JSON.stringify(input), performance.now(), Date.now()))) {
    if (output.do === "report") postMessage(JSON.stringify(output));
    if (output.do === "connect") connect(output.socket, output.url);
    if (output.do === "send") sockets.get(output.socket)?.send(output.text);
    if (output.do === "wait") alarm = setTimeout(tell, output.millis, "tick");
    if (output.do === "close") {
      sockets.get(output.socket)?.close();
      sockets.delete(output.socket);
    }
  }
}

/**
 * @param {number} id
 * @param {string} url
 */
function connect(id, url) {
  try {
    const socket = new WebSocket(url);
    sockets.set(id, socket);
    socket.onopen = () => tell({ opened: id });
    socket.onclose = () => tell({ closed: id });
    socket.onmessage = ({ data }) => {
      if (typeof data === "string" && data.length < LONGEST_FRAME) tell({ heard: [id, data] });
    };
  } catch {
    // A browser throws at an address or a port that it forbids.
    tell({ closed: id });
  }
}

// The page hears of an error, but not of a rejected promise.
addEventListener("unhandledrejection", (event) => reportError(event.reason));
addEventListener("message", ({ data }) => typeof data === "string" && tell({ page: JSON.parse(data) }));
