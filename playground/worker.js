// Runs the engine off the page's thread. assemble.py puts Emscripten's script, with `startEngine`, before it.
/* global startEngine */

/** @typedef {{HEAPU8: Uint8Array, ccall: (name: string, result: string, types: string[], values: unknown[]) => any}} Started */
/** @typedef {{module: WebAssembly.Module, job: string, values: Record<string, string | number | boolean | Uint8Array>}} Order */

/** @type {Promise<Started> | undefined} */
let started;

/** @param {WebAssembly.Module} module @returns {Promise<Started>} */
function start(module) {
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => void} */
    const instantiateWasm = (imports, take) =>
      void WebAssembly.instantiate(module, imports).then(take, reject);
    // @ts-expect-error: it is not there until the page is assembled.
    startEngine({ instantiateWasm }).then(resolve, reject);
  });
}

/** @param {Order} order */
async function serve({ module, job, values }) {
  const engine = await (started ??= start(module));
  for (const [name, value] of Object.entries(values)) {
    const bytes = value instanceof Uint8Array ? value : new TextEncoder().encode(String(value));
    const address = engine.ccall("floodfront_argument", "number", ["string", "number"], [name, bytes.length]);
    engine.HEAPU8.set(bytes, address);
  }
  return JSON.parse(engine.ccall("floodfront_call", "string", ["string"], [job]));
}

addEventListener("message", (event) =>
  serve(event.data).then((outcome) => postMessage(outcome), reportError),
);
