// What Watch says of each step of the search.

/** @import { Board, Frame } from "./types.js" */

import { counted, figure } from "./dom.js";

/**
 * @param {Frame} frame
 * @param {Board} board
 * @returns {[string, string]} a title, and the reason for it
 */
export function narration({ kind, path, square, lost }, { squares }) {
  const spelled = path.map((each) => squares[each].face).join("");
  const face = square === null ? "" : squares[square].face;
  const back = `Back to ${spelled || "the root"}.`;
  const words = new Intl.ListFormat("en").format(lost);
  const areLost = lost.length > 0 && `${words} ${lost.length > 1 ? "are" : "is"} lost`;
  const long = squares.find(({ tile }) => [...tile].length > 1);
  const wholly = long ? `, and ${long.face} is used whole` : "";
  switch (kind) {
    case "start":
      return ["Start", "Try each square in turn, from the trie's root. A ring marks a word."];
    case "extend":
      return ["Extend", `Some word starts with ${spelled}, so go on.`];
    case "word":
      return ["Word", `${spelled} is in the list. Keep it, and look for longer words.`];
    case "repeat":
      return ["Again", `${spelled} has been found already, by another path.`];
    case "prune":
      return ["Prune", `No word starts with ${spelled}${face}, so go no further.`];
    case "used":
      if (areLost) return ["Skip", `${areLost}: the ${face} is on the path already.`];
      return ["Skip", `${face} is on the path already, and a die is used only once.`];
    case "back":
      if (areLost)
        return [
          "Backtrack",
          `${areLost}: no die beside the ${face} spells what comes next. ${back}`,
        ];
      return ["Backtrack", `Nothing is left to try from ${face}. ${back}`];
    case "done":
      if (areLost) return ["Done", `${areLost}: no die spells the start${wholly}.`];
      return ["Done", "Every path that could spell a word has been tried."];
  }
}

/** @param {Frame[]} past */
export function tally(past) {
  /** @param {string[]} kinds */
  const count = (...kinds) => past.filter(({ kind }) => kinds.includes(kind)).length;
  const followed = counted(count("extend", "word", "repeat"), "path");
  const backtracks = counted(count("back"), "backtrack");
  return `${followed} followed, ${figure(count("prune"))} pruned, ${backtracks}`;
}
