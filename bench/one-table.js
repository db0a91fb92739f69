// Learns one file, and prints the first and the median time, the wasm memory and any refusal as JSON.
import { readFileSync } from "node:fs";
import core from "../pkg/core.js";
import { ask, times } from "./report.js";

const bytes = readFileSync(process.argv[2]);
let error;
const learnIt = () => {
  try {
    ask(bytes, {}, (lesson) => lesson.state());
  } catch (refusal) {
    error = refusal.message;
  }
};
const start = performance.now();
learnIt();
const first = performance.now() - start;
const [time] = times([learnIt], 5);
console.log(JSON.stringify({ first, time, memory: (await core()).memory.buffer.byteLength, error }));
