// Lines on logarithmic axes. Their names stand beside the chart, where they can wrap.

import { make, makeSvg } from "./dom.js";

const PLOT = { left: 52, right: 385, top: 10, bottom: 250 };

/**
 * @param {number[]} values
 * @param {number} from
 * @param {number} to
 * @returns {(value: number) => number}
 */
function logScale(values, from, to) {
  const [least, most] = [Math.min(...values) / 1.15, Math.max(...values) * 1.15];
  return (value) => from + ((to - from) * Math.log(value / least)) / Math.log(most / least);
}

/**
 * @param {Chart} chart
 * @returns {HTMLElement}
 */
export function makeChart({ caption, note, x_axis, y_axis, series }) {
  const points = series.flatMap((line) => line.points).filter(([, y]) => y > 0);
  const [xs, ys] = [[...new Set(points.map(([x]) => x))], points.map(([, y]) => y)];
  const { left, right, top, bottom } = PLOT;
  const [across, up] = [logScale(xs, left, right), logScale(ys, bottom, top)];
  const label = (
    /** @type {unknown} */ text,
    /** @type {number} */ x,
    /** @type {number} */ y,
    anchor = "middle",
  ) => makeSvg("text", { x, y, "text-anchor": anchor }, `${text}`);
  const svg = makeSvg("svg", { viewBox: "0 0 400 292", role: "img", "aria-label": caption });
  const ticks = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);
  for (const tick of ticks.filter((tick) => up(tick) >= top && up(tick) <= bottom)) {
    svg.append(makeSvg("path", { class: "rule", d: `M${left} ${up(tick)}H${right}` }));
    svg.append(label(tick, left - 5, up(tick) + 4, "end"));
  }
  const side = label(y_axis, -(top + bottom) / 2, 11);
  side.setAttribute("transform", "rotate(-90)");
  svg.append(side, label(x_axis, (left + right) / 2, 287));
  svg.append(...xs.map((x) => label(x, across(x), bottom + 16)));

  // The names stand in the order of the lines' right ends.
  const height = (/** @type {Chart["series"][0]} */ line) => line.points.at(-1)?.[1] ?? 0;
  const names = series
    .toSorted((a, b) => height(b) - height(a))
    .map(({ name, points }, number) => {
      const colour = `oklch(62% 0.17 ${(280 + number * 137.5) % 360})`;
      const placed = points.filter(([, y]) => y > 0).map(([x, y]) => [across(x), up(y)]);
      svg.append(makeSvg("polyline", { points: placed.join(" "), stroke: colour }));
      svg.append(...placed.map(([cx, cy]) => makeSvg("circle", { cx, cy, r: 3, fill: colour })));
      const swatch = make("span", { class: "swatch" });
      swatch.style.background = colour;
      return make("li", {}, swatch, name);
    });
  const words = make("div", {}, make("ul", { class: "key" }, ...names), make("p", {}, note));
  return make(
    "figure",
    {},
    make("figcaption", {}, caption),
    make("div", { class: "chart" }, svg, words),
  );
}
