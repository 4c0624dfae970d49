// The connection to a seat in a room. It reconnects by itself until the server refuses the seat.

/** @import { Find, Roster, Round, ScoreTable, Seat } from "./types.js" */

import { deviceId } from "./seats.js";
import { Lost, Refusal, Socket } from "./socket.js";
import { recall, remember } from "./store.js";

const RETRY = 1000; // milliseconds

/**
 * @typedef {object} Listener
 * @property {() => void} [onChange] of any public field
 * @property {(reason: string, seat: Seat, keepsSeat: boolean) => void} [onDismissed]
 */

export class Connection {
  /** @type {"idle" | "connecting" | "connected" | "lost"} "lost" lasts through the retries */
  state = "idle";
  /** @type {Seat | null} */
  seat = null;
  /** @type {Round | null} */
  round = null;
  /** @type {Roster | null} */
  roster = null;
  /** @type {ScoreTable | null} */
  table = null;
  hasArrived = false; // whether the server has told this page of its room
  /** @type {Socket | null} */
  #socket = null;
  /** @type {Listener[]} */
  #listeners = [];
  // These two come just before a round, and take effect with it.
  #words = { found: [], struck: [] };
  #nextTable = null;
  #retry = 0;
  #key;

  /** @param {string} key under which this tab keeps its seat */
  constructor(key) {
    this.#key = key;
    // A phone that slept may hold a dead socket and a clock that stood still.
    document.addEventListener("visibilitychange", () => document.hidden || this.#reconnect());
    window.addEventListener("online", () => this.#reconnect());
    window.addEventListener("offline", () => this.#reconnect());
    // A page that the browser keeps for Back may be out of date when it returns, so it starts over.
    window.addEventListener("pagehide", () => this.#reset());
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
    if (seat.token === this.seat?.token) return;
    this.#reset();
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

  /** Give up the seat. The server's dismissal is its reply; with none, a `Lost` is thrown. */
  async leave() {
    await this.ask({ type: "leave" }).catch((error) => {
      if (this.seat !== null) throw error;
    });
  }

  /** Disconnect this tab. The seat stays in its room. */
  stop() {
    this.#reset();
    this.#keep(null);
    this.#changed();
  }

  /**
   * @param {string} id of the round in which the server accepted the word
   * @param {Find} find
   */
  accept(id, find) {
    const { round } = this;
    if (round?.id !== id || round.found.some(({ word }) => word === find.word)) return;
    this.round = { ...round, found: [...round.found, find] };
    this.#changed();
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
        return this.#changed();
      case "roster":
        this.roster = message;
        return this.#changed();
      case "scores":
        this.#nextTable = message.table;
        return;
      case "words":
        this.#words = { found: message.found, struck: message.struck };
        return;
      case "round":
        this.round = message.round && {
          ...message.round,
          ...this.#words,
          heardAt: performance.now(),
        };
        this.table = this.#nextTable;
        this.hasArrived = true;
        return this.#changed();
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
    this.stop();
    this.#listeners.forEach((each) => each.onDismissed?.(reason, seat, keepsSeat));
  }

  /** @param {Seat | null} seat */
  #keep(seat) {
    this.seat = seat;
    remember("sessionStorage", this.#key, seat);
  }

  #reset() {
    this.#hangUp();
    this.seat = this.round = this.roster = this.table = null;
    this.hasArrived = false;
    this.state = "idle";
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#socket?.close();
    this.#socket = null;
  }

  /** @param {Connection["state"]} state */
  #setState(state) {
    this.state = state;
    this.#changed();
  }

  #changed() {
    this.#listeners.forEach((each) => each.onChange?.());
  }
}
