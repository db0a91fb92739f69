// <version-space> in someone else's page. The script always comes from another origin.
import { ROWS, CSV, tag, table, set, unset, expectStep, expectLook, type } from "../support/element.js";
import { expect, test } from "../support/host.js";
import { button, cell, expectBoundary, headline, members, press } from "../support/page.js";

/** Keeps the page's wasm instances in `window.instances`. */
function watchWasm(page) {
  return page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = [];
    WebAssembly.instantiate = async (...parameters) => {
      const instance = await instantiate(...parameters);
      window.instances.push(instance);
      return instance;
    };
  });
}

test.describe("moved in the document", () => {
  /** Moves the element into the aside, and waits until a removal would have taken effect. */
  const move = (element) =>
    element.evaluate(async (element) => {
      document.querySelector("aside").append(element);
      await new Promise((resolve) => setTimeout(resolve, 100));
    });

  test("it keeps the reader's edits and step", async ({ host }) => {
    const element = await host(`${tag('step="1"')}<aside></aside>`);
    await type(element, "Wind", 1, "Calm");
    await press(element, "Next");
    await move(element);
    await expectStep(element, 2);
    await expectBoundary(element, "S", ["Sunny, Calm"]);
    await press(element, "Next");
    await expectStep(element, 3);
  });

  test("it keeps its place in a long table", async ({ host }) => {
    const element = await host(`${tag("", CSV + "\nSunny,Weak,Yes".repeat(200))}<aside></aside>`);
    await expect(cell(element, "Sky", 203)).toBeInViewport();
    await move(element);
    await expect(cell(element, "Sky", 203)).toBeInViewport();
  });

  test("it takes the look of its new place", async ({ host }) => {
    const element = await host(`${tag("")}<aside style="color: white"></aside>`);
    await expectLook(element, "light");
    await move(element);
    await expectLook(element, "dark");
  });

  test("it stops filling the window", async ({ host }) => {
    const element = await host(`${tag("")}<aside></aside>`);
    await press(element, "Expand");
    await move(element);
    await expect(button(element, "Expand")).toBeVisible();
  });
});

test.describe("as a guest", () => {
  test("styles leak neither way", async ({ page, host }) => {
    const element = await host(`${tag("")}<h2 class="card">Notes</h2>`);
    await expect(headline(element)).toBeVisible();
    const styles = (locator) =>
      locator.evaluate((element) => {
        const style = getComputedStyle(element);
        return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
      });
    const before = await styles(headline(element));
    await page.addStyleTag({
      content: `html { font-size: 40px }
        * { color: maroon !important; font: italic 30px/3 cursive; letter-spacing: 4px; text-align: right;
            text-transform: uppercase; white-space: nowrap; direction: rtl }
        div, h2:not(.card), button { display: none !important }`,
    });
    expect(await styles(headline(element))).toEqual(before);
    await expect(page.locator("body > h2")).toHaveCSS("border-top-width", "0px");
    expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(
      1,
    );
  });

  test("it fits a container of 320 px, and sizes its own height", async ({ page, host }) => {
    const element = await host(
      `<main style="width: 320px">${tag('example="enjoy-sport" step="3"', "")}</main>`,
    );
    await expect(members(element, "G")).toHaveCount(3);
    const overflow = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    expect(await page.locator("main").evaluate(overflow)).toEqual([0, 0]);
    expect(await element.locator(".frame").evaluate(overflow)).toEqual([0, 0]);
  });

  test("it follows the host's look, unless it is given a theme", async ({ page, host }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    const element = await host(`<style>.auto { color-scheme: light dark }</style>${tag("")}`);
    await expectLook(element, "light");
    await set(page.locator("html"), "class", "auto");
    await expectLook(element, "dark");
    await page.emulateMedia({ colorScheme: "light" });
    await expectLook(element, "light");
    for (const [colour, look] of [
      ["#eee", "dark"],
      ["lab(15 2 -8)", "light"],
      ["oklch(0.9 0.02 250)", "dark"],
      ["color(display-p3 0.1 0.1 0.2)", "light"],
    ]) {
      await set(page.locator("body"), "style", `color: ${colour}`);
      await expectLook(element, look);
    }
    await set(element, "theme", "dark");
    await expectLook(element, "dark");
  });

  test("it leaves the URL, storage, scrolling and focus alone", async ({ page, host }) => {
    const element = await host(`<input id="own"><div style="height: 200vh"></div>${tag('step="1"')}
      <div style="height: 200vh"></div>`);
    const state = () =>
      page.evaluate(async () => ({
        address: [location.href, history.length, document.title],
        stored: [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()],
        scrollY,
      }));
    await page.locator("#own").focus();
    await page.evaluate(() => scrollTo(0, 2 * innerHeight - 100));
    const before = await state();
    await expectStep(element, 1);
    await set(element, "step", "2");
    await expectStep(element, 2);
    await expect(page.locator("#own")).toBeFocused();
    await press(element, "Next", "Expand", "Close");
    await type(element, "Sky", 1, "Cloudy");
    await press(element, "Reset");
    await expect(cell(element, "Sky", 1)).toHaveValue("Sunny");
    expect(await state()).toEqual(before);
  });

  test("its keys stay inside it, and the host's keys outside", async ({ page, host }) => {
    const element = await host(`<h1>Notes</h1>${tag('step="0"')}<script>
      var heard = [];
      for (const name of ["keydown", "keypress", "keyup"]) addEventListener(name, ({ key }) => heard.push(key));
    </script>`);
    await press(element, "Next");
    await page.keyboard.press("ArrowRight");
    await expectStep(element, 2);
    await cell(element, "Sky", 1).pressSequentially("n s");
    await page.keyboard.press("Escape");
    await press(element, "Reset");
    await expectStep(element, 0);
    await page.keyboard.press("ArrowRight");
    await expectStep(element, 1);
    await page.locator("h1").click();
    await page.keyboard.press("ArrowLeft");
    expect(await page.evaluate(() => window.heard)).toEqual(["ArrowLeft", "ArrowLeft"]);
    await expectStep(element, 1);
  });
});

test.describe("many on a page", () => {
  test("share one module, and start as they come into view", async ({ page, host }) => {
    await watchWasm(page);
    const elements = await host(tag('example="enjoy-sport" show="controls lattice"', "").repeat(20));
    await press(elements.first(), "Next");
    await expect(button(elements.last(), "Next")).toHaveCount(0);
    for (const element of (await elements.all()).slice(1)) {
      await element.scrollIntoViewIfNeeded();
      await expectStep(element, 0);
    }
    await expectStep(elements.first(), 1);
    expect(await page.evaluate(() => window.instances.length)).toBe(1);
  });

  test("leave no memory behind when they are removed", async ({ page, host }) => {
    await watchWasm(page);
    await host("");
    const memoryAfter = (count) =>
      page.evaluate(
        async ([count, html]) => {
          for (let mounted = 0; mounted < count; mounted += 5) {
            document.body.innerHTML = html.repeat(5);
            const waiting = (element) => !element.shadowRoot.querySelector("svg");
            while ([...document.body.children].some(waiting)) await new Promise(requestAnimationFrame);
            document.body.replaceChildren();
            await new Promise((resolve) => setTimeout(resolve));
          }
          return window.instances[0].exports.memory.buffer.byteLength;
        },
        [count, tag('example="enjoy-sport" step="3" style="position: fixed; inset: 0"', "")],
      );
    const warm = await memoryAfter(200);
    expect(await memoryAfter(200)).toBe(warm);
  });
});

test.describe("attributes", () => {
  test("terms says what a hypothesis is", async ({ host }) => {
    const element = await host(tag('terms="any"'));
    await expect(members(element, "G")).toHaveText(["¬⟨Rainy, Strong⟩"]);
    await set(element, "terms", "2");
    await expect(members(element, "G")).toHaveText(["⟨Sunny, ?⟩ ∨ ⟨?, Weak⟩"]);
    await set(element, "terms", "4");
    await expect(element).toContainText('terms="4" cannot be used: expected 1, 2, 3 or "any"');
  });

  test("update the view, and keep the reader's edits", async ({ host }) => {
    const element = await host(tag('step="1"'));
    await type(element, "Wind", 1, "Calm");
    await set(element, "step", "2");
    await expectBoundary(element, "S", ["Sunny, Calm"]);
    await set(element, "view", "layers");
    await expect(element.getByText("layer 1")).toBeVisible();
    await set(element, "view", "whole");
    await set(element, "top", "specific");
    const height = async (letter) => (await members(element, letter).first().boundingBox()).y;
    await expect.poll(async () => (await height("S")) < (await height("G"))).toBe(true);
    await set(element, "algorithm", "find-s");
    await expect(headline(element)).toContainText("Find-S");
    await set(element, "show", "table");
    await expect(element.getByRole("region", { name: /Lattice|Explanation/ })).toHaveCount(0);
    await expect(button(element, "Next")).toHaveCount(0);
    await unset(element, "show");
    await expect(element.getByRole("region")).toHaveCount(4);
    await expect(cell(element, "Wind", 1)).toHaveValue("Calm");
  });

  test("can change the table", async ({ host }) => {
    const element = await host(tag('example="shapes"', ""), { "days.csv": CSV });
    await expect(cell(element, "Shape", 1)).toHaveValue("Square");
    await unset(element, "example");
    await set(element, "src", "days.csv");
    await expectBoundary(element, "S", ["Sunny, ?"]);
  });

  test("readonly allows steps, but no edits", async ({ host }) => {
    const element = await host(tag("readonly"));
    await press(element, "Back");
    await expectStep(element, 2);
    await expect(cell(element, "Sky", 1)).not.toBeEditable();
    await expect(button(element, "Add row")).toHaveCount(0);
    await unset(element, "readonly");
    await expect(cell(element, "Sky", 1)).toBeEditable();
  });

  test("practice hides a step until it has been answered", async ({ host }) => {
    const element = await host(tag("practice"));
    await expectStep(element, 0);
    await expect(button(element, "Next")).toBeDisabled();
    const answer = element.getByRole("group", { name: "S member 1" });
    await answer.getByRole("combobox", { name: "Sky" }).selectOption("Sunny");
    await answer.getByRole("combobox", { name: "Wind" }).selectOption("Strong");
    await press(element, "Check", "Go on");
    await expectStep(element, 1);
  });
});

test("an event reports each step and each edit", async ({ page, host }) => {
  const element = await host(`${tag('step="2"')}<script>
    var events = [];
    for (const name of ["step", "edit"]) addEventListener(name, ({ detail }) => events.push([name, detail]));
  </script>`);
  await press(element, "Next");
  await cell(element, "Sky", 3).fill("Rainy");
  await cell(element, "Sky", 3).blur();
  await expect
    .poll(() => page.evaluate(() => window.events))
    .toEqual([
      ["step", { step: 3, rows: 3, status: "converged" }],
      ["edit", { step: 3, rows: 3, status: "collapsed", csv: expect.stringContaining("Rainy,Weak,Yes") }],
    ]);
});

test("Reset brings back the author's table and step", async ({ host }) => {
  const element = await host(tag('step="1"'));
  await type(element, "Sky", 1, "Cloudy");
  await press(element, "Next", "Reset");
  await expectStep(element, 1);
  await expect(cell(element, "Sky", 1)).toHaveValue("Sunny");
});

test.describe("Expand", () => {
  test("fills the window, and keeps the element's place in the text", async ({ page, host }) => {
    const element = await host(`<main style="width: 500px; scale: 0.9; overflow: hidden">${tag("")}</main>`);
    await press(element, "Back");
    const place = await element.boundingBox();
    await press(element, "Expand");
    expect(await element.locator(".frame").boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    expect((await element.boundingBox()).height).toBeCloseTo(place.height, -1);
    await page.keyboard.press("Escape");
    await expect(button(element, "Expand")).toBeVisible();
    await expectStep(element, 2);
  });

  test("ends when the element fails, since Close has gone", async ({ host }) => {
    const element = await host(tag(""));
    await press(element, "Expand");
    await set(element, "step", "9");
    await expect(element.getByRole("alert")).toBeVisible();
    await expect(element.getByRole("dialog")).toHaveCount(0);
  });
});

test.describe("an author's mistake", () => {
  const MISTAKES = [
    ["step", "9", "the steps 0 to 3"],
    ["algorithm", "id3", "find-s"],
    ["show", "tabel", "table"],
    ["view", "tree", "layers"],
    ["theme", "blue", "light or dark"],
    ["example", "tennis", "play-tennis"],
    ["options", "{", "not JSON"],
    ["options", '{"target": "Play"}', "Play"],
  ];
  for (const [name, value, cure] of MISTAKES) {
    test(`in ${name}='${value}' shows in place until it is mended`, async ({ host }) => {
      const element = await host(tag(`${name}='${value}'`, table(ROWS)));
      await expect(element.getByRole("alert")).toContainText(cure);
      await expect(element.getByRole("cell", { name: "Rainy" })).toBeVisible();
      await unset(element, name);
      await expectBoundary(element, "S", ["Sunny, ?"]);
      await set(element, name, value);
      await expect(element.getByRole("alert")).toContainText(cure);
    });
  }

  test("in a table or a path leaves the other elements working", async ({ host, errors }) => {
    const elements = await host(tag("", CSV.replace("No", "Mo")) + tag('src="lost.csv"', "") + tag(""));
    await expect(elements.nth(0).getByRole("alert")).toContainText("Mo");
    await expect(elements.nth(1).getByRole("alert")).toContainText("“lost.csv” could not be fetched");
    await expectBoundary(elements.nth(2), "S", ["Sunny, ?"]);
    expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
  });
});
