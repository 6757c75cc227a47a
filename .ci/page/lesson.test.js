// The page that `maze compare` writes. The playground has the same code for all of this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import {
  boxes,
  click,
  folder,
  follow,
  isFirefox,
  maze,
  open,
  pixels,
  settled,
  text,
  texts,
  waitForText,
} from "./browser.js";

const SIDE = 20;
const file = join(folder, "lesson.html");
maze("compare --algos all --seed 7 --runs 5 -o lesson.html");
const generators = JSON.parse(maze("algos --json"));
const PHONE = { width: 360, height: 740, hasTouch: true };

/** Each canvas as `blocks` text, judged by its pixels alone. */
function drawn(page) {
  const read = (all, side) =>
    all.map((canvas) => {
      const { width, data } = canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height);
      const at = (tile) => Math.floor(((1.5 + 10 * tile) * width) / (20 * side + 3));
      const tiles = [...Array(2 * side + 1).keys()];
      const symbol = (x, y) => {
        const [red, green, blue, alpha] = data.subarray(4 * (at(y) * width + at(x)));
        return alpha > 128 && Math.max(red, green, blue) < 110 ? "#" : " ";
      };
      return tiles.map((y) => `${tiles.map((x) => symbol(x, y)).join("")}\n`).join("");
    });
  return page.$$eval("canvas", read, SIDE);
}

test("played to the end, each canvas has the walls of its generator's maze", async (t) => {
  const page = await open(t, file, "view=carve&speed=4000", { width: 2400, height: 1500 });
  await waitForText(page, "#play", /Play/);
  const blocks = ({ name }) => `${maze(`--algo ${name} --size ${SIDE} --seed 7 --format blocks`)}`;
  assert.deepEqual(await drawn(page), generators.map(blocks));
});

test("any two can be picked, and are large and whole on a small projector", async (t) => {
  const page = await open(t, file, "view=carve");
  assert.equal((await boxes(page, "article")).length, generators.length);
  for (const name of ["backtracker", "wilson"]) await click(page, `#generators [value=${name}]`);
  assert.deepEqual(await texts(page, "article h2"), ["Backtracker", "Wilson"]);
  for (const box of await boxes(page, "canvas")) assert.ok(box.width > 300 && box.bottom < 720);
});

test("a phone has cards side by side, the chart's names whole, and nothing too wide", async (t) => {
  const page = await open(t, file, "", PHONE);
  await page.waitForSelector(".chart");
  const [first, second] = await boxes(page, "article");
  assert.equal(first.top, second.top);
  const names = await boxes(page, ".chart li");
  assert.ok(names.length === generators.length && names.every((box) => box.right < 360));
  for (const view of ["carve", "race", "look"]) {
    await follow(page, `view=${view}`);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("the first table is of the mazes that are shown, and its words are explained", async (t) => {
  const page = await open(t, file, "solve=on");
  await page.waitForSelector(".chart");
  const head = await texts(page, "#these thead th");
  const routes = await texts(page, `#these td:nth-child(${head.indexOf("Route length") + 1})`);
  assert.deepEqual(
    await texts(page, ".status"),
    routes.map((moves) => `Route of ${moves} moves`),
  );
  assert.match(await text(page, "#means figcaption"), /5 mazes of 20x20/);
  const terms = await texts(page, "#glossary dt");
  for (const word of [...head.slice(1), "Frontier", "Braid", "Exponent"])
    assert.ok(terms.includes(word), word);
});

test("stairs show while they are carved, and the key has them, white, the route and the ends", async (t) => {
  maze("compare --algos prim --levels 2 --size 8 --seed 7 --runs 2 -o levels.html");
  const page = await open(t, join(folder, "levels.html"), "view=carve&at=0&route=on");
  const stairsUp = [0x6a, 0x54, 0xc8];
  assert.equal(await pixels(page, "canvas", stairsUp), 0);
  await follow(page, "view=carve&at=100&route=on");
  assert.match(await text(page, ".status"), /Step 100/);
  assert.ok((await pixels(page, "canvas", stairsUp)) > 0);
  const key = await texts(page, "#key b");
  for (const name of ["done", "route", "stairs up", "stairs down", "entrance", "exit", "refused"]) {
    assert.ok(key.includes(name), name);
  }
});

test("Back restores the menu and the results together, within the page and from outside", async (t) => {
  const page = await open(t, file, "view=race");
  const shown = async () => {
    await settled(page);
    await click(page, "#finish");
    return [await page.$eval("#maze", (menu) => menu.value), await text(page, ".status")];
  };
  const first = await shown();
  await page.select("#maze", "kruskal");
  const second = await shown();
  assert.ok(second[0] === "kruskal" && second[1] !== first[1]);
  await page.goto("about:blank");
  await page.evaluate(() => void setTimeout(() => history.back()));
  await page.waitForSelector("#maze");
  assert.deepEqual(await shown(), second);
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => !location.hash.includes("kruskal"));
  assert.deepEqual(await shown(), first);
});

test("a press is one step of each, forwards and back, and the page says how they are paced", async (t) => {
  const page = await open(t, file, "view=carve&algos=prim,aldous-broder&at=100");
  const before = await drawn(page);
  assert.match(await text(page, "#pacing"), /finish together/);
  await click(page, "#forward");
  assert.deepEqual(await texts(page, ".status"), ["Step 101", "Step 101"]);
  assert.ok(
    (await texts(page, "article:first-child [aria-current]")).includes(generators[1].steps[1]),
  );
  await click(page, "#finish");
  assert.notDeepEqual(await drawn(page), before);
  await follow(page, "view=carve&algos=prim,aldous-broder&at=101&pace=even");
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual([await drawn(page), await text(page, "#pacing")], [before, ""]);
});

test("a wall that Kruskal refuses is shown, with the step that refuses it", async (t) => {
  const page = await open(t, file, "view=carve&algos=kruskal&at=400");
  const seen = new Set();
  for (let presses = 0; presses < 40 && seen.size < 2; presses++) {
    await page.keyboard.press("ArrowRight");
    const isRefused = /refuse/.test(await text(page, ".steps [aria-current]"));
    assert.equal((await pixels(page, "canvas", [0xff, 0x17, 0x44])) > 0, isRefused);
    seen.add(isRefused);
  }
  assert.equal(seen.size, 2);
});

test("the race keeps its answers until it is run, and then marks the winners", async (t) => {
  const page = await open(t, file, "view=race&speed=1000");
  assert.deepEqual(new Set(await texts(page, ".status")), new Set(["Step 0"]));
  await page.click("#play");
  await waitForText(page, "#cards", /Fewest cells/);
  assert.ok((await texts(page, ".gold")).includes("1st"));
});

test("a click on a box keeps the place, and Space then plays", async (t) => {
  const page = await open(t, file, "view=carve&algos=prim&at=300&speed=1");
  await click(page, "[name=route]");
  assert.equal(await text(page, ".status"), "Step 300");
  assert.ok((await pixels(page, "canvas", [0xe8, 0x35, 0x2e])) > 0);
  for (const control of ["[name=tint]", "#back", "#generators [value=wilson]"]) {
    await click(page, control);
    const before = await text(page, "#play");
    await page.keyboard.press(" ");
    await settled(page);
    assert.notEqual(await text(page, "#play"), before, control);
    assert.ok(await page.$eval("[name=tint]", (box) => box.checked));
  }
  assert.equal((await boxes(page, "article")).length, 2);
});

test("a control that Tab reached keeps Space, and no two controls share a name", async (t) => {
  const page = await open(t, file, "view=carve&at=5");
  await page.click("[name=tint]");
  await page.keyboard.press("Tab");
  await page.keyboard.press(" ");
  assert.ok(await page.$eval("[name=route]", (box) => box.checked));
  assert.equal(await text(page, "#play"), "Play");
  const names = await page.$$eval("button, input, select", (all) =>
    all
      .filter((it) => it.checkVisibility())
      .map((it) => it.ariaLabel ?? (it.labels[0] ?? it).textContent),
  );
  assert.ok(names.every((name) => name));
  assert.equal(new Set(names).size, names.length);
});

test("nothing plays by itself where motion is unwelcome", { skip: isFirefox }, async (t) => {
  const page = await open(t, file);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await follow(page, "view=carve");
  assert.equal(await text(page, "#play"), "Play");
});

test("paper has every maze, scrolled to or not, and every column", async (t) => {
  const page = await open(t, file, "view=carve&at=99999", { width: 400, height: 300 });
  await page.waitForSelector(".chart");
  await page.pdf({ path: join(folder, "print.pdf"), format: "a4" });
  const run = (tool, line) => execFileSync(tool, line.split(" "), { cwd: folder });
  const sheets = `${run("pdftotext", "-bbox print.pdf -")}`.split("<page ");
  assert.equal(sheets.join().match(/>Choices</g).length, 3);
  // Each card's last line begins with "Done", and its maze is above that.
  const inked = sheets.flatMap((sheet, number) =>
    [...sheet.matchAll(/xMin="(\d+)\S* yMin="(\d+)[^>]*>Done</g)].map(([, x, y]) => {
      const part = `-f ${number} -l ${number} -x ${2 * x + 20} -y ${2 * y - 130} -W 100 -H 100`;
      const greys = run("pdftoppm", `-r 144 -gray ${part} print.pdf`).subarray(-10000);
      return greys.filter((grey) => grey < 128).length > 500;
    }),
  );
  assert.deepEqual(inked, Array(generators.length).fill(true));
});
