// The lists of bests and past rounds on Play's first screen.

/** @import { PastRound } from "./history.js" */

import { asMinutes } from "./clock.js";
import { attempt, counted, figure, html, onAction, part, reasonOf, sentence } from "./dom.js";
import { loadHistory } from "./history.js";

const RECENT = 5;

export class HistoryList {
  #actions;

  /** @param {Record<"Results" | "Replay", (round: PastRound) => unknown>} actions */
  constructor(actions) {
    this.#actions = actions;
    onAction("older", () => this.show(Infinity));
  }

  show(most = RECENT) {
    try {
      const { rounds, bests } = loadHistory();
      part("history").hidden = rounds.length === 0;
      part("bests").replaceChildren(...bests.map((round) => this.#row(round)));
      part("past").replaceChildren(...rounds.slice(0, most).map((round) => this.#row(round)));
      part("older").hidden = rounds.length <= most;
    } catch (error) {
      part("history-problem").hidden = false;
      part("history-problem").textContent = sentence(reasonOf(error));
    }
  }

  /** @param {PastRound} round */
  #row(round) {
    const time = round.terms.time ? asMinutes(round.terms.time) : "no clock";
    const words = `${figure(round.found.length)} of ${counted(round.allWords, "word")}`;
    const details = [words, dayOf(round), ...(round.isReplay ? ["a replay"] : [])];
    const buttons = Object.entries(this.#actions).map(([label, action]) => {
      const button = html("button", { type: "button", class: "more" }, label);
      button.append(html("span", { class: "unseen" }, `, board ${round.seed}`));
      button.addEventListener("click", () => attempt(() => action(round)));
      return button;
    });
    return html(
      "li",
      {},
      html("b", {}, figure(round.points), html("span", { class: "unseen" }, " points")),
      html("span", {}, `${round.title}, ${time}`, html("small", {}, details.join(" · "))),
      html("span", { class: "actions" }, ...buttons),
    );
  }
}

/** @param {PastRound} round */
export function dayOf({ ended }) {
  return new Date(ended).toLocaleDateString(undefined, { dateStyle: "medium" });
}
