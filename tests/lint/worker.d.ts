/** What wasm-bindgen makes of crates/worker. */
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  answer(question: unknown): unknown;
};
