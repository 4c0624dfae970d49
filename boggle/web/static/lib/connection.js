// The connection to a room. It reconnects by itself, and sends again whatever was not answered.

/** @import { Roster, Round, Seat } from "./types.js" */

import { UNREACHABLE } from "./api.js";
import { showProblem } from "./dom.js";
import { recall, remember } from "./store.js";

const PATIENCE = 5000; // milliseconds of silence after which a connection counts as dead
const RETRY = 1000;

/**
 * @typedef {object} Listener
 * @property {(seat: Seat) => void} [onSeat]
 * @property {(round: Round | null) => void} onRound
 * @property {(roster: Roster) => void} [onRoster]
 * @property {(reason: string) => void} onDismissed
 */

/**
 * @typedef {object} Pending
 * @property {{type: string}} message
 * @property {string | undefined} roundId the round in which it was asked
 * @property {(reply: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

export class Connection {
  /** @type {Seat | null} */
  seat = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** @type {string | undefined} */
  #roundId;
  /** @type {{id: number, resolve: () => void, reject: (error: Error) => void} | null} */
  #greeting = null;
  #words = { found: [], points: 0 }; // this player's own, which come just before a round
  #isReady = false;
  #isInterrupted = false;
  #lastId = 0;
  #timer = 0;
  #key;
  #listener;

  /**
   * @param {string} key under which this tab keeps its seat
   * @param {Listener} listener
   */
  constructor(key, listener) {
    this.#key = key;
    this.#listener = listener;
    // A phone that slept may hold a dead socket and a clock that stood still.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#reconnect();
    });
    window.addEventListener("online", () => this.#reconnect());
  }

  /** @returns {Seat | null} the seat that this tab had before it was reloaded */
  get formerSeat() {
    return recall("sessionStorage", this.#key);
  }

  /**
   * Open a room, join one, or return to one.
   * @param {object} greeting
   * @returns {Promise<void>}
   */
  enter(greeting) {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/socket`);
    const id = ++this.#lastId;
    socket.onopen = () => socket.send(JSON.stringify({ ...greeting, id }));
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#after(2 * PATIENCE, () => this.#lose());
    return new Promise((resolve, reject) => {
      this.#greeting = { id, resolve, reject };
    });
  }

  /** @param {Seat} seat */
  resume(seat) {
    return this.enter({ type: "resume", code: seat.code, token: seat.token });
  }

  /**
   * @param {{type: string} & Record<string, unknown>} move
   * @returns {Promise<any>} the reply; a refusal is thrown
   */
  ask(move) {
    const id = ++this.#lastId;
    const message = { ...move, id };
    if (this.#isReady) {
      this.#socket?.send(JSON.stringify(message));
      if (this.#pending.size === 0) this.#after(PATIENCE, () => this.#lose());
    }
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { message, roundId: this.#roundId, resolve, reject });
    });
  }

  leave() {
    if (this.#isReady) this.#socket?.send(JSON.stringify({ type: "leave" }));
    this.#giveUp("you left the room");
  }

  /** @param {any} message */
  #hear(message) {
    if (message.id === this.#greeting?.id && this.#greeting) {
      this.#greeted(message);
    } else if (this.#pending.has(message.id)) {
      this.#answered(message);
    } else if (message.type === "seat") {
      this.seat = message.seat;
      remember("sessionStorage", this.#key, message.seat);
      this.#listener.onSeat?.(message.seat);
    } else if (message.type === "words") {
      this.#words = { found: message.found, points: message.points };
    } else if (message.type === "round") {
      this.#roundId = message.round?.id;
      this.#listener.onRound(message.round && { ...message.round, ...this.#words });
    } else if (message.type === "roster") {
      this.#listener.onRoster?.(message);
    } else if (message.type === "dismissed") {
      this.#giveUp(message.reason);
      this.#listener.onDismissed(message.reason);
    }
  }

  /** @param {any} reply */
  #greeted(reply) {
    if (reply.type === "refused") {
      const wasSeated = this.seat !== null;
      this.#giveUp(reply.reason);
      if (wasSeated) this.#listener.onDismissed(reply.reason);
      return;
    }
    this.#greeting?.resolve();
    this.#greeting = null;
    this.#isReady = true;
    if (this.#isInterrupted) showProblem("");
    this.#isInterrupted = false;
    for (const [id, { message, roundId }] of this.#pending) {
      if (roundId === this.#roundId) this.#socket?.send(JSON.stringify(message));
      else if (message.type === "start") this.#answered({ id, type: "done" });
      else this.#answered({ id, type: "refused", reason: "that round is over" });
    }
    this.#watchForSilence();
  }

  /** @param {any} reply */
  #answered(reply) {
    const pending = this.#pending.get(reply.id);
    this.#pending.delete(reply.id);
    if (reply.type === "refused") pending?.reject(new Error(reply.reason));
    else pending?.resolve(reply);
    this.#watchForSilence();
  }

  #watchForSilence() {
    clearTimeout(this.#timer);
    if (this.#pending.size > 0) this.#after(PATIENCE, () => this.#lose());
  }

  #lose() {
    this.#hangUp();
    if (this.seat === null) {
      this.#greeting?.reject(new Error(UNREACHABLE));
      return;
    }
    if (!this.#isInterrupted) showProblem("Reconnecting…");
    this.#isInterrupted = true;
    this.#after(RETRY, () => this.#reconnect());
  }

  #reconnect() {
    if (this.seat) this.resume(this.seat).catch(() => {}); // the listener hears of a refusal
  }

  /** @param {string} reason */
  #giveUp(reason) {
    this.#hangUp();
    this.seat = null;
    this.#isInterrupted = false;
    remember("sessionStorage", this.#key, null);
    this.#greeting?.reject(new Error(reason));
    this.#greeting = null;
    for (const pending of this.#pending.values()) pending.reject(new Error(reason));
    this.#pending.clear();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#isReady = false;
    if (this.#socket === null) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
