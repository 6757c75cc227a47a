// The address holds the whole view, so a link, a reload and Back all restore it.

import { find } from "./dom.js";

/** @type {Catalogue} */
export const catalogue = JSON.parse(find("#catalogue").textContent ?? "");

/** The settings that only the page reads. A change to one needs no new answer. */
export const PAGE_SETTINGS = { at: "", speed: "60", pace: "", tint: "", route: "", fog: "" };

/** @type {Settings} */
const DEFAULTS = {
  ...Object.fromEntries(catalogue.controls.map((control) => [control.name, ""])),
  ...PAGE_SETTINGS,
  view: "look",
  only: "",
  maze: "",
  ...catalogue.defaults,
};

/** @returns {[string, string][]} */
function linked() {
  return [...new URLSearchParams(location.hash.slice(1))];
}

/** @returns {Settings} */
export function current() {
  const known = linked().filter(([name]) => Object.hasOwn(DEFAULTS, name));
  return { ...DEFAULTS, ...Object.fromEntries(known) };
}

/** @returns {string[]} The names in the link that mean nothing here. */
export function strangers() {
  return linked().flatMap(([name]) => (Object.hasOwn(DEFAULTS, name) ? [] : [name]));
}

/**
 * @param {Settings} changes
 * @returns {string}
 */
export function linkWith(changes) {
  const all = Object.entries({ ...current(), ...changes });
  const query = new URLSearchParams(all.filter(([name, value]) => value !== DEFAULTS[name]));
  return `#${query.toString().replaceAll("%2C", ",")}`;
}

/**
 * Notes the changes in the address, with no new entry in the history and no new drawing.
 * @param {Settings} changes
 * @returns {void}
 */
export function remember(changes) {
  history.replaceState(null, "", linkWith(changes));
}

/**
 * @param {Settings} changes
 * @returns {void}
 */
export function change(changes) {
  // A place in one film means nothing in another.
  const keepsPlace = Object.keys(changes).every((name) => name in PAGE_SETTINGS);
  const link = linkWith(keepsPlace ? changes : { at: "", ...changes });
  if (link !== (location.hash || "#")) history.pushState(null, "", link);
  dispatchEvent(new Event("hashchange"));
}
