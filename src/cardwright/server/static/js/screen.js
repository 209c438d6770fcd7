// Putting one snapshot of a live table on the screen: its board, its prompt and its buttons.

import { drawBoard, moveButton } from "./board.js";
import { faces } from "./cards.js";
import { stakesInWords } from "./company.js";
import { closeDialog, dialog } from "./dialog.js";
import { button, every, fill, html, the } from "./dom.js";
import { drawResult } from "./result.js";

/** @import {Moves} from "./board.js" */
/** @import {Offer, Snapshot} from "./types.js" */

/** @typedef {Moves & {undo: () => void, rematch: () => void, skip: () => void, cover: () => void}} Actions */

const MOST_IN_A_ROW = 5;
const EXITS = ["done:0", "pass:0"];

const prompt = the("#prompt", HTMLElement);
const felt = the("#felt", HTMLElement);
const advice = the("#advice", HTMLElement);

/** When everything lit is out of sight, bring the first into view. */
function showWhatIsLit() {
  const lit = every("#board button.lit, #hand button.lit");
  const visible = lit.some((element) => {
    const place = element.getBoundingClientRect();
    const frame = (felt.contains(element) ? felt : document.body).getBoundingClientRect();
    const [x, y] = [place.x + place.width / 2, place.y + place.height / 2];
    return x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
  });
  const reading = !the("#guide", HTMLElement).hidden && document.body.dataset.asked === undefined;
  if (!visible && !reading) lit[0]?.scrollIntoView({ block: "center", inline: "center" });
  document.body.dataset.asked = "";
}

/** Phones hide scroll bars, and a menu may be cut off just between two rows. @param {HTMLElement} menu */
function moreButton(menu) {
  const below = () => menu.scrollHeight - menu.scrollTop - menu.clientHeight > 2;
  const turn = () => menu.scrollTo(0, below() ? menu.scrollTop + menu.clientHeight * 0.75 : 0);
  const more = button("", turn, { class: "more", hidden: true });
  const update = () => {
    more.hidden = menu.scrollHeight - menu.clientHeight <= 2;
    fill(more, below() ? "More ↓" : "More ↑");
  };
  menu.addEventListener("scroll", update);
  new ResizeObserver(update).observe(menu);
  return more;
}

/** A menu scrolls by itself, so that the prompt and the ways out stay in sight. @param {Offer[]} offers @param {boolean} asked @param {Actions} actions */
function drawOffers(offers, asked, actions) {
  const options = offers.filter((offer) => !EXITS.includes(offer.target));
  const byHand = options.some((offer) => offer.target.startsWith("by-hand"));
  if (!asked || (options.length <= MOST_IN_A_ROW && !byHand))
    return offers.map((offer) => moveButton(offer, actions, asked ? "" : "quiet"));
  const menu = html("div", { class: "options" }, ...options.map((offer) => moveButton(offer, actions, "")));
  return [
    menu,
    moreButton(menu),
    ...offers
      .filter((offer) => !options.includes(offer))
      .map((offer) => moveButton(offer, actions, offer.target === "done:0" ? "primary" : "")),
  ];
}

const showsStepsByHand = () => every(".options [data-target^=by-hand]").length > 0;

/** While a step by hand is aimed, its prompt only names the card. @param {string} words */
function textByHand(words) {
  const named = [...faces.values()].filter((face) => words.startsWith(`${face.name}: `));
  return named.length === 1 && named[0].by_hand && named[0].text && `“${named[0].text}”`;
}

/** @param {Snapshot} snapshot @param {boolean} current false while later snapshots wait to be shown @param {Actions} actions */
export function draw(snapshot, current, actions) {
  const { view, you, over, beside } = snapshot;
  const offers = current ? snapshot.moves : [];
  const asked = current && Boolean(you?.asked);
  const decision = current ? `${view.seat}:${snapshot.decision}` : "";
  const newQuestion = document.body.dataset.decision !== decision;
  if (newQuestion && dialog.querySelector(".lit, .move")) closeDialog();
  if (newQuestion) fill(advice);
  the("#hint", HTMLButtonElement).disabled = !asked;
  const lowerEdge = felt.scrollTop + felt.clientHeight;
  const wasByHand = showsStepsByHand();
  drawBoard(snapshot, offers, actions, (painter) => {
    if (over) drawResult(snapshot, painter, actions.rematch);
    const loose = offers.filter((offer) => !painter.placed.has(offer.target));
    /** @param {string} label @param {() => void} act */
    const quiet = (label, act) => button(label, act, { class: "quiet", "data-target": label });
    const undo = current && you?.can_undo && (you.in_chain ? "Back" : "Undo");
    fill(
      the("#buttons", HTMLElement),
      ...drawOffers(
        loose.filter((offer) => offer.label !== undo),
        asked,
        actions,
      ),
      undo && quiet(undo, actions.undo),
      you && beside && !over && quiet("Cover", actions.cover),
      !current && quiet("Skip ahead", actions.skip),
    );
  });
  fill(the("#stakes", HTMLElement), over ? "" : stakesInWords(snapshot));
  // Most windows close within a beat, and wording each would only make the prompt flicker.
  const fleeting = view.manner === "window" && !asked && !over && prompt.dataset.waiting === "true";
  const words = you || beside || over ? view.prompt : `You are watching. ${view.prompt}`;
  if (!fleeting && prompt.textContent !== words) fill(prompt, words);
  fill(the("#card-text", HTMLElement), asked && textByHand(view.prompt));
  prompt.dataset.waiting = String(!you?.asked);
  document.body.classList.toggle("asked", asked);
  document.body.classList.toggle("over", over);
  document.body.dataset.decision = decision;
  // The player's own side is the lower one, so the steps take their room from the far side.
  if (wasByHand || showsStepsByHand()) felt.scrollTop = lowerEdge - felt.clientHeight;
  if (asked && newQuestion) showWhatIsLit();
}

/** Take everything private off the screen at once, before the next player's view arrives. */
export function clearScreen() {
  closeDialog();
  for (const element of every("#board, #hand, #buttons, #prompt, #card-text, #advice, #log")) fill(element);
  for (const element of every(".ghost, .spotlight, .reminder")) element.remove();
  the("#preview", HTMLElement).hidden = true;
  document.body.classList.remove("asked");
}

/** Point at the move that a hint suggests, if its question still stands. @param {Promise<Offer>} coming */
export async function showHint(coming) {
  const { decision } = document.body.dataset;
  fill(advice, "Thinking…");
  const hint = await coming.finally(() => fill(advice));
  if (decision !== document.body.dataset.decision) return;
  fill(advice, `Hint: ${hint.label}.`);
  const thing = every("button[data-target]").find((element) => element.dataset.target === hint.target);
  thing?.classList.add("hinted");
  thing?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
