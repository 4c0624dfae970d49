// Past rounds and bests, kept in the browser. docs/web.md gives the format.

/** @import { Origin, Round, Settings } from "./types.js" */

import { Archive } from "./archive.js";
import { pointsOf, spelled } from "./words.js";

const MOST_ROUNDS = 1000;

/**
 * @typedef {object} PastRound
 * @property {string} id
 * @property {string} ended in ISO 8601
 * @property {number} seed
 * @property {Settings} terms
 * @property {string} title
 * @property {number} points
 * @property {string[]} found each as it was shown
 * @property {number} allWords
 * @property {string} [checksum] of its board
 * @property {string[][]} [rows] a round of version 1 has only its seed
 * @property {string[][]} [bonuses]
 * @property {boolean} [isReplay]
 */

/**
 * `rounds` has the latest first. `bests` has one for each choice of settings, and outlasts it.
 * @type {Archive<{rounds: PastRound[], bests: PastRound[]}>}
 */
export const roundArchive = new Archive({
  key: "boggle.history",
  name: "rounds",
  version: 2,
  empty: { rounds: [], bests: [] },
  isValid: ({ rounds, bests }) => areRounds(rounds) && areRounds(bests),
});

/**
 * A round as the history would have it, if it ended now.
 * @param {Round} round
 * @param {Origin} origin
 * @returns {PastRound}
 */
export function asPast({ id, terms, title, found }, origin) {
  return {
    id,
    ended: new Date().toISOString(),
    terms,
    title,
    points: pointsOf(found),
    found: found.map(spelled),
    ...origin,
    allWords: origin.allWords + found.filter(({ isOffered }) => !isOffered).length,
  };
}

/**
 * Keep a round once, with the most words that it is known to have. One on a board that has been
 * played before is a replay: its answers were shown then, so it cannot be a best.
 * @param {PastRound} played
 */
export function record(played) {
  const history = roundArchive.load();
  const known = [...history.rounds, ...history.bests];
  const kept = known.find(({ id }) => id === played.id);
  if (kept && kept.found.length >= played.found.length) return;
  const isReplay = kept ? kept.isReplay : known.some((past) => sameBoard(past, played));
  const round = { ...played, isReplay };
  const rounds = [round, ...history.rounds.filter(({ id }) => id !== round.id)];
  const rival = history.bests.find((best) => areAlike(best.terms, round.terms));
  const isBest = !isReplay && round.points > (rival?.points ?? 0);
  const bests = isBest ? [round, ...history.bests.filter((best) => best !== rival)] : history.bests;
  roundArchive.save({ ...history, rounds: rounds.slice(0, MOST_ROUNDS), bests });
}

/**
 * @param {string} id
 * @returns {{past?: PastRound, best?: PastRound}} the round, and the best on its settings
 */
export function lookUp(id) {
  const { rounds, bests } = roundArchive.load();
  const past = [...rounds, ...bests].find((round) => round.id === id);
  return { past, best: past && bests.find((best) => areAlike(best.terms, past.terms)) };
}

/**
 * What tells the server a past round's board.
 * @param {PastRound} past
 */
export function boardOf({ seed, rows, bonuses, checksum, allWords }) {
  if (rows) return { seed, rows, bonuses };
  return checksum ? { seed, checksum } : { seed, allWords };
}

/**
 * @param {PastRound} past which may have no checksum
 * @param {PastRound} played
 */
function sameBoard(past, played) {
  if (past.checksum) return past.checksum === played.checksum;
  return past.seed === played.seed && past.terms.rules === played.terms.rules;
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
