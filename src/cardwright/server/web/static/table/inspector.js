// A closer look at a card: enlarged under the pointer, or in the sheet that a tap opens.

import { drawEnlarged, drawLegend, drawPlaysAs } from "../shared/cards.js";
import { dialog } from "../shared/dialog.js";
import { fill, html, the } from "../shared/dom.js";

/** @import {Card, Obstacle} from "../shared/types.js" */

const preview = the("#preview", HTMLElement);
const GAP = 12;

export function hidePreview() {
  preview.hidden = true;
}

/** @param {HTMLElement} element @param {Card} card @param {string} caption what it can do, or why it cannot */
export function previewOnHover(element, card, caption = "") {
  if (!card.design) return;
  element.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || dialog.open || !preview.hidden) return;
    const words = [...(card.now?.reasons ?? []), caption].join("\n").trim();
    fill(preview, drawEnlarged(card), drawPlaysAs(card), words && html("p", {}, words));
    preview.hidden = false;
    const place = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = preview;
    const above = Boolean(element.closest("#dock"));
    const beside = place.right + GAP + width < innerWidth ? place.right + GAP : place.left - GAP - width;
    const left = above ? place.x + (place.width - width) / 2 : beside;
    const top = above ? the("#dock", HTMLElement).offsetTop - height - GAP : place.y + (place.height - height) / 2;
    preview.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
    preview.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
  });
  element.addEventListener("pointerleave", hidePreview);
}

/** @param {Obstacle} obstacle */
export function drawObstacle({ text, rule, use }) {
  const manual = `${document.body.dataset.manual}#${rule}`;
  const link = html("a", { href: manual, target: "_blank" }, rule ? `Rule ${rule}` : "Rules");
  return html("p", { class: "why" }, use && html("b", {}, `${use}: `), `${text} `, link);
}

/** The card, with the word for each of its icons and what has changed its numbers. @param {Card} card */
export function drawCloseUp(card) {
  const reasons = (card.now?.reasons ?? []).map((reason) => html("p", { class: "reason" }, reason));
  return html(
    "div",
    { class: "close-up" },
    drawEnlarged(card),
    html("div", { class: "particulars", tabindex: 0 }, ...reasons, drawLegend(card), drawPlaysAs(card)),
  );
}
