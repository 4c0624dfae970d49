// Lists of words, each of which shows its path when it is touched.

/** @import { BoardView } from "./board.js" */
/** @import { Word } from "./types.js" */

import { counted, figure, html } from "./dom.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {{word: string, spellings?: string[]}} word */
export const spelled = ({ word, spellings }) => spellings?.join(" / ") ?? word;

/** @param {string} shown what `spelled` gave */
export const spellingsIn = (shown) => shown.split(" / ");

/** @param {Word[]} words */
export const pointsOf = (words) => words.reduce((sum, { points }) => sum + points, 0);

/** @param {Word} word */
export function wordLabel(word) {
  return [html("span", {}, spelled(word)), " ", html("small", {}, figure(word.points))];
}

/** A board with a caption, on which any number of lists show their words. */
export class Explorer {
  hasLinks = true; // Wiktionary is not family-safe
  /** @type {HTMLElement | null} */
  #current = null;
  #view;
  #caption;
  #language;

  /**
   * @param {BoardView} view
   * @param {HTMLElement} caption
   * @param {string} language its name in English, if the word list has one
   */
  constructor(view, caption, language) {
    this.#view = view;
    this.#caption = caption;
    this.#language = language;
  }

  clear(advice = "Touch a word to see its path.") {
    this.#current?.removeAttribute("aria-current");
    this.#current = null;
    this.#view.showPath([]);
    this.#caption.replaceChildren(html("span", {}, advice));
  }

  /**
   * The list is one tab stop, and the arrow keys move within it.
   * @param {Word[]} words
   * @param {{first?: number, struck?: Word[]}} options how many to show at first; words to strike
   */
  list(words, { first = 60, struck = [] } = {}) {
    const all = [...words, ...struck];
    const list = html("ul", { class: "words" });
    const more = html("button", { type: "button", class: "more" });
    /** @param {number} count */
    const add = (count) => {
      const start = list.childElementCount;
      for (const [offset, word] of all.slice(start, start + count).entries()) {
        const button = this.#button(word, start + offset >= words.length);
        button.tabIndex = start + offset === 0 ? 0 : -1;
        button.style.setProperty("--turn", `${start + offset - words.length}`);
        list.append(html("li", {}, button));
      }
      more.hidden = list.childElementCount === all.length;
      more.textContent = `Show more (${figure(all.length - list.childElementCount)} left)`;
    };
    more.addEventListener("click", () => {
      const next = list.childElementCount;
      add(1000);
      list.children[next].querySelector("button")?.focus();
    });
    list.addEventListener("keydown", (event) => moveWithin(list, event));
    add(first);
    return html("div", {}, list, more);
  }

  /**
   * @param {Word} word
   * @param {boolean} isStruck
   */
  #button(word, isStruck) {
    const button = html("button", { type: "button", class: isStruck ? "word struck" : "word" });
    if (isStruck)
      button.append(html("s", {}, spelled(word)), html("i", { class: "unseen" }, " shared"));
    else button.append(...wordLabel(word));
    // Safari gives a pressed button no focus.
    button.addEventListener("click", () => this.#show(word, button));
    button.addEventListener("focus", () => this.#show(word, button));
    return button;
  }

  /**
   * @param {Word} word
   * @param {HTMLElement} button
   */
  #show(word, button) {
    if (button === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    this.#current = button;
    button.setAttribute("aria-current", "true");
    this.#view.showPath(word.path);
    const places = word.path.map((square) => {
      const { x, y } = this.#view.centreOf(square);
      return `row ${Math.ceil(y)} column ${Math.ceil(x)}`;
    });
    this.#caption.replaceChildren(
      html("b", {}, ...(this.hasLinks ? this.#links(word) : [spelled(word)])),
      " ",
      html("span", {}, counted(word.points, "point")),
      html("span", { class: "unseen" }, `: ${places.join(", ")}`),
    );
  }

  /**
   * Each spelling, as a link to its entry in Wiktionary.
   * @param {Word} word
   */
  #links({ word, spellings = [word] }) {
    const section = this.#language && `#${this.#language}`;
    return spellings.flatMap((spelling) => {
      const href = `https://en.wiktionary.org/wiki/${encodeURIComponent(spelling)}${section}`;
      const attributes = { href, target: "_blank", rel: "noreferrer", title: "In Wiktionary" };
      return [html("a", attributes, spelling), " "];
    });
  }
}

/**
 * @param {HTMLElement} list
 * @param {KeyboardEvent} event
 */
function moveWithin(list, event) {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...list.querySelectorAll("button")];
  const next = buttons[buttons.findIndex((button) => button === event.target) + step];
  if (!next) return;
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next.focus();
}
