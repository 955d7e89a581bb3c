// Paths are relative to the top of the project, where scripts/lint runs.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/node_modules", "tests/results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["assets/boot.js", "assets/download.js", "assets/translation.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["assets/worker.js", "assets/live-worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
  { files: ["assets/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
