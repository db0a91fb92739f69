// Prints the figures of docs/performance.md. Name some sections to run only those.
import { cpus } from "node:os";

const SECTIONS = ["peers", "package", "python", "forms", "growth", "budget", "page", "blocks", "download"];

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const section of process.argv.length > 2 ? process.argv.slice(2) : SECTIONS) {
  await import(`./${section}.js`);
}
