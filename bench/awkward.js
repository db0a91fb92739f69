// Tables that nothing was tuned for, each as a function that gives its text and options.
import { kinds, measured, named, pairs, planted, tangled } from "../tests/support/tables.js";
import { SEED } from "./report.js";

const all = (width, kind) => kinds(width, { kind });

/** Those of up to 1,000 rows. */
export const SHORT = {
  "measured(178, 13)": () => [measured(178, 13, SEED), all(13, "range")],
  "measured(569, 30)": () => [measured(569, 30, SEED), all(30, "range")],
  "measured(300, 999)": () => [measured(300, 999, SEED), all(999, "range")],
  "tangled(60, 300)": () => [tangled(60, 300, SEED), {}],
  "pairs(499)": () => [pairs(499), {}],
  "named(1000, 9) as sets": () => [named(1000, 9, SEED), all(9, "set")],
  "planted(1000, 6), an OR of three": () => [planted(1000, 6, SEED), { terms: 3 }],
  "planted(1000, 20), any concept": () => [planted(1000, 20, SEED), { terms: "any" }],
};

export const LONG = {
  "named(20000, 3) as sets": () => [named(20_000, 3, SEED), all(3, "set")],
  "named(1000000, 6)": () => [named(1_000_000, 6, SEED), {}],
  "named(200000, 4) as sets": () => [named(200_000, 4, SEED), all(4, "set")],
  "measured(500000, 13)": () => [measured(500_000, 13, SEED), all(13, "range")],
  "planted(1000000, 20), noisy": () => [planted(1_000_000, 20, SEED, 20), {}],
  "planted(1000000, 20), any concept": () => [planted(1_000_000, 20, SEED), { terms: "any" }],
};
