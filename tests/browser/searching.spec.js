// A count that is out of reach never freezes the page.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { button, cell, headline, members, paste, press, share, visit } from "../support/page.js";
import { TUTORIAL, family, pairs, tangled } from "../support/tables.js";

test("one steps, edits and cancels while a hopeless count runs", async ({ page, site }) => {
  await visit(page, site, tangled(60, 400, 1));
  await expect(members(page, "S")).toHaveCount(1);
  await expect(members(page, "G").first()).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Back");
  await expect(headline(page)).toHaveText(/^Counting .* rows 1–400$/);
  await cell(page, "A1", 399).fill("v2");
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText(/^Counting .* rows 1–399$/);
  await press(page, "Stop");
  await expect(headline(page)).toContainText("An unknown number");
  await expect.poll(() => page.workers().length).toBe(0);

  await press(page, "Back");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await paste(page, TUTORIAL);
  await expect(headline(page)).toHaveText("6 of 487 hypotheses fit rows 1–4");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a count that takes a while arrives from the worker", async ({ page, site }) => {
  await visit(page, site, tangled(36, 100, 1));
  await expect(page.getByText(/the first \d+ of 824,006 members/)).toBeVisible({ timeout: 60_000 });
  await expect(headline(page)).toContainText("5.3 × 10¹⁰ of");
});

test("without workers the page still works, and calls the unknown unknown", async ({ page, site }) => {
  await page.addInitScript(() => delete globalThis.Worker);
  await visit(page, site, tangled(60, 400, 1));
  await expect(headline(page)).toContainText("An unknown number");
  await expect(button(page, "Stop")).toHaveCount(0);
  await page.getByRole("slider").fill("1");
  await expect(headline(page)).toContainText("1.2 × 10¹⁸ of");
});

test("the worked solution of a wide table has the start of every G, and the count on screen", async ({
  page,
  site,
}) => {
  await visit(page, site, family(1));
  await page.getByRole("slider").fill("44");
  await expect(headline(page)).toHaveText(/^Nearly all of .* rows 1–44$/, { timeout: 20_000 });
  const downloaded = page.waitForEvent("download", { timeout: 30_000 });
  await share(page, "Markdown");
  const text = readFileSync(await (await downloaded).path(), "utf8");
  expect(text.match(/^G[₀-₉]+:\s+(- )?⟨/gm)).toHaveLength(59);
  expect(text).toMatch(/^\| 44 − .*\| \d[^|]*\|$/m);
});

test("a solution that takes long can be stopped", async ({ page, site }) => {
  await visit(page, site, tangled(60, 400, 1));
  await press(page, "Stop");
  await share(page, "LaTeX");
  await expect(page.getByRole("progressbar", { name: "Writing the solution" })).toBeVisible();
  await press(page, "Stop");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("counting ends by itself within twenty seconds", async ({ page, site }) => {
  await page.clock.install();
  await visit(page, site, tangled(60, 400, 1));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.clock.fastForward(20_000);
  await expect(headline(page)).toContainText("An unknown number");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("practice shows the start of a long G, and says how much more there is", async ({ page, site }) => {
  await visit(page, site, pairs(8));
  await page.getByRole("slider").fill("8");
  await press(page, "Practise");
  await expect(page.getByText("103 more members are not shown")).toBeVisible();
  await press(page, "Remove G member 1");
  await expect(page.getByText("102 more members are not shown")).toBeVisible();
});
