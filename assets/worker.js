// The web worker: runs crates/worker, and answers each request in turn. assets/boot.js puts wasm-bindgen's script
// before this one, and sends the wasm as the first message.

/** @type {Promise<unknown> | undefined} */
let loaded;

// The page hears of an error, but not of a rejected promise.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

addEventListener("message", async ({ data }) => {
  if (loaded) {
    await loaded;
    postMessage(wasm_bindgen.answer(data));
  } else {
    loaded = wasm_bindgen({ module_or_path: data });
  }
});
