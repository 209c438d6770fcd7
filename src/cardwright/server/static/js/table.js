// The table page: follows the game, and sends the player's moves.

import { alertOnTurn } from "./alerts.js";
import { loadFaces } from "./cards.js";
import { openCatalogue } from "./catalogue.js";
import { drawCompany } from "./company.js";
import { Connection } from "./connection.js";
import { Device } from "./device.js";
import { dialog, notice } from "./dialog.js";
import { the } from "./dom.js";
import { guideNewcomer } from "./guide.js";
import { markLogRead } from "./log.js";
import { setUpMenu, updateMenu } from "./menu.js";
import { Pacer } from "./pacing.js";
import { clearScreen, draw, showHint } from "./screen.js";
import { Refusal, reason, request } from "./server.js";
import { applyTheme, goToTable } from "./storage.js";

/** @import {Actions} from "./screen.js" */
/** @import {Deck, Send} from "./types.js" */

const OUTDATED = 409;
const DOUBLE_TAP = 350;
// The socket brings the log, so replies to requests leave it out.
const NO_LOG = "?since=1000000000";

const { table: id = "", title = "" } = document.body.dataset;
let lastMove = Number.NEGATIVE_INFINITY;
let parting = "";

const device = new Device(id, () => {
  pacer.reset();
  clearScreen();
  connection.follow(device.token, device.beside);
});

const pacer = new Pacer(
  (snapshot, current) => {
    draw(snapshot, current, actions);
    device.drawCover(snapshot, current);
    drawCompany(snapshot, send);
    updateMenu(snapshot);
  },
  () => {
    // While a card is held up to be read, the bots wait: it may be about to be played out of turn.
    if (dialog.open) return;
    connection.ready();
    if (pacer.shown) device.passOn(pacer.shown);
  },
);

const connection = new Connection(id, {
  snapshot(snapshot) {
    if (document.body.classList.contains("offline")) pacer.moving = false;
    document.body.classList.remove("offline");
    notice(parting);
    alertOnTurn(snapshot);
    pacer.receive(snapshot);
  },
  lost(why) {
    document.body.classList.add("offline");
    notice(why);
  },
  refused(why) {
    notice(why || "The server refused the connection. Behind a proxy, it needs the Host header.");
    parting = why;
    if (why && device.tokens.size > 0) device.findSeats(title).catch(complain);
  },
});

/** @param {unknown} error */
function complain(error) {
  notice(reason(error));
}

/** @type {Send} */
async function send(action, body) {
  try {
    await request(`/tables/${id}/${action}${NO_LOG}`, body, device.token);
    return true;
  } catch (error) {
    const late = error instanceof Refusal && error.status === OUTDATED && "decision" in body && !pacer.shown?.fault;
    notice(late ? "The game moved on before that arrived." : reason(error));
    return false;
  }
}

/** Send a move or an undo. Further taps do nothing until the table has changed. @param {string} action @param {object} body */
async function answer(action, body) {
  if (pacer.moving || !pacer.shown) return;
  pacer.moving = true;
  device.lingering = false;
  lastMove = performance.now();
  markLogRead();
  if (!(await send(action, { ...body, decision: pacer.shown.decision }))) {
    pacer.moving = false;
    pacer.resume();
  }
}

/** @param {{always_allow?: boolean, muted?: string[]}} changes */
function prefer(changes) {
  const you = pacer.shown?.you;
  send("preferences", { always_allow: you?.always_allow, muted: you?.muted, ...changes });
}

async function rematch() {
  const tokens = [...device.tokens.values()];
  let next = "";
  for (const token of tokens) ({ id: next } = await request(`/tables/${id}/rematch`, {}, token));
  goToTable(next, tokens, title);
}

async function browseCards() {
  /** @type {Deck[]} */
  const decks = await request(`/tables/${id}/decks`).catch(() => []);
  openCatalogue(decks.map((deck, seat) => ({ title: `${pacer.shown?.view.players[seat]}’s deck`, deck })));
}

/** @type {Actions} */
const actions = {
  play: (offer) => answer("moves", { move: offer.move }),
  undo: () => answer("undo", {}),
  prefer,
  skip: () => pacer.skip(),
  cover: () => device.show(null),
  rematch: () => rematch().catch(complain),
};

// The server can answer between the two halves of a double tap, and the second would then answer the next question.
addEventListener(
  "click",
  (event) => event.detail > 1 && performance.now() - lastMove < DOUBLE_TAP && event.stopPropagation(),
  { capture: true },
);
addEventListener("hashchange", () => location.hash.length > 20 && location.reload());
applyTheme();
setUpMenu(send, prefer, () => request(`/tables/${id}/new-token`, {}, device.token));
dialog.addEventListener("close", () => pacer.resume());
the("#open-cards", HTMLElement).addEventListener("click", browseCards);
the("#hint", HTMLElement).addEventListener("click", () =>
  showHint(request(`/tables/${id}/hint`, {}, device.token)).catch(complain),
);

async function sitDown() {
  try {
    await loadFaces(`/tables/${id}/cards`);
    if (await device.findSeats(title)) parting = "A seat that this device held has moved to another.";
    if (device.tokens.size > 0) guideNewcomer();
  } catch (error) {
    notice(`${reason(error)} Trying again…`);
    setTimeout(sitDown, 2000);
  }
}

sitDown();
