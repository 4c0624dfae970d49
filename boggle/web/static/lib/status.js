// What a player is told of the connection, of seats that have gone, and of words that missed out.

/** @import { Connection } from "./connection.js" */
/** @import { EntryQueue } from "./entries.js" */
/** @import { Seat } from "./types.js" */

import { ask } from "./api.js";
import { counted, html, part, sentence, setText, showProblem } from "./dom.js";
import { dropEntries } from "./entries.js";
import { forgetSeat, savedSeats } from "./seats.js";

const LABELS = {
  idle: "",
  connecting: "Connecting…",
  connected: "Connected",
  lost: "No connection. Retrying…",
};

/**
 * @param {Connection} connection
 * @param {EntryQueue} entries
 * @param {boolean} showsOwnRound whether the round on the screen is the connection's
 */
export function showStatus({ state }, entries, showsOwnRound) {
  const pill = part("connection");
  const waiting = entries.waiting.map(({ word }) => word);
  const isHeld = state === "lost" && waiting.length > 0;
  if (pill.dataset.state === "lost" && state === "connected") showProblem(""); // about the loss
  pill.dataset.state = state;
  setText(
    pill,
    isHeld ? `No connection: ${counted(waiting.length, "word")} waiting` : LABELS[state],
  );
  setText(part("unsent"), listed("Waiting to be sent", waiting));

  const told = showsOwnRound ? entries.told : [];
  const late = told.filter(({ verdict }) => !verdict).map(({ word }) => word);
  for (const notice of document.querySelectorAll(".late")) {
    setText(notice, listed("Arrived too late to count", late));
  }
  const refused = told.filter(({ verdict }) => verdict).reverse();
  for (const list of document.querySelectorAll(".refused")) {
    const rows = refused.map(({ word, verdict }) =>
      html("li", {}, html("b", {}, word), `: ${verdict}`),
    );
    list.replaceChildren(...rows);
  }
}

/**
 * Forget seats that cannot be used again, and name the words that were waiting for them.
 * @param {Seat[]} seats
 * @param {string} reason
 */
export function giveUp(seats, reason = "") {
  seats.forEach(forgetSeat);
  const unanswered = listed("No verdict came for", seats.flatMap(dropEntries));
  if (reason || unanswered) showProblem(`${reason && sentence(reason)} ${unanswered}`.trim());
}

/**
 * Give up the saved seats that the server no longer has. The connection sees to its own.
 * @param {Connection} connection
 * @returns {Promise<Seat[]>} those that no window is using
 */
export async function checkSeats(connection) {
  const saved = savedSeats();
  if (saved.length === 0) return [];
  const seats = saved.map(({ code, token }) => ({ code, token }));
  const { states } = await ask("seats", { seats }).catch(() => ({ states: [] }));
  /** @param {string} state */
  const thatAre = (state) =>
    saved.filter(({ token }, at) => states[at] === state && token !== connection.seat?.token);
  giveUp(thatAre("gone"));
  return thatAre("free");
}

/**
 * @param {string} title
 * @param {string[]} words
 */
const listed = (title, words) => (words.length > 0 ? `${title}: ${words.join(", ")}.` : "");
