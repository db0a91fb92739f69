// A small table, and the ways in which an author writes it into <version-space>.
import { expect } from "@playwright/test";
import { button, cell } from "./page.js";

export const ROWS = [
  ["Sky", "Wind", "Enjoy"],
  ["Sunny", "Strong", "Yes"],
  ["Rainy", "Strong", "No"],
  ["Sunny", "Weak", "Yes"],
];
export const CSV = ROWS.join("\n");

const escape = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
export const tag = (attributes, content = CSV) => `<version-space ${attributes}>${content}</version-space>`;

export function table(rows, headerTag = "th") {
  const line = (cells, name) => `<tr>${cells.map((text) => `<${name}>${escape(text)}</${name}>`).join("")}`;
  return `<table>${rows.map((cells, n) => line(cells, n ? "td" : headerTag)).join("")}</table>`;
}

export const set = (element, name, value) =>
  element.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
export const unset = (element, name) =>
  element.evaluate((element, name) => element.removeAttribute(name), name);
export const expectStep = (element, step) => expect(element.getByRole("slider")).toHaveValue(`${step}`);
export const expectLook = (element, look) =>
  expect(button(element, "Expand")).toHaveCSS("color-scheme", look);

export async function type(element, column, row, text) {
  await cell(element, column, row).fill(text);
  await cell(element, column, row).press("Enter");
}
