// The lobby page: inviting people, seating bots, settling the options, and starting.

import { loadFaces } from "../shared/cards.js";
import { collectionKey, openCollection } from "../shared/collection.js";
import { askFor, notice } from "../shared/dialog.js";
import { every, fill, keepingFocus, the } from "../shared/dom.js";
import { Refusal, reason, request } from "../shared/server.js";
import { sharing } from "../shared/sharing.js";
import {
  applyTheme,
  dropSeat,
  keepSeat,
  remember,
  setting,
  takeTokenFromAddress,
  tokensAt,
} from "../shared/storage.js";
import { drawPlaces } from "./lobby-places.js";
import { drawStake } from "./lobby-stake.js";

/** @import {Lobby, Visit} from "../shared/types.js" */

const POLL = 700;
const NOT_SEATED = 401;
const { table: id = "", title = "", game, builds } = document.body.dataset;
const settings = the("#settings", HTMLFieldSetElement);
const start = the("#start", HTMLButtonElement);
const join = the("#join", HTMLFormElement);

/** @type {Visit} */
const visit = { mine: new Map(), decks: [], act };
let drawn = "";
let turns = 0;
let offline = false;

/** @param {string} path @param {object} body @param {number} [key] the place that acts; default: the host or the first here */
async function act(path, body, key) {
  const token = visit.mine.get(key ?? visit.lobby?.host ?? -1) ?? [...visit.mine.values()][0];
  try {
    await request(`/lobbies/${id}/${path}`, body, token);
    notice("");
  } catch (error) {
    notice(reason(error));
    drawn = ""; // so that a refused choice springs back
  }
  await look();
}

/** The lobby as this device's first seat sees it. Seats that the host has removed are forgotten. @returns {Promise<Lobby>} */
async function fetchLobby() {
  /** @type {Lobby[]} */
  const seen = [];
  /** @type {Map<number, string>} */
  const mine = new Map();
  for (const token of tokensAt(id)) {
    try {
      seen.push(await request(`/lobbies/${id}`, undefined, token));
      mine.set(seen[seen.length - 1].you?.key ?? -1, token);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === NOT_SEATED)) throw error;
      dropSeat(id, token);
    }
  }
  visit.mine = mine;
  return seen[0] ?? request(`/lobbies/${id}`);
}

async function look() {
  const turn = ++turns;
  try {
    const lobby = await fetchLobby();
    if (offline) notice("");
    offline = false;
    if (lobby.started) location.reload();
    else if (turn === turns) await show(lobby);
  } catch (error) {
    offline = true;
    notice(`${reason(error)} Trying again…`);
  }
}

/** @param {Lobby} lobby */
async function show(lobby) {
  if (builds !== undefined && lobby.you && !lobby.you.has_collection) {
    visit.decks = (await openCollection()).decks;
    await request(
      `/lobbies/${id}/places/${lobby.you.key}`,
      { collection: collectionKey() },
      visit.mine.get(lobby.you.key),
    );
  }
  const key = JSON.stringify([lobby, [...visit.mine.keys()], visit.decks]);
  if (key === drawn) return;
  drawn = key;
  visit.lobby = lobby;
  const hosting = visit.mine.has(lobby.host);
  fill(the("#own-cards", HTMLElement), lobby.cards && `With the cards of ${lobby.cards}`);
  join.hidden = visit.mine.size > 0;
  for (const element of every(".for-host")) element.hidden = !hosting;
  the("#add-person", HTMLElement).hidden = visit.mine.size === 0;
  the("#add-bot", HTMLButtonElement).disabled = lobby.places.length >= lobby.most;
  fill(the("#head-count", HTMLElement), `${lobby.places.length} of ${lobby.most}`);
  keepingFocus(the("#players", HTMLElement), () => {
    drawPlaces(lobby, visit);
    drawStake(lobby, visit);
  });
  showSettings(lobby, hosting);
  start.disabled = lobby.places.length < lobby.fewest || Boolean(lobby.stake?.chosen);
  fill(the("#readiness", HTMLElement), readiness(lobby, hosting));
}

/** @param {Lobby} lobby @param {boolean} hosting */
function readiness({ places, fewest, host, awaited, stake }, hosting) {
  const short = fewest - places.length;
  if (stake?.chosen) return "The game starts when both have accepted The Stake.";
  if (awaited > 0) return `Waiting for ${awaited} more from the last game.`;
  if (short > 0)
    return `It takes ${short} more ${short === 1 ? "player" : "players"}${hosting ? ": invite a friend or add a bot" : ""}.`;
  return hosting
    ? "Start when everyone is here."
    : `Waiting for ${places.find((place) => place.key === host)?.name} to start.`;
}

/** @param {Lobby} lobby @param {boolean} hosting */
function showSettings({ options, first, patience, take_backs, places }, hosting) {
  settings.disabled = !hosting;
  for (const select of every("[data-option]")) Object.assign(select, { value: options[select.dataset.option ?? ""] });
  for (const preset of every("[data-preset]")) {
    const same = Object.entries(JSON.parse(preset.dataset.preset ?? "")).every(
      ([name, value]) => options[name] === value,
    );
    preset.ariaPressed = String(same);
  }
  const starter = the("#first", HTMLSelectElement);
  fill(starter, new Option("Drawn by lot", ""), ...places.map((place) => new Option(place.name, String(place.key))));
  starter.value = String(first ?? "");
  the("#patience", HTMLSelectElement).value = String(patience ?? "");
  the("#take-backs", HTMLSelectElement).value = take_backs ? "on" : "";
}

/** @param {string} name */
async function takeSeat(name) {
  const { token } = await request(`/lobbies/${id}/join`, { name });
  if (!keepSeat(id, token, title)) history.replaceState(null, "", `#${token}`);
  notice("");
  await look();
}

async function listDecks() {
  if (builds === undefined || !collectionKey()) return;
  visit.decks = (await openCollection()).decks;
}

async function keepLooking() {
  await look();
  setTimeout(keepLooking, POLL);
}

applyTheme();
takeTokenFromAddress(id, title);
the("#invitation", HTMLElement).append(sharing(location.pathname, "The link to this table"));
const nameField = the("input", HTMLInputElement, join);
nameField.value = setting("name", "");
join.addEventListener("submit", async (event) => {
  event.preventDefault();
  const submit = the("button", HTMLButtonElement, join);
  submit.disabled = true;
  await takeSeat(nameField.value).then(
    () => remember("name", nameField.value),
    (error) => notice(reason(error)),
  );
  submit.disabled = false;
});
the("#add-person", HTMLElement).addEventListener("click", () => askFor("Their name", "", "Add", takeSeat));
the("#add-bot", HTMLElement).addEventListener("click", () => act("bots", { bot: setting("level", "greedy") }));
start.addEventListener("click", (event) => event.detail > 1 || act("start", {}));
settings.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  const { value, dataset } = target;
  if (dataset.option) act("settings", { options: { [dataset.option]: value } });
  else if (target.id === "take-backs") act("settings", { take_backs: Boolean(value) });
  else act("settings", { [target.id]: value ? Number(value) : null });
});
for (const preset of every("[data-preset]"))
  preset.addEventListener("click", () => act("settings", { options: JSON.parse(preset.dataset.preset ?? "") }));
// A deck may have been built in another tab.
addEventListener("focus", () => listDecks().catch(reason));
if (builds !== undefined) await loadFaces(`/games/${game}/cards`).then(listDecks).catch(reason);
keepLooking();
