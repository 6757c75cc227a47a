// The view in which the visitor walks. Keys and pointers go to the engine, which has the rules.

import { makeCard, showCards, showKey } from "./cards.js";
import { make, makeButton } from "./dom.js";
import { Easel, wallsWith } from "./easel.js";
import { chooseMaze } from "./films.js";
import { current } from "./state.js";

/** Each act's name, its button, and its keys by their place on the keyboard. */
const ACTS = [
  ["north-west", "↖", "KeyQ Numpad7"],
  ["north", "↑", "KeyW Numpad8 ArrowUp"],
  ["north-east", "↗", "KeyE Numpad9"],
  ["west", "←", "KeyA Numpad4 ArrowLeft"],
  ["hint", "?", "KeyH Slash"],
  ["east", "→", "KeyD Numpad6 ArrowRight"],
  ["south-west", "↙", "KeyZ Numpad1"],
  ["south", "↓", "KeyS KeyX Numpad2 ArrowDown"],
  ["south-east", "↘", "KeyC Numpad3"],
  ["up", "▲", "PageUp Comma"],
  ["start", "↺", ""],
  ["down", "▼", "PageDown Period"],
];

const HELP =
  "Drag or click in the maze, or use the arrows. Q, E, Z and C go diagonally, Page Up and Page Down take stairs, and H gives a hint.";

/** @type {View} */
export const walkView = {
  title: "Walk",
  needsEngine: true,
  async show(ask, all, plan) {
    const generator = chooseMaze(plan);
    const settings = { ...all, algos: generator.name };
    const board = await ask("board", settings);
    let walk = await ask("walk", { ...settings, act: "start" });
    const walls = wallsWith(board, walk.maze.passages);
    const easel = new Easel(board, walk.maze, "The maze to walk", () => ({
      colourOf: (cell) => board.inks[walk.inks[cell]].colours[0],
      walls,
      under: [],
      hidden: current().fog && !walk.is_won ? walk.unseen : [],
      over: walk.player,
    }));
    const status = make("p", { class: "status", role: "status" }, walk.status);
    let waiting = 0;
    const act = async (/** @type {string} */ act) => {
      waiting++;
      // It fails only when the visitor has left this maze.
      walk = await ask("walk", { ...settings, act }).catch(() => walk);
      if (--waiting > 0) return;
      easel.maze = walk.maze;
      easel.draw();
      status.textContent = walk.status;
      status.classList.toggle("won", walk.is_won);
    };

    const { canvas } = easel;
    canvas.tabIndex = 0;
    canvas.onpointerdown = canvas.onpointermove = (event) => {
      if (event.buttons !== 1) return;
      const box = canvas.getBoundingClientRect();
      const scale = board.width / box.width;
      act(`${(event.clientX - box.left) * scale} ${(event.clientY - box.top) * scale}`);
    };
    const pad = ACTS.map(([name, text]) => {
      const label = { hint: "Hint", start: "Start again" }[name] ?? `Go ${name}`;
      const button = makeButton(text, () => act(name), { "aria-label": label, title: label });
      button.disabled = /^(up|down)$/.test(name) && board.stairs.length === 0;
      return button;
    });
    const below = [
      status,
      make("div", { class: "pad" }, ...pad),
      make("p", { class: "help" }, HELP),
    ];
    showKey([...walk.signs, ...walk.maze.signs]);
    showCards(
      [makeCard({ ...generator, name: "" }, canvas, settings, ...below)],
      board.width / board.height,
    );
    return {
      update: () => easel.draw(),
      press({ code }) {
        const [name] = ACTS.find(([, , keys]) => code && keys.split(" ").includes(code)) ?? [];
        if (name) act(name);
        return name !== undefined;
      },
    };
  },
};
