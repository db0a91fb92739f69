// Takes the wasm file out of the element's script. scripts/bundle.sh puts it in.
/* global DIGITS, WASM_TEXT */
/* exported unpackWasm */

/**
 * A small byte is one digit. A larger one is two, led by one of the last two digits.
 * @returns {Uint8Array<ArrayBuffer>}
 */
function unpackWasm() {
  const base = DIGITS.length - 2;
  const values = new Uint8Array(128);
  [...DIGITS].forEach((digit, value) => (values[digit.charCodeAt(0)] = value));
  const bytes = new Uint8Array(WASM_TEXT.length);
  let [at, length] = [0, 0];
  const next = () => values[WASM_TEXT.charCodeAt(at++)] ?? 0;
  while (at < WASM_TEXT.length) {
    const first = next();
    bytes[length++] = first < base ? first : (first - base + 1) * base + next();
  }
  return bytes.subarray(0, length);
}
