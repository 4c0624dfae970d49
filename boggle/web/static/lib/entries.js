// A player's entries, from the moment each is made until the player has been told what came of it.
// They are kept in the browser, so they outlast a reload. Each has a key, by which the server
// knows one that it has ruled on, so it is safe to send again.

/** @import { Connection } from "./connection.js" */
/** @import { Refusal } from "./socket.js" */
/** @import { Ruling, Seat } from "./types.js" */

import { randomId, recall, remember } from "./store.js";
import { spelled } from "./words.js";

const MOST_UNANSWERED = 20; // the server keeps more rulings than this (live_room.py)
const RETRY = 1000; // milliseconds

/** @typedef {{key: string, round: string, word: string, path?: number[]}} Entry */

/**
 * A verdict that the list of found words does not show. A word that came too late has none.
 * @typedef {{word: string, verdict?: string, shownIn?: string}} Told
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
    connection.listen({ onChange: () => this.#send() });
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** The oldest comes first. */
  get waiting() {
    return waitingFor(this.#connection.seat);
  }

  /** @returns {Told[]} each is shown until the round in which it was told is replaced */
  get told() {
    /** @type {Told[]} */
    const told = recall("sessionStorage", "told") ?? [];
    return told.filter(({ shownIn }) => shownIn === this.#connection.round?.id);
  }

  /**
   * @param {string} word
   * @param {number[]} [path] if it was picked on the board
   */
  add(word, path) {
    const entry = { key: randomId(), round: this.#connection.round?.id ?? "", word, path };
    this.#store([...this.waiting, entry]);
  }

  /** @param {Entry[]} waiting */
  #store(waiting) {
    const { seat } = this.#connection;
    if (seat) remember("localStorage", keyFor(seat), waiting.length > 0 ? waiting : null);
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
    if (reply.mayRetry) {
      setTimeout(() => this.#send(), RETRY);
    } else {
      this.#tell(entry, reply);
      this.#store(this.waiting.filter(({ key }) => key !== entry.key));
    }
    this.#sent.delete(entry.key);
  }

  /**
   * @param {Entry} entry
   * @param {any} reply a ruling, a refusal, or word that the entry came too late
   */
  #tell(entry, reply) {
    const shownIn = this.#connection.round?.id;
    if (reply.isAccepted) this.#connection.accept(entry.round, reply);
    if (reply.type !== "late") this.#listeners.forEach((each) => each.onRuling?.(entry, reply));
    if (reply.isAccepted && entry.round === shownIn) return;
    const when = entry.round === shownIn ? "" : " (in an earlier round)";
    const word = (reply instanceof Error ? entry.word : spelled(reply)) + when;
    const verdict = reply.verdict ?? reply.message;
    const others = this.told.filter((each) => each.word !== word || each.verdict !== verdict);
    remember("sessionStorage", "told", [...others, { word, verdict, shownIn }]);
  }
}

/**
 * Forget the entries of a seat that has gone.
 * @param {Seat} seat
 * @returns {string[]} the words that were still waiting
 */
export function dropEntries(seat) {
  const waiting = waitingFor(seat);
  remember("localStorage", keyFor(seat), null);
  return waiting.map(({ word }) => word);
}

/** @param {Seat} seat */
const keyFor = (seat) => `waiting.${seat.token}`;

/**
 * @param {Seat | null} seat
 * @returns {Entry[]}
 */
const waitingFor = (seat) => (seat && recall("localStorage", keyFor(seat))) ?? [];
