// A round in play, alone or together. Every verdict is the server's.

/** @import { Connection } from "./connection.js" */
/** @import { Entry, EntryQueue } from "./entries.js" */
/** @import { Hint, Round, Ruling, Word } from "./types.js" */

import { BoardView } from "./board.js";
import { startClock } from "./clock.js";
import { isConfirmed } from "./confirm.js";
import { announce, attempt, counted, figure, html, input, onAction, part } from "./dom.js";
import { plural, setText, showSection } from "./dom.js";
import { Picker } from "./picker.js";
import { pointsOf, spelled, wordLabel } from "./words.js";

const USUAL_DELAY = 400; // milliseconds; a verdict that takes longer is shown as waiting
const FLASH = 700; // milliseconds for which an entered path keeps its colour

export class RoundScreen {
  #view = new BoardView(part("board"), true);
  #input = input("word");
  #picker = new Picker(
    this.#view,
    () => this.#showPicked(),
    () => this.#enter(),
  );
  #roundId = "";
  #isSpelling = false;
  #flash = 0;
  #waitingTimer = 0;
  #connection;
  #entries;

  /**
   * @param {Connection} connection
   * @param {EntryQueue} entries
   * @param {string} question asked before the round is ended early
   */
  constructor(connection, entries, question) {
    this.#connection = connection;
    this.#entries = entries;
    entries.listen({ onRuling: (entry, ruling) => this.#showRuling(entry, ruling) });
    onAction("finish", async () => {
      const round = this.#roundId;
      if (await isConfirmed(question, "End it")) await connection.ask({ type: "finish", round });
    });
    onAction("entry", () => this.#enter());
    onAction("clear", () => this.#clear());
    onAction("hint", () => this.#hint());
    this.#input.addEventListener("input", () => this.#typed());
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * Called at each change of the page's state. What has not changed is left as it is.
   * @param {Round} round
   */
  show(round) {
    const plays = this.#connection.seat?.plays ?? false;
    const isArriving = part("round").hidden || round.id !== this.#roundId;
    showSection("round");
    part("hint").hidden = !(round.hints && plays);
    part("rule").textContent = `${counted(round.minLength, "letter")} or more`;
    startClock(round, (isUp) => this.#takeWords(plays && !isUp));
    if (round.id !== this.#roundId) this.#begin(round);
    // On a phone, the keyboard would cover the board.
    if (isArriving && matchMedia("(pointer: fine)").matches) this.#input.focus();
    showFound(round.found);
    this.#showWaitingSoon();
  }

  /** @param {boolean} takes with no connection, only the clock can tell that it is too late */
  #takeWords(takes) {
    if (this.#input.disabled !== takes) return;
    part("board").inert = this.#input.disabled = !takes;
    this.#input.placeholder = takes ? "Drag, tap or type" : "Time is up";
    this.#picker.reset();
    this.#showPicked();
  }

  /** @param {Round} round */
  #begin(round) {
    this.#roundId = round.id;
    this.#view.draw(round.board);
    this.#picker.reset();
    this.#input.value = "";
    part("verdict").replaceChildren();
    part("hint-text").replaceChildren();
    part("found").replaceChildren();
    announce("The round has started.");
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (part("round").hidden || document.querySelector("dialog[open]")) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") {
      this.#clear();
    } else if (event.key === "?" && !part("hint").hidden) {
      event.preventDefault();
      attempt(() => this.#hint());
    } else if (/^\p{L}$/u.test(event.key)) {
      this.#input.focus();
    }
  }

  #showPicked() {
    const { path } = this.#picker;
    const { squares } = this.#view.board;
    this.#input.value = path.map((square) => squares[square].tile).join("");
    this.#showPath(path);
  }

  #typed() {
    this.#picker.path = [];
    if (/[\s,]/.test(this.#input.value)) this.#enter();
    else this.#spell();
  }

  /** Draw what has been typed. One question is out at a time, however fast the typing. */
  async #spell() {
    if (this.#isSpelling) return;
    this.#isSpelling = true;
    const word = this.#input.value;
    const reply = await this.#connection.ask({ type: "spell", word }).catch(() => null);
    this.#isSpelling = false;
    if (this.#picker.path.length > 0) return;
    if (word === this.#input.value) this.#showPath(reply?.path ?? []);
    else if (this.#input.value) this.#spell();
  }

  #clear() {
    this.#picker.path = [];
    this.#showPicked();
  }

  #enter() {
    const { path } = this.#picker;
    const text = this.#input.value;
    this.#clear();
    if (path.length > 0) this.#entries.add(text, path);
    else for (const word of text.match(/[^\s,]+/g) ?? []) this.#entries.add(word);
  }

  #showWaitingSoon() {
    const isConnected = this.#connection.state === "connected";
    const isShown = part("waiting-words").hasChildNodes();
    if (isShown || !isConnected || this.#entries.waiting.length === 0) this.#showWaiting();
    else this.#waitingTimer ||= setTimeout(() => this.#showWaiting(), USUAL_DELAY);
  }

  #showWaiting() {
    clearTimeout(this.#waitingTimer);
    this.#waitingTimer = 0;
    const words = this.#entries.waiting.map(({ word }) => word).reverse();
    const chips = words.map((word) => html("li", { class: "word" }, word));
    part("waiting-words").replaceChildren(...chips);
    const shown = part("verdict").querySelector(".waiting");
    if (words.length === 0) shown?.remove();
    else if (shown?.firstChild?.textContent !== words[0]) {
      showVerdict("waiting", html("b", {}, words[0]), ": waiting to be sent");
    }
  }

  /**
   * @param {Entry} entry
   * @param {Ruling | Error} ruling
   */
  #showRuling(entry, ruling) {
    if (entry.round !== this.#roundId) return;
    if (ruling instanceof Error) return showVerdict("bad", ruling.message);
    const tone = toneOf(ruling);
    const word = html("b", {}, spelled(ruling));
    const points = ruling.isAccepted ? `, ${counted(ruling.points, "point")}` : "";
    showVerdict(tone, word, `: ${ruling.verdict}${points}`);
    if (this.#input.value) return; // the next word is under way
    this.#showPath(entry.path ?? ruling.path, tone);
    this.#flash = setTimeout(() => this.#view.showPath([]), FLASH);
  }

  /** @type {BoardView["showPath"]} */
  #showPath(path, tone) {
    clearTimeout(this.#flash);
    this.#view.showPath(path, tone);
  }

  async #hint() {
    const asked = this.#roundId;
    const hint = await this.#connection.ask({ type: "hint" });
    if (asked !== this.#roundId || part("round").hidden) return;
    part("hint-text").replaceChildren(...hintText(hint));
    scrollToHint();
  }
}

/**
 * Words that are shown already stay as they are, so only a new one is animated.
 * @param {Word[]} found the oldest first
 */
function showFound(found) {
  const list = part("found");
  const chips = [...list.children].reverse();
  found.forEach((word, at) => {
    const chip = foundWord(word);
    if (at >= chips.length) list.prepend(chip);
    else if (!chip.isEqualNode(chips[at])) chips[at].replaceWith(chip);
  });
  const points = pointsOf(found);
  setText(part("points"), figure(points));
  setText(part("points-unit"), plural(points, "point"));
  setText(part("count"), figure(found.length));
  setText(part("count-unit"), plural(found.length, "word"));
}

/** The page scrolls only until the clock sticks, or the word box would go behind it. */
function scrollToHint() {
  const meters = part("meters");
  const spare = meters.getBoundingClientRect().top - parseFloat(getComputedStyle(meters).top);
  const hidden = part("hint-text").getBoundingClientRect().bottom - window.innerHeight;
  window.scrollBy(0, Math.max(0, Math.min(Math.ceil(hidden), Math.floor(spare))));
}

/** @param {Ruling} ruling */
function toneOf(ruling) {
  if (ruling.isAccepted) return "good";
  return ruling.verdict === "already found" ? "again" : "bad";
}

/**
 * A new element each time, so that a screen reader hears a repeated verdict too.
 * @param {string} tone
 * @param {(Node | string)[]} text
 */
function showVerdict(tone, ...text) {
  part("verdict").replaceChildren(html("span", { class: tone }, ...text));
}

/** @param {Word} word */
const foundWord = (word) => html("li", { class: "word" }, ...wordLabel(word));

/** @param {Hint} hint */
function hintText({ counts, starts }) {
  const left = counts.map(([length, words], at) =>
    html("li", {}, html("b", {}, `${words}`), ` of ${length}${at === 0 ? " letters" : ""}`),
  );
  const tries = starts.map(([start, length]) => {
    const blanks = "_".repeat(length - [...start].length);
    const seen = html("span", { class: "start", "aria-hidden": "true" }, start + blanks);
    const heard = html("span", { class: "unseen" }, `${length} letters, starting with ${start}`);
    return html("li", {}, seen, heard);
  });
  if (left.length + tries.length === 0) return [html("b", {}, "No words are left.")];
  const title = left.length > 0 ? "Words left" : "Try";
  return [html("b", {}, title), html("ul", {}, ...left, ...tries)];
}
