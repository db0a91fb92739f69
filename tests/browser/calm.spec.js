// What a first visitor sees, on a laptop and on a phone.
import { expect, test } from "../support/fixtures.js";
import { expectAccessible, settled, smallestText } from "../support/measure.js";
import {
  EXAMPLES,
  button,
  cell,
  explanation,
  headline,
  members,
  openTable,
  paste,
  press,
  visit,
} from "../support/page.js";
import { AWKWARD, TUTORIAL } from "../support/tables.js";

test("the first screen poses the question, says what a dot is, and has few controls", async ({
  page,
  site,
}) => {
  await visit(page, site);
  await expect(headline(page)).toHaveText("On which days is the sport enjoyed?");
  await expect(page.locator(".gist")).toContainText("Each dot is one guess at the rule.");
  await expect(page.locator(".stop")).toHaveText(["973", "", "", "", ""]);
  await expect(page.locator(".frame")).not.toContainText("six");
  const controls = page.locator(":is(button, input, select, textarea, a):not(.grid *):visible");
  expect(await controls.count()).toBeLessThanOrEqual(20);
  await press(page, "Next");
  await expect(page.locator(".gist")).toContainText("Another 909 guesses got row 1 wrong, and are out.");
});

test("a control appears when it is needed", async ({ page, site }) => {
  await visit(page, site);
  const reading = button(page, /^4 rows; label/);
  for (const absent of [
    button(page, "Undo"),
    button(page, "Zoom in"),
    button(page, "Suggest a row"),
    reading,
  ]) {
    await expect(absent).toHaveCount(0);
  }
  await page.getByLabel("Name of column 2").click();
  await expect(page.getByRole("heading", { name: "Column AirTemp" })).toBeVisible();
  await page.getByLabel("Name of column 2").blur();
  await paste(page, TUTORIAL);
  for (const present of [button(page, "Undo"), button(page, "Suggest a row"), reading])
    await expect(present).toBeVisible();
  await openTable(page, "Rectangles");
  await expect(button(page, "Zoom in")).toBeVisible();
});

test("the guide is inside the page, beside what it speaks of", async ({ page, site }) => {
  await visit(page, site);
  await press(page, "Guide", "Next");
  const guide = page.getByRole("complementary", { name: "Guide" });
  await expect(guide.getByRole("heading", { name: "Candidate Elimination" })).toBeAttached();
  await expect(headline(page)).toContainText("64 of 973");
  const picture = await page.locator(".picture").boundingBox();
  expect(picture.x + picture.width).toBeLessThan((await guide.boundingBox()).x);
  await expectAccessible(page);
});

test("six hypotheses are drawn large", async ({ page, site }) => {
  await visit(page, site);
  await page.getByRole("slider").fill("4");
  await expect(members(page, "G")).toHaveCount(2);
  expect(await smallestText(page.locator(".stage text"))).toBeGreaterThan(17);
});

for (const [width, height] of [
  [360, 640],
  [820, 1100],
  [1024, 640],
  [1366, 657],
]) {
  test(`no view that the page picks has a label under 12 px, at ${width} × ${height}`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    await visit(page, site);
    const check = async (name) => {
      for (let step = 0; step <= (await page.getByRole("slider").getAttribute("max")); step++) {
        await page.getByRole("slider").fill(`${step}`);
        await settled(page);
        expect(await smallestText(page.locator(".stage text")), `${name}, ${step}`).toBeGreaterThanOrEqual(
          12,
        );
      }
    };
    for (const example of EXAMPLES) {
      await openTable(page, new RegExp(`^${example}`));
      await check(example);
    }
    for (const [name, table] of Object.entries(AWKWARD)) {
      await paste(page, table);
      await check(name);
    }
  });
}

test("on a small laptop, a walk's lines are in sight", async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await visit(page, site);
  await press(page, "Next", "Next", "Next", "Walk through this step", "Propose");
  await expect(explanation(page).getByText("⟨Sunny, ?, ?, ?, ?, ?⟩")).toBeInViewport({ ratio: 1 });
});

test("a hypothesis that is being built survives a stray click and an ∅, and hides nothing", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, site);
  await press(page, "Build a hypothesis");
  const pick = (name) => page.getByRole("group", { name: "Your hypothesis" }).getByLabel(name);
  await pick("Sky").selectOption("Sunny");
  await page.locator(".stage").click({ position: { x: 5, y: 5 } });
  await pick("Wind").selectOption("∅");
  await expect(page.locator(".pinned")).toContainText("Covers 0 of 96");
  await pick("Wind").selectOption("Weak");
  await expect(page.locator(".pinned")).toContainText("Covers 16 of 96");
  await members(page, "S").click({ trial: true });
});

test("a box of a long timeline goes to its step", async ({ page, site }) => {
  await visit(page, site);
  await openTable(page, "PlayTennis");
  await page.locator(".stop", { hasText: "row 3" }).click();
  await expect(page.getByRole("slider")).toHaveValue("3");
});

test("a range that is dropped is not struck through, which would hide its signs", async ({ page, site }) => {
  await visit(page, site);
  await openTable(page, "Rectangles");
  await page.getByRole("slider").fill("8");
  const decorations = (texts) => [...new Set(texts.map((text) => getComputedStyle(text).textDecorationLine))];
  await expect(page.locator(".stage").getByText("× ⟨x ≥ 2, 2 ≤ y ≤ 5⟩")).toBeVisible();
  expect(await page.locator(".stage text, .subject").evaluateAll(decorations)).toEqual(["none"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true });

  test("the row, S, G and Next are in view at every step", async ({ page, site }) => {
    await visit(page, site);
    for (const [index, general] of [1, 1, 3, 2].entries()) {
      await button(page, "Next").tap();
      await expect(members(page, "G")).toHaveCount(general);
      const row = [cell(page, "Sky", index + 1), page.locator("tr.now .label")];
      for (const part of [
        ...row,
        members(page, "S"),
        ...(await members(page, "G").all()),
        button(page, "Next"),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
    await expectAccessible(page);
  });

  test("a cell grows to be typed in", async ({ page, site }) => {
    await visit(page, site);
    await cell(page, "Wind", 1).tap();
    await page.keyboard.type("Blustery");
    const hidden = await cell(page, "Wind", 1).evaluate((input) => input.scrollWidth - input.clientWidth);
    expect([hidden, (await cell(page, "Wind", 1).boundingBox()).height]).toEqual([0, 28]);
    await page.keyboard.press("Enter");
    await expect(members(page, "S")).toContainText("Blustery");
  });

  test("the inspector covers neither the picture nor a button", async ({ page, site }) => {
    await visit(page, site);
    await press(page, "Next", "Next", "Next");
    await members(page, "S").tap();
    await expect(page.locator(".pinned")).toBeInViewport();
    await settled(page);
    const [s, inspector] = [
      await members(page, "S").boundingBox(),
      await page.locator(".pinned").boundingBox(),
    ];
    expect(s.y + s.height).toBeLessThan(inspector.y);
    await expect(page.locator(".glance")).toBeHidden();
    for (const part of [members(page, "S"), button(page, "Next"), button(page, "View")])
      await part.tap({ trial: true });
  });
});
