// The seats that this browser has, for one who has closed their tab.

/** @import { PastRound } from "./history.js" */
/** @import { Seat } from "./types.js" */
/** @typedef {Seat & {round?: PastRound}} SavedSeat a solo seat has its round, as far as it got */

import { record } from "./history.js";
import { randomId, recall, remember } from "./store.js";

/** @returns {SavedSeat[]} the latest first */
export const savedSeats = () => recall("localStorage", "seats") ?? [];

/** @param {SavedSeat} seat */
export function saveSeat(seat) {
  remember("localStorage", "seats", [seat, ...otherThan(seat)]);
}

/**
 * However a seat goes, its round goes into the history.
 * @param {Seat} seat
 */
export function forgetSeat(seat) {
  const round = savedSeats().find(({ token }) => token === seat.token)?.round;
  remember("localStorage", "seats", otherThan(seat));
  try {
    if (round) record(round);
  } catch {
    // Each screen that reads the history says why it is not kept.
  }
}

/** @param {Seat} seat */
const otherThan = (seat) => savedSeats().filter(({ token }) => token !== seat.token);

/** @returns {string} what a room knows this browser by, so that a removal lasts */
export function deviceId() {
  const id = recall("localStorage", "device") ?? randomId();
  remember("localStorage", "device", id);
  return id;
}
