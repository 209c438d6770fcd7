// A closer look: the enlarged card under the pointer, and the dialog that a tap opens.

import { drawEnlarged, drawPlaysAs, particulars } from "./cards.js";
import { dialog, openDialog } from "./dialog.js";
import { fill, html, the } from "./dom.js";

/** @import {Card} from "./types.js" */

const preview = the("#preview", HTMLElement);
const GAP = 12;

export function hidePreview() {
  preview.hidden = true;
}

/** @param {HTMLElement} element @param {Card} card @param {string} caption what a click would do, or why it would not */
export function previewOnHover(element, card, caption = "") {
  if (!card.design) return;
  element.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || dialog.open || !preview.hidden) return;
    fill(preview, drawEnlarged(card), drawPlaysAs(card), caption && html("p", {}, caption));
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

/** @param {Card} card @param {HTMLElement[]} choices @param {boolean} playable */
export function inspect(card, choices, playable) {
  const why = playable ? undefined : card.why;
  const manual = `/games/${document.body.dataset.game}/rules#${why?.rule}`;
  openDialog(
    [
      drawEnlarged(card),
      drawPlaysAs(card),
      html("p", { class: "particulars" }, particulars(card).join(" · ")),
      why &&
        html(
          "p",
          { class: "why" },
          `${why.text} `,
          html("a", { href: manual, target: "_blank" }, why.rule ? `Rule ${why.rule}` : "Rules"),
        ),
    ],
    choices,
  );
}
