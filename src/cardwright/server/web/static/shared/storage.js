// What this browser remembers: its settings, and the tables at which it has a seat.

/** @typedef {{id: string, token: string, title: string, joined: number, guest?: boolean}} Seat */

export const MOST_SEATS = 200;
/** For when the browser refuses storage: all then lasts as long as the page. @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(`cardwright.1.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value @returns {boolean} whether it will outlast the page */
export function remember(key, value) {
  if (setting(key, "") !== value) queueMicrotask(() => dispatchEvent(new Event("remembered")));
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

/** @returns {Seat[]} oldest first. A shared device has several at one table. */
export function seats() {
  return JSON.parse(setting("seats", "[]"));
}

/** @param {string} id */
export function tokensAt(id) {
  return seats()
    .filter((seat) => seat.id === id)
    .map((seat) => seat.token);
}

/** A `guest` shares this device, and is still one at the rematch. @param {string} id @param {string} token @param {string} title */
export function keepSeat(id, token, title, guest = false) {
  const mark = guest || seats().some((seat) => seat.token === token && seat.guest) ? { guest: true } : {};
  const added = tokensAt(id).includes(token) ? [] : [{ id, token, title, joined: Date.now(), ...mark }];
  return remember("seats", JSON.stringify([...seats(), ...added].slice(-MOST_SEATS)));
}

/** @param {string} id @param {string} token */
export function dropSeat(id, token) {
  remember("seats", JSON.stringify(seats().filter((seat) => seat.id !== id || seat.token !== token)));
}

/** Go to a table with these seats. Without storage, the address carries one. @param {string} id @param {string[]} tokens @param {string} title */
export function goToTable(id, tokens, title) {
  const kept = tokens.map((token) => keepSeat(id, token, title)).every(Boolean);
  location.assign(`/tables/${id}${kept ? "" : `#${tokens[0]}`}`);
}

/** The last one's key is kept, since nothing else opens that collection. @param {string} key */
export function replaceCollection(key) {
  const last = setting("collection", "");
  if (last && last !== key) remember(`collection.before.${Date.now()}`, last);
  remember("collection", key);
}

/** @returns {{id: string, game: string, name: string, opened: number}[]} the latest first */
export function cardSets() {
  return JSON.parse(setting("card-sets", "[]"));
}

/** @param {string} id @param {string} game @param {string} name */
export function keepCardSet(id, game, name) {
  const others = cardSets().filter((set) => set.id !== id);
  remember("card-sets", JSON.stringify([{ id, game, name, opened: Date.now() }, ...others]));
}

/** @param {string} id */
export function dropCardSet(id) {
  remember("card-sets", JSON.stringify(cardSets().filter((set) => set.id !== id)));
}

/** So that a report's page can lead back to its set. @param {string} set @param {string[]} reports */
export function keepReports(set, reports) {
  if (reports.length > 0) remember(`reports.${set}`, reports.join(" "));
}

/** @param {string} report */
export const setOfReport = (report) =>
  cardSets().find(({ id }) => setting(`reports.${id}`, "").split(" ").includes(report))?.id;

export function applyTheme() {
  document.documentElement.dataset.theme = setting("theme", "auto");
}
