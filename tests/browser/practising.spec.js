// Practice on the page: pasted answers, what stays in view, and what is handed on.
import { expect, test } from "../support/host.js";
import { button, cell, expectBoundary, openTable, paste, press, share, visit } from "../support/page.js";

const asked = (scope, row) =>
  scope.getByRole("heading", { name: `Your turn: what are S and G after row ${row}?` });

async function handIn(page, text) {
  await page.getByRole("textbox", { name: "S", exact: true }).fill(text);
  await press(page, "Check what I wrote");
}

async function showAnswer(scope) {
  while (await button(scope, "Hint").isVisible()) await press(scope, "Hint");
  await press(scope, "Show the answer");
}

test("a program's output is marked member by member, with the marks in view", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page, site);
  await press(page, "Practise", "Paste an answer that you have written");
  await handIn(
    page,
    `Final Specific_h:
     ['sunny' 'warm' '?' 'strong' '?' '?']
     Final General_h:
     [['sunny', '?', '?', '?', '?', '?'], ['?', 'wram', '?', '?', '?', '?'], ['?', '?', '?', '?', '?', '?']]`,
  );
  await expect(asked(page, 4)).toBeVisible();
  await expect(page.getByText("“wram” is not a constraint on AirTemp")).toBeInViewport();
  await expect(page.getByText("covers negative row 3")).toBeVisible();
  await expect(button(page, "Check")).toBeInViewport({ ratio: 1 });
});

test("Check and the first wrong member are in view on a small screen", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page, site);
  await press(page, "Next", "Next", "Next", "Practise");
  await expect(button(page, "Check")).toBeInViewport({ ratio: 1 });
  await press(page, "Check");
  await expect(page.getByText("misses positive row 4").first()).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Not yet.")).toBeInViewport({ ratio: 1 });
});

test("an element shows the row that it asks about", async ({ host }) => {
  const element = await host('<version-space example="play-tennis" practice step="11"></version-space>');
  await expect(asked(element, 12)).toBeVisible();
  await expect(cell(element, "Outlook", 12)).toBeInViewport({ ratio: 0.9 });
});

test("Enter starts an exercise, whose link opens at row 1 and whose key ends on the result", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, site);
  await press(page, "EnjoySport", "New exercise");
  await page.getByLabel("Seed").fill("7");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle(/medium, seed 7/);
  await showAnswer(page);
  await expect(asked(page, 2)).toBeVisible();

  await share(page, "Copy link");
  await expect(page.getByText("Copied.")).toBeVisible();
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(asked(other, 1)).toBeVisible();

  await other.evaluate(() => (window.print = () => {}));
  await share(other, "Print The answer key");
  await expect(other.locator("figcaption")).toContainText("rows 1–5");
});

test("a literal is opened from the page, and from the first cell of a new table", async ({ page, site }) => {
  await visit(page, site);
  await paste(page, '[{"Sky": "Fog", "Air": "Icy", "Go": true}]');
  await expectBoundary(page, "S", ["Fog, Icy"]);
  await openTable(page, "New table");
  await cell(page, "A", 1).click();
  await paste(page, "[['sun' 'hot' 'yes']\n ['fog' 'hot' 'no']]");
  await expectBoundary(page, "G", ["sun, ?"]);
});

test("an element reads a literal", async ({ host }) => {
  const element = await host(`<version-space>{"Sky": ["Sun", "Fog"], "Go": [1, 0]}</version-space>`);
  await expect(cell(element, "Sky", 2)).toHaveValue("Fog");
});

test("what was handed in is there to be corrected after a reload", async ({ page, site }) => {
  const [text, box] = ["S1 = <Sunny, ?, ?, ?, ?, ?>", page.getByRole("textbox", { name: "S", exact: true })];
  await visit(page, site);
  await press(page, "Practise", "Paste an answer that you have written");
  await handIn(page, text);
  await expect(page.getByText("Not yet.")).toBeVisible();
  await page.reload();
  await press(page, "Paste an answer that you have written");
  await expect(box).toHaveValue(text);
});
