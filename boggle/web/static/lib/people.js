// A list of a room's players. Its rows are changed in place, so a button keeps a press under way.

/** @import { Person } from "./types.js" */

import { html, setText } from "./dom.js";

const GOLDEN_ANGLE = 137.5; // degrees of hue, so that near numbers get far colours
const NOTE_SIZE = 0.7; // as in projector.css

const ruler = html("canvas").getContext("2d");

/**
 * @typedef {Person & {isHere?: boolean, rank?: string, note?: string, figure?: string}} Row
 * @typedef {{me: number | undefined, isHost: boolean}} Viewer
 */

/**
 * A name with its own colour. `bdi` keeps a right-to-left name from moving its neighbours.
 * @param {Person} person
 */
export function nameTag({ name, number }) {
  const [initial] = name;
  const avatar = html("span", { class: "avatar", "aria-hidden": "true" }, initial.toUpperCase());
  const text = html("bdi", {}, html("span", {}, name));
  avatar.style.setProperty("--hue", `${number * GOLDEN_ANGLE}`);
  text.style.setProperty("--ems", `${emsOf(name)}`);
  return [avatar, text];
}

/** @param {string} name */
function emsOf(name) {
  if (ruler === null) return name.length;
  ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(name).width / 100;
}

export class PlayerList {
  /** @type {Map<number, ReturnType<typeof makeRow>>} by the seat's number */
  #drawn = new Map();
  #list;
  #mostRows;
  #onTouch;

  /**
   * @param {HTMLElement} list
   * @param {number} mostRows in one column on a projector
   * @param {(person: Person) => void} onTouch
   */
  constructor(list, mostRows, onTouch) {
    this.#list = list;
    this.#mostRows = mostRows;
    this.#onTouch = onTouch;
  }

  /**
   * @param {Row[]} rows
   * @param {Viewer} viewer
   */
  show(rows, { me, isHost }) {
    const before = this.#drawn;
    this.#drawn = new Map();
    const items = rows.map((row) => {
      const kept = before.get(row.number);
      const drawn = kept?.name === row.name ? kept : makeRow(row, this.#onTouch);
      this.#drawn.set(row.number, drawn);
      drawn.item.classList.toggle("me", row.number === me);
      drawn.item.classList.toggle("away", row.isHere === false);
      drawn.button.hidden = !isHost || row.number === me;
      setText(drawn.rank, row.rank ?? "");
      drawn.item.classList.toggle("held", row.isHeld);
      setText(drawn.note, row.note ?? "");
      setText(drawn.figure, row.figure ?? "");
      return drawn.item;
    });
    for (const item of [...this.#list.children]) {
      if (!items.some((kept) => kept === item)) item.remove();
    }
    items.forEach((item, index) => {
      const there = this.#list.children[index];
      if (there !== item) this.#list.insertBefore(item, there ?? null);
    });
    /** @param {"rank" | "note" | "figure"} cell */
    const widest = (cell) => Math.max(0, ...rows.map((row) => row[cell]?.length ?? 0));
    const digits = widest("rank") + NOTE_SIZE * widest("note") + widest("figure");
    this.#list.style.setProperty("--digits", `${digits}`);
    const columns = Math.ceil(rows.length / this.#mostRows) || 1;
    this.#list.style.setProperty("--columns", `${columns}`);
    this.#list.style.setProperty("--rows", `${Math.ceil(rows.length / columns) || 1}`);
  }
}

/**
 * @param {Person} person
 * @param {(person: Person) => void} onTouch
 */
function makeRow(person, onTouch) {
  const { name } = person;
  const rank = html("span", { class: "rank" });
  const note = html("small");
  const figure = html("b");
  const button = html("button", { type: "button", "aria-label": `Manage ${name}` }, "⋯");
  button.addEventListener("click", () => onTouch(person));
  const item = html("li", { class: "person" }, rank, ...nameTag(person), note, figure, button);
  return { name, item, rank, note, figure, button };
}
