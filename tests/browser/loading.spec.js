// How the page loads its parts.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { headline, openFile, visit } from "../support/page.js";
import { ROOT } from "../support/server.js";
import { TUTORIAL } from "../support/tables.js";

test("the wasm file is fetched once, and the workbook reader not at all", async ({ page, site }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().replace(site, "")));
  await visit(page, site);
  expect(fetched.filter((name) => /wasm|workbook/.test(name))).toEqual([
    expect.stringMatching(/^version-space-page-\w+\.wasm$/),
  ]);
});

test("a page that has outlived its site says what to do about a workbook", async ({ page, site }) => {
  await visit(page, site);
  await page.route("**/workbook*", (route) => route.fulfill({ status: 404 }));
  await openFile(page, "days.xlsx", await readFile(join(ROOT, "tests/samples/two-sheets.xlsx")));
  await expect(page.getByText("The workbook reader could not load. Reload the page")).toBeVisible();
});

/** Holds the wasm file back, and gives a way to let it through. */
async function slowWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

test("a newcomer sees the page's own question and a picture while the wasm arrives", async ({
  page,
  site,
}) => {
  const release = await slowWasm(page);
  await page.goto(site, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("figure").locator("svg")).toBeInViewport();
  await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  const question = await page.locator("figcaption b").textContent();
  release();
  await expect(headline(page)).toHaveText(question);
  await expect(page.locator(".starting")).toHaveCount(0);
});

test("one who will get another table sees no picture of the first", async ({ page, site }) => {
  await visit(page, site, TUTORIAL);
  await slowWasm(page);
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  await expect(page.getByRole("figure")).toHaveCount(0);
});
