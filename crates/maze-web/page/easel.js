// Draws a board on a canvas, with any inks in its cells and any of its walls open.

import { make } from "./dom.js";

export const [CLOSED, OPEN, REFUSED] = [0, 1, 2];
export const [UNVISITED, DONE] = [0, 1];

/** @type {WeakMap<Board, {cells: Path2D[], walls: Path2D[]}>} */
const parsed = new WeakMap();

/**
 * @typedef {object} Drawing
 * @property {(cell: number) => string} colourOf
 * @property {Uint8Array} walls The state of each.
 * @property {Layer[]} under What lies beneath the walls.
 * @property {boolean} [isShaded] Whether neighbours differ only slightly in colour.
 * @property {number[]} [hidden] The cells in fog.
 * @property {Layer[]} [over]
 */

export class Easel {
  /**
   * @param {Board} board
   * @param {Outline} maze
   * @param {string} label
   * @param {() => Drawing} describe Tells what to draw now.
   */
  constructor(board, maze, label, describe) {
    const parse = (/** @type {string[]} */ paths) => paths.map((path) => new Path2D(path));
    this.paths = parsed.get(board) ?? { cells: parse(board.cells), walls: parse(board.walls) };
    parsed.set(board, this.paths);
    this.board = board;
    this.maze = maze;
    this.describe = describe;
    this.canvas = make("canvas", { role: "img", "aria-label": label });
    this.canvas.width = 0;
    new ResizeObserver(() => this.width() !== this.canvas.width && this.draw()).observe(
      this.canvas,
    );
  }

  /** @returns {number} The pixels that the screen has for it. */
  width() {
    return Math.round(this.canvas.clientWidth * devicePixelRatio);
  }

  /**
   * @param {number} width In pixels.
   * @returns {void}
   */
  draw(width = this.width()) {
    const { board, canvas, paths } = this;
    const pen = canvas.getContext("2d");
    if (!pen || width === 0) return;
    const { colourOf, walls, under, isShaded, hidden = [], over = [] } = this.describe();
    const scale = width / board.width;
    canvas.width = width;
    canvas.height = Math.round(board.height * scale);
    pen.scale(scale, scale);
    pen.lineCap = pen.lineJoin = "round";

    // The thin stroke closes the seams between patches.
    this.patch(pen, paths.cells.keys(), colourOf, isShaded ? 0.7 / scale : 0);
    drawLayers(pen, under);
    const lines = [new Path2D(this.maze.border), undefined, new Path2D()];
    paths.walls.forEach((wall, number) => {
      lines[walls[number]]?.addPath(wall);
    });
    pen.lineCap = board.is_round ? "round" : "square";
    pen.lineWidth = 3;
    pen.strokeStyle = pen.fillStyle = board.wall_colour;
    pen.stroke(/** @type {Path2D} */ (lines[CLOSED]));
    for (const { text, x, y, size } of board.labels) {
      pen.font = `${size}px system-ui, sans-serif`;
      pen.fillText(text, x, y);
    }
    pen.lineCap = "round";
    const stairs = board.stairs.flatMap(([wall, marks]) => (walls[wall] === OPEN ? marks : []));
    drawLayers(pen, [...this.maze.marks, ...stairs]);
    pen.lineWidth = 7;
    pen.strokeStyle = board.refused_colour;
    pen.stroke(/** @type {Path2D} */ (lines[REFUSED]));
    this.patch(pen, hidden, () => board.wall_colour, 3.2);
    drawLayers(pen, over);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Iterable<number>} cells
   * @param {(cell: number) => string} colourOf
   * @param {number} rim
   * @returns {void}
   */
  patch(pen, cells, colourOf, rim) {
    /** @type {Map<string, Path2D>} */
    const patches = new Map();
    for (const cell of cells) {
      const patch = patches.get(colourOf(cell)) ?? new Path2D();
      patch.addPath(this.paths.cells[cell]);
      patches.set(colourOf(cell), patch);
    }
    patches.delete(this.board.inks[DONE].colours[0]);
    pen.lineWidth = rim;
    for (const [colour, patch] of patches) {
      pen.fillStyle = pen.strokeStyle = colour;
      pen.fill(patch);
      if (rim > 0) pen.stroke(patch);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Layer[]} layers
 * @returns {void}
 */
function drawLayers(pen, layers) {
  for (const { colour, path, width } of layers) {
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = width;
    if (width > 0) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
  }
}

/**
 * @param {Board} board
 * @param {number[]} passages
 * @returns {Uint8Array} The state of each wall.
 */
export function wallsWith(board, passages) {
  const walls = new Uint8Array(board.walls.length);
  for (const wall of passages) walls[wall] = OPEN;
  return walls;
}
