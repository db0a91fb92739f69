// How <version-space> finds and reads its table.
import { ROWS, CSV, tag, table, expectStep } from "../support/element.js";
import { expect, test } from "../support/host.js";
import { cell, expectBoundary, explanation, press } from "../support/page.js";

test.describe("the table", () => {
  const SOURCES = {
    "indented text": tag("", `\n    ${ROWS.map((cells) => cells.join(",   ")).join("\n    ")}\n  `),
    "a pre": tag("", `<pre>${CSV}</pre>`),
    "a code block with a copy button": tag("", `<pre><button>Copy</button><code>${CSV}</code></pre>`),
    "a table": tag("", table(ROWS)),
    "a table without header cells": tag("", table(ROWS, "td")),
    "a file": tag('src="days.csv"', ""),
  };
  for (const [name, html] of Object.entries(SOURCES)) {
    test(`comes from ${name}`, async ({ host }) => {
      const element = await host(html, { "days.csv": CSV });
      await expectBoundary(element, "S", ["Sunny, ?"]);
      await expect(cell(element, "Sky", 2)).toHaveValue("Rainy");
      await expect(element.getByRole("table")).toHaveCount(1);
    });
  }

  test("comes from an example", async ({ host }) => {
    const element = await host(tag('example="enjoy-sport" step="4"', ""));
    await expectBoundary(element, "G", ["Sunny, ?, ?, ?, ?, ?", "?, Warm, ?, ?, ?, ?"]);
  });

  test("is read with the options", async ({ host }) => {
    const element = await host(tag(`options='{"positive": "No"}'`));
    await expectBoundary(element, "S", ["Rainy, Strong"]);
  });

  for (const headerTag of ["th", "td"]) {
    test(`keeps markup in its cells as text, under ${headerTag} cells`, async ({ page, host }) => {
      const cells = ["<img src=x onerror=alert(1)>", "</script>", "a_b & 50% \\x", "x | y", '*a* `b` "c"'];
      const names = [..."ABCDE"];
      const rows = [
        [...names, "Enjoy"],
        [...cells, "Yes"],
      ];
      const element = await host(tag("", table(rows, headerTag)));
      for (const [n, name] of names.entries()) await expect(cell(element, name, 1)).toHaveValue(cells[n]);
      await expect(explanation(element)).toContainText(cells.join(", "));
      await expect(page.locator("img")).toHaveCount(0);
    });

    test(`keeps what looks like Markdown or CSV as text, under ${headerTag} cells`, async ({ host }) => {
      const cells = ["&lt;5", "a<br>b", "--", "'=1", "[a](b)", "~~a~~ \\", "'a'", "a,b;c"];
      const rows = [["Mark", "Enjoy"], ...cells.map((text) => [text, "Yes"])];
      const element = await host(tag('step="0" options=\'{"header": true}\'', table(rows, headerTag)));
      for (const [n, text] of cells.entries()) await expect(cell(element, "Mark", n + 1)).toHaveValue(text);
    });
  }

  test.describe("without scripts", () => {
    test.use({ javaScriptEnabled: false });

    test("is still there to read", async ({ host }) => {
      const element = await host(tag("", table(ROWS)));
      await expect(element.getByRole("cell", { name: "Rainy" })).toBeVisible();
    });
  });
});

test.describe("an HTML table reads as the browser shows it", () => {
  const HEAD = "<tr><th>Sky<th>Wind<th>Enjoy";
  const FIRST = "<tr><td>Sunny<td>Strong<td>Yes";
  const LAST = "<tr><td>Rainy<td>Weak<td>No";

  /** Expects these cells under the names, at the start and after Reset, when the table is out of sight. */
  async function expectCells(element, [names, ...rows]) {
    for (let reading = 0; reading < 2; reading++) {
      await expectStep(element, rows.length);
      for (const [row, cells] of rows.entries()) {
        for (const [column, text] of cells.entries()) {
          await expect(cell(element, names[column], row + 1)).toHaveValue(text);
        }
      }
      await press(element, "Back", "Reset");
    }
  }

  const CELLS = {
    "Very<br>warm": "Very warm",
    "<p>Very</p><p>warm</p>": "Very warm",
    "<b>W</b>arm<!-- ish -->": "Warm",
    "Warm<span hidden>01</span>": "Warm",
    'Warm<a style="visibility: hidden">¶</a>': "Warm",
    'Warm<span style="position: absolute; clip: rect(0, 0, 0, 0)">er</span>': "Warm",
    "<style>b { color: red }</style>Warm": "Warm",
    '<span style="text-transform: uppercase">Warm</span>': "Warm",
    "<table><tr><td>Very<td>warm<tr><td>indeed</table>": "Very warm indeed",
    "10<sup>2</sup> CO<sub>2</sub>": "10² CO₂",
    '<img alt="Sun">': "Sun",
    '<input type="checkbox" checked disabled>': "Yes",
    "<select><option>Cold<option selected>Warm</select>": "Warm",
  };
  for (const [html, text] of Object.entries(CELLS)) {
    test(`in the cell ${html}`, async ({ host }) => {
      const element = await host(tag("", `<table>${HEAD}<tr><td>${html}<td>Strong<td>Yes${LAST}</table>`));
      await expectCells(element, [["Sky"], [text], ["Rainy"]]);
    });
  }

  const PLAIN = "Sky,Wind / Sunny,Strong / Rainy,Weak";
  const LAYOUTS = {
    "a rowspan": [
      `${HEAD}<tr><td rowspan=2>Sunny<td>Strong<td>Yes<tr><td>Weak<td>No`,
      "Sky,Wind / Sunny,Strong / Sunny,Weak",
    ],
    "a rowspan to the end of its group": [
      `${HEAD}<tbody><tr><td>Sunny<td rowspan=0>Strong<td>Yes<tr><td>Foggy<td>Yes<tbody>${LAST}`,
      "Sky,Wind / Sunny,Strong / Foggy,Strong / Rainy,Weak",
    ],
    "a colspan": [`${HEAD}<tr><td colspan=2>Fair<td>Yes${LAST}`, "Sky,Wind / Fair,Fair / Rainy,Weak"],
    "a header of two rows": [
      `<tr><th colspan=2>Day<th rowspan=2>Enjoy<tr><th>sky<th>wind${FIRST}${LAST}`,
      "Day sky,Day wind / Sunny,Strong / Rainy,Weak",
    ],
    "a short row": [`${HEAD}${FIRST}${LAST}<tr><td>Foggy`, `${PLAIN} / Foggy,`],
    "a caption": [`<caption>Days | fine, or not</caption>${HEAD}${FIRST}${LAST}`, PLAIN],
    "a title and a note": [`<tr><th colspan=3>Days${HEAD}${FIRST}${LAST}<tr><td colspan=3>No more`, PLAIN],
    "a hidden cell": [`${HEAD}<tr><td hidden>01<td>Sunny<td>Strong<td>Yes${LAST}`, PLAIN],
    "hidden rows": [`${HEAD}<tr hidden><td>A<td>B<td>No${FIRST}${LAST}<tfoot hidden>${LAST}`, PLAIN],
    "th cells throughout": [`${HEAD}${FIRST}${LAST}`.replaceAll("<td>", "<th>"), PLAIN],
  };
  for (const [name, [html, shown]] of Object.entries(LAYOUTS)) {
    test(`with ${name}`, async ({ host }) => {
      const rows = shown.split(" / ").map((row) => row.split(","));
      await expectCells(await host(tag("", `<table>${html}</table>`)), rows);
    });
  }

  for (const hidden of ["hidden", 'style="visibility: hidden"']) {
    test(`or would show it, were it not ${hidden}`, async ({ host }) => {
      const element = await host(tag("", `<table ${hidden}>${HEAD}${FIRST}${LAST}</table>`));
      await expectCells(element, [["Sky"], ["Sunny"], ["Rainy"]]);
    });
  }
});
