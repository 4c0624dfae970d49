// Small values kept in the browser. If it refuses storage, they last as long as the page.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @type {Map<string, unknown>} what the browser refused */
const unstored = new Map();

/**
 * @param {Place} place
 * @param {string} key
 * @returns {any} null if nothing readable is there
 */
export function recall(place, key) {
  if (unstored.has(place + key)) return unstored.get(place + key);
  try {
    return JSON.parse(window[place].getItem(`boggle.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {unknown} value null forgets the key
 */
export function remember(place, key, value) {
  try {
    if (value === null) window[place].removeItem(`boggle.${key}`);
    else window[place].setItem(`boggle.${key}`, JSON.stringify(value));
    unstored.delete(place + key);
  } catch {
    unstored.set(place + key, value);
  }
}

/** `crypto.randomUUID` needs HTTPS, which a local network does not have. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
