// A trie, drawn from left to right so that its words read along its rows.

/** @import { TrieNode } from "./types.js" */

import { svg } from "./dom.js";

const COLUMN = 62;
const ROW = 72;
const RADIUS = 19;
const MARGIN = 26;
const GHOST = { x: 36, y: -38 }; // from a node to the branch that it lacks

export class TrieView {
  /** @type {Map<string, {group: SVGGElement, x: number, y: number}>} by prefix */
  #drawn = new Map();
  #ghost = svg("g", { class: "ghost" });
  #box;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
  }

  /** @param {TrieNode[]} nodes depth first, from the root */
  draw(nodes) {
    const places = layOut(nodes);
    const width = Math.max(...places.map(({ x }) => x)) + GHOST.x + MARGIN;
    const height = Math.max(...places.map(({ y }) => y)) + MARGIN;
    const words = nodes.filter(({ isWord }) => isWord).map(({ prefix }) => prefix);
    const label = `The words ${words.join(", ")}`;
    const viewBox = `0 0 ${width} ${height}`;
    const picture = svg("svg", { viewBox, role: "img", "aria-label": label });
    picture.style.setProperty("--width", `${width}`);
    picture.style.setProperty("--height", `${height}`);
    this.#drawn.clear();
    nodes.forEach((node, index) => {
      const group = drawNode(
        node,
        places[index],
        node.parent === null ? null : places[node.parent],
      );
      this.#drawn.set(node.prefix, { group, ...places[index] });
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
    for (const [spelled, { group }] of this.#drawn) {
      group.classList.toggle("on-path", prefix.startsWith(spelled));
      group.classList.toggle("current", spelled === prefix);
      group.classList.toggle("found", found.has(spelled));
    }
    const current = this.#drawn.get(prefix);
    if (current === undefined) return;
    const x = current.x + GHOST.x;
    const y = current.y + GHOST.y;
    const ghost = [
      svg("line", { x1: current.x + 14, y1: current.y - 15, x2: x, y2: y }),
      svg("circle", { cx: x, cy: y, r: 15 }),
      svg("text", { x, y }, lacking),
    ];
    this.#ghost.replaceChildren(...(lacking ? ghost : []));
    this.#keepInSight(current.group);
  }

  /**
   * Scroll the trie's own box, never the page.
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
  /** @type {{x: number, y: number}[]} */
  const places = [];
  let y = MARGIN - GHOST.y - 8;
  nodes.forEach(({ parent }, index) => {
    if (parent !== null && parent !== index - 1) y += ROW;
    places.push({ x: parent === null ? MARGIN : places[parent].x + COLUMN, y });
  });
  return places;
}

/**
 * @param {TrieNode} node
 * @param {{x: number, y: number}} place
 * @param {{x: number, y: number} | null} parent
 */
function drawNode(node, { x, y }, parent) {
  const group = svg("g", { class: "node", "data-prefix": node.prefix });
  if (parent) {
    const turn = Math.max(parent.y, y - 30);
    const d = `M${parent.x} ${parent.y}V${turn}Q${parent.x} ${y} ${parent.x + 30} ${y}H${x}`;
    group.append(svg("path", { d }));
  }
  if (node.isWord) group.append(svg("circle", { class: "ring", cx: x, cy: y, r: RADIUS + 5 }));
  group.append(svg("circle", { cx: x, cy: y, r: parent ? RADIUS : RADIUS / 2 }));
  group.append(svg("text", { x, y }, node.letter));
  return group;
}
