// Builds the controls from the catalogue, and keeps them in step with the address.

import { find, make, makeButton } from "./dom.js";
import { catalogue, change, current } from "./state.js";

/** @type {((settings: Settings) => void)[]} */
const followers = [];

/**
 * Ties an input to the setting that its `name` names.
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} input
 * @returns {void}
 */
function bind(input) {
  const box = input instanceof HTMLInputElement && /checkbox|radio/.test(input.type) && input;
  // A browser would otherwise put old values back after Back.
  input.autocomplete = "off";
  input.onchange = () => change({ [input.name]: box && !box.checked ? "" : input.value.trim() });
  followers.push(({ [input.name]: value }) => {
    if (box) box.checked = box.type === "radio" ? value === box.value : value !== "";
    else input.value = value;
  });
}

/**
 * A slider that fills in the text field beside it.
 * @param {Control} control
 * @param {HTMLInputElement} field
 * @returns {HTMLInputElement}
 */
function makeSlider({ name, title, placeholder }, field) {
  const slider = make("input", {
    type: "range",
    autocomplete: "off",
    "aria-label": `${title} slider`,
  });
  slider.oninput = () => {
    field.value = `${slider.value}%`;
  };
  slider.onchange = () => change({ [name]: field.value });
  followers.push((settings) => {
    const text = settings[name] || placeholder;
    slider.value = `${Number.parseFloat(text) * (text.includes("%") ? 1 : 100)}`;
  });
  return slider;
}

/**
 * @param {Control} control
 * @returns {HTMLElement}
 */
function makeControl(control) {
  const { name, title, idea, kind, choices, placeholder } = control;
  const tick = (/** @type {string} */ type, /** @type {Named} */ choice, text = choice.title) =>
    make(
      "label",
      { class: type, title: choice.idea || idea },
      make("input", { type, name, value: choice.name }),
      text,
    );
  if (kind === "switch") return tick("checkbox", choices[0], title);
  if (kind === "buttons") {
    const group = { class: "segments", role: "radiogroup", "aria-label": title };
    return make("div", group, ...choices.map((choice) => tick("radio", choice)));
  }
  const id = `set-${name}`;
  const attributes = { id, name, placeholder, spellcheck: "false", autocapitalize: "off" };
  const options = choices.map((choice) => new Option(choice.title, choice.name));
  const input =
    kind === "menu"
      ? make("select", { id, name }, ...options)
      : make(kind === "lines" ? "textarea" : "input", attributes);
  const row = make("div", { class: "row" }, input);
  if (kind === "share" && input instanceof HTMLInputElement)
    row.prepend(makeSlider(control, input));
  if (name === "seed") {
    const roll = () => change({ seed: `${Math.floor(Math.random() * 1e6)}` });
    row.append(makeButton("New", roll, { "aria-label": "New seed" }));
  }
  const label = make("label", { for: id }, title);
  const field = { class: `field ${kind}`, "data-name": name, title: idea };
  return make("fieldset", field, label, row, make("small", {}, idea));
}

/**
 * @param {Named} generator
 * @returns {HTMLButtonElement}
 */
function makeChip({ name, title, idea }) {
  const chosen = () => current().algos.split(",");
  const toggle = () => {
    const others = chosen().filter((each) => each !== name && each !== "all" && each !== "");
    const next = chosen().includes(name) ? others : [...others, name];
    change({ algos: name === "all" ? name : next.join(",") || "all", only: "", maze: "" });
  };
  const chip = makeButton(title, toggle, { title: idea, value: name });
  followers.push(() => chip.setAttribute("aria-pressed", `${chosen().includes(name)}`));
  return chip;
}

/** @returns {void} */
export function buildControls() {
  const all = { name: "all", title: "All", idea: "Every generator. Then click any to narrow down" };
  find("#generators").append(...[all, ...catalogue.generators].map(makeChip));
  for (const control of catalogue.controls) find(`#${control.group}`).append(makeControl(control));
  for (const input of document.querySelectorAll("input[name], select[name], textarea[name]")) {
    bind(/** @type {HTMLInputElement} */ (input));
  }
}

/**
 * @param {Settings} settings
 * @returns {void}
 */
export function showSettings(settings) {
  for (const follow of followers) follow(settings);
}

/**
 * @param {string[]} idle The controls that do not apply.
 * @returns {void}
 */
export function disableIdle(idle) {
  for (const field of document.querySelectorAll("fieldset")) {
    field.disabled = idle.includes(field.dataset.name ?? "");
  }
}
