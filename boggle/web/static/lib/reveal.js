// The end of a round: a headline, the lists of words, and a board that shows their paths.

/** @import { Answer, Find, Reveal, Round, Word } from "./types.js" */

import { BoardView } from "./board.js";
import { figure, html, part } from "./dom.js";
import { pathThrough } from "./paths.js";
import { Explorer, spelled } from "./words.js";

const LONGER_GROUPS = 6; // shown at first

export class RevealScreen {
  #view = new BoardView(part("reveal-board"), true);
  /** @type {Answer[]} */
  #missed = [];
  /** @type {number | null} the die whose words are listed */
  #touched = null;
  explorer;

  /** @param {string} language */
  constructor(language) {
    this.explorer = new Explorer(this.#view, part("reveal-caption"), language);
    this.#view.grid.addEventListener("click", (event) => {
      const square = this.#view.squareOf(event);
      if (square !== null) this.#showThrough(square === this.#touched ? null : square);
    });
  }

  /**
   * @param {Round} round
   * @param {{headline: string, summary: Node[], missed: Answer[], own: Node[], lists: Node[]}} content
   */
  draw(round, { headline, summary, missed, own, lists }) {
    this.#missed = missed;
    this.explorer.hasLinks = !round.terms.safe;
    this.#view.draw(round.board);
    this.#showThrough(null);
    part("headline").textContent = headline;
    part("summary").replaceChildren(...summary);
    part("own").replaceChildren(...own);
    part("lists").replaceChildren(...lists);
  }

  /**
   * @param {string} title
   * @param {Word[]} words
   * @param {Word[]} struck
   * @returns {HTMLElement[]} a card, unless there are no words
   */
  card(title, words, struck = []) {
    const count = words.length + struck.length;
    if (count === 0) return [];
    return [titled(title, count, this.explorer.list(words, { first: 30, struck }))];
  }

  /**
   * @param {Answer[]} missed
   * @param {string} how they were missed
   */
  missedCards(missed, how) {
    const everyday = missed.filter(({ isEveryday }) => isEveryday);
    const rare = missed.filter(({ isEveryday }) => !isEveryday);
    return [
      ...this.card(`Everyday words ${how}`, everyday),
      ...this.card(`${everyday.length > 0 ? "Other words" : "Words"} ${how}`, rare),
    ];
  }

  /**
   * The missed words that have a found one in them, each beside the longest such.
   * @param {Find[]} found longest first
   * @param {Answer[]} missed
   */
  longerCard(found, missed) {
    /** @type {Map<Find, Answer[]>} */
    const groups = new Map(found.map((stem) => [stem, []]));
    for (const answer of missed) {
      const stem = found.find(({ letters }) => answer.letters.includes(letters));
      if (stem) groups.get(stem)?.push(answer);
    }
    const filled = [...groups].filter(([, longer]) => longer.length > 0);
    if (filled.length === 0) return [];
    filled.sort(([, a], [, b]) => b.length - a.length);
    const rows = filled.map(([stem, longer]) =>
      html("div", { class: "longer" }, html("b", {}, spelled(stem)), this.explorer.list(longer)),
    );
    const others = rows.splice(LONGER_GROUPS);
    const more = html("details", {}, html("summary", {}, `${others.length} more`), ...others);
    const count = filled.flatMap(([, longer]) => longer).length;
    return [titled("Words that extend yours", count, ...rows, others.length ? more : "")];
  }

  /** @param {number | null} square */
  #showThrough(square) {
    this.#touched = square;
    this.explorer.clear("Touch a word for its path, or a die for the words missed there.");
    this.#view.mark(square, "touched");
    if (square === null) return part("through").replaceChildren();
    const { board } = this.#view;
    const words = this.#missed.flatMap((answer) => {
      const path = pathThrough(board, answer, square);
      return path ? [{ ...answer, path }] : [];
    });
    const close = html("button", { type: "button", class: "more" }, "Close");
    close.addEventListener("click", () => {
      this.#showThrough(null);
      this.#view.focus(square);
    });
    const title = `Missed words through ${board.squares[square].face}`;
    const list = this.explorer.list(words, { first: 30 });
    part("through").replaceChildren(titled(title, words.length, list, close));
    window.scrollTo(0, 0);
  }
}

/**
 * @param {string} title
 * @param {number} count
 * @param {(Node | string)[]} content
 */
function titled(title, count, ...content) {
  const heading = html("h2", {}, title, " ", html("small", {}, figure(count)));
  return html("div", { class: "card" }, heading, ...content);
}

/**
 * Both are longest first. A found word may be one that is not among the answers that are offered.
 * @param {Round} round
 * @param {Reveal} reveal
 * @returns {{found: Find[], missed: Answer[]}}
 */
export function foundAndMissed({ found }, { answers }) {
  const own = new Set(found.map(({ word }) => word));
  return {
    found: [...found].sort(
      (a, b) => b.letters.length - a.letters.length || (a.word < b.word ? -1 : 1),
    ),
    missed: answers.filter(({ word }) => !own.has(word)),
  };
}
