// Files, and what is asked or said about them.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { cell, expectBoundary, headline, openFile, paste, press, visit } from "../support/page.js";
import { planted } from "../support/tables.js";

test("bad input names its line and leaves the table", async ({ page, site }) => {
  await visit(page, site, "A,B,Label\nx,y,yes\nx,no");
  await expect(page.getByText(/Line 3 has 2 cells/)).toBeVisible();
  await openFile(page, "picture.png", [137, 80, 0, 0]);
  await expect(page.getByText(/binary data/)).toBeVisible();
  await expect(cell(page, "Sky", 1)).toHaveValue("Sunny");
});

test("questions are asked beside a preview, and their answers can be changed later", async ({
  page,
  site,
}) => {
  await visit(page, site);
  await openFile(
    page,
    "pets.csv",
    Buffer.from("Drink,Size,Pet\ncaf\xe9,big,cat\ntea,big,dog\ntea,small,fish", "latin1"),
  );
  await press(page, "Western European (windows-1252): café");
  await expect(page.getByRole("group", { name: "The first rows" })).toContainText("café");
  await press(page, "cat");
  await expectBoundary(page, "S", ["café, big"]);
  await press(page, "3 rows; label Pet, positive cat");
  await page.getByRole("combobox", { name: "Positive label" }).selectOption("fish");
  await expectBoundary(page, "S", ["tea, small"]);
  await press(page, "Undo", "Undo");
  await expect(headline(page)).toContainText("the sport enjoyed?");
});

test("a workbook's reader is fetched only when one is opened, and a sheet is picked", async ({
  page,
  site,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await visit(page, site);
  expect(fetched.filter((url) => url.includes("workbook") || !url.startsWith(site))).toEqual([]);
  await openFile(page, "days.xlsx", readFileSync(new URL("../samples/two-sheets.xlsx", import.meta.url)));
  await press(page, "Days");
  await expect(cell(page, "Rain", 1)).toHaveValue("0.3");
});

test("a dropped file opens", async ({ page, site }) => {
  await visit(page, site);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["| Sky | Play |\n|---|---|\n| Fog | yes |"], "notes.md"));
    return data;
  });
  await headline(page).dispatchEvent("drop", { dataTransfer });
  await expectBoundary(page, "S", ["Fog"]);
});

test("markup in a cell stays text", async ({ page, site }) => {
  await visit(page, site);
  await paste(page, "<b>A</b>,Label\n<img src=x onerror=alert(1)>,yes\n</script>,no");
  await expectBoundary(page, "S", ["<img src=x onerror=alert(1)>"]);
  await press(page, "The algorithm and its whole trace");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a trap in the workbook reader is an error about the file, and the page goes on", async ({
  page,
  site,
}) => {
  const trap = `WebAssembly.instantiateStreaming = async () => {
    const fail = () => { throw new WebAssembly.RuntimeError("unreachable"); };
    const sound = { __wbindgen_start() {}, then: undefined };
    return { instance: { exports: new Proxy(sound, { get: (own, name) => (name in own ? own[name] : fail) }) } };
  };`;
  await page.route("**/workbook-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: trap + (await response.text()) });
  });
  await visit(page, site);
  await openFile(page, "days.xlsx", "PK\x03\x04");
  await expect(page.getByText("This workbook is damaged.")).toBeVisible();
  await press(page, "Next");
  await expectBoundary(page, "S", ["Sunny, Warm, Normal, Strong, Warm, Same"]);
});

test("a large file is read by a worker, which can ask a question", async ({ page, site }) => {
  await visit(page, site);
  const started = page.waitForEvent("worker");
  await openFile(page, "long.csv", planted(5_000, 20, 1).replaceAll("Yes", "Flu").replaceAll("No", "Cold"));
  await started;
  await press(page, "Flu");
  await expect(headline(page)).toContainText("rows 1–5000");
  await expect(page).toHaveTitle("long · Version Space");
});

test("while a file is being read the page goes on, and the reading can be stopped", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await visit(page, site);
  await openFile(page, "long.csv", planted(5_000, 20, 1));
  await expect(page.getByRole("progressbar", { name: "Opening" })).toBeVisible();
  await press(page, "Next");
  await expect(headline(page)).toContainText("64 of 973");
  await press(page, "Stop");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});
