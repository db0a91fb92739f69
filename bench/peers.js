// The package beside the best alternatives, on the same work. Answers are compared before times.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";
import { inferSchema, initParser } from "udsv";
import { named, onePositive, planted, tangled, tangledClauses } from "../tests/support/tables.js";
import { SEED, ask, heading, ms, row, times } from "./report.js";

heading("Beside the alternatives");
// V8 compiles the searches well only once they have run for a while.
times([() => ask(tangled(28, 100, 1), {}, (lesson) => lesson.state())], 100);
for (const [width, negatives] of [30, 33, 36].flatMap((width) => [90, 150].map((rows) => [width, rows]))) {
  const clauses = tangledClauses(width, negatives, SEED);
  const script = fileURLToPath(new URL("ganak.py", import.meta.url));
  const output = execFileSync("python", [script], {
    input: JSON.stringify({ width, clauses }),
    encoding: "utf8",
  });
  const ganak = JSON.parse(output.trim().split("\n").at(-1));
  const text = onePositive(width, clauses);
  const ours = () => ask(text, {}, (lesson) => lesson.state());
  assert.equal(ours().size, BigInt(ganak.size));
  const [time] = times([ours]);
  const measured = `${ms(time)}; Ganak ${ms(ganak.time)}; ${(ganak.time / time).toFixed(1)}×`;
  row(
    `tangled(${width}, ${negatives}): size, count of G, its first 1,000`,
    measured,
    "10× Ganak's size alone",
    ganak.time >= 10 * time,
  );
}

for (const [name, text, target] of [
  ["planted(100000, 20)", planted(100_000, 20, SEED), 3],
  ["named(100000, 9)", named(100_000, 9, SEED), 1],
]) {
  const ours = () => ask(text, { ignore: [] }, (lesson) => lesson.state());
  const { rows } = ask(text, { ignore: [] }, (lesson) => lesson.table);
  const papa = () => Papa.parse(text, { skipEmptyLines: true }).data;
  const udsv = () => initParser(inferSchema(text)).stringArrs(text);
  assert.deepEqual([rows, ours().size, papa().length - 1, udsv().length], [100_000, 1n, 100_000, 100_000]);
  const [time, ...peers] = times([ours, papa, udsv]);
  const ratio = Math.min(...peers) / time;
  const measured = `${ms(time)}; Papa Parse ${ms(peers[0])}; uDSV ${ms(peers[1])}; ${ratio.toFixed(1)}×`;
  row(`${name}: text to final state`, measured, `${target}× the faster parse`, ratio >= target);
}
