// Past rounds and bests, kept in the browser. docs/web.md gives the format.
// What this version cannot read, it leaves as it is.

/** @import { Settings } from "./types.js" */

const KEY = "boggle.history";
const VERSION = 1;
const MOST_ROUNDS = 1000;

/**
 * @typedef {object} PastRound
 * @property {string} id
 * @property {string} ended in ISO 8601
 * @property {number} seed
 * @property {Settings} terms
 * @property {string} title
 * @property {number} points
 * @property {string[]} found
 * @property {number} allWords
 * @property {string} [checksum] of its board
 * @property {boolean} [isReplay]
 */

/**
 * @typedef {object} History
 * @property {number} version
 * @property {PastRound[]} rounds the latest first
 * @property {PastRound[]} bests one for each choice of settings; these outlast `rounds`
 */

/** @returns {History} */
export function loadHistory() {
  const text = withStorage((storage) => storage.getItem(KEY));
  if (text === null) return { version: VERSION, rounds: [], bests: [] };
  const history = parsed(text);
  if (history?.version > VERSION) throw unread("were saved by a newer version of boggle");
  if (history?.version !== VERSION || ![history.rounds, history.bests].every(areRounds)) {
    throw unread("are damaged");
  }
  return history;
}

/**
 * Keep a round, once, however often its results are shown. One on a board that has been played
 * before is a replay: its answers were shown then, so it cannot be a best.
 * @param {PastRound} played
 * @returns {{isReplay?: boolean, best?: PastRound}} the best on the same settings may be this one
 */
export function record(played) {
  const history = loadHistory();
  const rival = history.bests.find((best) => areAlike(best.terms, played.terms));
  const kept = history.rounds.find(({ id }) => id === played.id);
  if (kept) return { isReplay: kept.isReplay, best: rival };
  const isReplay = [...history.rounds, ...history.bests].some((past) => sameBoard(past, played));
  const round = { ...played, isReplay };
  const best = isReplay || (rival && rival.points >= round.points) ? rival : round;
  const rounds = [round, ...history.rounds].slice(0, MOST_ROUNDS);
  const bests = [...(best ? [best] : []), ...history.bests.filter((other) => other !== rival)];
  withStorage((storage) => storage.setItem(KEY, JSON.stringify({ ...history, rounds, bests })));
  return { isReplay, best };
}

/**
 * @param {PastRound} past which may have no checksum
 * @param {PastRound} played
 */
function sameBoard(past, played) {
  if (past.seed !== played.seed) return false;
  return past.checksum
    ? past.checksum === played.checksum
    : past.terms.rules === played.terms.rules;
}

/**
 * @param {Settings} a
 * @param {Settings} b
 */
function areAlike(a, b) {
  return a.rules === b.rules && a.list === b.list && a.scoring === b.scoring && a.time === b.time;
}

/** @param {any} rounds */
function areRounds(rounds) {
  /** @param {any} round */
  const isRound = (round) =>
    [round?.id, round?.ended, round?.title].every((text) => typeof text === "string") &&
    [round.seed, round.points, round.allWords, round.terms?.time].every(Number.isInteger) &&
    Array.isArray(round.found);
  return Array.isArray(rounds) && rounds.every(isRound);
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {string} why */
function unread(why) {
  return new Error(`your past rounds ${why}; they are left as they are, and new ones are not kept`);
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    throw new Error("this browser's storage is full or switched off, so rounds are not kept");
  }
}
