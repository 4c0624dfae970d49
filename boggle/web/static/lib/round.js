// A round in play, alone or together. Every verdict is the server's.

/** @import { Connection } from "./connection.js" */
/** @import { Hint, Round, Ruling, Word } from "./types.js" */

import { BoardView } from "./board.js";
import { startClock } from "./clock.js";
import { announce, attempt, byId, counted, figure, html, onAction, part } from "./dom.js";
import { plural, reasonOf, showSection } from "./dom.js";
import { Picker } from "./picker.js";
import { wordLabel } from "./words.js";

const FLASH = 700; // milliseconds for which an entered path keeps its colour

export class RoundScreen {
  #view = new BoardView(part("board"), true);
  #input = byId("word", HTMLInputElement);
  #picker = new Picker(
    this.#view,
    () => this.#showPicked(),
    () => this.#enter(),
  );
  #roundId = "";
  #isSpelling = false;
  #flash = 0;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    onAction("entry", () => this.#enter());
    onAction("clear", () => this.#clear());
    onAction("hint", () => this.#hint());
    this.#input.addEventListener("input", () => this.#typed());
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * Called when a round starts, and again after each reconnection.
   * @param {Round} round
   */
  show(round) {
    const plays = this.#connection.seat?.plays ?? false;
    showSection("round");
    part("round").classList.toggle("watching", !plays);
    part("board").inert = !plays;
    part("hint").hidden = !(round.hints && plays);
    part("rule").textContent = `${counted(round.minLength, "letter")} or more`;
    part("found").replaceChildren(...round.found.map(foundWord).reverse());
    this.#showScore(round.points);
    startClock(round.secondsLeft, round.terms.time);
    if (round.id === this.#roundId) return;
    this.#roundId = round.id;
    this.#view.draw(round.board);
    this.#picker.reset();
    this.#input.value = "";
    part("verdict").replaceChildren();
    part("hint-text").replaceChildren();
    announce("The round has started.");
    // On a phone, the keyboard would cover the board.
    if (matchMedia("(pointer: fine)").matches) this.#input.focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (part("round").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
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
    const words = this.#input.value.split(/[\s,]+/).filter(Boolean);
    this.#clear();
    if (path.length > 0) this.#send({ path }, path);
    else words.forEach((word) => this.#send({ word }, []));
  }

  /**
   * @param {{word: string} | {path: number[]}} entry
   * @param {number[]} picked
   */
  async #send(entry, picked) {
    try {
      this.#showRuling(await this.#connection.ask({ type: "enter", ...entry }), picked);
    } catch (error) {
      showVerdict("bad", reasonOf(error));
    }
  }

  /**
   * @param {Ruling} ruling
   * @param {number[]} picked
   */
  #showRuling(ruling, picked) {
    const tone = toneOf(ruling);
    const word = html("b", {}, ruling.word);
    if (ruling.isAccepted) {
      showVerdict(tone, word, `: accepted, ${counted(ruling.points, "point")}`);
      part("found").prepend(foundWord(ruling));
      this.#showScore(ruling.total);
    } else {
      showVerdict(tone, word, `: ${ruling.verdict}`);
    }
    if (this.#input.value) return; // the next word is under way
    this.#showPath(picked.length > 0 ? picked : ruling.path, tone);
    this.#flash = setTimeout(() => this.#view.showPath([]), FLASH);
  }

  /** @type {BoardView["showPath"]} */
  #showPath(path, tone) {
    clearTimeout(this.#flash);
    this.#view.showPath(path, tone);
  }

  /** @param {number} points */
  #showScore(points) {
    const words = part("found").childElementCount;
    part("points").textContent = figure(points);
    part("points-unit").textContent = plural(points, "point");
    part("count").textContent = figure(words);
    part("count-unit").textContent = plural(words, "word");
  }

  async #hint() {
    part("hint-text").replaceChildren(...hintText(await this.#connection.ask({ type: "hint" })));
    part("hint-text").scrollIntoView({ block: "nearest" });
  }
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
  const left = counts.map(([length, words]) => html("li", {}, `${words} of ${length} letters`));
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
