// What a first visit downloads, and how long that takes. Static hosts commonly send gzip or nothing, and not Brotli.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { members } from "../tests/support/page.js";
import { launch } from "./browser.js";
import { heading, median, ms, row } from "./report.js";

const DIST = new URL("../dist/", import.meta.url);
const DOWNLOADS = {
  "The page": /^(index\.html|site\.css|starting-.*\.css|icon\.svg|page-.*\.js|version-space-.*\.wasm)$/,
  "The element's script": /^version-space\.js$/,
  "The page in one file": /^version-space\.html$/,
  "The workbook reader, when needed": /^workbook/,
};

const kilobytes = (files) => `${Math.round(Buffer.concat(files).length / 1024)} KB`;

console.log("\n### Download\n\n| Files | With gzip | On disk |\n|---|---|---|");
for (const [what, pattern] of Object.entries(DOWNLOADS)) {
  const names = readdirSync(DIST).filter((name) => pattern.test(name));
  const files = names.map((name) => readFileSync(new URL(name, DIST)));
  console.log(`| ${what} | ${kilobytes(files.map((file) => gzipSync(file)))} | ${kilobytes(files)} |`);
}

const site = await launch({ gzip: true });

/** Gives the times at which the question is painted, and at which the page is there. */
async function firstVisit() {
  const page = await site.newPage();
  const devtools = await page.context().newCDPSession(page);
  const line = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
  await devtools.send("Network.emulateNetworkConditions", line);
  await page.goto(site.url, { waitUntil: "commit" });
  await page.getByRole("figure").locator("svg").waitFor();
  const pictured = await page.evaluate(async () => {
    await Promise.all(
      document
        .querySelector("figure")
        .getAnimations()
        .map(({ finished }) => finished),
    );
    return performance.now();
  });
  await page.waitForFunction(() => document.getElementById("page").shadowRoot?.querySelector(".stage"));
  const usable = await page.evaluate(() => performance.now());
  await members(page, "S").waitFor();
  await page.close();
  return { pictured, usable };
}

heading("A first visit at 1.6 Mbit/s and 150 ms, with gzip");
const visits = [await firstVisit(), await firstVisit(), await firstVisit()];
for (const [what, key, target] of [
  ["The question and a picture", "pictured", 1_000],
  ["The page can be used", "usable", 4_000],
]) {
  const time = median(visits.map((visit) => visit[key]));
  row(what, ms(time), ms(target), time <= target);
}
await site.close();
