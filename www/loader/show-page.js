// Starts the full page, on the site or in the one file, and says so if it cannot start or go on.
import { mountPage } from "generated/core.js";
import { startCore } from "./core.js";
import { faultMessage, shadowFrame } from "./frame.js";
import { TOO_OLD, isSupported } from "./support.js";

/**
 * What the site and the one file each do in their own way.
 * @typedef {object} Edition
 * @property {boolean} isOneFile
 * @property {string} [carried] The fragment of a link, which opens as if it were in the address.
 * @property {() => Promise<ArrayBuffer>} wasm
 * @property {() => Promise<string>} oneFile The text of the one file, with no table in it.
 * @property {() => Worker} spawnWorkbookReader
 */

/** @param {HTMLElement} frame @param {string} what @param {unknown} cause */
function failPage(frame, what, cause) {
  if (frame.querySelector(".fault")) return;
  frame.replaceChildren(
    faultMessage(`Version Space ${what}. Your saved tables are intact; reload the page to go on. (${cause})`),
  );
}

/** @param {HTMLElement} frame @param {Edition} edition */
async function startPage(frame, { wasm, oneFile, ...services }) {
  /** @param {unknown} cause */
  const fail = (cause) => failPage(frame, "has stopped", cause);
  /** @param {unknown} error */
  const failOnTrap = (error) => error instanceof WebAssembly.RuntimeError && fail(error);
  addEventListener("error", (event) => failOnTrap(event.error));
  addEventListener("unhandledrejection", (event) => failOnTrap(event.reason));

  /** @param {string} fragment It needs no escaping, since it is base64url. */
  const offlinePage = async (fragment) =>
    (await oneFile()).replace('data-link=""', `data-link="${fragment}"`);
  await startCore(await wasm(), { ...services, fail, offlinePage });
  mountPage(frame);
}

/** @param {HTMLElement} host @param {Edition} edition */
export function showPage(host, edition) {
  if (isSupported()) {
    const frame = shadowFrame(host, "page");
    // What the document has in the page's place shows until the page does.
    if (!edition.isOneFile) frame.append(document.createElement("slot"));
    startPage(frame, edition)
      .catch((error) => failPage(frame, "could not load", error))
      .finally(() => host.replaceChildren());
  } else {
    host.replaceChildren(faultMessage(TOO_OLD));
  }
}
