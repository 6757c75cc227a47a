// The views that replay: generators carving, and solvers racing.

import { inView, showCards, showKey } from "./cards.js";
import { find, findAs } from "./dom.js";
import { DONE, UNVISITED } from "./easel.js";
import { Replay } from "./replay.js";
import { change, current } from "./state.js";
import { Transport } from "./transport.js";

/** Enough pixels across a picture for paper. */
const PRINTED_WIDTH = 1200;

/**
 * @param {Board} board
 * @param {Replay[]} replays
 * @returns {Shown & {transport: Transport}}
 */
function showReplays(board, replays) {
  const { isSearch, maze } = replays[0];
  const isPaced = () => !isSearch && replays.length > 1 && current().pace === "";
  const transport = new Transport(replays, isPaced);
  const explain = () => {
    const { tint, route } = isSearch ? { tint: "", route: "" } : current();
    const used = replays.flatMap((replay) => replay.runner.reel.legend);
    const inks = [...new Set([...(isSearch ? [] : [UNVISITED, DONE]), ...used])].sort(
      (a, b) => a - b,
    );
    const sets = board.inks.filter((ink) => ink.name === "sets").flatMap((ink) => ink.colours);
    const untouched = { ...board.inks[DONE], name: "untouched", meaning: "not examined" };
    showKey([
      ...(isSearch ? [untouched] : []),
      ...inks
        .map((at) => board.inks[at])
        .map((ink) => (ink.name === "sets" ? { ...ink, colours: sets } : ink)),
      ...(tint ? [maze.shade_sign] : []),
      ...(route ? [maze.route_sign] : []),
      ...maze.signs,
    ]);
    const coarse = replays.filter(({ length, runner }) => length <= runner.reel.turns);
    find("#pacing").textContent = [
      isPaced() && "Paced to finish together, so the one with more steps plays faster.",
      isSearch &&
        "All take steps at the same rate. The first to finish may not examine the fewest cells.",
      coarse.length > 0 &&
        `A press is several steps of ${coarse.map(({ runner }) => runner.title).join(", ")}, which takes too many to keep.`,
    ]
      .filter((text) => text)
      .join(" ");
  };
  const draw = (/** @type {number | undefined} */ width) => {
    for (const replay of replays) replay.easel.draw(width);
  };
  explain();
  find("#pace").hidden = replays.length === 1;
  showCards(
    replays.map((replay) => replay.card),
    board.width / board.height,
  );
  window.onbeforeprint = () => draw(PRINTED_WIDTH);
  return {
    transport,
    update: () => {
      if (current().at !== transport.kept) transport.restorePlace();
      explain();
      draw(undefined);
    },
    press: (event) => transport.press(event.key),
    leave: () => transport.leave(),
  };
}

/** @type {View} */
export const carveView = {
  title: "Carve",
  needsEngine: false,
  async show(ask, settings, plan) {
    const board = await ask("board", settings);
    const replays = [];
    for (const generator of inView(plan.generators)) {
      const own = { ...settings, algos: generator.name };
      const { maze, runners } = await ask("carving", own);
      replays.push(new Replay(board, maze, { ...runners[0], ...generator }, own));
    }
    const shown = showReplays(board, replays);
    if (shown.transport.restorePlace()) return shown;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      shown.transport.move((replay) => replay.length);
    } else shown.transport.play(true);
    return shown;
  },
};

/**
 * Fills the menu of the mazes to race or walk in.
 * @param {Plan} plan
 * @returns {Named} The one that is chosen.
 */
export function chooseMaze({ generators }) {
  const chosen = generators.find(({ name }) => name === current().maze) ?? generators[0];
  const menu = findAs("#maze", HTMLSelectElement);
  menu.replaceChildren(...generators.map(({ name, title }) => new Option(title, name)));
  menu.value = chosen.name;
  menu.onchange = () => change({ maze: menu.value });
  return chosen;
}

/** @type {View} */
export const raceView = {
  title: "Race",
  needsEngine: false,
  async show(ask, settings, plan) {
    const algos = chooseMaze(plan).name;
    const board = await ask("board", settings);
    const { maze, runners } = await ask("race", { ...settings, algos });
    const shown = showReplays(
      board,
      inView(runners).map((runner) => new Replay(board, maze, runner)),
    );
    shown.transport.restorePlace();
    return shown;
  },
};
