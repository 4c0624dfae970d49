// A player's entries, from the moment each is made until the player has been told what came of it.
// They are kept in the browser, so they outlast a reload. Each has a key, by which the server
// knows one that it has ruled on, so it is safe to send again.

/** @import { Connection } from "./connection.js" */
/** @import { Refusal } from "./socket.js" */
/** @import { Ruling, Seat } from "./types.js" */

import { randomId, recall, remember } from "./store.js";

const MOST_UNANSWERED = 20; // the server keeps more rulings than this (live_room.py)
const RETRY = 1000; // milliseconds

/** @typedef {{key: string, round: string, word: string, path?: number[]}} Entry */

/**
 * @typedef {object} Stored
 * @property {Entry[]} waiting the oldest first
 * @property {{word: string, shownIn?: string}[]} late each is shown until that round is replaced
 */

/**
 * @typedef {object} Listener
 * @property {() => void} [onChange]
 * @property {(entry: Entry, ruling: Ruling | Refusal) => void} [onRuling]
 */

export class EntryQueue {
  /** @type {Set<string>} the keys of the entries that are on their way */
  #sent = new Set();
  /** @type {Listener[]} */
  #listeners = [];
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    connection.listen({ onState: () => this.#send() });
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  get waiting() {
    return storedFor(this.#connection.seat).waiting;
  }

  /** The words that reached the server after their round had ended. */
  get late() {
    return this.#current().late.map(({ word }) => word);
  }

  /**
   * @param {string} word
   * @param {number[]} [path] if it was picked on the board
   */
  add(word, path) {
    const entry = { key: randomId(), round: this.#connection.round?.id ?? "", word, path };
    const { waiting, late } = this.#current();
    this.#store({ waiting: [...waiting, entry], late });
  }

  /** Give up the seat, and its entries with it. */
  leave() {
    if (this.#connection.seat) dropEntries(this.#connection.seat);
    this.#connection.leave();
  }

  /** @returns {Stored} */
  #current() {
    const { waiting, late } = storedFor(this.#connection.seat);
    return { waiting, late: late.filter(({ shownIn }) => shownIn === this.#connection.round?.id) };
  }

  /** @param {Stored} stored */
  #store(stored) {
    const { seat } = this.#connection;
    const isEmpty = stored.waiting.length + stored.late.length === 0;
    if (seat) remember("localStorage", keyFor(seat), isEmpty ? null : stored);
    this.#listeners.forEach((each) => each.onChange?.());
    this.#send();
  }

  #send() {
    if (this.#connection.state !== "connected") return;
    for (const entry of this.waiting.slice(0, MOST_UNANSWERED)) {
      if (!this.#sent.has(entry.key)) this.#deliver(entry);
    }
  }

  /** @param {Entry} entry */
  async #deliver(entry) {
    this.#sent.add(entry.key);
    const reply = await this.#connection.ask({ type: "enter", ...entry }).catch((error) => error);
    this.#sent.delete(entry.key);
    if (reply.mayRetry) {
      setTimeout(() => this.#send(), RETRY);
      return;
    }
    const { waiting, late } = this.#current();
    if (reply.type === "late") late.push({ word: reply.word, shownIn: this.#connection.round?.id });
    else this.#listeners.forEach((each) => each.onRuling?.(entry, reply));
    this.#store({ waiting: waiting.filter(({ key }) => key !== entry.key), late });
  }
}

/**
 * Forget the entries of a seat that has gone.
 * @param {Seat} seat
 * @returns {string[]} the words that were still waiting
 */
export function dropEntries(seat) {
  const { waiting } = storedFor(seat);
  remember("localStorage", keyFor(seat), null);
  return waiting.map(({ word }) => word);
}

/** @param {Seat} seat */
const keyFor = (seat) => `entries.${seat.token}`;

/**
 * @param {Seat | null} seat
 * @returns {Stored}
 */
function storedFor(seat) {
  return (seat && recall("localStorage", keyFor(seat))) ?? { waiting: [], late: [] };
}
