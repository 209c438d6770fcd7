// What has befallen the player, and what has been said, at the head of the board until their next move.

import { drawEnlarged, drawThumbnail } from "../shared/cards.js";
import { openDialog } from "../shared/dialog.js";
import { button, fill, html, the } from "../shared/dom.js";

/** @import {Line} from "../shared/types.js" */

const strip = the("#news", HTMLElement);
/** @type {Line[]} */
let items = [];

function readAll() {
  const told = items.map(({ text, designs }) =>
    html("figure", {}, designs[0] && drawEnlarged({ design: designs[0] }), html("figcaption", {}, text)),
  );
  openDialog([html("h2", {}, "Since your last move"), html("div", { class: "all-news", tabindex: 0 }, ...told)], []);
}

function draw() {
  strip.hidden = items.length === 0;
  if (strip.hidden) return fill(strip);
  const design = items.findLast((line) => line.designs.length > 0)?.designs[0];
  const read = button("", readAll, { class: "read" });
  // The latest two are what fit. The rest are a tap away.
  const words = html(
    "span",
    { class: "told" },
    items
      .slice(-2)
      .map((line) => line.text)
      .join(" "),
  );
  fill(
    read,
    design && drawThumbnail({ design }),
    words,
    items.length > 2 && html("b", { class: "tag strong" }, `+${items.length - 2}`),
  );
  const dismiss = () => {
    clearNews();
    dispatchEvent(new Event("rearrange"));
  };
  fill(strip, read, button("×", dismiss, { "aria-label": "Dismiss" }));
}

/** @param {Line[]} lines */
export function addNews(lines) {
  if (lines.length === 0) return;
  items.push(...lines);
  draw();
}

export function clearNews() {
  items = [];
  draw();
}
