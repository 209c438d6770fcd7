// Fitting cards into the room that they have. Words are never shrunk past reading: the least needed are left out.

import { every, the } from "../shared/dom.js";

const GAP = 5;
const NARROW = 62;
const NARROWEST = 54;
const BADGE_HEIGHT = 15;
const FEWEST_LINES = 3;
const NARROWEST_FOR_PART_OF_A_TEXT = 80;
/** What a card goes without, in the order in which it is given up. */
const OMISSIONS = ["no-kind", "no-text", "no-bands", "squat", "no-stats"];
export const SHORTEST_HAND = 58;

/** @param {Element | null} element */
const overflows = (element) => element !== null && element.scrollHeight > element.clientHeight + 1;

/** @param {HTMLElement} card */
const cutsTheCost = (card) =>
  every(".cost", card).some((cost) => cost.offsetHeight > every(".art", card)[0].offsetHeight);

/** @param {HTMLElement} card */
function crowdsThePicture(card) {
  const [art, stats] = [every(".art", card)[0], every(".stats", card)[0]];
  if (!card.matches(".squat") || !stats) return false;
  const costs = every(".cost > *", card).reduce((sum, badge) => sum + badge.offsetWidth, 0);
  const sideBySide = stats.offsetWidth + costs <= art.offsetWidth;
  return stats.offsetHeight + (sideBySide ? 0 : BADGE_HEIGHT) > art.offsetHeight + 2;
}

/** A text that is nearly all there is cut with an ellipsis. @param {HTMLElement} card @returns {boolean} whether it stays */
function keepsText(card) {
  const [words, text] = [card.querySelector(".words"), card.querySelector(".text")];
  if (!words || !(text instanceof HTMLElement) || card.offsetWidth < NARROW) return false;
  if (!overflows(words)) return true;
  if (card.offsetWidth < NARROWEST_FOR_PART_OF_A_TEXT) return false;
  const lines = Math.floor((words.clientHeight - 4) / Number.parseFloat(getComputedStyle(text).lineHeight));
  text.style.setProperty("-webkit-line-clamp", String(lines));
  return lines >= FEWEST_LINES;
}

/** @param {ParentNode} within */
export function fitCards(within) {
  const cards = every(".card.large:not(.enlarged)", within);
  for (const card of cards) {
    card.classList.remove(...OMISSIONS);
    every(".text", card)[0]?.style.removeProperty("-webkit-line-clamp");
  }
  for (const omission of OMISSIONS) {
    const cramped = cards.filter(
      (card) =>
        overflows(card.querySelector(".face")) ||
        (omission !== "squat" && cutsTheCost(card)) ||
        (omission === "no-stats" && crowdsThePicture(card)) ||
        (omission === "no-kind" && overflows(card.querySelector(".words"))) ||
        (omission === "no-text" && !keepsText(card)),
    );
    for (const card of cramped) card.classList.add(omission);
  }
}

/**
 * Lay the hand out in the fewest rows that leave its cards wide enough. It scrolls only when even those are too narrow.
 * @param {number} usual the height of one row @param {number} most
 */
export function fitHand(usual, most) {
  const hand = the("#hand", HTMLElement);
  const count = every(".cards > :not(.slot)", hand).length;
  const room = hand.clientWidth - 2 * GAP;
  const ways = [1, 2, 3]
    .map((rows) => {
      const height = Math.max(Math.min(usual * (0.75 + rows / 4), most), SHORTEST_HAND);
      const columns = Math.max(Math.ceil(count / rows), 1);
      const tall = Math.floor((height - GAP) / rows - GAP);
      return { columns, tall, wide: Math.floor(Math.min((room + GAP) / columns - GAP, Math.max(tall * 0.85, 104))) };
    })
    .filter(({ tall }, index) => index === 0 || tall >= SHORTEST_HAND - 2 * GAP);
  const best = ways.find(({ wide }, index) => wide >= (index ? NARROWEST : NARROW)) ?? ways[ways.length - 1];
  const wide = Math.max(best.wide, NARROWEST);
  hand.style.setProperty("--columns", String(best.columns));
  hand.style.setProperty("--margin", `${GAP + Math.max((room + GAP - best.columns * (wide + GAP)) / 2, 0)}px`);
  hand.style.setProperty("--large", `${wide}px`);
  hand.style.setProperty("--tall", `${Math.min(best.tall, Math.round(wide * 1.9))}px`);
}
