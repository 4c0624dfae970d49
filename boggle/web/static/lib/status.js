// What a player is told of the connection, and of the words that have no verdict.

/** @import { Connection } from "./connection.js" */
/** @import { EntryQueue } from "./entries.js" */

import { counted, onAction, part, sentence, setText, showProblem, showSection } from "./dom.js";
import { dropEntries } from "./entries.js";

const LABELS = {
  idle: "",
  connecting: "Connecting…",
  connected: "Connected",
  lost: "No connection. Retrying…",
};

/**
 * @param {Connection} connection
 * @param {EntryQueue} entries
 * @param {() => void} showStart shows the screen of a page that has no seat
 */
export function showStatusOf(connection, entries, showStart) {
  let hasArrived = false; // at the lobby or a round
  let wasLost = false;

  function show() {
    const { state } = connection;
    const waiting = entries.waiting.map(({ word }) => word);
    const isHeld = state === "lost" && waiting.length > 0;
    const held = `No connection: ${counted(waiting.length, "word")} waiting`;
    part("connection").dataset.state = state;
    setText(part("connection"), isHeld ? held : LABELS[state]);
    setText(part("unsent"), listed("Waiting to be sent", waiting));
    for (const notice of document.querySelectorAll(".late")) {
      setText(notice, listed("Arrived too late to count", entries.late));
    }
    if (state === "idle") hasArrived = false;
    if (state === "lost" && !hasArrived) showSection("returning");
  }

  entries.listen({ onChange: show });
  connection.listen({
    onState() {
      if (wasLost && connection.state === "connected") showProblem(""); // it was about the loss
      wasLost = connection.state === "lost";
      show();
    },
    onRound() {
      hasArrived = true;
      show();
    },
    onDismissed(reason, seat, keepsSeat) {
      showStart();
      const dropped = keepsSeat ? [] : dropEntries(seat);
      showProblem(`${sentence(reason)} ${listed("No verdict came for", dropped)}`.trim());
    },
  });
  onAction("not-now", () => {
    connection.stop();
    showStart();
  });
}

/**
 * @param {string} title
 * @param {string[]} words
 */
const listed = (title, words) => (words.length > 0 ? `${title}: ${words.join(", ")}.` : "");
