// Time and memory as tables grow, natively and in the package; and each limit, just under and over.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { family, named, planted, tangled, upTo } from "../tests/support/tables.js";
import { MB, SEED, heading, median, ms, row } from "./report.js";

/** The most wasm memory that any of these runs may take, in pages of 64 KB; and the most time. */
const CAP = { pages: 16_384, timeout: 60_000 };
const folder = mkdtempSync(join(tmpdir(), "version-space-"));

const file = join(folder, "table.csv");
const run = (program, words, options) => JSON.parse(execFileSync(program, [...words, file], options));

const THROUGH = {
  // One run in each process. In a loop, malloc would keep a small table's memory for the next run
  // but not a large one's, and only the large one would pay for its page faults.
  Rust: () => {
    const runs = upTo(7).map(() =>
      run("cargo", "run --quiet --locked --release --example time --".split(" ")),
    );
    return { ...runs[0], time: median(runs.map(({ time }) => time)) };
  },
  "the package": () => {
    const script = fileURLToPath(new URL("one-table.js", import.meta.url));
    return run("node", [`--wasm-max-mem-pages=${CAP.pages}`, script], { timeout: CAP.timeout });
  },
};

/** Runs fresh processes on a table, so that their memory is that table's alone. */
function measure(through, text) {
  writeFileSync(file, text);
  return THROUGH[through]();
}

const allowance = (text) => 5 * text.length + 20 * MB;
const megabytes = (bytes) => (bytes ? `${Math.round(bytes / MB)} MB` : "memory unknown");

heading("Growth and limits");
const tables = [10_000, 100_000, 1_000_000].map((rows) => [rows, planted(rows, 20, 4)]);
for (const through of ["Rust", "the package"]) {
  let before;
  for (const [rows, text] of tables) {
    const { time, memory } = measure(through, text);
    const [ratio, allowed] = [time / before, allowance(text)];
    const measured = `${ms(time)}${before ? ` (${ratio.toFixed(1)}×)` : ""}; ${megabytes(memory)}`;
    row(
      `planted(${rows}, 20) in ${through}`,
      measured,
      `${before ? "12×; " : ""}${megabytes(allowed)}`,
      !(ratio > 12) && memory > 0 && memory <= allowed,
    );
    before = time;
  }
}
const names = named(1_000_000, 6, SEED);
for (const through of ["Rust", "the package"]) {
  const [{ time, memory }, allowed] = [measure(through, names), allowance(names)];
  const work = `named(1000000, 6) in ${through}`;
  row(work, `${ms(time)}; ${megabytes(memory)}`, megabytes(allowed), memory > 0 && memory <= allowed);
}
row("tangled(36, 100, 11) in Rust", ms(measure("Rust", tangled(36, 100, 11)).time));

row("94 attributes, 58 rows: a first call to the package", ms(measure("the package", family(1)).first));

const long = "x".repeat(1021);
for (const [limit, table] of [
  ["64 MB", (over) => `${long},1\n`.repeat(64 * 1024) + "\n".repeat(over)],
  [
    "1,000,000 rows",
    (over) =>
      upTo(1_000_000 + over)
        .map((n) => `a${n},b${n},c,d,1\n`)
        .join(""),
  ],
  ["1,000 columns", (over) => `${"a,".repeat(999 + over)}1\n`.repeat(10_000)],
]) {
  const [under, over] = [0, 1].map((over) => measure("the package", table(over)));
  assert.ok(!under.error && over.error.includes(limit), limit);
  row(
    `At ${limit}, then just over`,
    `read in ${ms(under.time)}; refused in ${ms(over.time)}`,
    "refused in 1 s, under a 1 GB cap",
    over.time <= 1000,
  );
}
rmSync(folder, { recursive: true });
