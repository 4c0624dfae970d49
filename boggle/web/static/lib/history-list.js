// The lists of bests and past rounds on Play's first screen.

/** @import { PastRound } from "./history.js" */

import { asMinutes } from "./clock.js";
import { attempt, counted, dayOf, figure, html, onAction, part } from "./dom.js";
import { plural, reasonOf, sentence, setText } from "./dom.js";
import { roundArchive } from "./history.js";

const RECENT = 5;

export class HistoryList {
  #most = RECENT;
  #drawn = ""; // rows are drawn again only if they have changed, so that a button keeps its focus
  #actions;

  /** @param {Record<"Results" | "Replay", (round: PastRound) => unknown>} actions */
  constructor(actions) {
    this.#actions = actions;
    onAction("older", () => {
      this.#most = Infinity;
      this.show();
      part("past").children[RECENT].querySelector("button")?.focus();
    });
  }

  show() {
    try {
      const history = roundArchive.load();
      const rounds = history.rounds.slice(0, this.#most);
      const bests = history.bests.filter(({ points }) => points > 0);
      const content = JSON.stringify([rounds, bests]);
      part("older").hidden = rounds.length === history.rounds.length;
      if (content === this.#drawn) return;
      this.#drawn = content;
      part("history").hidden = rounds.length === 0;
      part("bests-card").hidden = bests.length === 0;
      part("bests").replaceChildren(...bests.map((round) => this.#row(round)));
      part("past").replaceChildren(...rounds.map((round) => this.#row(round)));
    } catch (error) {
      setText(part("history-problem"), sentence(reasonOf(error)));
    }
  }

  /** @param {PastRound} round */
  #row(round) {
    const time = round.terms.time ? asMinutes(round.terms.time) : "no clock";
    const words = `${figure(round.found.length)} of ${counted(round.allWords, "word")}`;
    const details = [words, dayOf(round.ended), ...(round.isReplay ? ["a replay"] : [])];
    const buttons = Object.entries(this.#actions).map(([label, action]) => {
      const button = html("button", { type: "button", class: "more" }, label);
      button.append(html("span", { class: "unseen" }, `, board ${round.seed}`));
      button.addEventListener("click", () => attempt(() => action(round)));
      return button;
    });
    return html(
      "li",
      {},
      html(
        "b",
        {},
        figure(round.points),
        html("span", { class: "unseen" }, ` ${plural(round.points, "point")}`),
      ),
      html("span", {}, `${round.title}, ${time}`, html("small", {}, details.join(" · "))),
      html("span", { class: "actions" }, ...buttons),
    );
  }
}
