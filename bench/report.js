// Timing, and printing a Markdown table.
import init, { learn } from "../pkg/index.js";

await init();

export const SEED = Number(process.env.SEED ?? 11);
export const MB = 2 ** 20;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;

/** The median times of some works, in milliseconds. They take turns, after one run to warm up. */
export function times(works, runs = 7) {
  const once = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const rounds = Array.from({ length: runs + 1 }, () => works.map(once)).slice(1);
  return works.map((_, index) => median(rounds.map((round) => round[index])));
}

/** Reads a table, asks one thing of it, and frees it. */
export function ask(text, options, question) {
  const lesson = learn(text, options);
  const answer = question(lesson);
  lesson.free();
  return answer;
}

export function heading(title) {
  console.log(`\n### ${title}\n\n| Work | Measured | Target | Met |\n|---|---|---|---|`);
}

export function row(work, measured, target, met) {
  console.log(`| ${work} | ${measured} | ${target ?? ""} | ${target ? (met ? "yes" : "**no**") : ""} |`);
}
