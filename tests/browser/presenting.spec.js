// The page on a projector, worked by a clicker.
import { expect, test } from "../support/host.js";
import { expectAccessible, scrolling, settled, smallestText } from "../support/measure.js";
import { EXAMPLES, button, cell, expectBoundary, members, openTable, press, visit } from "../support/page.js";
import { upTo } from "../support/tables.js";

test.use({ viewport: { width: 1280, height: 720 } });

const row = (scope) => scope.getByRole("region", { name: "The row" });
const sentence = (scope) => scope.locator(".sentence");

for (const example of EXAMPLES) {
  // Find-S runs only on single conjunctions.
  const hasFindS = !example.startsWith("EnjoySport with");
  for (const algorithm of ["Candidate Elimination", ...(hasFindS ? ["Find-S"] : [])]) {
    test(`${example} is a whole lecture by Page Down at 22 px, under ${algorithm}`, async ({
      page,
      site,
    }) => {
      await visit(page, site);
      await openTable(page, new RegExp(`^${example}`));
      const rows = Number(await page.getByRole("slider").getAttribute("max"));
      await press(page, algorithm, "Present");
      for (let presses = 0; presses <= 2 * rows; presses++) {
        await expect(row(page)).toContainText(presses ? `Row ${Math.ceil(presses / 2)}` : "Start");
        await expect(page.getByRole("slider")).toHaveValue(`${Math.floor(presses / 2)}`);
        await settled(page);
        const said = await sentence(page).textContent();
        const boundaries = members(page, "S").or(members(page, "G")).locator("text");
        expect(await smallestText(row(page).locator("dd").or(boundaries)), said).toBeGreaterThanOrEqual(22);
        expect(await scrolling(page), said).toEqual([]);
        if (!(await page.locator(".collapse").count()))
          await expect(members(page, "S").first()).toBeInViewport({ ratio: 1 });
        await page.keyboard.press("PageDown");
      }
      await expect(button(page, "Next")).toBeDisabled();
    });
  }
}

test("a press shows the next row before its effect, whichever key a clicker sends", async ({
  page,
  site,
}) => {
  await visit(page, site);
  await press(page, "Next", "Next", "Present");
  for (const [on, back] of [
    ["PageDown", "PageUp"],
    ["Space", "Shift+Space"],
    ["ArrowRight", "ArrowLeft"],
    ["ArrowDown", "ArrowUp"],
  ]) {
    await page.keyboard.press(on);
    await expect(row(page)).toContainText("Rainy");
    await expect(sentence(page)).toHaveText("Row 3 is negative. What happens to S and G?");
    await expect(members(page, "G")).toHaveCount(1);
    await page.keyboard.press(on);
    await expect(members(page, "G")).toHaveCount(3);
    await expect(row(page).locator("u")).toHaveText(["Rainy", "Cold", "Change"]);
    await page.keyboard.press(back);
    await page.keyboard.press(back);
    await expect(row(page)).toContainText("Row 2");
  }
  await page.keyboard.press("Escape");
  await expect(cell(page, "Sky", 1)).toBeVisible();
  await expect(page.getByRole("slider")).toHaveValue("2");
});

test("phases, the instance map and a new row work there, at the same size", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "Next", "Next", "Present", "Phases", "Phases", "Phases", "Instances");
  await expect(page.getByText("96 instances:").last()).toBeVisible();
  await press(page, "Instances");
  for (let presses = 0; presses < 8; presses++) {
    await page.keyboard.press("Space");
    await settled(page);
    expect(
      await smallestText(members(page, "S").or(members(page, "G")).locator("text")),
      `${presses}`,
    ).toBeGreaterThanOrEqual(22);
  }
  await expect(page.getByRole("img", { name: "⟨Cloudy, ?, ?, ?, ?, ?⟩" })).toBeVisible();

  await press(page, "Add row");
  await expect(cell(page, "Sky", 4)).toBeFocused();
  await page.keyboard.type("Sun");
  await page.keyboard.press("Escape");
  await expect(cell(page, "Sky", 4)).toHaveValue("");
  await cell(page, "Sky", 4).focus();
  for (const value of ["Sunny", "Cold", "High", "Strong", "Warm", "Change"]) {
    await page.keyboard.type(value);
    await page.keyboard.press("Tab");
  }
  await expect(sentence(page)).toHaveText("Row 4 – undecided: 4 say yes, 24 say no");
  await press(page, "Label row 4 negative");
  await expectBoundary(page, "G", ["?, Warm, ?, ?, ?, ?", "?, ?, ?, ?, ?, Same"]);
  await page.keyboard.press("PageUp");
  await expect(sentence(page)).toContainText("Row 4 is negative. What happens");
});

test("a row that is added by a double click is one row, and can be removed", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page, site);
  await press(page, "Present", "Next", "Next");
  await button(page, "Add row").dblclick();
  await press(page, "Remove row", "Exit");
  await expect(page.getByRole("slider")).toHaveAttribute("max", "4");
});

test("a row of long values is whole, with its label", async ({ page, site }) => {
  const row = (word, label) => [...upTo(5).map((n) => `${word} full-time contract ${n}`), label].join();
  await visit(page, site, `A,B,C,D,E,Hired\n${row("Permanent", "Yes")}\n${row("Temporary", "No")}`);
  await press(page, "Present");
  await expect(page.locator(".strip .label")).toBeInViewport({ ratio: 1 });
  expect(await scrolling(page)).toEqual([]);
});

test("an element presents from Expand, and keeps the clicker from its host meanwhile", async ({
  page,
  host,
}) => {
  const element = await host(`<version-space example="enjoy-sport" show="table"></version-space><script>
    var heard = [];
    addEventListener("keydown", ({ key }) => heard.push(key));
  </script>`);
  await press(element, "Expand", "Present");
  for (const key of ["PageDown", "PageDown"]) await page.keyboard.press(key);
  await expectBoundary(element, "S", ["Sunny, Warm, Normal, Strong, Warm, Same"]);
  expect(await smallestText(members(element, "S").locator("text"))).toBeGreaterThanOrEqual(22);
  await page.keyboard.press("Escape");
  await press(element, "Close");
  await expect(button(element, "Expand")).toBeVisible();
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in a presentation in the ${colorScheme}`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await visit(page, site);
    for (const name of ["Present", "Next", "Next", "Instances", "Add row"]) {
      await press(page, name);
      await expectAccessible(page, name);
    }
  });
}
