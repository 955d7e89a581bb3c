/** What wasm-bindgen makes of crates/worker, and of crates/live-worker. */
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  answer(question: unknown): unknown;
  Hub: new (origin: string) => { update(input: string, steady: number, wall: number): string };
};
