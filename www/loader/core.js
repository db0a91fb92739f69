// What the page and the element share: starting the wasm, its workers, and a styled shadow root.
/* global glue, STYLES */
/* exported startCore, shadowFrame, faultMessage */

/**
 * @param {WebAssembly.Module} module
 * @param {Host["fail"]} fail
 * @returns {Promise<Core>}
 */
async function startCore(module, fail) {
  const core = glue();
  await core({ module_or_path: module });
  /** @type {string | undefined} */
  let script;
  const spawn = () => {
    script ??= URL.createObjectURL(
      new Blob([`(${searchInWorker})((${glue})())`], { type: "text/javascript" }),
    );
    const worker = new Worker(script);
    worker.postMessage(module);
    return worker;
  };
  core.connect({ fail, spawn });
  return core;
}

/**
 * A worker's whole life. It is sent the module, then a document, then one search after another.
 * @param {Core} core
 */
function searchInWorker(core) {
  /** @type {Promise<unknown> | undefined} */
  let started;
  /** @type {InstanceType<Core["Searcher"]> | undefined} */
  let searcher;
  /** @param {string | Uint8Array} message */
  const take = (message) => {
    if (typeof message === "string") searcher = new core.Searcher(message);
    else postMessage(searcher?.answer(message));
  };
  onmessage = ({ data }) => {
    started = (started ? started.then(() => take(data)) : core({ module_or_path: data })).catch(reportError);
  };
}

/** @type {CSSStyleSheet | undefined} */
let styleSheet;

/**
 * Gives an element a shadow root, and returns the frame in it.
 * @param {HTMLElement} host
 * @param {string} kind
 * @returns {HTMLElement}
 */
function shadowFrame(host, kind) {
  if (!styleSheet) {
    styleSheet = new CSSStyleSheet();
    styleSheet.replaceSync(STYLES);
  }
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [styleSheet];
  return shadow.appendChild(Object.assign(document.createElement("div"), { className: `frame ${kind}` }));
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
function faultMessage(text) {
  return Object.assign(document.createElement("p"), { className: "fault", role: "alert", textContent: text });
}
