// Putting one snapshot of a live table on the screen: its board, its prompt and its buttons.

import { drawBoard, moveButton } from "./board.js";
import { stakesInWords } from "./company.js";
import { closeDialog, dialog } from "./dialog.js";
import { button, every, fill, the } from "./dom.js";
import { drawResult } from "./result.js";

/** @import {Moves} from "./board.js" */
/** @import {Offer, Snapshot} from "./types.js" */

/** @typedef {Moves & {undo: () => void, rematch: () => void, skip: () => void, cover: () => void}} Actions */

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
  drawBoard(snapshot, offers, actions, (painter) => {
    if (over) drawResult(snapshot, painter, actions.rematch);
    const loose = offers.filter((offer) => !painter.placed.has(offer.target));
    /** @param {string} label @param {() => void} act */
    const quiet = (label, act) => button(label, act, { class: "quiet", "data-target": label });
    fill(
      the("#buttons", HTMLElement),
      ...loose.map((offer) => moveButton(offer, actions, asked ? "" : "quiet")),
      current && you?.can_undo && quiet(you.in_chain ? "Back" : "Undo", actions.undo),
      you && beside && !over && quiet("Cover", actions.cover),
      !current && quiet("Skip ahead", actions.skip),
    );
  });
  fill(the("#stakes", HTMLElement), over ? "" : stakesInWords(snapshot));
  // Most windows close within a beat, and wording each would only make the prompt flicker.
  const fleeting = view.manner === "window" && !asked && !over && prompt.dataset.waiting === "true";
  const words = you || beside || over ? view.prompt : `You are watching. ${view.prompt}`;
  if (!fleeting && prompt.textContent !== words) fill(prompt, words);
  prompt.dataset.waiting = String(!you?.asked);
  document.body.classList.toggle("asked", asked);
  document.body.classList.toggle("over", over);
  document.body.dataset.decision = decision;
  if (asked && newQuestion) showWhatIsLit();
}

/** Take everything private off the screen at once, before the next player's view arrives. */
export function clearScreen() {
  closeDialog();
  for (const element of every("#board, #hand, #buttons, #prompt, #advice, #log")) fill(element);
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
