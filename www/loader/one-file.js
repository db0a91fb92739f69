// The full page inside version-space.html, which fetches nothing.
import opening from "generated/one-file.txt";
import { inlinedWasm } from "./inlined-wasm.js";
import { showPage } from "./show-page.js";

const host = /** @type {HTMLElement} */ (document.getElementById("page"));
const script = document.currentScript?.textContent;

showPage(host, {
  isOneFile: true,
  carried: host.dataset.link,
  wasm: inlinedWasm,
  // A page cannot read its own file from disk, and the document may hold what a host or an extension
  // has added. So this joins the two parts again, as scripts/bundle.sh did.
  oneFile: async () => `${opening}<script>${script}</script>\n`,
  // The reader would add a third to the file.
  spawnWorkbookReader: () => {
    throw new Error(
      "Opening a workbook needs the site, and this is the page in one file. " +
        "Copy the sheet's cells and paste them here, or save it as CSV.",
    );
  },
});
