// Plays, steps and scrubs the replays on the stage. The page has one set of these controls.

import { find, findAs } from "./dom.js";
import { change, current, remember } from "./state.js";

const playButton = find("#play");
const scrubber = findAs("#scrubber", HTMLInputElement);
const speedMenu = findAs("#speed", HTMLSelectElement);

export class Transport {
  /**
   * @param {import("./replay.js").Replay[]} replays
   * @param {() => boolean} isPaced Whether each goes at the rate at which all finish together.
   */
  constructor(replays, isPaced) {
    this.replays = replays;
    this.isPaced = isPaced;
    this.longest = replays.reduce((a, b) => (b.length > a.length ? b : a));
    this.isPlaying = false;
    this.request = 0;
    /** The place that the address had when it was last read or written. */
    this.kept = "";
    scrubber.max = `${this.longest.length}`;
    playButton.onclick = () => this.play(!this.isPlaying);
    find("#restart").onclick = () => this.jump(() => 0);
    find("#back").onclick = () => this.step(-1);
    find("#forward").onclick = () => this.step(1);
    find("#finish").onclick = () => this.jump((replay) => replay.length);
    scrubber.oninput = () => {
      const [frame, longest] = [scrubber.valueAsNumber, this.longest.length];
      this.halt();
      this.move((replay) => (this.isPaced() ? (frame * replay.length) / longest : frame));
    };
    scrubber.onchange = () => this.play(false);
  }

  /** @typedef {(replay: import("./replay.js").Replay, number: number) => number} Target */

  /**
   * @param {Target} target
   * @returns {void}
   */
  move(target) {
    const moved = this.replays.filter((replay, number) => replay.seek(target(replay, number)));
    for (const replay of moved) replay.easel.draw();
    const areAllOver = this.replays.every((replay) => replay.isOver);
    for (const replay of this.replays) replay.showWords(areAllOver);
    scrubber.valueAsNumber = this.longest.frame;
  }

  /**
   * @param {Target} target
   * @returns {void}
   */
  jump(target) {
    this.move(target);
    this.play(false);
  }

  /**
   * However they are paced, a press is one step of each. In a race, all share one clock.
   * @param {number} count
   * @returns {void}
   */
  step(count) {
    const clock = this.longest.frame + count;
    this.jump((replay) => (replay.isSearch ? clock : replay.frame + count));
  }

  /** @returns {void} */
  halt() {
    this.isPlaying = false;
    playButton.textContent = "Play";
    cancelAnimationFrame(this.request);
  }

  /**
   * @param {boolean} isPlaying
   * @returns {void}
   */
  play(isPlaying) {
    this.halt();
    if (!isPlaying) {
      this.keepPlace();
      return;
    }
    this.isPlaying = true;
    playButton.textContent = "Pause";
    if (this.replays.every((replay) => replay.isOver)) this.move(() => 0);
    const shortest = Math.min(...this.replays.map((replay) => replay.length));
    let last = performance.now();
    const tick = () => {
      const steps =
        Math.min((performance.now() - last) / 1000, 0.25) * (Number(speedMenu.value) || 60);
      const isPaced = this.isPaced();
      last = performance.now();
      this.move((replay) => replay.position + steps * (isPaced ? replay.length / shortest : 1));
      if (this.replays.every((replay) => replay.isOver)) this.play(false);
      else this.request = requestAnimationFrame(tick);
    };
    this.request = requestAnimationFrame(tick);
  }

  /** @returns {void} */
  keepPlace() {
    this.kept = this.replays.map((replay) => replay.frame).join(",");
    remember({ at: this.kept });
  }

  /** @returns {void} */
  leave() {
    this.halt();
    for (const control of find("#transport").querySelectorAll("button")) control.onclick = null;
    scrubber.oninput = scrubber.onchange = null;
  }

  /** @returns {boolean} Whether the link has a place. */
  restorePlace() {
    this.halt();
    this.kept = current().at;
    const frames = this.kept.split(",").map(Number);
    this.move((_, number) => frames[number] ?? frames[0]);
    return this.kept !== "";
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it is one of the transport's.
   */
  press(key) {
    const faster = (/** @type {number} */ count) => () => {
      const option = speedMenu.options[speedMenu.selectedIndex + count];
      if (option) change({ speed: option.value });
    };
    const action = new Map([
      [" ", () => this.play(!this.isPlaying)],
      ["ArrowLeft", () => this.step(-1)],
      ["ArrowRight", () => this.step(1)],
      ["+", faster(1)],
      ["=", faster(1)],
      ["-", faster(-1)],
    ]).get(key);
    // What moves must be in sight.
    const isAway = find("#cards").getBoundingClientRect().bottom < innerHeight / 3;
    if (action && isAway) find("#stage").scrollIntoView();
    action?.();
    return action !== undefined;
  }
}
