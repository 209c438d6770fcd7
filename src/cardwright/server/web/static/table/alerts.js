// Telling a player who is looking elsewhere that it is their turn, or that the others are tired of waiting.

import { setting } from "../shared/storage.js";

/** @import {Snapshot} from "../shared/types.js" */

const LONG_WAIT = 8000;
/** @type {AudioContext | undefined} */
let audio;
/** @type {Notification | undefined} */
let note;
let wanted = true;
let warnedBefore = false;
let waitingSince = 0;

// A browser lets sound start only from a tap or a key.
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => {
    if (setting("alert", "sound") !== "off") audio ??= new AudioContext();
  });
}
addEventListener("focus", () => note?.close());

export const canNotify = "Notification" in window && isSecureContext;

function chime() {
  if (!audio) return;
  audio.resume();
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.14;
    const gain = new GainNode(audio, { gain: 0 });
    gain.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(gain).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
  navigator.vibrate?.(120);
}

/** @param {string} heading @param {string} body */
function notify(heading, body) {
  if (!canNotify || document.hasFocus() || Notification.permission !== "granted") return;
  try {
    note = new Notification(`${heading} in ${document.body.dataset.title}`, { body, tag: location.pathname });
    note.addEventListener("click", () => window.focus());
  } catch {
    // Phones allow notifications only from an installed app.
  }
}

/** Call it as each snapshot arrives, however far behind the screen is. @param {Snapshot} snapshot */
export function alertOnTurn({ you, beside = [], presence, view, warned = [] }) {
  const wantedBefore = wanted;
  wanted = Boolean(you?.asked) || beside.some((other) => other.asked);
  const warning = warned.some((seat) => seat === view.seat || beside.some((other) => other.seat === seat));
  const newlyWarned = warning && !warnedBefore;
  warnedBefore = warning;
  const call = warning ? "● Still there? · " : wanted ? "● Your turn · " : "";
  document.title = `${call}${document.body.dataset.title} · Cardwright`;
  if (wantedBefore && !wanted) waitingSince = Date.now();
  const manner = setting("alert", "sound");
  if (manner === "off" || !(newlyWarned || (wanted && !wantedBefore))) return;
  const inCompany = presence.filter(Boolean).length > beside.length + Number(Boolean(you));
  if (newlyWarned || document.hidden || (inCompany && Date.now() - waitingSince > LONG_WAIT)) chime();
  if (manner === "notify") notify(newlyWarned ? "The others are waiting" : "Your turn", view.prompt);
}
