// The view of the visitor's own file, which never leaves the browser.

import { makeCard, showCards, showKey } from "./cards.js";
import { find, findAs, make } from "./dom.js";
import { catalogue, change } from "./state.js";
import { freeing, makeImage } from "./stills.js";

const MOST_BYTES = 100e6;

/** @type {File | undefined} */
let opened;
let openings = 0;

/** @returns {void} */
export function acceptFiles() {
  const open = (/** @type {File | undefined} */ file) => {
    if (!file) return;
    opened = file;
    openings++;
    change({ view: "file" });
  };
  const chooser = findAs("#chooser", HTMLInputElement);
  chooser.onchange = () => {
    open(chooser.files?.[0]);
    chooser.value = "";
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };
}

/** @type {View} */
export const fileView = {
  title: "Your file",
  needsEngine: true,
  adapt: (settings) => {
    const own = catalogue.controls.filter(({ group }) => group === "reading");
    const reading = Object.fromEntries(own.map(({ name }) => [name, settings[name]]));
    return { ...reading, view: settings.view, file: opened?.name ?? "", opening: `${openings}` };
  },
  async show(ask, settings) {
    showKey([]);
    showCards([], 1);
    find("#drop").classList.toggle("used", opened !== undefined);
    if (!opened) return {};
    if (opened.size > MOST_BYTES) {
      throw new Error(`the page reads files of up to ${MOST_BYTES / 1e6} MB; use the maze command`);
    }
    const answer = await ask("open", settings, new Uint8Array(await opened.arrayBuffer()));
    const { picture, bytes, verdict, findings } = answer;
    const facts = findings.map(([term, text]) =>
      make("div", {}, make("dt", {}, term), make("dd", {}, text)),
    );
    const below = make("dl", { class: "facts" }, ...facts);
    const image =
      picture && (await makeImage({ ...picture, bytes }, `The maze in ${settings.file}`));
    await ask("plan", settings);
    const subject = { name: "", title: settings.file, idea: verdict };
    showKey(picture?.signs ?? []);
    const card = makeCard(subject, image ?? make("span"), undefined, below);
    if (image && picture) {
      const link = { class: "button", href: image.src, download: picture.name };
      card.querySelector("header")?.append(make("a", link, "Download"));
    }
    card.classList.toggle("wordy", !image);
    showCards([card], image ? image.naturalWidth / image.naturalHeight : 1);
    return freeing(image ? [image] : []);
  },
};
