// Keeping what is typed: in this browser at once, and on the server after a pause.

import { Refusal, reason, request } from "../shared/server.js";
import { remember, setting } from "../shared/storage.js";

/** @typedef {{rules: string[][], columns: string[], rows: string[][]}} Cells */

const PAUSE = 700;
const RETRY = 4000;
const NEWER = 409;
const REFUSED = [413, 422];

export class Saver {
  /** The one on which the page's cells are based. */
  version = 0;
  /** @type {"saved" | "saving" | "failed" | "outdated"} */
  state = "saved";
  failure = "";
  #changes = 0;
  #timer = 0;
  #kept = "";
  #queue = Promise.resolve();

  /** @param {string} set @param {() => Cells} cells as they are now @param {() => void} changed */
  constructor(set, cells, changed) {
    this.set = set;
    this.cells = cells;
    this.changed = changed;
  }

  /** What an earlier visit could not save. @returns {{version: number, cells: Cells} | null} */
  unsaved() {
    return JSON.parse(setting(`unsaved.${this.set}`, "") || "null");
  }

  noteChange() {
    this.#changes += 1;
    this.keepHere();
    if (this.state === "outdated") return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE);
    if (this.state === "saved") this.#become("saving");
  }

  /** @returns {boolean} whether all that was typed would outlast the page */
  keepHere() {
    if (this.#changes === 0) return true;
    this.#kept = JSON.stringify({ version: this.version, cells: this.cells() });
    return remember(`unsaved.${this.set}`, this.#kept);
  }

  /** Its outcome is in `state`. @param {number} [over] a newer version to replace */
  save(over) {
    clearTimeout(this.#timer);
    this.#queue = this.#queue.then(() => this.#save(over));
    return this.#queue;
  }

  /** @param {number} [over] */
  async #save(over) {
    const sent = this.#changes;
    if (sent === 0 || (this.state === "outdated" && !over)) return;
    try {
      const path = `/card-sets/${this.set}/versions/${over ?? this.version}/cells`;
      this.version = (await request(path, this.cells())).version;
    } catch (error) {
      this.failure = reason(error);
      const status = error instanceof Refusal ? error.status : 0;
      if (status !== NEWER && !REFUSED.includes(status)) this.#timer = setTimeout(() => this.save(over), RETRY);
      return this.#become(status === NEWER ? "outdated" : "failed");
    }
    this.#changes -= sent;
    if (this.#changes > 0) {
      this.keepHere();
      this.#timer = setTimeout(() => this.save(), PAUSE);
      // Another tab may have left its own cells there since.
    } else if (setting(`unsaved.${this.set}`, "") === this.#kept) remember(`unsaved.${this.set}`, "");
    this.#become(this.#changes > 0 ? "saving" : "saved");
  }

  /** @param {Saver["state"]} state */
  #become(state) {
    this.state = state;
    this.changed();
  }
}
