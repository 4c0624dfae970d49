// Small conveniences kept in the browser. A browser may refuse storage; the game goes on without.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/**
 * @param {Place} place
 * @param {string} key
 * @returns {any} null if nothing readable is there
 */
export function recall(place, key) {
  try {
    return JSON.parse(window[place].getItem(`boggle.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {unknown} value
 */
export function remember(place, key, value) {
  try {
    window[place].setItem(`boggle.${key}`, JSON.stringify(value));
  } catch {
    // Only a reload would have needed it.
  }
}
