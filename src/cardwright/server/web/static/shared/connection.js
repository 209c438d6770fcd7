// Following a table or a lobby over its socket, and joining it again whenever the connection drops or falls silent.

import { reloadIfGone } from "./server.js";

export const NO_REASON = "The server refused the connection. Behind a proxy, it needs the Host header.";
const REFUSED = 4403;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;
const HEARTBEAT = 6000;
const BETWEEN_INPUTS = 5000;

/** @template Message */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #greeting = {};
  #received = 0;
  #heard = true;
  #retry = FIRST_RETRY;
  #refused = false;
  #timer = 0;
  #touched = !document.hidden;
  #toldOfInput = Number.NEGATIVE_INFINITY;

  /**
   * @param {string} path below /api
   * @param {{message: (message: Message) => void, lost: (why: string) => void, refused: (why: string) => void}} on
   */
  constructor(path, on) {
    this.url = `${location.origin.replace(/^http/, "ws")}/api${path}/socket`;
    this.on = on;
    setInterval(() => this.#beat(), HEARTBEAT);
    addEventListener("offline", () => this.#lose(""));
    addEventListener("online", () => this.#open());
    // A phone that wakes cannot tell whether its socket is still alive.
    document.addEventListener("visibilitychange", () => document.hidden || this.#open());
    for (const kind of ["click", "keydown", "wheel", "touchmove"])
      addEventListener(kind, () => this.#noteInput(), { capture: true, passive: true });
  }

  /** @param {string | null} token @param {string[]} beside the other seats on this device */
  follow(token, beside) {
    this.#greeting = { token, beside };
    this.#refused = false;
    this.#open();
  }

  /** Let the bots go on. */
  ready() {
    this.#send({ shown: this.#received });
  }

  /** So that someone who is reading or thinking is not taken for idle. */
  #noteInput() {
    this.#touched = this.#socket?.readyState !== WebSocket.OPEN;
    if (this.#touched || performance.now() - this.#toldOfInput < BETWEEN_INPUTS) return;
    this.#toldOfInput = performance.now();
    this.#send({ input: true });
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open() {
    if (this.#refused || !("token" in this.#greeting)) return;
    this.#hangUp();
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#received = 0;
    this.#heard = true;
    socket.onopen = () => {
      this.#send(this.#greeting);
      this.#send({ keep_alive: true });
      if (this.#touched) this.#noteInput();
    };
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.#heard = true;
      this.#retry = FIRST_RETRY;
      if (message.pong) return;
      this.#received += 1;
      this.on.message(message);
    };
    socket.onclose = ({ code, reason }) => {
      this.#refused = code === REFUSED;
      if (!this.#refused) return this.#lose(reason);
      this.on.refused(reason);
      reloadIfGone();
    };
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {string} why */
  #lose(why) {
    if (this.#refused) return;
    this.#hangUp();
    this.on.lost(`${why || (navigator.onLine ? "The connection is lost." : "You are offline.")} Trying again…`);
    this.#timer = setTimeout(() => this.#open(), this.#retry);
    this.#retry = Math.min(this.#retry * 2, LONGEST_RETRY);
  }

  #beat() {
    if (!this.#socket) return;
    if (!this.#heard) this.#lose("");
    this.#heard = false;
    this.#send({ ping: true, keep_alive: true });
  }
}
