// What the table has to say about its people: who has left, a bot in your seat, a fault, the cards at stake.

import { faces } from "./cards.js";
import { confirm } from "./dialog.js";
import { button, fill, html, the } from "./dom.js";

/** @import {Send, Snapshot} from "./types.js" */

const banners = the("#company", HTMLElement);

/** @param {string} text @param {HTMLElement | null | false} [action] */
const banner = (text, action) => html("p", {}, html("span", {}, text), action);

/** @param {Snapshot} snapshot @param {Send} send */
export function drawCompany({ view, you, bots, presence, over, fault }, send) {
  const gone = over
    ? []
    : view.players.map((_, seat) => seat).filter((seat) => presence[seat] === "gone" && !bots[seat]);
  const key = JSON.stringify([gone, fault, you?.away && !over, Boolean(you)]);
  if (banners.dataset.key === key) return;
  banners.dataset.key = key;
  const abandon = () =>
    confirm("End this game for everyone, with no winner? Its record can then be saved.", "End it", () =>
      send("abandon", {}),
    );
  fill(
    banners,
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
