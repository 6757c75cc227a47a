// Opens pages in the browser that BROWSER names. MAZE names the command, and PLAYGROUND the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const PLAYGROUND = process.env.PLAYGROUND ?? "../../target/web/index.html";
export const folder = mkdtempSync(join(tmpdir(), "page-"));

/** Runs the command in the scratch folder, and gives what it printed. */
export function maze(line) {
  const command = process.env.MAZE ?? join(process.cwd(), "../../target/debug/maze");
  return execFileSync("bash", ["-c", `"$0" ${line}`, command], { cwd: folder, stdio: "pipe" });
}

const name = process.env.BROWSER ?? "chromium";
export const isFirefox = name.includes("firefox");
const browser = await puppeteer.launch({
  browser: isFirefox ? "firefox" : "chrome",
  executablePath: execFileSync("which", [name]).toString().trim(),
  args: !isFirefox && process.getuid?.() === 0 ? ["--no-sandbox"] : [],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Opens a page from disk. The test fails if a script does, or if the page asks for another file. */
export async function open(t, file, link = "", viewport = { width: 1280, height: 720 }) {
  const page = await browser.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
  page.on("request", (request) => /^http/.test(request.url()) && complaints.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.setViewport(viewport);
  await page.goto(`${pathToFileURL(file)}#${link}`);
  await settled(page);
  return page;
}

/** Waits until the stage shows what the address asks for. */
export async function settled(page) {
  await page.evaluate(() => new Promise((done) => setTimeout(done, 10)));
  await page.waitForSelector('#stage[aria-busy="false"]');
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

export async function follow(page, link) {
  await page.evaluate((hash) => {
    const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = hash;
    return changed.then(() => {});
  }, link);
  await settled(page);
}

export async function click(page, selector) {
  await page.click(selector);
  await settled(page);
}

export function texts(page, selector) {
  return page.$$eval(selector, (all) => all.map((element) => element.textContent));
}

export async function text(page, selector) {
  return (await texts(page, selector)).join("\n");
}

export async function waitForText(page, selector, pattern) {
  const matches = (css, source) => RegExp(source).test(document.querySelector(css)?.textContent);
  await page.waitForFunction(matches, {}, selector, pattern.source);
}

export function boxes(page, selector) {
  return page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
}

/** How many pixels of a canvas have this colour. */
export function pixels(page, selector, colour) {
  const count = (canvas, rgb) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((_, at) => at % 4 === 0 && rgb.every((it, n) => data[at + n] === it)).length;
  };
  return page.$eval(selector, count, colour);
}

/** Downloads the first maze, and gives the file and the command that the dialog shows. */
export async function download(page, format) {
  const { name, content, command } = await page.evaluate(async (value) => {
    const [create, blobs] = [URL.createObjectURL, new Map()];
    URL.createObjectURL = (blob) => {
      const address = create(blob);
      blobs.set(address, blob);
      return address;
    };
    const link = await new Promise((done) => {
      HTMLAnchorElement.prototype.click = function () {
        done(this);
      };
      document.querySelector(".save").click();
      document.querySelector(`#formats [value=${value}]`).click();
    });
    URL.createObjectURL = create;
    const reader = new FileReader();
    reader.readAsDataURL(blobs.get(link.href));
    await new Promise((done) => reader.addEventListener("load", done));
    const shown = document.querySelector("#command").textContent;
    document.querySelector("dialog button").click();
    return { name: link.download, content: reader.result.split(",")[1], command: shown };
  }, format);
  return { name, bytes: Buffer.from(content, "base64"), command };
}
