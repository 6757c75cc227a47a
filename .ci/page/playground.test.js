// The page that `cargo xtask web` writes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  boxes,
  click,
  download,
  folder,
  follow,
  maze,
  open,
  PLAYGROUND,
  settled,
  text,
  texts,
  waitForText,
} from "./browser.js";

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

test("it is under 3 MB, and offers every generator and shape of the command", async (t) => {
  assert.ok(statSync(PLAYGROUND).size < 3e6);
  const page = await open(t, PLAYGROUND);
  const titles = JSON.parse(maze("algos --json")).map(({ title }) => title);
  assert.deepEqual(await texts(page, "#generators button"), ["All", ...titles]);
  const shapes = await page.$$eval("#set-shape option", (all) => all.map((it) => it.value));
  assert.ok(`${maze("-h")}`.replace(/\s+/g, " ").includes(`${shapes.join(", ")}]`));
  for (const shape of shapes) {
    for (const view of ["look", "flood", "carve", "race", "walk"]) {
      await follow(page, `algos=prim&shape=${shape}&view=${view}&size=6`);
      assert.equal(await text(page, ".message"), "");
      assert.ok((await boxes(page, ".plate > *"))[0].height > 100);
    }
  }
});

test("every pinned seed gives its walls in the browser", async (t) => {
  const inside = (x, y) => (x !== 4 && (x * y) % 7 !== 3 ? "#" : ".");
  const rows = Array.from({ length: 10 }, (_, y) =>
    Array.from({ length: 14 }, (_, x) => inside(x, y)).join(""),
  );
  const grids = {
    square: {},
    large: { size: "300x260" },
    polar: { shape: "polar", size: "14" },
    levels: { levels: "3" },
    "hex-levels": { shape: "hex", levels: "3" },
    "octagon-levels": { shape: "octagon", levels: "3" },
    weave: { weave: "50%" },
    wrap: { wrap: "both", entrance: "0,0", exit: "13,9" },
    mask: { mask: rows.join("\n"), size: "" },
  };
  const page = await open(t, PLAYGROUND);
  const pinned = readFileSync("../../crates/maze-algos/tests/algos/seeds.txt", "utf8");
  for (const line of pinned.trim().split("\n")) {
    const [grid, algos, expected] = line.split(" ");
    const items = algos.includes(":") && { traps: "5%", treasure: "10%" };
    const settings = {
      algos,
      seed: "2027",
      size: "14x10",
      shade: "",
      ...(grids[grid] ?? { shape: grid }),
      ...items,
    };
    await follow(page, `${new URLSearchParams(settings)}`);
    const { passages, traps, treasure } = JSON.parse((await download(page, "json")).bytes);
    const numbers = [
      ...passages.sort((a, b) => a[0] - b[0] || a[1] - b[1]).flat(),
      ...traps.map((cell) => 2 * cell),
      ...treasure.map((cell) => 2 * cell + 1),
    ];
    const mix = (hash, number) => BigInt.asUintN(64, (hash ^ BigInt(number)) * 0x100000001b3n);
    assert.equal(
      numbers.reduce(mix, 0xcbf29ce484222325n).toString(16).padStart(16, "0"),
      expected,
      line,
    );
  }
});

test("each download is the file that its command writes", async (t) => {
  const page = await open(t, PLAYGROUND);
  const knobs =
    "algos=backtracker&size=9&levels=2&seed=5&straight=80%25&solve=on&palette=magma&cycle=9";
  for (const [link, formats] of [
    [knobs, ["svg", "json", "worksheet"]],
    ["view=flood&algos=prim", ["png"]],
  ]) {
    await follow(page, link);
    for (const format of formats) {
      const { name, bytes, command } = await download(page, format);
      maze(command.replace(/^maze /, ""));
      // The page and the command may pack the same content differently.
      const unpacked = { worksheet: ["pdftoppm", "-r", "50"], png: ["pngtopnm"] }[format];
      const content = (input) =>
        unpacked ? execFileSync(unpacked[0], unpacked.slice(1), { input, maxBuffer: 1e8 }) : input;
      assert.ok(content(bytes).equals(content(readFileSync(join(folder, name)))), command);
    }
  }
});

test("a link restores the controls and the place", async (t) => {
  const page = await open(t, PLAYGROUND, "view=carve");
  await page.select("#set-shape", "hex");
  await page.type("#set-size", "7\n");
  await settled(page);
  for (const control of ["#generators [value=prim]", "#restart", "#forward", "#forward"])
    await click(page, control);
  const view = (it) =>
    it.evaluate(() => [
      document.querySelector("#stage").textContent,
      ...[...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()),
    ]);
  const [before, link] = [await view(page), await page.evaluate(() => location.hash.slice(1))];
  assert.match(before[0], /7x7 hex.*Step 2/s);
  assert.deepEqual(await view(await open(t, PLAYGROUND, link)), before);
});

/** The cells of a maze's route, as the command finds it. */
function route(options) {
  maze(`${options} -o walk.json`);
  return JSON.parse(maze("solve walk.json --json")).path;
}

test("keys walk a maze, and walls stop them", async (t) => {
  const page = await open(t, PLAYGROUND, "view=walk&size=5&levels=2&seed=3");
  const cells = route("--size 5 --levels 2 --seed 3");
  const keys = {
    "1,0,0": "ArrowRight",
    "-1,0,0": "a",
    "0,1,0": "ArrowDown",
    "0,-1,0": "w",
    "0,0,1": "PageUp",
    "0,0,-1": "PageDown",
  };
  await page.keyboard.press("ArrowLeft");
  for (const [at, cell] of cells.slice(1).entries())
    await page.keyboard.press(keys[cell.map((it, axis) => it - cells[at][axis])]);
  await waitForText(page, ".status", RegExp(`got out! Moves ${cells.length - 1},`));
});

test("a finger and a mouse walk a maze", async (t) => {
  const cells = route("--size 6 --seed 4");
  const page = await open(t, PLAYGROUND, "view=walk&size=6&seed=4", {
    width: 360,
    height: 740,
    hasTouch: true,
  });
  const [box] = await boxes(page, "canvas");
  const [first, ...points] = cells.map(([x, y]) => [
    box.x + (box.width * (x + 0.5)) / 6,
    box.y + (box.height * (y + 0.5)) / 6,
  ]);
  await page.touchscreen.touchStart(...first);
  for (const point of points) await page.touchscreen.touchMove(...point);
  await page.touchscreen.touchEnd();
  await waitForText(page, ".status", RegExp(`got out! Moves ${points.length},`));
  await click(page, "[aria-label='Start again']");
  await waitForText(page, ".status", /^Moves 0,/);
  const [moved] = await boxes(page, "canvas");
  for (const [x, y] of points) await page.mouse.click(x, y + moved.y - box.y);
  await waitForText(page, ".status", /got out/);
});

test("a bad link gets a message, its text stays text, and the page lives on", async (t) => {
  const page = await open(t, PLAYGROUND);
  const markup = "<img src=x id=made>";
  for (const [link, cause] of [
    [`algos=${markup}`, markup],
    [`view=${markup}`, markup],
    [`${markup.replaceAll("=", "%3D")}=1`, markup],
    ["view=constructor", "constructor"],
    ["size=99999", "cells"],
    ["view=carve&size=200", "too large"],
    ["seed=%E0%A4%A", "whole number"],
  ]) {
    await follow(page, link);
    assert.ok((await text(page, ".message")).includes(cause), link);
    assert.deepEqual(await boxes(page, "#made, article"), []);
    await click(page, ".message a");
    await page.waitForSelector("article");
  }
});

test("long work leaves the page free, and can be cancelled or overtaken", async (t) => {
  const page = await open(t, PLAYGROUND);
  const startLongWork = async (seed) => {
    await page.evaluate((hash) => location.assign(hash), `#algos=all&size=2000&seed=${seed}`);
    await page.waitForSelector("#messages progress");
  };
  await startLongWork(1);
  await click(page, "#messages button");
  assert.match(await text(page, "#messages"), /Cancelled/);
  await startLongWork(2);
  await follow(page, "algos=wilson&size=5");
  await pause(300);
  assert.deepEqual(await texts(page, "article h2"), ["Wilson"]);
  await page.click("#survey");
  await waitForText(page, "#means", /100 mazes of 5x5/);
});

async function drop(page, name) {
  const bytes = [...readFileSync(join(folder, name))];
  await page.evaluate(
    (title, content) => {
      const event = new Event("drop", { bubbles: true });
      event.dataTransfer = { files: [new File([new Uint8Array(content)], title)] };
      document.body.dispatchEvent(event);
    },
    name,
    bytes,
  );
  await settled(page);
}

test("a dropped file is solved and inspected, or refused, or checked if it holds many", async (t) => {
  const page = await open(t, PLAYGROUND);
  for (const name of ["<b id=made>.txt", "maze.png", "maze.json"]) {
    maze(`--size 12 --seed 2 --braid 20% -o '${name}'`);
    const { loops, route_length } = JSON.parse(maze(`inspect '${name}' --json`));
    await drop(page, name);
    assert.equal(await text(page, "article h2"), name);
    assert.match(await text(page, "article"), RegExp(`${route_length} moves.*Loops${loops};`, "s"));
  }
  writeFileSync(join(folder, "shopping.txt"), "<b id=made>eggs</b>\nmilk\n");
  await drop(page, "shopping.txt");
  assert.match(await text(page, ".message"), /shopping.txt/i);
  assert.deepEqual(await boxes(page, "#made"), []);

  maze("--algo wilson --size 8 --seed 1 --count 300 --format json > many.jsonl");
  await drop(page, "many.jsonl");
  assert.match(await text(page, ".caption"), /fail$/);
  await page.select("#set-claim", "wilson");
  await waitForText(page, ".caption", /pass$/);
});
