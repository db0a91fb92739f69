// How long the page's thread is blocked on awkward tables, and how long it goes on counting.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { press, visit } from "../tests/support/page.js";
import { named, planted } from "../tests/support/tables.js";
import { SHORT } from "./awkward.js";
import { launch } from "./browser.js";
import { SEED, ask, heading, ms, row } from "./report.js";

const [site, folder] = [await launch(), mkdtempSync(join(tmpdir(), "version-space-"))];

/** Runs in the page. Presses the buttons whose names match, and goes to the steps that are numbers. */
async function work(script) {
  const root = document.getElementById("page").shadowRoot;
  for (const item of script) {
    if (typeof item === "number") {
      const slider = Object.assign(root.querySelector("[type=range]"), { value: item });
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      const isIt = (button) => new RegExp(item).test(button.ariaLabel ?? button.textContent);
      [...root.querySelectorAll("button")].find(isIt).click();
    }
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
}

/** Opens a file in a new tab. Gives the tab, the time that took, and the longest block since last asked. */
async function open(text, rows) {
  const [page, file] = [await site.newPage(), join(folder, "table.txt")];
  writeFileSync(file, text);
  await visit(page, site.url);
  await press(page, "Next", "Open table");
  await page.evaluate(() => {
    window.blocks = [];
    const note = (list) => window.blocks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  const start = performance.now();
  await page.locator("input[type=file]").setInputFiles(file);
  const isOpen = (rows) =>
    document.getElementById("page").shadowRoot.querySelector("[type=range]").max === rows;
  await page.waitForFunction(isOpen, String(rows), { timeout: 120_000 });
  const time = performance.now() - start;
  const longest = () =>
    page.waitForTimeout(1_000).then(() => page.evaluate(() => Math.max(0, ...window.blocks.splice(0))));
  return { page, time, longest };
}

function saved(table) {
  const [text, options] = table();
  return ask(text, options, (lesson) => [lesson.export("json"), text.split("\n").length - 2]);
}

heading("The page's longest block");
for (const [name, table] of Object.entries(SHORT)) {
  const [json, rows] = saved(table);
  const { page, longest } = await open(json, rows);
  await longest();
  const [trace, lists, third] = ["its whole trace", ", counted$", Math.floor(rows / 3)];
  const blocks = [];
  for (const [what, script] of Object.entries({
    steps: ["Back", 2, 3, third - 1, third + 3, "^Find-S", rows, "^Candidate"],
    lists: [trace, trace, 3, lists, rows, lists],
    practice: [2, "Practise", "^Check", "Hint", "Practise", 5, "Practise", "^Check", "Practise"],
    exports: ["^Share", "Save as a file", "^Markdown", "^Share", "^SVG"],
  })) {
    await page.evaluate(work, script);
    blocks.push([await longest(), what]);
  }
  const [[worst, what]] = blocks.sort(([a], [b]) => b - a);
  row(name, worst ? `${ms(worst)}: ${what}` : "under 50 ms", "100 ms", worst <= 100);
  await page.close();
}

const tuples = (text) => text.replace(/^.*\n/, "").replace(/(.*),(\w+)\n/g, "<$1>, $2\n");
for (const [name, text, rows] of [
  ["planted(1000000, 20)", planted(1_000_000, 20, SEED), 1_000_000],
  ["named(1000000, 6)", named(1_000_000, 6, SEED), 1_000_000],
  ["planted(300000, 5) as tuples", tuples(planted(300_000, 5, SEED)), 300_000],
]) {
  const { page, time, longest } = await open(text, rows);
  const block = await longest();
  row(`Opening ${name}`, `${ms(block)}, of ${ms(time)} in all`, "2000 ms", block <= 2_000);
  await page.close();
}

const { page } = await open(...saved(SHORT["measured(178, 13)"]));
const start = performance.now();
await page.getByRole("slider").fill("59");
await page.getByRole("progressbar").waitFor();
await page.getByRole("progressbar").waitFor({ state: "detached" });
const counting = performance.now() - start;
row(
  "measured(178, 13): counting after 59 negative rows goes on for",
  ms(counting),
  "20000 ms",
  counting <= 20_000,
);

await site.close();
rmSync(folder, { recursive: true });
