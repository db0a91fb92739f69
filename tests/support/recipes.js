// The code blocks of docs/embedding.md, so that tests run what the page shows.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ROOT } from "./server.js";

const doc = await readFile(join(ROOT, "docs/embedding.md"), "utf8");
const HEADING_OR_BLOCK =
  /^#+ (?<heading>.+)$|^(?:`(?<file>\S+)`:\n\n)?(?<fence>`{3,})\w+\n(?<code>[^]*?)^\k<fence>$/gm;

/** The blocks under a heading, each with its `code` and any `file` name that stands above it. */
export function blocks(heading) {
  const found = [];
  let current;
  for (const { groups } of doc.matchAll(HEADING_OR_BLOCK)) {
    if (groups.heading) current = groups.heading;
    else if (current === heading) found.push(groups);
  }
  if (!found.length) throw new Error(`docs/embedding.md has no code under “${heading}”.`);
  return found;
}

/** Writes files, given as `{ path: content }`, into a folder. */
export async function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

/** The files that stand under a heading, as `{ path: content }`. */
export function recipe(heading) {
  const named = blocks(heading).filter(({ file }) => file);
  return Object.fromEntries(named.map(({ file, code }) => [file, code]));
}
