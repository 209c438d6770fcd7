// The table page: follows the game, shows others' moves at a pace that can be followed, and sends the player's own.

import { faces } from "./cards.js";
import { the } from "./dom.js";
import { markLogRead, updateLog } from "./log.js";
import { setUpMenu, updateMenu } from "./menu.js";
import { animate, spotlight, survey } from "./motion.js";
import { draw, notice, showHint } from "./screen.js";
import { follow, Refusal, request, sitDown } from "./server.js";
import { applyTheme, keepSeat, seats, setting } from "./storage.js";

/** @import {Actions} from "./screen.js" */
/** @import {Snapshot} from "./types.js" */

/** Milliseconds for which one move stays on the screen. @type {Record<string, number>} */
const PACES = { slow: 1800, normal: 950, fast: 380, instant: 0 };
const OUTDATED = 409;
// The socket brings the log, so replies to requests leave it out.
const NO_LOG = "?since=1000000000";

const { table: id = "", game = "", title = "" } = document.body.dataset;
const token = takeToken();

/** @type {Snapshot[]} */
const waiting = [];
/** @type {Snapshot | undefined} */
let shown;
/** @type {number | undefined} */
let pause;
let moving = false;
let letBotsGoOn = () => {};
const inspector = the("#inspector", HTMLDialogElement);

/** A seat's link ends in #TOKEN. Once it is remembered it leaves the address, which is then safe to share. */
function takeToken() {
  const given = location.hash.slice(1);
  if (given && keepSeat({ id, token: given, title, joined: Date.now() }))
    history.replaceState(null, "", location.pathname);
  return given || (seats().find((seat) => seat.id === id)?.token ?? null);
}

/** @param {string} action @param {object} body */
async function send(action, body) {
  try {
    await request(`/${id}/${action}${NO_LOG}`, body, token);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notice(error.status === OUTDATED ? "The game moved on before that arrived." : error.message);
    return false;
  }
}

/** Send a move or an undo. Further taps do nothing until the table has changed. @param {string} action @param {object} body */
async function answer(action, body) {
  if (moving || !shown) return;
  moving = true;
  markLogRead();
  if (!(await send(action, { ...body, decision: shown.decision }))) {
    moving = false;
    if (pause === undefined) showNext();
  }
}

/** @param {{always_allow?: boolean, muted?: string[]}} changes */
function prefer(changes) {
  send("preferences", { always_allow: shown?.you?.always_allow, muted: shown?.you?.muted, ...changes });
}

/** @type {Actions} */
const actions = {
  play: (offer) => answer("moves", { move: offer.move }),
  undo: () => answer("undo", {}),
  prefer,
  skip() {
    for (const snapshot of waiting.splice(0, waiting.length - 1)) updateLog(snapshot.log, snapshot.view.seat);
    showNext();
  },
  rematch() {
    if (!shown) return;
    const { bots, view } = shown;
    const players = bots.map((bot, seat) => (seat === view.seat ? "human" : (bot ?? "greedy")));
    sitDown({ game, seats: players, options: view.options }).catch((error) => notice(error.message));
  },
};

function showNext() {
  clearTimeout(pause);
  pause = undefined;
  const snapshot = waiting.shift();
  if (!snapshot) {
    // While a card is held up to be read, the bots wait: it may be about to be played out of turn.
    if (!inspector.open) letBotsGoOn();
    return;
  }
  const pace = PACES[setting("speed", "normal")] ?? PACES.normal;
  const me = snapshot.view.seat;
  const mine = moving;
  const before = survey();
  const news = updateLog(snapshot.log, me);
  moving = false;
  shown = snapshot;
  const passing = news.every((line) => line.kind === "passed");
  const hold = news.length === 0 ? 0 : passing ? pace / 3 : mine ? pace * 0.6 : pace;
  if (hold > 0 || waiting.length === 0) {
    notice(snapshot.fault);
    draw(snapshot, waiting.length === 0, actions);
    updateMenu(snapshot);
    animate(before, news, Math.min(pace * 0.45, 450));
    if (!passing)
      spotlight(
        news.find((line) => line.seat !== me && line.designs.length > 0),
        pace * 1.6,
      );
  }
  if (snapshot.over && token) keepSeat({ id, token, title, joined: Date.now(), over: true });
  // Even with no hold, snapshots that arrive together are taken together.
  pause = setTimeout(showNext, hold);
}

/** @param {Snapshot} snapshot @param {() => void} ready */
function receive(snapshot, ready) {
  letBotsGoOn = ready;
  waiting.push(snapshot);
  if (pause === undefined || moving) showNext();
  else if (waiting.length === 1 && shown && shown.decision !== snapshot.decision && shown.moves.length > 0)
    draw(shown, false, actions);
}

applyTheme();
setUpMenu(send, prefer);
inspector.addEventListener("close", () => pause === undefined && !moving && showNext());
the("#hint", HTMLElement).addEventListener("click", () =>
  showHint(request(`/${id}/hint`, {}, token)).catch((error) => notice(error.message)),
);
try {
  for (const [design, face] of Object.entries(await request(`/${id}/cards`))) faces.set(design, face);
  follow(id, token, receive, notice);
} catch (error) {
  notice(`${error instanceof Error ? error.message : error} Reload the page to try again.`);
}
