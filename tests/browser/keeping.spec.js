// No work is lost: reloads, tabs, links, downloads, and a program that fails.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "../support/fixtures.js";
import {
  button,
  cell,
  expectBoundary,
  headline,
  openFile,
  openTable,
  press,
  share,
  visit,
} from "../support/page.js";
import { TUTORIAL, planted } from "../support/tables.js";

async function type(page, text) {
  await cell(page, "Sky", 1).fill(text);
  await page.keyboard.press("Enter");
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), share(page, name)]);
  return readFileSync(await file.path());
}

test("work is there after a reload, even a cell still being typed", async ({ page, site }) => {
  await visit(page, site, TUTORIAL);
  await press(page, "Find-S");
  await cell(page, "Sky", 2).click();
  await cell(page, "Sky", 2).fill("Foggy");
  await page.reload();
  await expectBoundary(page, "S", ["?, warm, ?, Strong, warm, same"]);
  await expect(headline(page)).toHaveText("Find-S after rows 1–2");
});

test("a large table is saved when the page is left", async ({ page, site }) => {
  await visit(page, site, planted(5_000, 8, 1));
  await expect(headline(page)).toContainText("rows 1–5000");
  await page.reload();
  await expect(headline(page)).toContainText("rows 1–5000");
});

test("an example overwrites nothing, and own tables are named, listed and deleted", async ({
  page,
  site,
}) => {
  await visit(page, site);
  await type(page, "Foggy");
  await press(page, "EnjoySport");
  await page.getByRole("textbox", { name: "This table's name" }).fill("Homework");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /^EnjoySport Positive/ }).click();
  await expect(cell(page, "Sky", 1)).toHaveValue("Sunny");
  await openTable(page, /^Homework 4 rows/);
  await expect(cell(page, "Sky", 1)).toHaveValue("Foggy");
  await press(page, "Homework", "Delete: Homework", "Delete for good: Homework");
  await expect(page.getByText("Your tables")).toHaveCount(0);
});

test("two tabs both keep their edits of one table", async ({ page, site, context }) => {
  await visit(page, site, TUTORIAL);
  await expect(headline(page)).toContainText("487");
  const other = await context.newPage();
  await visit(other, site);
  await type(page, "First");
  await type(other, "Second");
  for (const [tab, text] of [
    [page, "First"],
    [other, "Second"],
  ]) {
    await tab.reload();
    await expect(cell(tab, "Sky", 1)).toHaveValue(text);
  }
});

test("a link opens in a fresh profile, and a cut-off one says so", async ({
  page,
  site,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, site, TUTORIAL);
  await press(page, "Back");
  await share(page, "Copy link");
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.startsWith(`${site}#table=`)).toBe(true);

  const stranger = await browser.newPage();
  await visit(stranger, link);
  await expect(headline(stranger)).toHaveText("28 of 487 hypotheses fit rows 1–3");
  await stranger.goto(link.slice(0, -9));
  await expect(stranger.getByText("This link is cut off")).toBeVisible();
  await stranger.close();
});

test("a table too long for a link is offered as a file, which opens", async ({ page, site }) => {
  await visit(page, site, planted(3_000, 20, 1));
  const saved = await download(page, "Copy link");
  await openTable(page, "New table");
  await openFile(page, "saved.json", saved);
  await expect(headline(page)).toContainText("rows 1–3000");
});

test("the picture, the solution and an offline page are saved", async ({ page, site }, { outputDir }) => {
  await visit(page, site);
  await press(page, "Next", "Next", "Next");
  expect((await download(page, "PNG")).subarray(1, 4).toString()).toBe("PNG");
  expect(String(await download(page, "SVG"))).toContain(">covers negative row 3</text>");
  expect(String(await download(page, "TikZ"))).toContain("{covers negative row 3}");
  expect(String(await download(page, "Markdown"))).toContain("## Row 4 is positive");
  const [file] = await Promise.all([page.waitForEvent("download"), share(page, "Offline page")]);
  await file.saveAs(`${outputDir}/offline.html`);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(`${outputDir}/offline.html`).href);
  await expect(headline(page)).toHaveText("28 of 973 hypotheses fit rows 1–3");
});

test("printing gives the worked solution, or in practice the empty sheet", async ({ page, site }) => {
  await visit(page, site);
  const printed = async () => {
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMedia({ media: "print" });
    await expect(button(page, "Next")).toBeHidden();
    const text = await page.getByRole("article").innerText();
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await page.emulateMedia({ media: "screen" });
    return text;
  };
  expect(await printed()).toContain("misses positive row 2");
  await press(page, "Practise");
  expect(await printed()).not.toContain("⟨");
});

test("full storage is announced, with the download", async ({ page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visit(page, site);
  await type(page, "Foggy");
  await expect(page.getByText("your work is not being saved")).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(readFileSync(await file.path(), "utf8")).toContain("Foggy");
});

test("work from a newer version is refused by name and left as it is", async ({ page, site }) => {
  const newer = '{"format":"version-space","version":99,"document":{}}';
  await visit(page, site);
  await page.evaluate((newer) => {
    localStorage.setItem("version-space:table:new", newer);
    sessionStorage.setItem("version-space:current", "new");
  }, newer);
  await page.reload();
  await expect(page.getByText("format version 99")).toBeVisible();
  await type(page, "Foggy");
  expect(await page.evaluate(() => localStorage.getItem("version-space:table:new"))).toBe(newer);
});

test("wasm that cannot load, or that traps, is announced, and the work is intact", async ({
  page,
  site,
  errors,
}) => {
  await visit(page, site);
  await type(page, "Foggy");
  await page.evaluate(() => {
    // Yew cannot draw without this, and panics.
    Document.prototype.createElementNS = () => {
      throw new Error("broken on purpose");
    };
  });
  await press(page, "Next");
  await expect(page.getByText("Version Space has stopped")).toBeVisible();
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not wasm" }), { times: 1 });
  await page.reload();
  await expect(page.getByText("Version Space could not load")).toBeVisible();
  await page.reload();
  await expect(cell(page, "Sky", 1)).toHaveValue("Foggy");
  errors.length = 0;
});
