// One recording on a card: its picture at any frame, with the running step lit.

import { makeCard } from "./cards.js";
import { make } from "./dom.js";
import { DONE, Easel, UNVISITED, wallsWith } from "./easel.js";
import { current } from "./state.js";

export class Replay {
  /**
   * @param {Board} board
   * @param {Outline} maze
   * @param {Runner} runner
   * @param {Settings} [settings] Those of a carving. A search has none, and starts from the maze.
   */
  constructor(board, maze, runner, settings) {
    this.board = board;
    this.maze = maze;
    this.runner = runner;
    this.isSearch = !settings;
    this.length = runner.reel.frames.length;
    /** How far it has played; `frame` is the whole part of this. */
    this.position = 0;
    this.frame = 0;
    this.inks = new Uint8Array(board.cells.length);
    this.walls = new Uint8Array(board.walls.length);
    this.rewind();
    this.easel = new Easel(board, maze, `${runner.title} at work`, () => this.drawing());
    this.status = make("p", { class: "status" });
    this.steps = runner.reel.steps.map((step) => make("li", {}, step));
    const steps = make("ol", { class: "steps" }, ...this.steps);
    this.card = makeCard(runner, this.easel.canvas, settings, this.status, steps);
  }

  /** @returns {boolean} */
  get isOver() {
    return this.frame === this.length;
  }

  /** @returns {void} */
  rewind() {
    this.frame = 0;
    this.inks.fill(this.isSearch ? DONE : UNVISITED);
    this.walls.set(wallsWith(this.board, this.isSearch ? this.maze.passages : []));
  }

  /**
   * @param {number} position
   * @returns {boolean} Whether the frame is another.
   */
  seek(position) {
    this.position = Math.min(Math.max(position || 0, 0), this.length);
    const [before, target] = [this.frame, Math.floor(this.position + 1e-6)];
    const [{ frames, kinds }, inks] = [this.runner.reel, this.board.inks.length];
    if (target < this.frame) this.rewind();
    for (; this.frame < target; this.frame++) {
      for (const change of frames[this.frame]) {
        const [number, kind] = [Math.floor(change / kinds), change % kinds];
        if (kind < inks) this.inks[number] = kind;
        else this.walls[number] = kind - inks;
      }
    }
    return before !== target;
  }

  /** @returns {import("./easel.js").Drawing} */
  drawing() {
    const { tint, route } = this.isSearch ? { tint: "", route: "" } : current();
    const colourOf = (/** @type {number} */ cell) =>
      (tint && this.inks[cell] === DONE && this.maze.shades[cell]) ||
      this.board.inks[this.inks[cell]].colours[0];
    return {
      colourOf,
      isShaded: tint !== "",
      walls: this.walls,
      under: route ? this.maze.route : [],
    };
  }

  /**
   * @param {boolean} areAllOver
   * @returns {void}
   */
  showWords(areAllOver) {
    const { reel, result, place, honour } = this.runner;
    // The last frame is no step: it shows the result.
    const step = Math.round((this.frame / Math.max(this.length - 1, 1)) * reel.turns);
    const badges = [this.isOver && place, areAllOver && honour].filter((text) => !!text);
    this.status.replaceChildren(
      ...badges.map((text) =>
        make("b", { class: /^1st|few/i.test(`${text}`) ? "badge gold" : "badge" }, `${text}`),
      ),
      make("span", {}, this.isOver ? result : `Step ${step.toLocaleString("en")}`),
    );
    const running = reel.running[this.frame - 1] ?? 0;
    this.steps.forEach((item, at) => {
      item.ariaCurrent = (running >> (at + 1)) & 1 ? "step" : null;
    });
  }
}
