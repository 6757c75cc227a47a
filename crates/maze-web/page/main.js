// Shows the view that the address names, whenever the address changes.

import { showCards, showKey } from "./cards.js";
import { buildControls, disableIdle, showSettings } from "./controls.js";
import { find, findAs, make } from "./dom.js";
import { carveView, raceView } from "./films.js";
import { routeKeys } from "./keys.js";
import { clearMeasures, showMeasures } from "./measures.js";
import { acceptFiles, fileView } from "./opening.js";
import { copyOnClick } from "./saving.js";
import { catalogue, current, linkWith, PAGE_SETTINGS, strangers } from "./state.js";
import { floodView, lookView } from "./stills.js";
import { Task } from "./task.js";
import { walkView } from "./walk.js";

const EVERY_VIEW = {
  look: lookView,
  flood: floodView,
  carve: carveView,
  race: raceView,
  walk: walkView,
  file: fileView,
};
const views = new Map(
  Object.entries(EVERY_VIEW).filter(([, view]) => catalogue.has_engine || !view.needsEngine),
);
const tabs = [...views].map(([name, { title }]) => ({ name, link: make("a", {}, title) }));
const showing = new Task(find("#messages"));

/** @type {Shown} */
let shown = {};
/** The settings behind what is shown or on its way. */
let wanted = "";

/**
 * @param {Ask} ask
 * @param {Settings} settings
 * @returns {Promise<void>}
 */
async function showView(ask, settings) {
  const view = views.get(settings.view);
  if (!view)
    throw new Error(`the link asks for the view '${settings.view}', which this page lacks`);
  const [stranger] = strangers();
  if (stranger !== undefined)
    throw new Error(`the link has a setting '${stranger}', which this page lacks`);
  const plan = await ask("plan", settings);
  disableIdle(plan.idle);
  find("#about").textContent = plan.about;
  find("#notes").textContent = plan.notes.join(" ");
  shown = await view.show(ask, settings, plan);
  if (view === walkView || view === fileView) clearMeasures();
  else showMeasures(settings, plan);
}

/** @returns {Promise<void>} */
async function follow() {
  const all = current();
  showSettings(all);
  for (const { name, link } of tabs) {
    link.href = linkWith({ view: name, at: "", only: "" });
    link.ariaCurrent = name === all.view ? "page" : null;
  }
  const asked = Object.fromEntries(
    Object.entries(all).filter(([name]) => !(name in PAGE_SETTINGS)),
  );
  const settings = views.get(all.view)?.adapt?.(asked) ?? asked;
  const request = JSON.stringify([settings, strangers()]);
  if (request === wanted && find("#stage").ariaBusy === "false") return shown.update?.();

  wanted = request;
  const before = shown;
  before.leave?.();
  shown = {};
  find("#stage").ariaBusy = "true";
  const outcome = await showing.start((ask) => showView(ask, settings));
  if (outcome === "dropped" && wanted !== request) return;
  if (outcome === "dropped" && !showing.control.signal.aborted) return;
  find("#stage").ariaBusy = "false";
  if (outcome === "done") return;

  // What is left on the stage is not what the controls say.
  wanted = "";
  showCards([], 1);
  showKey([]);
  clearMeasures();
  find("#about").textContent = find("#notes").textContent = "";
  find("#messages .message").append(" ", make("a", { href: "#" }, "Start afresh"));
}

find("#tabs").append(...tabs.map(({ link }) => link));
for (const element of document.querySelectorAll(catalogue.has_engine ? ".recorded" : ".live")) {
  element.remove();
}
if (catalogue.has_engine) acceptFiles();
else find("#remake").textContent = catalogue.command;
findAs("#settings", HTMLDetailsElement).open = matchMedia("(min-width: 50rem)").matches;
document.body.classList.toggle("strip", !catalogue.has_engine);
buildControls();
showCards([], 1);
copyOnClick(find("#share"), () => location.href);
routeKeys((event) => shown.press?.(event) ?? false);
addEventListener("hashchange", follow);
follow();
