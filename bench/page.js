// The page in Chromium: from an event to the end of the frame that shows it, with motion on.
import { EXAMPLES, chooseBias, openTable, paste, press, visit } from "../tests/support/page.js";
import { AWKWARD, csv, pairs, planted } from "../tests/support/tables.js";
import { launch } from "./browser.js";
import { heading, median, ms, row } from "./report.js";

/** Runs in the page. Gives the time of each repetition of an action. */
async function act([action, repetitions, argument, pause]) {
  const root = document.getElementById("page").shadowRoot;
  const find = (selector) => root.querySelector(selector);
  const named = (name) => [...root.querySelectorAll("button")].find((button) => button.textContent === name);
  const fire = (target, name, value) =>
    Object.assign(target, { value }).dispatchEvent(new Event(name, { bubbles: true }));
  const last = Number(find("[type=range]").max);
  let edited;
  const actions = {
    step: (n) => find(Math.floor(n / Math.min(last, 8)) % 2 ? ".back" : ".next").click(),
    scrub: (n) => fire(find("[type=range]"), "input", Math.round(last * ((0.618 * (n + 1)) % 1))),
    // Changes a row's first cell, then changes it back, then goes on to the other of two rows.
    edit: (n) => {
      const cells = [...root.querySelectorAll("tbody input[data-cell$=':0']")];
      if (n % 2 === 0) {
        const cell = cells[(cells.length >> 1) - ((n >> 1) % 2)];
        edited = { place: cell.dataset.cell, text: cell.value };
      }
      const cell = find(`[data-cell='${edited.place}']`);
      const other = cells.find(({ value }) => value !== cell.value)?.value ?? "other";
      const text = n % 2 ? edited.text : other;
      if (text === cell.value) throw new Error("This edit would change nothing.");
      fire(cell, "focusout", text);
    },
    // A wrong label collapses the space, which is the most work that an edit can cause.
    relabel: () => {
      edited ??= { place: [...root.querySelectorAll("button.label")][5].dataset.cell };
      find(`[data-cell='${edited.place}']`).click();
    },
    scroll: (n) => fire(Object.assign(find(".grid"), { scrollTop: 3_000 * (n + 1) }), "scroll"),
    click: (n) => named(argument[n % argument.length]).click(),
    open: () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", window.pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
  };
  const times = [];
  for (let n = 0; n < repetitions; n++) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    // Acting at a frame's start leaves out the wait for the display. A message runs after the paint.
    await new Promise(requestAnimationFrame);
    const [start, channel] = [performance.now(), new MessageChannel()];
    actions[action](n);
    await new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    });
    times.push(performance.now() - start);
  }
  return times;
}

/** Runs in the page. Steps, and gives the frames a second while things move. */
async function frameRate() {
  const root = document.getElementById("page").shadowRoot;
  const [start, next] = [performance.now(), root.querySelector(".next")];
  let frames = 0;
  for (let step = 0; step < 4; step++) {
    next.click();
    do {
      await new Promise(requestAnimationFrame);
      frames++;
    } while (root.querySelector("[data-moving]"));
  }
  return (1000 * frames) / (performance.now() - start);
}

/** Runs in the page. Steps through a table, and gives the time of each step's paint and of its last count. */
async function stepAndCount() {
  const root = document.getElementById("page").shadowRoot;
  const painted = () =>
    new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    });
  const isCounting = () =>
    [...root.querySelectorAll(".picture, .stops, .biases")].some((part) =>
      /ounting|…(?! \()/.test(part.textContent),
    );
  const [paints, counts] = [[], []];
  for (let step = Number(root.querySelector("[type=range]").max); step > 0; step--) {
    await new Promise((resolve) => setTimeout(resolve, 800));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    root.querySelector(".next").click();
    await painted();
    paints.push(performance.now() - start);
    while (isCounting()) await new Promise(requestAnimationFrame).then(painted);
    counts.push(performance.now() - start);
  }
  return [paints, counts];
}

const site = await launch();
const page = await site.newPage();
const timed = (action, repetitions = 16, argument = undefined, pause = 120) =>
  page.evaluate(act, [action, repetitions, argument, pause]);

function report(work, times, typical, worst) {
  const [middle, most] = [median(times), Math.max(...times)];
  const target = typical && (typical < worst ? `${typical} ms; worst ${worst} ms` : `worst ${worst} ms`);
  row(work, `${ms(middle)}; worst ${ms(most)}`, target, middle <= typical && most <= worst);
}

heading(`The page, in Chromium ${site.version}`);
await visit(page, site.url);
async function onExample(name) {
  await openTable(page, new RegExp(`^${name}`));
  return [...(await timed("step")), ...(await timed("scrub", 8)), ...(await timed("edit", 8))];
}
for (const name of EXAMPLES) {
  const times = await onExample(name);
  report(`${(await page.title()).split(" · ")[0]}: step, scrub, edit`, times, 12, 50);
}
const devtools = await page.context().newCDPSession(page);
await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
const slowed = [];
for (const name of EXAMPLES) slowed.push(median(await onExample(name)));
await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
const [least, most] = [Math.min(...slowed), Math.max(...slowed)];
row("The same, with the CPU slowed four times", `${ms(least)} to ${ms(most)}`, "50 ms", most <= 50);

for (const [table, name, bias] of [
  ["PlayTennis", /^PlayTennis The/, "An OR of three"],
  ["EnjoySport", /^EnjoySport Positive/, "An OR of two"],
  ["EnjoySport", /^EnjoySport Positive/, "Any concept"],
]) {
  await openTable(page, name);
  await chooseBias(page, bias);
  const [paints, counts] = await page.evaluate(stepAndCount);
  report(`${table}, ${bias}: a step is painted`, paints, 50, 50);
  report(`${table}, ${bias}: all its counts are there`, counts, 200, 200);
}

// 5 × 5 × 5 × 5 × 4 × 2 + 1 hypotheses.
const cells = (rows) => rows.split(" ").map((row) => [[...row.slice(1)], row[0] === "+"]);
await paste(page, csv(cells("+aaaaaa -bbbbba +aaccca -cdddaa +abaaaa -dcaaaa")));
await page.getByRole("slider").fill("0");
await press(page, "Whole lattice");
const dots = (await page.locator(".stop.now").textContent()) + " dots";
const rate = await page.evaluate(frameRate);
row(`${dots}: motion`, `${rate.toFixed(0)} frames a second`, "55", rate >= 55);
report(`${dots}: step`, await timed("step"), 16, 50);

// Each step is timed the first time that it is shown, when nothing about it is remembered.
async function stepThroughMap(work, open, steps, target) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    await open();
    await page.getByRole("slider").fill("0");
    await press(page, "Instances");
    times.push(...(await timed("step", steps)));
  }
  report(`The instance map, ${work}: step`, times, target, 50);
}
await stepThroughMap("96 instances", () => openTable(page, /^EnjoySport Positive/), 4, 16);
// 5 × 5 × 5 × 5 × 4 × 2 instances. Negative rows come first, since a large G is the most work.
const spread = cells("-bbbbbb -cdeeda -ecdcca -dedacb +aaaaaa -aecdbb +aacdca +abaaaa");
await stepThroughMap("5,000 instances", () => paste(page, csv(spread)), 8, 50);
await stepThroughMap("4,096 instances and a G of 50", () => paste(page, AWKWARD["a G of fifty"]), 4, 50);

/** Pastes a table, and gives the time until it is on screen. A worker reads a long one. */
async function opening(text, rows) {
  await page.evaluate((text) => (window.pasted = text), text);
  const start = performance.now();
  await timed("open", 1, undefined, 0);
  await page.locator(`[type=range][max="${rows}"]`).waitFor();
  return performance.now() - start;
}

for (const [rows, typical, worst] of [
  [10_000, 16, 50],
  [100_000, 100, 100],
]) {
  const size = `${rows.toLocaleString("en")} rows of 20`;
  row(`${size}: open`, ms(await opening(planted(rows, 20, 2), rows)));
  for (const action of ["scrub", "step", "edit", "relabel", "scroll"])
    report(`${size}: ${action}`, await timed(action), typical, worst);
}
await paste(page, pairs(100));
report("pairs(100): step", await timed("click", 8, ["Back"]));

const opened = await opening(planted(8_124, 22, 3, 20), 8_124);
const start = performance.now();
await page.getByRole("button", { name: "Leave them out" }).waitFor();
const diagnosis = performance.now() - start + opened;
row(
  "8,124 noisy rows of 22: open, explain the collapse, offer a repair",
  ms(diagnosis),
  "1000 ms",
  diagnosis <= 1000,
);
await openTable(page, /^PlayTennis The/);
await page.getByRole("slider").fill("14");
const mending = ["Use an OR of three", "↶", "Leave them out", "↶"];
report("PlayTennis: use an OR, leave rows out, undo", await timed("click", 8, mending), 16, 50);
await openTable(page, /^EnjoySport Positive/);
await press(page, "Present");
report("EnjoySport, presented: a row, its effect", await timed("click", 8, ["Next"]), 16, 50);
await press(page, "Exit");
report("EnjoySport: suggest a row, undo", await timed("click", 8, ["Suggest a row", "↶"]), 16, 50);
await press(page, "More");
report("EnjoySport: the best order, undo", await timed("click", 8, ["Best order", "↶"]), 16, 50);
await press(page, "Build a hypothesis", "Make it the concept");
const teaching = ["Random row", "↶", "Teach it in the fewest rows", "↶"];
report("EnjoySport: a random row, teaching a concept, undo", await timed("click", 8, teaching), 16, 50);
await openTable(page, /^Rectangles/);
await press(page, "More");
report("Rectangles: the best order, undo", await timed("click", 8, ["Best order", "↶"]), 16, 50);
await openTable(page, /^EnjoySport Positive/);
await press(page, "Practise");
report("EnjoySport: check an answer, hint", await timed("click", 4, ["Check", "Hint"]), 16, 50);
await press(page, "EnjoySport", "New exercise");
report("A new hard exercise", await timed("click", 1, ["hard"]));

await site.close();
