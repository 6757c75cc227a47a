// The figures below the stage: of the mazes that are shown, and means over many.

import { makeChart } from "./chart.js";
import { find, make } from "./dom.js";
import { catalogue } from "./state.js";
import { makeTable } from "./tables.js";
import { Task } from "./task.js";

const measuring = new Task(find("#measure-messages"));
let measured = "";

find("#glossary").append(
  ...catalogue.glossary.map(({ title, idea }) =>
    make("div", {}, make("dt", {}, title), make("dd", {}, `${idea}.`)),
  ),
);

/** @returns {void} */
export function clearMeasures() {
  measuring.cancel();
  measured = "";
  find("#measures").hidden = true;
}

/**
 * @param {Settings} settings
 * @param {Plan} plan
 * @returns {Promise<void>}
 */
export async function showMeasures(settings, plan) {
  // A new look leaves the mazes as they are.
  const looks = catalogue.controls.filter(({ group }) => /^(look|colours)$/.test(group));
  const blanks = Object.fromEntries(looks.map(({ name }) => [name, ""]));
  const mazes = JSON.stringify({ ...settings, ...blanks, view: "", only: "", maze: "" });
  if (mazes === measured) return;
  measured = mazes;

  // Recordings have every generator of the page.
  const titles = plan.generators.map(({ title }) => title);
  const narrowed = (/** @type {Table} */ { caption, rows: [head, ...rows] }) => {
    const kept = titles.flatMap((title) => rows.filter(([name]) => name === title).slice(0, 1));
    return makeTable({ caption, rows: [head, ...kept] });
  };
  const survey = async (/** @type {Ask} */ ask) => {
    const { tables, charts } = await ask("survey", settings);
    const figures = charts.map((chart) => {
      const series = chart.series.filter(({ name }) => titles.includes(name.split(":")[0]));
      return makeChart({ ...chart, series });
    });
    find("#means").replaceChildren(...tables.map(narrowed), ...figures);
    find("#survey").hidden = true;
  };
  find("#measures").hidden = false;
  find("#measures").classList.add("stale");
  find("#means").replaceChildren();
  find("#survey").hidden = false;
  find("#survey").onclick = () => measuring.start(survey);
  await measuring.start(async (ask) => {
    find("#these").replaceChildren(narrowed(await ask("measures", settings)));
    find("#measures").classList.remove("stale");
    if (!catalogue.has_engine) await survey(ask);
  });
}
