// Loads the full page.
/* global startCore, shadowFrame, faultMessage */
/* exported openWorkbook */

const pageFrame = shadowFrame(/** @type {HTMLElement} */ (document.getElementById("page")), "page");

/** @param {string} what @param {unknown} cause */
function failPage(what, cause) {
  if (pageFrame.querySelector(".fault")) return;
  pageFrame.replaceChildren(
    faultMessage(`Version Space ${what}. Your saved tables are intact; reload the page to go on. (${cause})`),
  );
}

/** @param {Uint8Array} view A view of the wasm's memory, which holds only until this first waits. */
async function openWorkbook(view) {
  const bytes = view.slice();
  const reader = await import(new URL("workbook.js", location.href).href);
  await reader.default({ module_or_path: new URL("workbook.wasm", location.href) });
  return new reader.Workbook(bytes);
}

async function startPage() {
  const response = await fetch("version-space_bg.wasm");
  if (!response.ok) throw new Error(`its wasm file gave status ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  const core = await startCore(module, (cause) => failPage("has stopped", cause));
  core.mountPage(pageFrame);
}

/** @param {unknown} error */
function failOnTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) failPage("has stopped", error);
}

addEventListener("error", (event) => failOnTrap(event.error));
addEventListener("unhandledrejection", (event) => failOnTrap(event.reason));
startPage().catch((error) => failPage("could not load", error));
