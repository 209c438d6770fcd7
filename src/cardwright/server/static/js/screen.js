// Putting one snapshot on the screen, without losing the player's place.

import { button, classes, every, fill, html, the } from "./dom.js";
import { closeDialog, closeIfOffering, hidePreview, inspect, openDialog, previewOnHover } from "./inspector.js";
import { Painter } from "./parts.js";

/** @import {Hands} from "./parts.js" */
/** @import {Card, Offer, Snapshot} from "./types.js" */

/**
 * @typedef {object} Actions
 * @property {(offer: Offer) => void} play
 * @property {() => void} undo
 * @property {() => void} rematch
 * @property {() => void} skip
 * @property {(changes: {muted: string[]}) => void} prefer
 */

const prompt = the("#prompt", HTMLElement);
const felt = the("#felt", HTMLElement);
const result = the("#result", HTMLElement);
const advice = the("#advice", HTMLElement);
const SCROLLERS = "#hand, .cards, .parts, .sums";

/** @param {Offer} offer @param {Actions} actions @param {string} style */
function moveButton(offer, actions, style = "primary") {
  const play = () => {
    closeDialog();
    actions.play(offer);
  };
  return button(offer.label, play, { class: classes("move", style), "data-target": offer.target });
}

/** @param {Snapshot} snapshot @param {Card} card @param {Actions} actions */
function muteButtons({ you }, { design, target }, actions) {
  if (!you || !design || !target || !("windows" in document.body.dataset)) return [];
  const muted = you.muted.includes(design);
  if (!muted && !every("#hand .card, .mine .card").some((card) => card.dataset.target === target)) return [];
  const change = () => {
    closeDialog();
    actions.prefer({ muted: muted ? you.muted.filter((other) => other !== design) : [...you.muted, design] });
  };
  return [button(muted ? "Pause play for this card again" : "Never pause play for this card", change)];
}

/** @param {Snapshot} snapshot @param {Offer[]} offers @param {Actions} actions */
function painterFor(snapshot, offers, actions) {
  /** @type {Hands} */
  const hands = {
    previewOnHover,
    inspect(card, its) {
      const moves = its.map((offer) => moveButton(offer, actions));
      inspect(card, [...moves, ...muteButtons(snapshot, card, actions)], its.length > 0);
    },
    tapCard(card, its, event) {
      // A finger has had no hover to read the card by, and an unasked move should never be made by accident.
      const blind = event instanceof PointerEvent && event.pointerType === "touch";
      if (its.length === 1 && snapshot.you?.asked && (snapshot.you.in_chain || !blind)) {
        closeDialog();
        actions.play(its[0]);
      } else hands.inspect(card, its);
    },
    tapPart(title, its) {
      if (its.length === 1) actions.play(its[0]);
      else
        openDialog(
          [html("h2", {}, title)],
          its.map((offer) => moveButton(offer, actions)),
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

/** Run `redraw`, then put the scroll positions and the keyboard focus back. @param {() => void} redraw */
function keepingPlace(redraw) {
  /** @param {HTMLElement} element */
  const keyOf = (element) =>
    element.id || `${element.closest("[data-key]")?.getAttribute("data-key")} ${element.className}`;
  const scrolled = new Map(every(SCROLLERS).map((element) => [keyOf(element), element.scrollLeft]));
  const focused = document.activeElement;
  redraw();
  for (const element of every(SCROLLERS)) element.scrollLeft = scrolled.get(keyOf(element)) ?? 0;
  if (focused instanceof HTMLElement && !focused.isConnected) {
    const same = every("[data-target]").find((element) => element.dataset.target === focused.dataset.target);
    (same ?? prompt).focus({ preventScroll: true });
  }
}

/** When everything lit is out of sight, bring the first into view. */
function showWhatIsLit() {
  const lit = every("#board button.lit, #hand button.lit");
  const visible = lit.some((element) => {
    const place = element.getBoundingClientRect();
    const frame = (felt.contains(element) ? felt : document.body).getBoundingClientRect();
    const [x, y] = [place.x + place.width / 2, place.y + place.height / 2];
    return x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
  });
  if (!visible) lit[0]?.scrollIntoView({ block: "center", inline: "center" });
}

/** @param {Snapshot} snapshot @param {Painter} painter @param {Actions} actions */
function drawResult({ view, you }, painter, actions) {
  const record = `/api/tables/${document.body.dataset.table}/record`;
  fill(
    result,
    html("h2", {}, view.prompt),
    ...painter.parts(view.board.result, "result"),
    html(
      "div",
      { class: "choices" },
      you && button("Play again", actions.rematch, { class: "primary" }),
      html("a", { class: "button", href: record, download: true }, "Download the record"),
      html("a", { class: "button", href: "/" }, "All games"),
    ),
  );
}

/** @param {Snapshot} snapshot @param {boolean} current false while later snapshots wait to be shown @param {Actions} actions */
export function draw(snapshot, current, actions) {
  const { view, you, over } = snapshot;
  const offers = current ? snapshot.moves : [];
  const asked = current && Boolean(you?.asked);
  const painter = painterFor(snapshot, offers, actions);
  const decision = current ? String(snapshot.decision) : "";
  const newQuestion = document.body.dataset.decision !== decision;
  if (newQuestion) closeIfOffering();
  if (newQuestion) fill(advice);
  the("#hint", HTMLButtonElement).disabled = !asked;
  hidePreview();
  keepingPlace(() => {
    fill(the("#board", HTMLElement), ...painter.parts(view.board.table, "table"));
    fill(the("#hand", HTMLElement), ...painter.parts(view.board.hand, "hand"));
    the("#hand", HTMLElement).style.setProperty("--count", String(every("#hand .card.large").length || 1));
    if (over) drawResult(snapshot, painter, actions);
    const loose = offers.filter((offer) => !painter.placed.has(offer.target));
    fill(
      the("#buttons", HTMLElement),
      ...loose.map((offer) => moveButton(offer, actions, asked ? "" : "quiet")),
      current && you?.can_undo && button(you.in_chain ? "Back" : "Undo", actions.undo, { id: "undo", class: "quiet" }),
      !current && button("Skip ahead", actions.skip, { class: "quiet", "data-target": "skip" }),
    );
  });
  fill(the("#status", HTMLElement), view.board.status);
  // Most windows close within a beat, and wording each would only make the prompt flicker.
  const fleeting = view.manner === "window" && !asked && prompt.dataset.waiting === "true";
  if (!fleeting && prompt.textContent !== view.prompt) fill(prompt, view.prompt);
  prompt.dataset.waiting = String(!you?.asked);
  document.title = `${asked ? "● " : ""}${document.body.dataset.title} · Cardwright`;
  document.body.classList.toggle("asked", asked);
  document.body.classList.toggle("over", over);
  document.body.dataset.decision = decision;
  if (over && result.hidden) {
    result.hidden = false;
    felt.scrollTop = 0;
  }
  if (asked && newQuestion) showWhatIsLit();
}

/** Point at the move that a hint suggests, if its question still stands. @param {Promise<Offer & {decision: number}>} coming */
export async function showHint(coming) {
  fill(advice, "Thinking…");
  const hint = await coming.finally(() => fill(advice));
  if (String(hint.decision) !== document.body.dataset.decision) return;
  fill(advice, `Hint: ${hint.label}.`);
  const thing = every("button[data-target]").find((element) => element.dataset.target === hint.target);
  thing?.classList.add("hinted");
  thing?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {string} text what has gone wrong, or nothing */
export function notice(text) {
  const element = the("#notice", HTMLElement);
  fill(element, text);
  element.hidden = text === "";
}
