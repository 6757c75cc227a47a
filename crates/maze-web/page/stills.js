// The views that show finished mazes, as the engine draws them.

import { inView, makeCard, showCards, showKey } from "./cards.js";
import { make } from "./dom.js";

/**
 * @param {Made} made
 * @param {string} description
 * @returns {Promise<HTMLImageElement>}
 */
export async function makeImage({ text, bytes, type }, description) {
  const src = URL.createObjectURL(new Blob([text ?? bytes ?? ""], { type }));
  const image = make("img", { src, alt: description });
  await image.decode();
  return image;
}

/**
 * @param {HTMLImageElement[]} images
 * @returns {Shown}
 */
export function freeing(images) {
  return {
    leave() {
      for (const image of images) URL.revokeObjectURL(image.src);
    },
  };
}

/** @type {View["show"]} */
async function showStills(ask, settings, plan) {
  const stills = await Promise.all(
    inView(plan.generators).map(async (generator) => {
      const own = { ...settings, algos: generator.name };
      const made = await ask("picture", own);
      const image = await makeImage(made, `A maze by ${generator.title}`);
      const status = make("p", { class: "status" }, made.caption);
      return { image, signs: made.signs, card: makeCard(generator, image, own, status) };
    }),
  );
  // One of them may have been ready only after the visitor had moved on.
  await ask("plan", settings);
  const [{ image }] = stills;
  showKey(stills.flatMap((still) => still.signs));
  showCards(
    stills.map((still) => still.card),
    image.naturalWidth / image.naturalHeight,
  );
  return freeing(stills.map((still) => still.image));
}

/** @type {View} */
export const lookView = { title: "Look", needsEngine: false, show: showStills };

/** @type {View} */
export const floodView = {
  title: "Flood",
  needsEngine: true,
  adapt: (settings) => ({ ...settings, large: "on" }),
  show: showStills,
};
