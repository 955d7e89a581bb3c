// The web worker: loads crates/worker, and answers each request in turn.

// The query names the build, so that the HTTP cache cannot mix two.
importScripts(`pyk-worker.js${location.search}`);
const loaded = wasm_bindgen({ module_or_path: `pyk-worker_bg.wasm${location.search}` });

// The page hears of an error, but not of a rejected promise.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

addEventListener("message", async (event) => {
  await loaded;
  postMessage(wasm_bindgen.answer(event.data));
});
