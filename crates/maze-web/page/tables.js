// Tables of figures, with a bar under each that compares it with its column.

import { make } from "./dom.js";

/**
 * @param {Table} table
 * @returns {HTMLElement}
 */
export function makeTable({ caption, rows: [head, ...rows] }) {
  const size = (/** @type {string} */ text) => Math.abs(Number.parseFloat(text)) || 0;
  const greatest = head.map((_, at) => Math.max(...rows.map((row) => size(row[at]))));
  const makeCell = (/** @type {string} */ text, /** @type {number} */ at) => {
    if (at === 0) return make("th", { scope: "row" }, text);
    const [mean, spread] = text.split(" ± ");
    const cell = make("td", {}, mean, spread ? make("small", {}, ` ± ${spread}`) : "");
    // Figures on both sides of zero have no length to compare.
    const hasBar = rows.length > 1 && rows.every((row) => /^\d/.test(row[at]));
    if (hasBar) cell.style.setProperty("--bar", `${size(text) / (greatest[at] || 1)}`);
    return cell;
  };
  const table = make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...head.map((text) => make("th", { scope: "col" }, text)))),
    make("tbody", {}, ...rows.map((row) => make("tr", {}, ...row.map(makeCell)))),
  );
  const scroller = { class: "table", tabindex: "0", role: "region", "aria-label": caption };
  return make("figure", {}, make("figcaption", {}, caption), make("div", scroller, table));
}
