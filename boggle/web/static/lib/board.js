// A board of dice, and a path drawn on it.

/** @import { Board, Square } from "./types.js" */

import { html, svg } from "./dom.js";

const CLEARANCE = 0.33; // squares between the end of an arrow and the centre of its die

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BoardView {
  /** @type {Board} */
  board = { columns: 1, squares: [] };
  /** @type {HTMLElement[]} */
  cells = [];
  grid = html("div", { class: "grid" });
  #arrows = svg("g");
  #hasButtons;

  /**
   * @param {HTMLElement} tray
   * @param {boolean} hasButtons whether the dice can be pressed
   */
  constructor(tray, hasButtons = false) {
    this.tray = tray;
    this.#hasButtons = hasButtons;
    tray.classList.add("tray");
    tray.append(this.grid);
    this.grid.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** @param {Board} board */
  draw(board) {
    const rows = board.squares.length / board.columns;
    const overlay = svg("svg", { viewBox: `0 0 ${board.columns} ${rows}`, "aria-hidden": "true" });
    overlay.append(this.#arrows);
    this.board = board;
    this.cells = board.squares.map((square, index) => this.#cell(square, index));
    this.tray.style.setProperty("--columns", `${board.columns}`);
    this.tray.style.setProperty("--rows", `${rows}`);
    this.grid.setAttribute("role", this.#hasButtons ? "group" : "img");
    this.grid.setAttribute("aria-label", this.#hasButtons ? "Board" : `Board: ${inWords(board)}`);
    this.grid.replaceChildren(...this.cells, overlay);
    this.showPath([]);
    this.#makeTabStop(board.squares.findIndex(({ face }) => face));
  }

  /** @param {Event} event */
  squareOf({ target }) {
    const button = target instanceof Element ? target.closest("button") : null;
    return button && this.cells.indexOf(button);
  }

  /** @param {number} square */
  focus(square) {
    this.#makeTabStop(square);
    this.cells[square].focus();
  }

  /**
   * @param {number[]} path
   * @param {"plain" | "good" | "again" | "bad"} tone
   */
  showPath(path, tone = "plain") {
    this.grid.dataset.tone = tone;
    this.cells.forEach((cell, index) => {
      const step = path.indexOf(index) + 1;
      if (step) cell.dataset.step = `${step}`;
      else delete cell.dataset.step;
      if (cell instanceof HTMLButtonElement) cell.setAttribute("aria-pressed", `${step > 0}`);
    });
    const centres = path.map((index) => this.centreOf(index));
    this.#arrows.replaceChildren(...centres.slice(1).map((to, step) => arrow(centres[step], to)));
  }

  /**
   * Single out one square, or none.
   * @param {number | null} square
   * @param {string} mark
   */
  mark(square, mark) {
    this.cells.forEach((cell, index) => {
      if (index === square) cell.dataset.mark = mark;
      else delete cell.dataset.mark;
    });
  }

  /**
   * In squares, from the top left corner.
   * @param {number} index
   */
  centreOf(index) {
    const { columns } = this.board;
    return { x: (index % columns) + 0.5, y: Math.floor(index / columns) + 0.5 };
  }

  /**
   * The board is one tab stop, and the arrow keys move within it, over any holes.
   * @param {KeyboardEvent} event
   */
  #moveFocus(event) {
    const from = this.squareOf(event);
    const arrow = ARROWS[event.key];
    if (from === null || !arrow) return;
    event.preventDefault();
    const { columns, squares } = this.board;
    const [right, down] = arrow;
    for (let far = 1; far < squares.length; far++) {
      const column = (from % columns) + far * right;
      const square = from + far * (right + down * columns);
      if (column >= 0 && column < columns && squares[square]?.face) return this.focus(square);
    }
  }

  /** @param {number} square */
  #makeTabStop(square) {
    this.cells.forEach((cell, index) => {
      if (cell instanceof HTMLButtonElement) cell.tabIndex = index === square ? 0 : -1;
    });
  }

  /**
   * @param {Square} square
   * @param {number} index
   */
  #cell(square, index) {
    if (!square.face) return html("span", { class: "cell hole" });
    const face = html("span", { class: "face" }, square.face);
    const cell = html(this.#hasButtons ? "button" : "span", { class: "cell" }, face);
    cell.style.setProperty("--letters", `${[...square.face].length}`);
    cell.style.setProperty("--turn", `${(index * 7) % 11}`);
    if (square.bonus) cell.append(html("span", { class: `bonus ${square.bonus}` }, square.bonus));
    if (square.value) cell.append(html("span", { class: "value" }, `${square.value}`));
    if (this.#hasButtons) {
      const { x, y } = this.centreOf(index);
      const place = `row ${Math.ceil(y)}, column ${Math.ceil(x)}`;
      cell.setAttribute(
        "aria-label",
        [square.face, square.bonus, place].filter(Boolean).join(", "),
      );
    }
    return cell;
  }
}

/**
 * An arrow over the gap between two dice, which keeps clear of their letters.
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 */
function arrow(from, to) {
  const half = Math.hypot(to.x - from.x, to.y - from.y) / 2 - CLEARANCE;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    d: `M${-half} 0H${half}m-0.11 -0.11l0.11 0.11l-0.11 0.11`,
    transform: `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${degrees})`,
  });
}

/** @param {Board} board */
function inWords({ columns, squares }) {
  const faces = squares.map(({ face }, index) => {
    const endsRow = (index + 1) % columns === 0;
    return `${face || "hole"}${endsRow ? "." : ""}`;
  });
  return faces.join(" ");
}

/**
 * A board that is only a picture.
 * @param {HTMLElement} tray
 * @param {string} faces sixteen of them, apart
 * @param {number[]} path
 */
export function drawPoster(tray, faces, path) {
  const view = new BoardView(tray);
  view.draw({ columns: 4, squares: faces.split(" ").map((face) => ({ face, tile: face })) });
  view.showPath(path);
}
