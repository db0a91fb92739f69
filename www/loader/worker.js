// A worker's whole life. It is sent the wasm module, and then one task after another.
import init, { TaskRunner } from "generated/core.js";

/** @type {TaskRunner | undefined} */
let runner;
/** Messages wait in line, since they arrive while the module is still starting. */
let queue = Promise.resolve();

/** @param {WebAssembly.Module | Uint8Array} message */
async function take(message) {
  if (message instanceof Uint8Array) {
    const result = runner?.run(message);
    if (result) postMessage(result, { transfer: [result.buffer] });
  } else {
    await init({ module_or_path: message });
    runner = new TaskRunner();
  }
}

addEventListener("message", ({ data }) => {
  queue = queue.then(() => take(data)).catch(reportError);
});
