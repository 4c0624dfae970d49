// A trie. Its words read along rows or down columns, whichever draws it larger in its box.

/** @import { TrieNode } from "./types.js" */
/** @typedef {{x: number, y: number}} Point */

import { svg } from "./dom.js";

const PITCH = 58; // from a node to the next, either way
const RADIUS = 21;
const MARGIN = 46; // has room for the branch that an outer node lacks

export class TrieView {
  /** @type {TrieNode[]} */
  #nodes = [];
  /** @type {Map<string, {group: SVGGElement, place: Point}>} by prefix */
  #drawn = new Map();
  /** @type {Parameters<TrieView["show"]>} */
  #shown = ["", new Set(), ""];
  #ghost = svg("g", { class: "ghost" });
  #isDownwards = false;
  #box;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
    window.addEventListener("resize", () => {
      if (this.#nodes.length === 0) return;
      this.draw(this.#nodes);
      this.show(...this.#shown);
    });
  }

  /** @param {TrieNode[]} nodes depth first, from the root */
  draw(nodes) {
    const places = layOut(nodes);
    const corner = {
      x: Math.max(...places.map(({ x }) => x)) + MARGIN,
      y: Math.max(...places.map(({ y }) => y)) + MARGIN,
    };
    const { width, height } = this.#box.getBoundingClientRect();
    const inRows = Math.min(width / corner.x, height / corner.y);
    const inColumns = Math.min(width / corner.y, height / corner.x);
    this.#isDownwards = inColumns > 1.1 * inRows; // rows are easier to read
    const size = this.#turned(corner);
    const words = nodes.filter(({ isWord }) => isWord).map(({ prefix }) => prefix);
    const label = `The words ${words.join(", ")}`;
    const viewBox = `0 0 ${size.x} ${size.y}`;
    const picture = svg("svg", { viewBox, role: "img", "aria-label": label });
    picture.style.setProperty("--width", `${size.x}`);
    picture.style.setProperty("--height", `${size.y}`);
    this.#nodes = nodes;
    this.#drawn.clear();
    nodes.forEach((node, index) => {
      const place = places[index];
      const group = this.#node(node, place, node.parent === null ? null : places[node.parent]);
      this.#drawn.set(node.prefix, { group, place });
      picture.prepend(group); // so that a parent covers the ends of its edges
    });
    picture.append(this.#ghost);
    this.#box.replaceChildren(picture);
  }

  /**
   * @param {string} prefix where the search is
   * @param {Set<string>} found
   * @param {string} lacking the face for which there is no branch, if one was just tried
   */
  show(prefix, found, lacking) {
    this.#shown = [prefix, found, lacking];
    for (const [spelled, { group }] of this.#drawn) {
      group.classList.toggle("on-path", prefix.startsWith(spelled));
      group.classList.toggle("current", spelled === prefix);
      group.classList.toggle("found", found.has(spelled));
    }
    const current = this.#drawn.get(prefix);
    if (current === undefined) return;
    const { place } = current;
    const from = this.#turned({ x: place.x + 0.7 * RADIUS, y: place.y - 0.7 * RADIUS });
    const { x, y } = this.#turned({ x: place.x + PITCH / 2, y: place.y - PITCH / 2 });
    const ghost = [
      svg("line", { x1: from.x, y1: from.y, x2: x, y2: y }),
      svg("circle", { cx: x, cy: y, r: 15 }),
      svg("text", { x, y }, lacking),
    ];
    this.#ghost.replaceChildren(...(lacking ? ghost : []));
    this.#keepInSight(current.group);
  }

  /**
   * @param {TrieNode} node
   * @param {Point} place
   * @param {Point | null} parent
   */
  #node(node, place, parent) {
    const group = svg("g", { class: "node", "data-prefix": node.prefix });
    const { x, y } = this.#turned(place);
    if (parent) {
      const bend = [
        { x: parent.x, y: Math.max(parent.y, place.y - PITCH / 2) },
        { x: parent.x, y: place.y },
        { x: parent.x + PITCH / 2, y: place.y },
      ];
      const [start, ...curve] = [parent, ...bend].map((point) => this.#turned(point));
      const [a, b, c] = curve.map((point) => `${point.x} ${point.y}`);
      group.append(svg("path", { d: `M${start.x} ${start.y}L${a}Q${b} ${c}L${x} ${y}` }));
    }
    if (node.isWord) group.append(svg("circle", { class: "ring", cx: x, cy: y, r: RADIUS + 4.5 }));
    group.append(svg("circle", { cx: x, cy: y, r: parent ? RADIUS : RADIUS / 2 }));
    group.append(svg("text", { x, y }, node.letter));
    return group;
  }

  /** @param {Point} point as `layOut` gives it */
  #turned({ x, y }) {
    return this.#isDownwards ? { x: y, y: x } : { x, y };
  }

  /**
   * A trie that is too large for its box scrolls there. The page never does.
   * @param {SVGGElement} group
   */
  #keepInSight(group) {
    const box = this.#box.getBoundingClientRect();
    const node = (group.lastElementChild ?? group).getBoundingClientRect();
    const left = node.left - (box.left + box.width / 2);
    const top = node.top - (box.top + box.height / 2);
    if (Math.abs(left) > box.width / 3) this.#box.scrollLeft += left;
    if (Math.abs(top) > box.height / 4) this.#box.scrollTop += top;
  }
}

/**
 * A first child goes on in its parent's row. Any other child starts a new row.
 * @param {TrieNode[]} nodes
 */
function layOut(nodes) {
  /** @type {Point[]} */
  const places = [];
  let y = MARGIN;
  nodes.forEach(({ parent }, index) => {
    if (parent !== null && parent !== index - 1) y += PITCH;
    places.push({ x: parent === null ? RADIUS : places[parent].x + PITCH, y });
  });
  return places;
}
