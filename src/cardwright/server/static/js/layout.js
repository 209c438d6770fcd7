// Sharing out the screen: the board keeps half, the subject comes into view, and choices out of sight go in the tray.

import { drawThumbnail, faces } from "./cards.js";
import { button, every, fill, html, the } from "./dom.js";
import { fitCards, fitHand, SHORTEST_HAND } from "./fitting.js";

/** @import {Choice} from "./parts.js" */
/** @import {Sheets} from "./sheets.js" */
/** @import {Offer} from "./types.js" */

const TRAY_ROW = 50;
const [felt, purse, desk] = ["#felt", "#purse", "#desk"].map((id) => the(id, HTMLElement));
const [hand, tray, journal] = ["#hand", "#tray", "#journal"].map((id) => the(id, HTMLElement));
const sideways = matchMedia("(min-aspect-ratio: 3/2) and (max-height: 540px)");

/** Is all of it on the screen, and cut off by nothing that scrolls? @param {Element} element */
export function inSight(element) {
  const place = element.getBoundingClientRect();
  if (place.width === 0) return false;
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    if (getComputedStyle(outer).overflowX === "visible" || outer.getClientRects().length === 0) continue;
    const frame = outer.getBoundingClientRect();
    const beyond = [
      frame.left - place.left,
      place.right - frame.right,
      frame.top - place.top,
      place.bottom - frame.bottom,
    ];
    if (Math.max(...beyond) > 1) return false;
  }
  return true;
}

/** The height that the hand or the log, and the tray, may share. */
function spareHeight() {
  const log = getComputedStyle(journal).position === "absolute" ? 0 : journal.offsetHeight;
  const taken = hand.offsetHeight + tray.offsetHeight + log;
  if (!sideways.matches) return felt.offsetHeight + purse.offsetHeight - Math.ceil(innerHeight / 2) + taken;
  return desk.clientHeight - every(":scope > *", desk).reduce((sum, part) => sum + part.offsetHeight, 0) + taken;
}

/** @param {Element} element */
function scrollTo(element) {
  const [place, frame] = [element.getBoundingClientRect(), felt.getBoundingClientRect()];
  const margin = Math.max(Math.min((frame.height - place.height) / 2, 6), 0);
  felt.scrollTop += Math.min(Math.max(place.bottom + margin - frame.bottom, 0), place.top - margin - frame.top);
}

/** The subject comes first. Failing that, the board moves only if every choice that it shows is out of sight. */
function bringIntoView() {
  const lit = every("#board button.lit").filter((element) => element.offsetWidth > 0);
  const elsewhere = every("#hand .lit, #purse .lit").length > 0;
  if (!elsewhere && lit.length > 0) for (const element of [lit[lit.length - 1], lit[0]]) scrollTo(element);
  for (const subject of every("#board .subject").reverse()) scrollTo(subject);
}

/** @param {Choice} choice @param {Sheets} sheets */
function chip({ card, owner, offers }, sheets) {
  if (!card) return offers.map((offer) => sheets.moveButton(offer, ""));
  const element = button("", () => sheets.lookAtCard(card), { class: "chip lit", "data-target": card.target });
  const name = faces.get(card.design ?? "")?.name ?? "Face-down card";
  fill(element, drawThumbnail(card), html("span", {}, html("b", {}, name), html("small", {}, owner)));
  sheets.previewOnHover(element, card, offers.map((offer) => offer.label).join("\n"));
  return [element];
}

/** @param {Choice[]} choices @param {Offer[]} loose @param {Sheets} sheets @param {number} height */
function fillTray(choices, loose, sheets, height) {
  const chips = [
    ...loose.map((offer) => sheets.moveButton(offer, "")),
    ...choices.flatMap((each) => chip(each, sheets)),
  ];
  fill(tray, ...chips);
  if (tray.offsetHeight <= height) return;
  const all = () =>
    sheets.lookAtChoices(
      choices.filter((each) => each.card),
      [...loose, ...choices.flatMap((each) => (each.card ? [] : each.offers))],
    );
  const more = button(`All ${chips.length}…`, all, { class: "more lit" });
  more.dataset.targets = JSON.stringify(chips.map((element) => element.dataset.target));
  tray.append(more);
  while (tray.offsetHeight > height && chips.length > 0) chips.pop()?.remove();
}

/**
 * @param {Sheets} sheets
 * @param {Offer[]} loose moves that nothing on the board stands for, and that found no room beside the prompt
 * @param {{asked: boolean, anew: boolean}} question
 */
export function arrange(sheets, loose, { asked, anew }) {
  const choices = asked ? [...sheets.painter.choices.values()] : [];
  const inChain = Boolean(sheets.snapshot.you?.in_chain);
  // A way of paying is quicker to press by its name than to look up on its counter.
  let gathered = choices.filter(({ part }) => inChain && part?.part === "counter");
  const usual = Math.min(Math.max(innerHeight * (innerWidth > 700 ? 0.23 : 0.19), 118), 220);
  fill(tray);
  // The tray takes room from the board and the hand, which may put more choices out of sight.
  for (let settled = false; !settled; ) {
    const spare = spareHeight();
    const wanted = gathered.length + loose.length > 0 ? TRAY_ROW : 0;
    const least = hand.querySelector(".lit") || document.body.matches(".reading") ? usual : SHORTEST_HAND;
    fillTray(gathered, loose, sheets, Math.max(Math.min(spare - least, (loose.length > 0 ? 4 : 1) * TRAY_ROW), wanted));
    fitHand(Math.max(Math.min(spare - tray.offsetHeight, sideways.matches ? spare : usual), SHORTEST_HAND));
    journal.style.setProperty("--log", `${Math.max(spare - tray.offsetHeight, 2 * TRAY_ROW)}px`);
    if (anew) bringIntoView();
    const hidden = choices.filter((choice) => gathered.includes(choice) || !choice.elements.some(inSight));
    settled = hidden.length === gathered.length;
    gathered = hidden;
  }
  fitCards(hand);
  fitCards(felt);
}
