// The parts of a board that show numbers and hold no cards.

import { classes, html, icon } from "../shared/dom.js";

/** @import {Counter, Die, Meter, Sums, Track} from "../shared/types.js" */

const MOST_PIPS = 12;
const DIE_PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @template T @param {number} count @param {(index: number) => T} make */
export function times(count, make) {
  return Array.from({ length: Math.max(count, 0) }, (_, index) => make(index));
}

/** @param {Counter} counter */
export function counter({ title, value, icon: name }) {
  return [icon(name), html("b", { class: "value" }, value), html("span", { class: "title" }, title)];
}

/** @param {Meter} meter */
export function meter({ title, value, limit, icon: name }) {
  const pips = times(limit, (index) =>
    html("span", { class: classes("pip", index < value && "full") }, index < value && icon(name)),
  );
  const level = html("span", { class: "level" });
  level.style.width = `${Math.min(Math.max(value / limit, 0), 1) * 100}%`;
  const gauge = limit > MOST_PIPS ? html("span", { class: "gauge" }, level) : html("span", { class: "pips" }, ...pips);
  gauge.role = "img";
  gauge.ariaLabel = `${title}: ${value} of ${limit}`;
  return [gauge, html("b", { class: "value", "aria-hidden": "true" }, `${value}/${limit}`)];
}

/** @param {Track} track */
export function track({ title, position, spaces, icon: name }) {
  const drawn = spaces.map((space, index) =>
    html(
      "span",
      { class: classes("space", index < position && "behind", index === position && "here") },
      html("span", { class: "space-name" }, space),
      index === position && html("span", { class: "pawn", "data-pawn": title }, icon(name)),
    ),
  );
  return html(
    "div",
    { class: "spaces", role: "img", "aria-label": `${title}: at ${spaces[position]}, of ${spaces.at(-1)}` },
    ...drawn,
  );
}

/** @param {Die} die */
export function die({ title, value }) {
  const pips = DIE_PIPS[value - 1];
  const content = pips
    ? times(9, (index) => html("span", { class: classes(pips.includes(index) && "dot") }))
    : [html("b", {}, value || "")];
  return html("span", { class: "cube", role: "img", "aria-label": `${title}: ${value}` }, ...content);
}

/** @param {Sums} sums */
export function sums({ title, headings, rows }) {
  const head = html(
    "tr",
    {},
    ...headings.map((heading) => (heading ? html("th", { scope: "col" }, heading) : html("td"))),
  );
  const body = rows.map(([name, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, name), ...cells.map((cell) => html("td", {}, cell))),
  );
  return html(
    "table",
    {},
    title && html("caption", {}, title),
    headings.length > 0 && html("thead", {}, head),
    html("tbody", {}, ...body),
  );
}
