// Drives the lesson page in headless Chromium. MAZE names the command, and CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const SIDE = 20;
const maze = (line) => execFileSync(process.env.MAZE ?? "../../target/debug/maze", line.split(" "));
const folder = mkdtempSync(join(tmpdir(), "lesson-"));
const file = join(folder, "lesson.html");
maze(`compare --algos all --seed 7 --runs 5 -o ${file}`);
const names = JSON.parse(maze("algos --json")).map((generator) => generator.name);

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Opens the page, and fails the test if it complains or asks for any other file. */
async function open(t, width = 1400) {
  const page = await browser.newPage({ viewport: { width, height: 900 }, deviceScaleFactor: 2 });
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  t.after(() => assert.deepEqual(complaints, []));
  return page;
}

const position = async (page, section) => Number(await page.inputValue(`${section} .scrubber`));

/** The canvas as `blocks` text, judged by its pixels alone. */
async function drawn(canvas) {
  await canvas.scrollIntoViewIfNeeded();
  return canvas.evaluate(async (element, side) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const copy = new OffscreenCanvas(element.width, element.height).getContext("2d");
    copy.drawImage(element, 0, 0);
    const { width, data } = copy.getImageData(0, 0, element.width, element.height);
    const at = (tile) => Math.floor(((1.5 + 10 * tile) * element.width) / (20 * side + 3));
    const tiles = [...Array(2 * side + 1).keys()];
    const symbol = (x, y) => {
      const [red, , , alpha] = data.subarray(4 * (at(y) * width + at(x)));
      return alpha > 128 && red < 90 ? "#" : " ";
    };
    return tiles.map((y) => `${tiles.map((x) => symbol(x, y)).join("")}\n`).join("");
  }, SIDE);
}

test("played to the end, each canvas has the walls of its generator's maze", async (t) => {
  const page = await open(t);
  await page.selectOption("#carving .speed select", "4");
  await page.click("#carving .play");
  assert.equal(await page.textContent("#carving .play"), "Pause");
  await page.waitForSelector("#carving .play:text('Play')");
  for (const [at, name] of names.entries()) {
    const expected = maze(`--algo ${name} --size ${SIDE} --seed 7 --format blocks`).toString();
    assert.equal(await drawn(page.locator("#carving canvas").nth(at)), expected, name);
  }
});

test("the scrubber goes backwards, to the very frame that it passed", async (t) => {
  const page = await open(t);
  const frames = [];
  for (const value of ["100", "500", "100"]) {
    await page.fill("#carving .scrubber", value);
    frames.push(await drawn(page.locator("#carving canvas").first()));
  }
  assert.notEqual(frames[0], frames[1]);
  assert.equal(frames[0], frames[2]);
});

test("keys play, pause and step", async (t) => {
  const page = await open(t);
  const end = await position(page, "#carving");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await position(page, "#carving"), end - 1);
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  assert.equal(await page.textContent("#carving .play"), "Pause");
  await page.keyboard.press("Space");
  assert.ok((await position(page, "#carving")) < end);
});

test("the switches change the picture, and the solvers race on the chosen maze", async (t) => {
  const page = await open(t);
  const pictures = new Set();
  for (const name of ["#shading", "#route", "#shading"]) {
    await page.click(name);
    pictures.add(
      await page
        .locator("#carving canvas")
        .first()
        .evaluate((c) => c.toDataURL()),
    );
  }
  assert.equal(pictures.size, 3);

  await page.selectOption("#maze", "Binary tree");
  const results = await page.locator("#solving .status").allTextContents();
  assert.deepEqual(
    results.map((result) => result.split(";")[0]),
    Array(5).fill("38 moves"),
  );
});

test("nothing overflows a phone", async (t) => {
  const page = await open(t, 360);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
