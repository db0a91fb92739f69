// Records the README's moving picture, which is the built page stepped through EnjoySport, and the still
// one that the site shows while it loads.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../tests/support/browsers.js";
import { FIRST_PICTURE, drawFirstPicture } from "../tests/support/first-picture.js";
import { press, visit } from "../tests/support/page.js";
import { ROOT, serve } from "../tests/support/server.js";

const RATE = 12;
const SECONDS_A_STEP = 2.5;
const PALETTE = "split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none";

writeFileSync(FIRST_PICTURE, await drawFirstPicture());

const server = await serve(`${ROOT}/dist`);
const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({ viewport: { width: 1200, height: 680 } });
const options = `-v error -y -f image2pipe -framerate ${RATE} -i - -filter_complex ${PALETTE}`;
const ffmpeg = spawn("ffmpeg", [...options.split(" "), `${ROOT}/docs/page.gif`], {
  stdio: ["pipe", "inherit", "inherit"],
});

// The page's clock moves only when it is told to, so the film is smooth on any machine.
await page.clock.install();
await visit(page, server.url);
await page.clock.pauseAt(Date.now() + 60_000);
for (let step = 0; step <= 4; step++) {
  if (step > 0) await press(page, "Next");
  for (let frame = 0; frame < RATE * SECONDS_A_STEP; frame++) {
    ffmpeg.stdin.write(await page.screenshot());
    await page.clock.runFor(1000 / RATE);
  }
}
ffmpeg.stdin.end();
[process.exitCode] = await once(ffmpeg, "exit");
await browser.close();
server.close();
