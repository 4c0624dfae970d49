// The end of a round: a headline, the lists of words, and a board that shows their paths.

/** @import { Reveal, Round, Word } from "./types.js" */

import { BoardView } from "./board.js";
import { stopClock } from "./clock.js";
import { figure, html, part, showSection } from "./dom.js";
import { Explorer } from "./words.js";

export class RevealScreen {
  #view = new BoardView(part("reveal-board"));
  explorer = new Explorer(this.#view, part("reveal-caption"));
  /** The round that has been drawn. A reconnection sends it again, and changes nothing. */
  roundId = "";

  /**
   * @param {Round} round
   * @param {{headline: string, summary: Node[], lists: Node[]}} content
   */
  draw(round, { headline, summary, lists }) {
    stopClock();
    this.roundId = round.id;
    this.#view.draw(round.board);
    this.explorer.clear();
    part("headline").textContent = headline;
    part("summary").replaceChildren(...summary);
    part("lists").replaceChildren(...lists);
    this.show();
  }

  show() {
    showSection("reveal");
    part("headline").focus({ preventScroll: true });
  }

  /**
   * @param {string} title
   * @param {Word[]} words
   * @returns {HTMLElement[]} a card, unless there are no words
   */
  card(title, words) {
    if (words.length === 0) return [];
    const heading = html("h2", {}, title, " ", html("small", {}, figure(words.length)));
    return [html("div", { class: "card" }, heading, this.explorer.list(words, { first: 30 }))];
  }

  /**
   * @param {Reveal} reveal
   * @param {string} how they were missed
   */
  missedCards({ everyday, rare }, how) {
    const others = everyday.length > 0 ? "Other words" : "Words";
    return [
      ...this.card(`Everyday words ${how}`, everyday),
      ...this.card(`${others} ${how}`, rare),
    ];
  }
}
