// Runs before the first paint and without the wasm: sets the theme, and explains a failure.

try {
  document.documentElement.dataset.theme = localStorage.getItem("pyk:setting:theme") ?? "device";
} catch {
  // Storage is blocked, and the app will say so.
}

// The browser may offer to install the app before the wasm listens.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  Object.assign(window, { earlyInstallPrompt: event });
});

/** A plain reload would take a damaged file from the HTTP cache again. */
async function reloadAfresh() {
  const files = performance.getEntriesByType("resource");
  await Promise.allSettled(files.map(async ({ name }) => (await fetch(name, { cache: "reload" })).blob()));
  location.reload();
}

/** @param {unknown} cause */
function showFailure(cause) {
  const template = document.querySelector("template");
  // One panic may bring others, and the first has the cause.
  if (!template || document.querySelector("#app .failure")) return;
  const message = document.importNode(template.content, true);
  message.querySelector(".aside")?.append(String(cause));
  const button = message.querySelector("button");
  button?.addEventListener("click", reloadAfresh);
  document.getElementById("app")?.replaceChildren(message);
  button?.focus();
}

/**
 * Any error counts until the app has started. Later only a panic does, since others may come from
 * a browser extension.
 * @param {unknown} cause
 */
function onError(cause) {
  const hasStarted = document.querySelector("dialog") !== null;
  if (!hasStarted || cause instanceof WebAssembly.RuntimeError) showFailure(cause);
}

addEventListener("unhandledrejection", (event) => onError(event.reason));
addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement) onError("A script did not load.");
    else if (event.target === window) onError(event.error ?? event.message);
  },
  true,
);
