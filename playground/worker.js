// Runs the engine off the page's thread. assemble.py puts Emscripten's script, with `startEngine`, before it.
/* global startEngine */

/** @typedef {{HEAPU8: Uint8Array, ccall: (name: string, result: string, types: string[], values: unknown[]) => any}} Started */
/** @typedef {{module: WebAssembly.Module, job: string, sizes: {name: string, size: number}[], parcel: Uint8Array}} Order */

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
async function serve({ module, job, sizes, parcel }) {
  const engine = await (started ??= start(module));
  let at = 0;
  for (const { name, size } of sizes) {
    const address = engine.ccall("floodfront_argument", "number", ["string", "number"], [name, size]);
    engine.HEAPU8.set(parcel.subarray(at, (at += size)), address);
  }
  const outcome = JSON.parse(engine.ccall("floodfront_call", "string", ["string"], [job]));
  postMessage({ outcome, parcel }, { transfer: [parcel.buffer] });
}

addEventListener("message", (event) => serve(event.data).catch(reportError));
