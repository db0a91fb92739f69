// Each feature through the JavaScript API, from the table's text, on small and large tables.
import { readFileSync } from "node:fs";
import {
  csv,
  family,
  kinds,
  measured,
  measurements,
  named,
  pairs,
  planted,
  seeded,
  tangled,
  upTo,
} from "../tests/support/tables.js";
import { ask, heading, ms, row, times } from "./report.js";

const example = (name) => readFileSync(new URL(`../examples/tables/${name}.csv`, import.meta.url), "utf8");
const ranges = (width) => kinds(width, { kind: "range" });
const below = seeded(5);
const points = upTo(40).map(() => [below(101), below(101)]);
const grid = (scale) =>
  csv(points.map((point) => [point.map((x) => x * scale), point.every((x) => x > 30 && x < 70)]));
const sets = csv(
  upTo(200)
    .map(() => [below(50), below(50)])
    .map((cells) => [cells.map((n) => `c${n}`), cells.every((n) => n < 25)]),
);
const [sport, tennis, noisy] = [example("enjoy-sport"), example("play-tennis"), planted(8_124, 22, 3, 20)];
const state = (lesson) => lesson.state();
const everyStep = (lesson) => upTo(lesson.table.rows + 1).map((step) => lesson.state(step));
const fullSport = {
  attributes: { Sky: { values: ["Sunny", "Cloudy", "Rainy"] }, Wind: { values: ["Strong", "Weak"] } },
};
const answer = "G = <Sunny,?,?,?,?,?>, <?,?,Normal,?,?,?>";

heading("The package");
for (const [work, text, options, question, target] of [
  ["EnjoySport: `learn`", sport, {}, () => {}],
  ["EnjoySport: `state`", sport, {}, state],
  [
    "EnjoySport: `explain`, `classify`, `suggest` and `check`",
    sport,
    {},
    (l) => [l.explain(3), l.classify(upTo(6)), l.suggest(), l.check(answer, 3)],
  ],
  [
    "EnjoySport: `export` as SVG and LaTeX",
    sport,
    {},
    (l) => [l.export("svg", { step: 1 }), l.export("latex")],
  ],
  [
    "EnjoySport: `teach`, `bestOrder`",
    sport,
    fullSport,
    (l) => [l.teach("Sunny,Warm,?,?,?,?"), l.bestOrder()],
    16,
  ],
  ["pairs(100): `teach` of S", pairs(100), {}, (l) => l.teach(l.state(1).findS)],
  ["tangled(16, 12): `bestOrder`, exact", tangled(16, 12, 2), {}, (l) => l.bestOrder()],
  ["planted(100000, 20): `bestOrder`", planted(100_000, 20, 4), {}, (l) => l.bestOrder()],
  ["PlayTennis: `conflict`", tennis, {}, (l) => l.conflict()],
  ["PlayTennis, an OR of three: `state` at every step", tennis, { terms: 3 }, everyStep],
  ["EnjoySport, an OR of two: `state` at every step", sport, { ...fullSport, terms: 2 }, everyStep],
  ["EnjoySport, any concept: `state` at every step", sport, { ...fullSport, terms: "any" }, everyStep],
  ["8,124 rows of 22 attributes, any concept: `state`", planted(8_124, 22, 3), { terms: "any" }, state],
  ["pairs(100): `state`", pairs(100), {}, state, 16],
  [
    "pairs(100): `classify` with votes",
    pairs(100),
    {},
    (l) => l.classify(upTo(200).map((n) => (n ? "v0" : "v1"))),
    16,
  ],
  ["pairs(100): `explain`", pairs(100), {}, (l) => l.explain()],
  ["pairs(100): `suggest`", pairs(100), {}, (l) => l.suggest()],
  ["tangled(16, 40): `suggest` among 65,536 instances", tangled(16, 40, 2), {}, (l) => l.suggest()],
  ["94 attributes, 58 rows: `state`", family(1), {}, state, 16],
  ["8,124 noisy rows of 22 attributes: `conflict`", noisy, {}, (l) => l.conflict(), 1000],
  [
    "Two ranges from 0 to 100, 40 rows: `state`",
    grid(1),
    kinds(2, { kind: "range", min: 0, max: 100 }),
    state,
  ],
  [
    "The same rows, from 0 to 1,000,000",
    grid(10_000),
    kinds(2, { kind: "range", min: 0, max: 1_000_000 }),
    state,
  ],
  ["Two sets of 50 values, 200 rows: `state`", sets, kinds(2, { kind: "set" }), state],
  ["Four decimal ranges, 150 rows: `state`", measurements(150, 4, 2), ranges(4), state],
  [
    "measured(569, 30): the size after 16 negative rows",
    measured(569, 30, 2),
    ranges(30),
    (l) => l.state(16, { limit: 0 }),
    2000,
  ],
  [
    "measured(569, 100): the size after 16 negative rows",
    measured(569, 100, 2),
    ranges(100),
    (l) => l.state(16, { limit: 0 }),
    2000,
  ],
  ["named(10000, 5): `state` at step 2", named(10_000, 5, 2), { ignore: [] }, (l) => l.state(2), 100],
]) {
  const [time] = times([() => ask(text, options, question)]);
  row(work, ms(time), target && ms(target), time <= target);
}
