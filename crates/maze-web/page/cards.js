// The stage: a card for each maze, as large as the window allows, and the key below them.

import { find, make, makeButton, makeSvg } from "./dom.js";
import { openSaving } from "./saving.js";
import { catalogue, change, current } from "./state.js";

const stage = find("#cards");

/**
 * @param {Named} subject
 * @param {HTMLElement} picture
 * @param {Settings | undefined} settings Those of the maze, if it can be saved.
 * @param {...HTMLElement} below
 * @returns {HTMLElement}
 */
export function makeCard({ name, title, idea }, picture, settings, ...below) {
  const isAlone = current().only === name;
  const head = make("header", {}, make("h2", {}, title));
  if (settings && catalogue.has_engine) {
    const about = {
      class: "icon save",
      "aria-label": `Save ${title}`,
      title: "Download, or see the command",
    };
    head.append(makeButton("", () => openSaving(title, settings), about));
  }
  if (name) {
    const words = isAlone ? "Show the others too" : `Show ${title} alone`;
    const about = {
      class: `icon ${isAlone ? "shrink" : "grow"}`,
      "aria-label": words,
      title: words,
    };
    head.append(makeButton("", () => change({ only: isAlone ? "" : name }), about));
  }
  const caption = make("p", { class: "caption" }, idea);
  const rest = make("div", { class: "below" }, ...below);
  return make("article", {}, head, caption, make("div", { class: "plate" }, picture), rest);
}

/**
 * @template {Named} T
 * @param {T[]} subjects
 * @returns {T[]} The one that is to be shown alone, or else all.
 */
export function inView(subjects) {
  const alone = subjects.find((subject) => subject.name === current().only);
  return alone ? [alone] : subjects;
}

/**
 * @param {Sign} sign
 * @returns {HTMLElement}
 */
function makeSign({ name, meaning, colours, path }) {
  const swatch = make("span", { class: colours.length > 1 ? "swatch wide" : "swatch" });
  if (path) {
    const symbol = makeSvg("path", { d: path, fill: colours[0] });
    swatch.append(makeSvg("svg", { viewBox: "-12 -12 24 24", "aria-hidden": "true" }, symbol));
  } else swatch.style.background = `linear-gradient(to right, ${colours}, ${colours.at(-1)})`;
  return make("li", {}, swatch, make("span", {}, make("b", {}, name), meaning && ` ${meaning}`));
}

/**
 * @param {Sign[]} signs
 * @returns {void}
 */
export function showKey(signs) {
  const different = new Map(signs.map((sign) => [sign.name, sign]));
  find("#key").replaceChildren(...[...different.values()].map(makeSign));
}

/**
 * @param {HTMLElement[]} cards
 * @param {number} aspect A picture's width over its height.
 * @returns {void}
 */
export function showCards(cards, aspect) {
  const focused = document.activeElement?.closest("#cards article") && cards[0];
  const { view } = current();
  document.body.dataset.view = view;
  for (const part of document.querySelectorAll("[data-views]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-views")?.split(" ").includes(view));
  }
  stage.replaceChildren(...cards);
  stage.dataset.count = cards.length > 5 ? "many" : `${cards.length}`;
  stage.style.setProperty("--aspect", `${aspect}`);
  arrange();
  if (focused) [...focused.querySelectorAll("button")].at(-1)?.focus({ preventScroll: true });
}

/**
 * Picks the number of columns that gives the largest pictures with every card on the screen.
 * @returns {void}
 */
function arrange() {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [count, aspect] = [
    stage.childElementCount,
    Number(stage.style.getPropertyValue("--aspect")),
  ];
  const height = innerHeight - stage.getBoundingClientRect().top - scrollY - 2.6 * rem;
  const hasSteps = count > 1 && count <= 5 && stage.querySelector(".steps");
  const words = (count > 5 ? 5.4 : hasSteps ? 13 : 7.4) * rem;
  const most = Math.max(1, Math.floor(stage.clientWidth / (9 * rem * Math.max(1, aspect / 1.3))));
  const choices = Array.from({ length: Math.min(count, most) }, (_, less) => {
    const columns = Math.min(count, most) - less;
    const tall = height / Math.ceil(count / columns) - words;
    const wide = (stage.clientWidth / columns - 2 * rem) / aspect;
    return { columns, tall, side: Math.min(tall, wide) };
  });
  // Where they cannot all fit, the page scrolls and the rows are full.
  const best = choices.toSorted((a, b) => b.side - a.side).find(({ side }) => side > 7 * rem);
  const tall = best?.tall ?? innerHeight / 2;
  stage.style.setProperty("--columns", `${best?.columns ?? Math.min(count, most)}`);
  stage.style.setProperty("--tall", `${Math.max(tall, (count > 2 ? 16 : 23) * rem)}px`);
  stage.style.setProperty(
    "--printed",
    `${Math.min(count, count > 9 ? 4 : 3, Math.ceil(4 / aspect))}`,
  );
}
addEventListener("resize", arrange);
