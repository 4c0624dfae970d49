// Asks before something that cannot be undone.

import { byId, part } from "./dom.js";
import { pauseTaps } from "./taps.js";

const dialog = byId("confirm", HTMLDialogElement);

/**
 * The answer is no if the screen changes first.
 * @param {string} question
 * @param {string} yes the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function isConfirmed(question, yes) {
  part("confirm-question").textContent = question;
  part("confirm-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  pauseTaps();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

for (const answer of ["yes", "no"]) {
  part(`confirm-${answer}`).addEventListener("click", () => {
    pauseTaps();
    dialog.close(answer);
  });
}
