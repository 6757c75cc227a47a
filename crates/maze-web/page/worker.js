// Runs the engine off the main thread. wasm-bindgen's script stands before this one.

/** @type {{initSync: (from: {module: WebAssembly.Module}) => void, ask: (request: string, file: Uint8Array) => Uint8Array}} */
// @ts-expect-error: that script defines it.
const engine = wasm_bindgen;

let lastReport = 0;

/**
 * The engine calls this during long work.
 * @param {number} share
 * @returns {void}
 */
function reportProgress(share) {
  if (performance.now() - lastReport < 50) return;
  lastReport = performance.now();
  postMessage({ share });
}
Object.assign(globalThis, { reportProgress });

self.onmessage = ({ data }) => {
  if (data.module) return engine.initSync(data);
  // A reply is a line of JSON, and then any bytes that go with it.
  const reply = engine.ask(data.request, data.file ?? new Uint8Array());
  postMessage({ reply }, { transfer: [reply.buffer] });
};
