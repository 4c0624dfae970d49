// A word often has several paths, and the server sends only one.

/** @import { Answer, Board } from "./types.js" */

const MOST_STEPS = 5000; // for one word; only a board of one repeated letter comes near it

/**
 * @param {Board} board
 * @param {Answer} answer
 * @param {number} wanted a square
 * @returns {number[] | null} a path that spells the answer, and uses that square
 */
export function pathThrough({ squares }, answer, wanted) {
  if (answer.path.includes(wanted)) return answer.path;
  let steps = 0;

  /**
   * @param {number[]} path
   * @param {string} rest the letters that are left to spell
   * @returns {number[] | null}
   */
  function extend(path, rest) {
    if (rest === "") return path.includes(wanted) ? path : null;
    if (++steps > MOST_STEPS) return null;
    const inReach = path.length > 0 ? squares[path[path.length - 1]].touching : squares.keys();
    for (const square of inReach ?? []) {
      if (path.includes(square)) continue;
      for (const letters of fitting(squares[square].tile, rest, path.length === 0)) {
        const found = extend([...path, square], rest.slice(letters.length));
        if (found) return found;
      }
    }
    return null;
  }

  return extend([], answer.letters);
}

/**
 * The ways in which a tile can start `rest`. docs/scoring.md has the special tiles.
 * @param {string} tile
 * @param {string} rest
 * @param {boolean} isFirst
 */
function fitting(tile, rest, isFirst) {
  if (tile === "*") return [[...rest][0]];
  if (tile === "" || (tile.endsWith("-") && !isFirst)) return [];
  const readings = tile.replace("-", "").split("/");
  return readings.filter((each) => (tile.startsWith("-") ? rest === each : rest.startsWith(each)));
}
