// The full page on the site, which fetches each of its parts when it needs it.
import workbookReader from "generated/workbook-name.txt";
import { showPage } from "./show-page.js";

async function wasm() {
  // Trunk writes this link, with the hashed name of the wasm file.
  const link = /** @type {HTMLLinkElement} */ (document.getElementById("wasm"));
  const response = await fetch(link.href);
  if (!response.ok) throw new Error(`its wasm file gave status ${response.status}`);
  return response.arrayBuffer();
}

async function oneFile() {
  // Its name has no hash, and a copy from an earlier build might not open today's tables.
  const response = await fetch("version-space.html", { cache: "no-cache" }).catch(() => undefined);
  const text = response?.ok ? await response.text() : "";
  // Some hosts answer with their index page for a file that they do not have.
  if (text.includes('data-link=""')) return text;
  throw new Error(
    "The offline page is made from version-space.html, which could not be fetched from this site.",
  );
}

const spawnWorkbookReader = () => new Worker(new URL(workbookReader, import.meta.url), { type: "module" });

/** The picture that stands in for the page is of the first example, which only a newcomer will get. */
function isFirstVisit() {
  try {
    return !location.hash && localStorage.getItem("version-space:current") === null;
  } catch {
    return true;
  }
}

const host = /** @type {HTMLElement} */ (document.getElementById("page"));
if (!isFirstVisit()) host.querySelector("figure")?.remove();
showPage(host, { isOneFile: false, wasm, oneFile, spawnWorkbookReader });
