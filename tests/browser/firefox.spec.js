// The main path in Firefox. Playwright drives only its own build of it, so Puppeteer does this.
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../support/browsers.js";
import { expect, test } from "../support/fixtures.js";
import { tangled } from "../support/tables.js";

test("Firefox steps, edits, reloads, counts in a worker and runs the element", async ({ site }) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    defaultViewport: { width: 1440, height: 900 },
  });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    const find = (selector) => page.waitForSelector(`>>> ${selector}`);
    const click = async (selector) => (await find(selector)).click();
    const texts = (selector) =>
      expect.poll(() => page.$$eval(`>>> ${selector}`, (all) => all.map((one) => one.textContent)), {
        timeout: 60_000,
      });
    await page.goto(site);
    for (let step = 0; step < 4; step++) await click("button.next");
    await texts("[aria-label='G boundary'] [role=listitem]").toEqual([
      "⟨Sunny, ?, ?, ?, ?, ?⟩",
      "⟨?, Warm, ?, ?, ?, ?⟩",
    ]);
    await click("button.add");
    for (const text of ["Sunny", "Cold", "High", "Strong", "Cool", "Same"]) {
      await page.keyboard.type(text);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("y");
    await page.reload();
    await texts("[aria-label='S boundary'] [role=listitem]").toEqual(["⟨Sunny, ?, ?, Strong, ?, ?⟩"]);

    await page.goto(`${site}embed.html`);
    await page.evaluate(
      (table) => {
        document.body.replaceChildren(
          Object.assign(document.createElement("version-space"), { textContent: table }),
        );
      },
      tangled(36, 100, 1),
    );
    await texts(".stage text").toContainEqual(expect.stringContaining("of 824,006 members"));
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
