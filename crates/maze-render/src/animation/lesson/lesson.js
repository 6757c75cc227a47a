// The page's controls. The page has card.js in place of the next line.
import { Card, copyOf, data, find, Replay, route, shading } from "./card.js";

const SECONDS_AT_NORMAL_SPEED = 14;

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
