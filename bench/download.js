// What a first visit downloads.
import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { heading, row } from "./report.js";

const packed = (name) => brotliCompressSync(readFileSync(new URL(`../dist/${name}`, import.meta.url))).length;

heading("Download, with Brotli");
for (const [what, files, target] of [
  ["The page", ["index.html", "site.css", "icon.svg", "page.js", "version-space_bg.wasm"], 300],
  ["The element's single file", ["version-space.js"], 400],
  ["The workbook reader, when needed", ["workbook.js", "workbook.wasm"]],
]) {
  const size = files.reduce((sum, name) => sum + packed(name), 0) / 1024;
  row(what, `${Math.round(size)} KB`, target && `${target} KB`, size <= target);
}
