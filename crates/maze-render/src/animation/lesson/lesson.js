// Draws recordings. The algorithms ran when the page was made; none of them is here.

/**
 * @typedef {object} Recording
 * @property {number} steps The turns that the algorithm's loop took.
 * @property {number[][]} frames Each change is a cell or wall times KINDS, plus what became of it.
 * @property {number[]} legend The inks that it uses.
 *
 * @typedef {{title: string, idea: string, result: string, search: Recording}} Race
 *
 * @typedef {object} Exhibit
 * @property {string} title
 * @property {string} texture
 * @property {string[]} steps
 * @property {string} border The outer wall, as an SVG path.
 * @property {Recording} carving
 * @property {number[]} shades Each cell's shade, or -1 if it cannot be reached.
 * @property {number} farthest The moves to the last shade.
 * @property {[string, string][]} route Colours and paths to stroke.
 * @property {[string, string][]} marks Colours and paths to fill.
 * @property {Race[]} races
 *
 * @typedef {object} Data
 * @property {number} width
 * @property {number} height
 * @property {boolean} isRound Whether walls have round ends.
 * @property {string[]} cells The outline of each cell.
 * @property {string[]} walls The line of each wall.
 * @property {{colour: string, meaning: string}[]} inks
 * @property {string[]} shades
 * @property {Exhibit[]} exhibits
 */

const KINDS = 32;
const OPENS = 30;
const UNVISITED = 0;
const DONE = 1;
const SECONDS_AT_NORMAL_SPEED = 14;

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @returns {DocumentFragment}
 */
function copyOf(selector) {
  return document.importNode(find(document, selector, HTMLTemplateElement).content, true);
}

/**
 * @param {HTMLElement} list
 * @param {string} text
 * @returns {HTMLLIElement}
 */
function addItem(list, text) {
  const item = list.appendChild(document.createElement("li"));
  item.textContent = text;
  return item;
}

/** @type {Data} */
const data = JSON.parse(find(document, "#data", HTMLScriptElement).text);
const cellPaths = data.cells.map((path) => new Path2D(path));
const wallPaths = data.walls.map((path) => new Path2D(path));
const shading = find(document, "#shading", HTMLInputElement);
const route = find(document, "#route", HTMLInputElement);

/** The state of a maze at one frame of a recording. */
class Replay {
  /**
   * @param {Recording} recording
   * @param {Replay} [before] The carving, if this is a search.
   */
  constructor(recording, before) {
    this.recording = recording;
    this.before = before;
    this.frame = 0;
    this.inks = new Uint8Array(data.cells.length);
    this.isOpen = new Uint8Array(data.walls.length);
    this.rewind();
  }

  /** @returns {void} */
  rewind() {
    this.frame = 0;
    this.inks.fill(this.before ? DONE : UNVISITED);
    this.isOpen.fill(0).set(this.before?.isOpen ?? []);
  }

  /** @returns {boolean} */
  get isOver() {
    return this.frame === this.recording.frames.length;
  }

  /**
   * @param {number} share How far to go, from 0 to 1.
   * @returns {Replay}
   */
  seek(share) {
    const target = Math.floor(Math.min(share, 1) * this.recording.frames.length + 1e-9);
    if (target < this.frame) this.rewind();
    for (const change of this.recording.frames.slice(this.frame, target).flat()) {
      const [number, kind] = [Math.floor(change / KINDS), change % KINDS];
      if (kind >= OPENS) this.isOpen[number] = Number(kind === OPENS);
      else this.inks[number] = kind;
    }
    this.frame = target;
    return this;
  }
}

/** One maze on the page, with its words. */
class Card {
  /**
   * @param {HTMLElement} parent
   * @param {Exhibit} exhibit
   * @param {Replay} replay
   * @param {Race} [race]
   */
  constructor(parent, exhibit, replay, race) {
    const card = copyOf("#card");
    this.exhibit = exhibit;
    this.replay = replay;
    this.race = race;
    this.canvas = find(card, "canvas", HTMLCanvasElement);
    this.status = find(card, ".status", HTMLElement);
    this.legend = find(card, ".legend", HTMLElement);
    this.border = new Path2D(exhibit.border);
    /** What the canvas shows, so that it is not drawn twice. */
    this.drawn = "";
    find(card, "h3", HTMLElement).textContent = race?.title ?? exhibit.title;
    find(card, ".caption", HTMLElement).textContent = race?.idea ?? exhibit.texture;
    for (const step of race ? [] : exhibit.steps) addItem(find(card, ".steps", HTMLElement), step);
    this.canvas.style.aspectRatio = `${data.width} / ${data.height}`;
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", `${exhibit.title} maze${race ? `, ${race.title}` : ""}`);
    parent.append(card);
    this.explain();
  }

  /** @returns {boolean} */
  get isShaded() {
    return shading.checked && !this.race;
  }

  /** @returns {void} */
  explain() {
    this.legend.replaceChildren();
    const inks = [...(this.race ? [] : [UNVISITED]), ...this.replay.recording.legend];
    for (const number of inks) {
      const { colour, meaning } = data.inks[number];
      const alike = data.inks.filter((ink) => ink.meaning === meaning).map((ink) => ink.colour);
      const paint = alike.length > 1 ? `conic-gradient(${alike.slice(0, 5)})` : colour;
      addItem(this.legend, meaning).style.setProperty("--colour", paint);
    }
    if (this.isShaded) {
      const item = addItem(this.legend, `0 to ${this.exhibit.farthest} moves from the entrance`);
      item.style.setProperty("--colour", `linear-gradient(to right, ${data.shades})`);
      item.style.setProperty("--width", "3em");
    }
  }

  /** @returns {void} */
  show() {
    const { frame, isOver, recording } = this.replay;
    const step = Math.round((frame / recording.frames.length) * recording.steps);
    const result = this.race?.result ?? `Done in ${recording.steps.toLocaleString("en")} steps`;
    this.status.textContent = isOver ? result : `Step ${step.toLocaleString("en")}`;
    this.status.classList.toggle("done", isOver);
  }

  /** @returns {void} */
  draw() {
    const box = this.canvas.getBoundingClientRect();
    const scale = Math.min(box.width / data.width, box.height / data.height) * devicePixelRatio;
    const state = `${this.replay.frame} ${scale.toFixed(2)} ${shading.checked} ${route.checked}`;
    const pen = this.canvas.getContext("2d");
    if (state === this.drawn || box.bottom < -200 || box.top > innerHeight + 200 || !pen) return;
    this.drawn = state;
    this.canvas.width = Math.round(data.width * scale);
    this.canvas.height = Math.round(data.height * scale);
    pen.scale(scale, scale);
    this.drawCells(pen);

    pen.lineCap = pen.lineJoin = "round";
    pen.lineWidth = 6;
    const hasRoute = route.checked && !this.race && this.replay.isOver;
    for (const [colour, path] of hasRoute ? this.exhibit.route : []) {
      pen.strokeStyle = colour;
      pen.stroke(new Path2D(path));
    }
    const walls = new Path2D(this.border);
    wallPaths.forEach((wall, number) => {
      if (!this.replay.isOpen[number]) walls.addPath(wall);
    });
    pen.lineCap = data.isRound ? "round" : "square";
    pen.lineWidth = 3;
    pen.strokeStyle = "#1b2130";
    pen.stroke(walls);
    for (const [colour, path] of this.race || this.replay.isOver ? this.exhibit.marks : []) {
      pen.fillStyle = colour;
      pen.fill(new Path2D(path));
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @returns {void}
   */
  drawCells(pen) {
    /** @type {Map<string, Path2D>} */
    const patches = new Map();
    this.replay.inks.forEach((ink, cell) => {
      const shade = this.isShaded && ink === DONE ? this.exhibit.shades[cell] : -1;
      if (ink === DONE && shade < 0) return;
      const colour = shade < 0 ? data.inks[ink].colour : data.shades[shade];
      const patch = patches.get(colour) ?? new Path2D();
      patch.addPath(cellPaths[cell]);
      patches.set(colour, patch);
    });
    // The thin stroke closes the seams between patches.
    pen.lineWidth = 0.8;
    for (const [colour, patch] of patches) {
      pen.fillStyle = pen.strokeStyle = colour;
      pen.fill(patch);
      if (this.isShaded) pen.stroke(patch);
    }
  }
}

/** The controls of one section, and the cards that they move together. */
class Transport {
  /** @param {string} selector */
  constructor(selector) {
    this.section = find(document, selector, HTMLElement);
    find(this.section, ".controls", HTMLElement).prepend(copyOf("#transport"));
    this.button = find(this.section, ".play", HTMLButtonElement);
    this.scrubber = find(this.section, ".scrubber", HTMLInputElement);
    this.speed = find(this.section, ".speed select", HTMLSelectElement);
    this.holder = find(this.section, ".cards", HTMLElement);
    /** @type {{card: Card, length: number}[]} Each card, and the position at which it ends. */
    this.runners = [];
    this.position = 0;
    this.end = 1;
    this.isPlaying = false;
    this.button.onclick = () => this.play(!this.isPlaying);
    find(this.section, ".back", HTMLButtonElement).onclick = () => this.step(-1);
    find(this.section, ".forward", HTMLButtonElement).onclick = () => this.step(1);
    this.scrubber.oninput = () =>
      this.step(this.scrubber.valueAsNumber - Math.floor(this.position));
  }

  /**
   * @param {{card: Card, length: number}[]} runners
   * @returns {void}
   */
  load(runners) {
    this.runners = runners;
    this.end = Math.max(1, ...runners.map((runner) => runner.length));
    this.scrubber.max = String(this.end);
    this.seek(this.isPlaying ? 0 : this.end);
  }

  /**
   * @param {number} position
   * @returns {void}
   */
  seek(position) {
    this.position = Math.min(Math.max(position, 0), this.end);
    this.scrubber.valueAsNumber = Math.floor(this.position);
    for (const { card, length } of this.runners) {
      card.replay.seek(Math.floor(this.position) / length);
      card.show();
    }
    this.draw();
  }

  /** @returns {void} */
  draw() {
    for (const { card } of this.runners) card.draw();
  }

  /**
   * @param {number} count
   * @returns {void}
   */
  step(count) {
    this.play(false);
    this.seek(Math.floor(this.position) + count);
  }

  /**
   * @param {boolean} isPlaying
   * @returns {void}
   */
  play(isPlaying) {
    this.isPlaying = isPlaying;
    this.button.textContent = isPlaying ? "Pause" : "Play";
    cancelAnimationFrame(this.request ?? 0);
    if (!isPlaying) return;
    if (this.position >= this.end) this.seek(0);
    let last = performance.now();
    /** @type {() => void} */
    const tick = () => {
      const seconds = Math.min((performance.now() - last) / 1000, 0.25);
      last = performance.now();
      this.seek(
        this.position + (seconds * Number(this.speed.value) * this.end) / SECONDS_AT_NORMAL_SPEED,
      );
      if (this.position < this.end) this.request = requestAnimationFrame(tick);
      else this.play(false);
    };
    this.request = requestAnimationFrame(tick);
  }

  /**
   * @param {number} count
   * @returns {void}
   */
  changeSpeed(count) {
    const index = this.speed.selectedIndex + count;
    this.speed.selectedIndex = Math.min(Math.max(index, 0), this.speed.length - 1);
  }
}

// Generators differ a hundredfold in steps, so they are paced to finish together.
const carving = new Transport("#carving");
const longest = Math.max(...data.exhibits.map((exhibit) => exhibit.carving.frames.length));
carving.load(
  data.exhibits.map((exhibit) => ({
    card: new Card(carving.holder, exhibit, new Replay(exhibit.carving)),
    length: longest,
  })),
);

// Solvers all take steps at the same rate, so the first to finish has won.
const solving = new Transport("#solving");
const choice = find(document, "#maze", HTMLSelectElement);
choice.append(...data.exhibits.map((exhibit) => new Option(exhibit.title)));

/** @returns {void} */
function startRace() {
  const exhibit = data.exhibits[choice.selectedIndex];
  const carved = new Replay(exhibit.carving).seek(1);
  solving.holder.replaceChildren();
  solving.load(
    exhibit.races.map((race) => ({
      card: new Card(solving.holder, exhibit, new Replay(race.search, carved), race),
      length: Math.max(race.search.steps, 1),
    })),
  );
}
choice.onchange = startRace;
startRace();

/** @returns {void} */
function drawAll() {
  carving.draw();
  solving.draw();
}
addEventListener("resize", drawAll);
addEventListener("scroll", drawAll);
shading.onchange = () => {
  for (const { card } of carving.runners) card.explain();
  drawAll();
};
// A route exists only once the maze does.
route.onchange = () =>
  carving.seek(route.checked && !carving.isPlaying ? carving.end : carving.position);

addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  const isRaceInView = solving.section.getBoundingClientRect().top < innerHeight / 2;
  const hasFocus = target.closest("#carving, #solving");
  const transport = (hasFocus ? hasFocus === solving.section : isRaceInView) ? solving : carving;
  // A control that has a use of its own for the key keeps it.
  const keeps = event.key === " " ? "button, select, [type=checkbox]" : "select, .scrubber, .table";
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches(keeps)) return;
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    " ": () => transport.play(!transport.isPlaying),
    ArrowLeft: () => transport.step(-1),
    ArrowRight: () => transport.step(1),
    "+": () => transport.changeSpeed(1),
    "=": () => transport.changeSpeed(1),
    "-": () => transport.changeSpeed(-1),
  };
  if (actions[event.key]) event.preventDefault();
  actions[event.key]?.();
});
