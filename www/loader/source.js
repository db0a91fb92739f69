// Finds an element's table: in a file, in an HTML table, or in its text.
/* exported tableBytes */

/**
 * @param {HTMLElement} element
 * @returns {Promise<Uint8Array>}
 */
async function tableBytes(element) {
  const src = element.getAttribute("src");
  if (src === null) return new TextEncoder().encode(tableText(element));
  const response = await fetch(src).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  const cause = response ? `status ${response.status}` : "a page opened from disk cannot, nor across origins";
  throw new Error(
    `The file “${src}” could not be fetched (${cause}). Check its path, or put the table in the element.`,
  );
}

/**
 * @param {HTMLElement} element
 * @returns {string}
 */
function tableText(element) {
  const table = element.querySelector("table");
  if (!table)
    return (element.querySelector("pre code") ?? element.querySelector("pre") ?? element).textContent ?? "";
  // As Markdown, which can say that the first row is a header; as tab-separated cells, which cannot.
  const rows = [...table.rows].map((row) =>
    [...row.cells].map((cell) => cell.textContent?.replace(/\s+/g, " ") ?? ""),
  );
  if (![...(table.rows[0]?.cells ?? [])].every((cell) => cell.matches("th, thead td"))) {
    return rows.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join("\t")).join("\n");
  }
  const lines = rows.map((cells) => `|${cells.map((cell) => cell.replace(/[\\|*_`]/g, "\\$&")).join("|")}|`);
  return [lines[0], "|---|", ...lines.slice(1)].join("\n");
}
