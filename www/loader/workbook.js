// The worker that reads a workbook. Its other end is www/src/shell/workbook.rs.
import init, { Workbook } from "generated/workbook.js";
import wasmPath from "generated/workbook_bg.wasm";

/**
 * @param {ArrayBuffer} bytes
 * @param {string | undefined} sheet
 * @returns {Uint8Array | string[] | string} A sheet as CSV, or the sheets to choose from, or a fault.
 */
function read(bytes, sheet) {
  try {
    const workbook = new Workbook(new Uint8Array(bytes));
    const sheets = sheet === undefined ? workbook.sheets() : [sheet];
    return sheets.length === 1 ? new TextEncoder().encode(workbook.csv(sheets[0])) : sheets;
  } catch (error) {
    const isRefusal = error instanceof Error && !(error instanceof WebAssembly.RuntimeError);
    return isRefusal ? error.message : "This workbook is damaged. Save the sheet as CSV.";
  }
}

addEventListener("message", ({ data: [file, sheet] }) => {
  Promise.all([file.arrayBuffer(), init({ module_or_path: new URL(wasmPath, import.meta.url) })]).then(
    ([bytes]) => postMessage(read(bytes, sheet)),
    reportError,
  );
});
