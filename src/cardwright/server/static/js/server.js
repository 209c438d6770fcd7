// Talking to the server.

/** @import {Snapshot} from "./types.js" */

const REFUSED = 4403;
const LONGEST_RETRY = 5000;

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 when the server could not be reached */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {object} [body] makes it a POST @param {string | null} [token] */
export async function request(path, body, token) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set("Content-Type", "application/json");
  const options = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  const reply = await fetch(`/api/tables${path}`, options).catch(() => {
    throw new Refusal("The server cannot be reached.", 0);
  });
  const data = await reply.json().catch(() => ({}));
  if (!reply.ok) throw new Refusal(data.detail ?? `The server answered ${reply.status}.`, reply.status);
  return data;
}

/**
 * Open a table with a person in seat 0, and go to it.
 * @param {{game: string, seats: string[], options: object, setup?: object[]}} table
 */
export async function sitDown(table) {
  const { id, tokens } = await request("", table);
  location.assign(`/tables/${id}#${tokens.find(Boolean)}`);
}

/**
 * Follow a table for as long as the page lives, joining it again whenever the connection drops.
 * @param {string} id
 * @param {string | null} token
 * @param {(snapshot: Snapshot, ready: () => void) => void} onSnapshot `ready` lets the bots go on
 * @param {(trouble: string) => void} onTrouble
 */
export function follow(id, token, onSnapshot, onTrouble, retry = 250) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${id}/socket`);
  let wait = retry;
  let received = 0;
  const ready = () => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify({ shown: received }));
  socket.addEventListener("open", () => socket.send(JSON.stringify({ token })));
  socket.addEventListener("message", (event) => {
    wait = 250;
    received += 1;
    onSnapshot(JSON.parse(event.data), ready);
  });
  socket.addEventListener("close", (event) => {
    onTrouble(event.code === REFUSED ? event.reason : "The connection is lost. Trying again…");
    if (event.code === REFUSED) return;
    setTimeout(() => follow(id, token, onSnapshot, onTrouble, Math.min(wait * 2, LONGEST_RETRY)), wait);
  });
}
