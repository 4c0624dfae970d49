// The connection to a seat in a room. It reconnects by itself until the server refuses the seat.

/** @import { Roster, Round, Seat } from "./types.js" */

import { deviceId, forgetSeat } from "./seats.js";
import { Lost, Refusal, Socket } from "./socket.js";
import { recall, remember } from "./store.js";

const RETRY = 1000; // milliseconds

/**
 * @typedef {object} Listener
 * @property {() => void} [onState]
 * @property {(seat: Seat) => void} [onSeat]
 * @property {(roster: Roster) => void} [onRoster]
 * @property {(round: Round | null) => void} [onRound]
 * @property {(reason: string, seat: Seat, keepsSeat: boolean) => void} [onDismissed]
 */

export class Connection {
  /** @type {"idle" | "connecting" | "connected" | "lost"} "lost" lasts through the retries */
  state = "idle";
  /** @type {Seat | null} */
  seat = null;
  /** @type {Round | null} */
  round = null;
  /** @type {Socket | null} */
  #socket = null;
  /** @type {Listener[]} */
  #listeners = [];
  #words = { found: [], points: 0 }; // this player's own, which come just before a round
  #retry = 0;
  #key;

  /** @param {string} key under which this tab keeps its seat */
  constructor(key) {
    this.#key = key;
    // A phone that slept may hold a dead socket and a clock that stood still.
    document.addEventListener("visibilitychange", () => document.hidden || this.#reconnect());
    window.addEventListener("online", () => this.#reconnect());
    window.addEventListener("offline", () => this.#reconnect());
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @returns {Seat | null} the seat that this tab had before it was reloaded */
  get formerSeat() {
    return recall("sessionStorage", this.#key);
  }

  /**
   * Open a room or join one. A refusal or a failure is thrown.
   * @param {{type: "open" | "join"} & Record<string, unknown>} greeting
   */
  async enter(greeting) {
    this.stop();
    try {
      await this.#connect({ ...greeting, device: deviceId() });
    } catch (error) {
      if (this.seat !== null) return; // it was seated before the connection failed, and will retry
      this.stop();
      throw error;
    }
  }

  /** @param {Seat} seat */
  resume(seat) {
    this.#keep(seat);
    this.#reconnect();
  }

  /**
   * A move is sent once, or not at all: one that came minutes late would surprise the room.
   * @param {{type: string} & Record<string, unknown>} move
   * @returns {Promise<any>} the reply; a `Refusal` or a `Lost` is thrown
   */
  async ask(move) {
    if (this.#socket === null || this.state === "lost") throw new Lost();
    return this.#socket.ask(move);
  }

  /** Give up the seat. */
  leave() {
    this.ask({ type: "leave" }).catch(() => {});
    if (this.seat) forgetSeat(this.seat);
    this.stop();
  }

  /** Disconnect this tab. The seat stays in its room. */
  stop() {
    this.#hangUp();
    this.#keep(null);
    this.round = null;
    this.#setState("idle");
  }

  /** @param {object} greeting */
  async #connect(greeting) {
    this.#hangUp();
    if (this.state !== "lost") this.#setState("connecting");
    this.#socket = new Socket(
      (message) => this.#hear(message),
      () => this.#lose(),
    );
    await this.#socket.ask(greeting);
    this.#setState("connected");
  }

  #reconnect() {
    if (this.seat === null) return;
    this.#connect({ type: "resume", code: this.seat.code, token: this.seat.token }).catch(
      (error) => error instanceof Refusal && this.#dismiss(error.message, false),
    );
  }

  #lose() {
    this.#hangUp();
    if (this.seat === null) return;
    this.#setState("lost");
    this.#retry = setTimeout(() => this.#reconnect(), RETRY);
  }

  /** @param {any} message */
  #hear(message) {
    switch (message.type) {
      case "seat":
        this.#keep(message.seat);
        return this.#listeners.forEach((each) => each.onSeat?.(message.seat));
      case "roster":
        return this.#listeners.forEach((each) => each.onRoster?.(message));
      case "words":
        this.#words = { found: message.found, points: message.points };
        return;
      case "round":
        this.round = message.round && { ...message.round, ...this.#words };
        return this.#listeners.forEach((each) => each.onRound?.(this.round));
      case "dismissed":
        if (this.seat === null) return this.#socket?.close(new Error(message.reason));
        if (message.keepsSeat && this.state !== "connected") return this.#lose(); // a full server
        return this.#dismiss(message.reason, message.keepsSeat);
    }
  }

  /**
   * @param {string} reason
   * @param {boolean} keepsSeat
   */
  #dismiss(reason, keepsSeat) {
    const { seat } = this;
    if (seat === null) return;
    if (!keepsSeat) forgetSeat(seat);
    this.stop();
    this.#listeners.forEach((each) => each.onDismissed?.(reason, seat, keepsSeat));
  }

  /** @param {Seat | null} seat */
  #keep(seat) {
    this.seat = seat;
    remember("sessionStorage", this.#key, seat);
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#socket?.close();
    this.#socket = null;
  }

  /** @param {Connection["state"]} state */
  #setState(state) {
    this.state = state;
    this.#listeners.forEach((each) => each.onState?.());
  }
}
