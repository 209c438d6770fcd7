// The graph of a finished game. Lines differ in their dashes and marks as well as in colour.

import { html, svg } from "../shared/dom.js";

/** @typedef {{period: string, measure: string, clocks: number[], lines: {name: string, values: number[]}[]}} Graph */

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [190, 30, 10, 8, 22];
const MARKS = [
  "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  "M-3-3h6v6h-6Z",
  "M0-4 4 3h-8Z",
  "M0-4.5 4.5 0 0 4.5-4.5 0Z",
  "M0 4 4-3h-8Z",
  "M-1.3-4h2.6v2.7H4v2.6H1.3V4h-2.6V1.3H-4v-2.6h2.7Z",
];

/** Round numbers that span a range in a few steps. @param {number} low @param {number} high @param {number} most */
function ticks(low, high, most) {
  const rough = Math.max((high - low) / most, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(Math.ceil(high / step) - first, 1) + 1 }, (_, at) => (first + at) * step);
}

/** @param {number} line @param {number[][]} points @param {number[][]} marked */
function drawLine(line, points, marked) {
  const d = MARKS[line % MARKS.length];
  return svg(
    "g",
    { class: `series series-${line}` },
    svg("polyline", { points: points.join(" ") }),
    ...marked.map(([x, y]) => svg("path", { d, transform: `translate(${x} ${y})` })),
  );
}

/** @param {Graph} graph @param {number} width */
export function drawGraph({ period, measure, clocks, lines }, width) {
  const values = lines.flatMap((line) => line.values);
  const levels = ticks(Math.min(0, ...values), Math.max(...values), 4);
  const [low, high, last] = [levels[0], levels[levels.length - 1], Math.max(...clocks, 1)];
  /** @param {number} clock */
  const x = (clock) => LEFT + (clock / last) * (width - LEFT - RIGHT);
  /** @param {number} value */
  const y = (value) => HEIGHT - BOTTOM - ((value - low) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const every = Math.ceil(clocks.length / 12);
  const words = lines.map((line) => `${line.name}: ${line.values.join(", ")}`).join(". ");
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": words },
    ...levels.flatMap((level) => [
      svg("path", { class: "level", d: `M${LEFT} ${y(level)}H${width - RIGHT}` }),
      svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, level),
    ]),
    ...ticks(0, last, 8)
      .filter((clock) => clock <= last)
      .map((clock) => svg("text", { x: x(clock), y: HEIGHT - 5, "text-anchor": "middle" }, clock)),
    ...lines.map((line, index) => {
      const points = line.values.map((value, at) => [x(clocks[at]), y(value)]);
      return drawLine(
        index,
        points,
        points.filter((_, at) => (points.length - 1 - at) % every === 0),
      );
    }),
  );
  const key = lines.map((line, index) => {
    const sample = drawLine(
      index,
      [
        [0, 6],
        [28, 6],
      ],
      [[14, 6]],
    );
    return html("li", {}, svg("svg", { width: 28, height: 12, "aria-hidden": "true" }, sample), line.name);
  });
  const caption = html("figcaption", {}, `${measure}, after each ${period.toLowerCase()}`);
  return html("figure", { class: "graph" }, caption, plot, html("ul", {}, ...key));
}
