// Every call on each awkward table. A call may give up or refuse, but must end in time and not trap.
import { learn } from "../pkg/index.js";
import { LONG, SHORT } from "./awkward.js";
import { heading, ms, row } from "./report.js";

/** About two seconds. */
const TARGET = 2_500;

function calls(lesson, text) {
  const values = text.split("\n", 4)[3].split(",").slice(0, -1);
  const anything = values.map(() => "?").join(", ");
  const atStep = (step) => ({
    [`state(${step})`]: () => lesson.state(step),
    [`explain(${step})`]: () => lesson.explain(step),
    [`suggest(${step})`]: () => lesson.suggest(step),
    [`classify(…, ${step})`]: () => lesson.classify(values, step),
    [`decided(${step})`]: () => lesson.decided(step),
    [`check(…, ${step})`]: () => lesson.check(`S = <${anything}>\nG = <${anything}>`, step),
  });
  const rows = text.split("\n").length - 2;
  const formats = ["markdown", "svg", "csv", "json", "link"];
  return Object.assign(
    { "conflict()": () => lesson.conflict(), "bestOrder()": () => lesson.bestOrder() },
    { "teach(…)": () => lesson.teach(anything) },
    ...[2, 3, Math.floor(rows / 3) - 1, rows].map(atStep),
    ...formats.map((format) => ({ [`export("${format}")`]: () => lesson.export(format) })),
  );
}

function time(call) {
  const start = performance.now();
  try {
    call();
  } catch (refusal) {
    if (refusal instanceof WebAssembly.RuntimeError) throw refusal;
  }
  return performance.now() - start;
}

heading("The slowest of 32 calls");
for (const [name, table] of Object.entries({ ...SHORT, ...LONG })) {
  const [text, options] = table();
  const lesson = learn(text, options);
  const timed = Object.entries(calls(lesson, text)).map(([call, work]) => [time(work), call]);
  const [[worst, call]] = timed.sort(([a], [b]) => b - a);
  row(name, `${ms(worst)}: \`${call}\``, ms(TARGET), worst <= TARGET);
  lesson.free();
}
