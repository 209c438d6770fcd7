// What the table has to say about its people: who has left, a bot in your seat, a take-back, a fault, the cards at stake.

import { faces } from "../shared/cards.js";
import { confirm } from "../shared/dialog.js";
import { button, fill, html, the } from "../shared/dom.js";

/** @import {Send, Snapshot} from "../shared/types.js" */

const banners = the("#company", HTMLElement);

/** @param {string} text @param {(HTMLElement | null | false)[]} actions */
const banner = (text, ...actions) => html("p", {}, html("span", {}, text), ...actions);

/** Anyone on this device who is waited for can answer without uncovering a hand. @param {Snapshot} snapshot @param {Send} send @param {number[]} seats */
function takeBackBanners({ view, take_back: request, take_back_refused: refuser }, send, seats) {
  if (!request) return typeof refuser === "number" ? [banner(`${view.players[refuser]} wants the move to stand.`)] : [];
  /** @param {string} label @param {boolean} allow @param {number} seat */
  const answer = (label, allow, seat) =>
    button(label, () => send("take-back", { allow }, seat), { class: allow ? "primary" : "" });
  const asker = view.players[request.seat];
  const here = request.waiting.find((seat) => seats.includes(seat));
  if (here !== undefined) {
    const words = `${here === view.seat ? "May" : `${view.players[here]}, may`} ${asker} take back their last move?`;
    return [banner(words, answer("Agree", true, here), answer("Refuse", false, here))];
  }
  const others = request.waiting.map((seat) => view.players[seat]).join(" and ");
  if (!seats.includes(request.seat)) return [banner(`${asker} asks to take a move back. Waiting for ${others}.`)];
  return [banner(`Waiting for ${others} to agree.`, answer("Never mind", false, request.seat))];
}

/** @param {Snapshot} snapshot @param {Send} send @param {number[]} seats those that this device holds */
export function drawCompany(snapshot, send, seats) {
  const { view, you, bots, presence, over, fault, take_back, take_back_refused } = snapshot;
  const gone = over
    ? []
    : view.players.map((_, seat) => seat).filter((seat) => presence[seat] === "gone" && !bots[seat]);
  const key = JSON.stringify([gone, fault, you?.away && !over, view.seat, take_back, take_back_refused]);
  if (banners.dataset.key === key) return;
  banners.dataset.key = key;
  const abandon = () =>
    confirm("End this game for everyone, with no winner? Its record can then be saved.", "End it", () =>
      send("abandon", {}),
    );
  fill(
    banners,
    ...takeBackBanners(snapshot, send, seats),
    fault && banner(fault, you && button("End it and save the record", abandon)),
    you?.away &&
      !over &&
      banner(
        "You are away.",
        button("Take my seat back", () => send("stand-in", { away: false }), { class: "primary" }),
      ),
    ...gone.map((seat) =>
      banner(
        `${view.players[seat]} is not here.`,
        you && button("Seat a bot meanwhile", () => send("stand-in", { away: true, seat })),
      ),
    ),
  );
}

/** @param {Snapshot} snapshot */
export function stakesInWords({ stakes, view, over }) {
  if (stakes.length === 0) return "";
  const names = stakes.map((design) => faces.get(design)?.name);
  if (!over) return `At stake: ${names.map((name, seat) => `${view.players[seat]}’s ${name}`).join(" and ")}.`;
  if (view.winners.length !== 1) return "Each keeps their own stake.";
  const [winner] = view.winners;
  return `${view.players[winner]} wins ${names[1 - winner]} from ${view.players[1 - winner]}’s collection.`;
}
