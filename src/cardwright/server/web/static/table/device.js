// The seats that this device holds. With several, one shows at a time, and a cover lies between them.

import { button, fill, html, the } from "../shared/dom.js";
import { request } from "../shared/server.js";
import { dropSeat, takeTokenFromAddress, tokensAt } from "../shared/storage.js";

/** @import {Snapshot} from "../shared/types.js" */

const cover = the("#handover", HTMLElement);

export class Device {
  /** Each seat's token. @type {Map<number, string>} */
  tokens = new Map();
  /** The seat that is showing. @type {number | null} */
  seat = null;
  /** Someone has asked to look out of turn, so the cover waits for them. */
  lingering = false;

  /** @param {string} id @param {() => void} changed */
  constructor(id, changed) {
    this.id = id;
    this.changed = changed;
  }

  get token() {
    return this.seat === null ? null : (this.tokens.get(this.seat) ?? null);
  }

  get beside() {
    return [...this.tokens.values()].filter((token) => token !== this.token);
  }

  get shared() {
    return this.tokens.size > 1;
  }

  /** Find out which seats are still ours. @param {string} title @returns {Promise<boolean>} whether any was lost */
  async findSeats(title) {
    const { id } = this;
    const given = takeTokenFromAddress(id, title);
    // Using a token is what moves its seat here.
    if (given) await request(`/tables/${id}/view?since=1000000000`, undefined, given).catch(() => {});
    const held = tokensAt(id);
    const standings = await request("/standings", { seats: held.map((token) => ({ id, token })) });
    this.tokens.clear();
    for (const [index, { seat }] of standings.entries()) {
      if (seat === null) dropSeat(id, held[index]);
      else this.tokens.set(seat, held[index]);
    }
    this.show(this.tokens.size === 1 ? [...this.tokens.keys()][0] : null);
    return this.tokens.size < held.length;
  }

  /** @param {number | null} seat null covers every hand */
  show(seat, lingering = false) {
    this.seat = seat;
    this.lingering = lingering;
    this.changed();
  }

  /** Put the cover on when it is another's turn on this device. @param {Snapshot} snapshot */
  passOn({ you, beside }) {
    if (you && !you.asked && !this.lingering && beside?.some((other) => other.asked)) this.show(null);
  }

  /** @param {Snapshot} snapshot @param {boolean} current */
  drawCover({ you, beside = [], view, over }, current) {
    cover.hidden = Boolean(you) || beside.length === 0 || over;
    const next = current ? beside.find((other) => other.asked) : undefined;
    const key = JSON.stringify([cover.hidden, next, beside.length]);
    if (cover.dataset.key === key) return;
    cover.dataset.key = key;
    const choices = beside.map((other) =>
      button(`I am ${view.players[other.seat]}`, () => this.show(other.seat, !other.asked), {
        class: other === next ? "primary" : "",
      }),
    );
    fill(
      cover,
      html(
        "h2",
        { "aria-live": "polite" },
        next ? `Pass the device to ${view.players[next.seat]}` : "All hands are covered",
      ),
      html("div", { class: "choices" }, ...choices),
    );
  }
}
