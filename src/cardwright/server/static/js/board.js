// Putting a board on the screen without losing the player's place, and saying what a tap on it does.

import { closeDialog, openDialog } from "./dialog.js";
import { button, classes, every, fill, html, keepingFocus, the } from "./dom.js";
import { hidePreview, inspect, previewOnHover } from "./inspector.js";
import { Painter } from "./parts.js";

/** @import {Hands} from "./parts.js" */
/** @import {Card, Offer, Snapshot} from "./types.js" */

/**
 * @typedef {object} Moves
 * @property {(offer: Offer) => void} play
 * @property {(changes: {muted: string[]}) => void} prefer
 */

const SCROLLERS = "#hand, .cards, .parts, .sums";

/** @param {Offer} offer @param {Moves} moves @param {string} style */
export function moveButton(offer, moves, style = "primary") {
  const play = () => {
    closeDialog();
    moves.play(offer);
  };
  return button(offer.label, play, { class: classes("move", style), "data-target": offer.target });
}

/** @param {Snapshot} snapshot @param {Card} card @param {Moves} moves */
function muteButtons({ you }, { design, target }, moves) {
  if (!you || !design || !target || !("windows" in document.body.dataset)) return [];
  const muted = you.muted.includes(design);
  if (!muted && !every("#hand .card, .mine .card").some((card) => card.dataset.target === target)) return [];
  const change = () => {
    closeDialog();
    moves.prefer({ muted: muted ? you.muted.filter((other) => other !== design) : [...you.muted, design] });
  };
  return [button(muted ? "Pause play for this card again" : "Never pause play for this card", change)];
}

/** When the game gives no reason of its own for a card in hand, there is still the plain one. @param {Snapshot} snapshot @param {Card} card */
function withReason({ you, over, view }, card) {
  const held = every("#hand .card").some((element) => element.dataset.target === card.target);
  if (card.why || !you || over || !held || card.picked) return card;
  return { ...card, why: { text: `It cannot be used just now. ${view.prompt}`, rule: "" } };
}

/** @param {Snapshot} snapshot @param {Offer[]} offers @param {Moves} moves */
function painterFor(snapshot, offers, moves) {
  /** @type {Hands} */
  const hands = {
    previewOnHover,
    inspect(card, its) {
      const choices = its.map((offer) => moveButton(offer, moves));
      inspect(withReason(snapshot, card), [...choices, ...muteButtons(snapshot, card, moves)], its.length > 0);
    },
    tapCard(card, its, event) {
      // A finger has had no hover to read the card by, and an unasked move should never be made by accident.
      const blind = event instanceof PointerEvent && event.pointerType === "touch";
      if (its.length === 1 && snapshot.you?.asked && (snapshot.you.in_chain || !blind)) {
        closeDialog();
        moves.play(its[0]);
      } else hands.inspect(card, its);
    },
    tapPart(title, its) {
      if (its.length === 1) moves.play(its[0]);
      else
        openDialog(
          [html("h2", {}, title)],
          its.map((offer) => moveButton(offer, moves)),
        );
    },
    browse(title, cards) {
      openDialog(
        [
          html("h2", {}, `${title}, top card first`),
          html("div", { class: "cards large browse" }, ...cards.map((card) => painter.card(card, "large"))),
        ],
        [],
      );
    },
  };
  const painter = new Painter(snapshot, offers, hands);
  return painter;
}

/** @param {HTMLElement} element */
const keyOf = (element) =>
  element.id || `${element.closest("[data-key]")?.getAttribute("data-key")} ${element.className}`;

/** @param {Snapshot} snapshot @param {Offer[]} offers @param {Moves} moves @param {(painter: Painter) => void} drawTheRest */
export function drawBoard(snapshot, offers, moves, drawTheRest = () => {}) {
  const { board } = snapshot.view;
  const painter = painterFor(snapshot, offers, moves);
  const hand = the("#hand", HTMLElement);
  const scrolled = new Map(every(SCROLLERS).map((element) => [keyOf(element), element.scrollLeft]));
  hidePreview();
  keepingFocus(the("#prompt", HTMLElement), () => {
    fill(the("#board", HTMLElement), ...painter.parts(board.table, "table"));
    fill(hand, ...painter.parts(board.hand, "hand"));
    hand.style.setProperty("--count", String(every("#hand .card.large").length || 1));
    drawTheRest(painter);
  });
  for (const element of every(SCROLLERS)) element.scrollLeft = scrolled.get(keyOf(element)) ?? 0;
  const watching = snapshot.spectators > 0 && `${snapshot.spectators} watching`;
  fill(the("#status", HTMLElement), [board.status, watching].filter(Boolean).join(" · "));
}
