// What this browser remembers: its settings, and the tables at which it has a seat.

/** @typedef {{id: string, token: string, title: string, joined: number, over?: boolean}} Seat */

/** For when the browser refuses storage: all then lasts as long as the page. @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(`cardwright.1.${key}`);
  } catch {
    return fallback.get(key) ?? null;
  }
}

/** @param {string} key @param {string} value @returns {boolean} whether it will outlast the page */
export function remember(key, value) {
  try {
    localStorage.setItem(`cardwright.1.${key}`, value);
    return true;
  } catch {
    fallback.set(key, value);
    return false;
  }
}

/** @param {string} key @param {string} otherwise */
export function setting(key, otherwise) {
  return fallback.get(key) ?? read(key) ?? otherwise;
}

/** @returns {Seat[]} newest first */
export function seats() {
  return JSON.parse(setting("seats", "[]"));
}

/** @param {Seat} seat */
export function keepSeat(seat) {
  return remember("seats", JSON.stringify([seat, ...seats().filter((other) => other.id !== seat.id)]));
}

export function applyTheme() {
  document.documentElement.dataset.theme = setting("theme", "auto");
}
