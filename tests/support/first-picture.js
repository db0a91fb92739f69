// The picture that the site shows while it loads: the first example before any row.
import { readFileSync } from "node:fs";
import init, { learn } from "../../pkg/index.js";

export const FIRST_PICTURE = new URL("../../www/site/first-picture.svg", import.meta.url);

export async function drawFirstPicture() {
  await init();
  const table = readFileSync(new URL("../../examples/tables/enjoy-sport.csv", import.meta.url));
  const attributes = { Sky: { values: ["Sunny", "Cloudy", "Rainy"] }, Wind: { values: ["Strong", "Weak"] } };
  return learn(table, { attributes }).export("svg", { step: 0 });
}
