// Picking a path with a finger, a mouse or the keyboard. The server says which squares touch.

/** @import { BoardView } from "./board.js" */
/** @typedef {{x: number, y: number}} Point in squares, from the board's top left corner */

// A drag catches a die only this near its centre. A diagonal passes 0.71 from the dice beside it,
// so a finger may stray as far from a diagonal as from a straight line.
const REACH = 0.36;
const STRIDE = 0.1; // a quick swipe reports few points, so the way between them is walked

export class Picker {
  /** @type {number[]} */
  path = [];
  /** @type {{pointer: number, at: Point, wasLast: boolean, hasMoved: boolean} | null} */
  #press = null;
  #view;
  #onChange;
  #onDone;

  /**
   * @param {BoardView} view
   * @param {() => void} onChange
   * @param {() => void} onDone the path is to be entered
   */
  constructor(view, onChange, onDone) {
    this.#view = view;
    this.#onChange = onChange;
    this.#onDone = onDone;
    const { grid } = view;
    grid.classList.add("pickable");
    grid.addEventListener("pointerdown", (event) => this.#down(event));
    grid.addEventListener("pointermove", (event) => this.#move(event));
    grid.addEventListener("pointerup", (event) => this.#up(event));
    grid.addEventListener("pointercancel", () => this.#cancel());
    grid.addEventListener("click", (event) => this.#click(event));
    grid.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Start on a board that has just been drawn. */
  reset() {
    this.path = [];
    this.#press = null;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const start = this.#view.squareOf(event);
    if (start === null || !event.isPrimary || event.button !== 0) return;
    const wasLast = this.path.at(-1) === start;
    const at = this.#pointOf(event);
    this.#press = { pointer: event.pointerId, at, wasLast, hasMoved: false };
    this.#view.grid.setPointerCapture(event.pointerId);
    this.#pick(start);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    const reported = event.getCoalescedEvents?.() ?? [];
    for (const each of reported.length > 0 ? reported : [event]) {
      const to = this.#pointOf(each);
      for (const point of between(press.at, to)) {
        const square = this.#caughtAt(point);
        if (square === null || square === this.path.at(-1)) continue;
        press.hasMoved = true;
        this.#dragTo(square);
      }
      press.at = to;
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.#press = null;
    if (press.hasMoved || press.wasLast) this.#finish();
  }

  #cancel() {
    this.#press = null;
    this.#set([]);
  }

  /**
   * A key or a screen reader presses a die with no pointer.
   * @param {MouseEvent} event
   */
  #click(event) {
    const square = this.#view.squareOf(event);
    if (event.detail !== 0 || square === null) return;
    if (square === this.path.at(-1)) this.#finish();
    else this.#pick(square);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key !== "Backspace") return;
    this.#set(this.path.slice(0, -1));
    event.preventDefault();
  }

  /**
   * Go back to a die on the path, go on to one next to it, or start again at any other.
   * @param {number} square
   */
  #pick(square) {
    if (this.path.includes(square)) this.#set(this.path.slice(0, this.path.indexOf(square) + 1));
    else if (this.#touchesEnd(square)) this.#set([...this.path, square]);
    else this.#set([square]);
  }

  /** @param {number} square */
  #dragTo(square) {
    if (square === this.path.at(-2)) this.#set(this.path.slice(0, -1));
    else if (this.#touchesEnd(square) && !this.path.includes(square)) this.#pick(square);
  }

  #finish() {
    if (this.path.length > 1) this.#onDone();
    else this.#set([]);
  }

  /** @param {number[]} path */
  #set(path) {
    this.path = path;
    this.#onChange();
  }

  /** @param {number} square */
  #touchesEnd(square) {
    return this.#view.board.squares[this.path.at(-1) ?? -1]?.touching?.includes(square) ?? false;
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    const box = this.#view.grid.getBoundingClientRect();
    const side = box.width / this.#view.board.columns;
    return { x: (event.clientX - box.left) / side, y: (event.clientY - box.top) / side };
  }

  /** @param {Point} point */
  #caughtAt({ x, y }) {
    const { columns, squares } = this.#view.board;
    const square = Math.floor(y) * columns + Math.floor(x);
    const centre = this.#view.centreOf(square);
    const isNear = Math.hypot(x - centre.x, y - centre.y) <= REACH;
    return isNear && squares[square]?.face ? square : null;
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function between(from, to) {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  });
}
