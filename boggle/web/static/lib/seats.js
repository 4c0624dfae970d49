// The seats that this browser has, for one who has closed their tab.

/** @import { Seat } from "./types.js" */
/** @typedef {"solo" | "player" | "projector"} Role a browser keeps its latest seat of each */

import { randomId, recall, remember } from "./store.js";

/** @type {Role[]} */
const ROLES = ["solo", "player", "projector"];

/**
 * @param {Role} role
 * @returns {Seat | null}
 */
export const savedSeat = (role) => recall("localStorage", `seat.${role}`);

/**
 * @param {Role} role
 * @param {Seat | null} seat
 */
export const saveSeat = (role, seat) => remember("localStorage", `seat.${role}`, seat);

/** @param {Seat} seat */
export function forgetSeat({ token }) {
  for (const role of ROLES) if (savedSeat(role)?.token === token) saveSeat(role, null);
}

/** @returns {string} what a room knows this browser by, so that a removal lasts */
export function deviceId() {
  const id = recall("localStorage", "device") ?? randomId();
  remember("localStorage", "device", id);
  return id;
}
