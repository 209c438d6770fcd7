// Showing snapshots one after another, at a pace that can be followed.

import { setting } from "../shared/storage.js";
import { updateLog } from "./log.js";
import { animate, spotlight, survey } from "./motion.js";

/** @import {Snapshot} from "../shared/types.js" */

/** Milliseconds for which one move stays on the screen. @type {Record<string, number>} */
const PACES = { slow: 1800, normal: 950, fast: 380, instant: 0 };

const invitationShown = () => document.querySelector("#board .invitation button")?.textContent;

export class Pacer {
  /** @type {Snapshot | undefined} */
  shown;
  /** The player's own move is on its way, and its result should not wait. */
  moving = false;
  /** @type {Snapshot[]} */
  #waiting = [];
  /** @type {number | undefined} */
  #pause;

  /** @param {(snapshot: Snapshot, current: boolean) => void} draw @param {() => void} caughtUp */
  constructor(draw, caughtUp) {
    this.draw = draw;
    this.caughtUp = caughtUp;
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const { shown } = this;
    this.#waiting.push(snapshot);
    if (this.#pause === undefined || this.moving) this.#showNext();
    else if (this.#waiting.length === 1 && shown && shown.decision !== snapshot.decision && shown.moves.length > 0)
      this.draw(shown, false);
  }

  skip() {
    for (const snapshot of this.#waiting.splice(0, this.#waiting.length - 1))
      updateLog(snapshot.log, snapshot.view.seat);
    this.#showNext();
  }

  resume() {
    if (this.#pause === undefined && !this.moving) this.#showNext();
  }

  reset() {
    clearTimeout(this.#pause);
    this.#pause = this.shown = undefined;
    this.#waiting = [];
    this.moving = false;
  }

  #showNext() {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    const snapshot = this.#waiting.shift();
    if (!snapshot) {
      this.caughtUp();
      return;
    }
    const pace = document.hidden ? 0 : (PACES[setting("speed", "normal")] ?? PACES.normal);
    const me = snapshot.view.seat;
    const mine = this.moving;
    const before = this.shown && survey();
    const news = updateLog(snapshot.log, me);
    if (snapshot.decision !== this.shown?.decision) this.moving = false;
    this.shown = snapshot;
    const moves = news.filter((line) => line.kind !== "said");
    const passing = moves.every((line) => line.kind === "passed");
    const hold = moves.length === 0 ? 0 : passing ? pace / 3 : mine ? pace * 0.6 : pace;
    const invitation = invitationShown();
    if (hold > 0 || this.#waiting.length === 0) {
      this.draw(snapshot, this.#waiting.length === 0);
      if (before) animate(before, news, Math.min(pace * 0.45, 450));
      const used = news.find((line) => line.seat !== me && line.designs.length > 0);
      if (!passing && !document.body.matches(".asked, .over")) spotlight(used, pace * 1.6);
    }
    // There must be time to read of a blow, and to take up the chance of a story.
    const invited = !snapshot.you?.asked && ![invitation, undefined].includes(invitationShown());
    const lingering = invited ? pace * 3 : news.some((line) => line.befell) ? pace : 0;
    // Even with no hold, snapshots that arrive together are taken together.
    this.#pause = setTimeout(() => this.#showNext(), hold + lingering);
  }
}
