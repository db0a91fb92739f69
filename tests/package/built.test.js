// The files that ./dev build writes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { FIRST_PICTURE, drawFirstPicture } from "../support/first-picture.js";
import { ROOT } from "../support/server.js";

const files = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const read = (path) => readFileSync(join(ROOT, path), "latin1");

test("no wasm file names a folder of the machine that built it", () => {
  const folders = [join(homedir(), "/"), ROOT, process.env.CARGO_HOME].filter(Boolean);
  const wasm = [...files("dist"), ...files("pkg")].filter((path) => path.endsWith(".wasm"));
  assert.equal(wasm.length, 3);
  assert.deepEqual(
    wasm.filter((path) => folders.some((folder) => read(path).includes(folder))),
    [],
  );
});

test("the page's scripts and wasm files have hashed names, so a cache cannot mix two builds", () => {
  const unhashed = files("dist").filter((path) => /\.(js|wasm)$/.test(path) && !/-\w{8,}\.\w+$/.test(path));
  assert.deepEqual(unhashed, ["dist/embed.js", "dist/version-space.js"]);
});

test("the element's script is ASCII, so that a page in any encoding can load it", () => {
  assert.equal(read("dist/version-space.js").match(/[\x80-\xff]/g), null);
});

test("the element's script has nothing that would end a script tag, or hide its end", () => {
  assert.equal(read("dist/version-space.js").match(/<\/script|<!--/gi), null);
});

test("the page in one file has at most 1.6 MB", () => {
  const bytes = read("dist/version-space.html").length;
  assert.ok(bytes <= 1_600_000, `it has ${bytes} bytes`);
});

test("the page in one file is ASCII, so that a host may declare any encoding", () => {
  assert.equal(read("dist/version-space.html").match(/[\x80-\xff]/g), null);
});

test("the entry style sheet imports every part", () => {
  const entry = read("www/styles/index.css");
  assert.deepEqual(
    files("www/styles/parts").filter((path) => !entry.includes(path.replace("www/styles", "."))),
    [],
  );
});

test("the picture that shows while the site loads is up to date, as ./dev record leaves it", async () => {
  assert.equal(readFileSync(FIRST_PICTURE, "utf8"), await drawFirstPicture());
});
