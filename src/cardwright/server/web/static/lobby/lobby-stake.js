// Agreeing in the lobby to play for a card.

import { drawBack, drawEnlarged, faces } from "../shared/cards.js";
import { button, fill, html } from "../shared/dom.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Lobby, Stake, Visit} from "../shared/types.js" */

/** @param {Lobby} lobby @param {Stake} stake */
function picks({ places }, stake) {
  const cards = stake.places.map(({ pick, picked, accepted }, seat) => {
    const card = pick
      ? drawEnlarged({ design: pick })
      : html("div", { class: "card large enlarged" }, picked ? drawBack("") : html("span", { class: "slot" }));
    const state = accepted ? "has accepted" : stake.shown ? "stakes this" : picked ? "has picked" : "is picking";
    return html("figure", {}, card, html("figcaption", {}, `${places[seat].name} ${state}`));
  });
  return html("div", { class: "catalogue-cards" }, ...cards);
}

/** @param {Lobby} lobby @param {Stake} stake @param {Visit} visit @returns {Child[]} */
function steps(lobby, stake, visit) {
  const seat = lobby.places.findIndex((place) => place.key === lobby.you?.key);
  const mine = stake.places[seat];
  /** @param {string} label @param {string} move @param {string} style */
  const step = (label, move, style = "") =>
    button(label, () => visit.act("stake", { move }, lobby.you?.key), { class: style, "data-target": move });
  if (stake.obstacle) return [html("p", { class: "aside" }, stake.obstacle)];
  if (!mine) return [stake.chosen && picks(lobby, stake)];
  if (visit.holdings.tokens.size > 1 && !mine.wants)
    return [
      html("p", { class: "aside" }, "For The Stake, each of you needs your own device, with your own collection."),
    ];
  const other = lobby.places[1 - seat].name;
  const decline = step("Play a standard game", "decline");
  if (!mine.wants) {
    const asked =
      stake.places[1 - seat].wants && html("p", {}, html("b", {}, `${other} would like to play for The Stake.`));
    return [asked, step("Play for The Stake", "choose")];
  }
  if (!stake.chosen) return [html("p", {}, `Unless ${other} chooses it too, this is a standard game.`), decline];
  if (stake.shown) {
    const accept = !mine.accepted && step("Accept: the loser gives up their card", "accept", "primary");
    return [picks(lobby, stake), html("div", { class: "choices" }, accept, step("Refuse", "refuse"), decline)];
  }
  const choice = html(
    "select",
    { "data-target": "pick" },
    html("option", { value: "", disabled: true, selected: !mine.pick }, "Choose a card"),
    ...stake.eligible.map((design) => new Option(faces.get(design)?.name, design, false, design === mine.pick)),
  );
  choice.addEventListener("change", () => visit.act("stake", { move: "pick", design: choice.value }, lobby.you?.key));
  const label =
    stake.eligible.length > 0
      ? "Your stake, unseen until both have picked"
      : "You have no spare card that may be staked.";
  return [html("label", {}, label, choice), picks(lobby, stake), decline];
}

/** @param {Lobby} lobby @param {Visit} visit */
export function drawStake(lobby, visit) {
  const panel = document.querySelector("#stake");
  if (panel && lobby.stake) fill(panel, ...steps(lobby, lobby.stake, visit));
}
