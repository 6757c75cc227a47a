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

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @returns {DocumentFragment}
 */
export function copyOf(selector) {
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
export const data = JSON.parse(find(document, "#data", HTMLScriptElement).text);
const cellPaths = data.cells.map((path) => new Path2D(path));
const wallPaths = data.walls.map((path) => new Path2D(path));
export const shading = find(document, "#shading", HTMLInputElement);
export const route = find(document, "#route", HTMLInputElement);

/** The state of a maze at one frame of a recording. */
export class Replay {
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
export class Card {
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
