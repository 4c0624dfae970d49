// What the server sends. views.py, solve_page.py and watch_page.py write these.
// Squares are numbered row after row, and a path is a list of those numbers.

/**
 * @typedef {object} Square
 * @property {string} tile as it is spelled in a word; empty at a hole
 * @property {string} face as a die shows it
 * @property {string} [bonus]
 * @property {number} [value]
 * @property {number[]} [touching]
 */

/** @typedef {{columns: number, squares: Square[]}} Board */
/** @typedef {{word: string, points: number, path: number[]}} Word */

/** @typedef {{value: string, label: string}} Option */
/** @typedef {{rules: string, list: string, scoring: string, safe: boolean}} Choice */
/** @typedef {Choice & {time: number}} Settings */

/**
 * @typedef {object} Menu
 * @property {(Option & {seconds: number})[]} editions
 * @property {Option[]} lists
 * @property {Option[]} scorings
 * @property {Choice} usual
 * @property {boolean} isLoopback
 * @property {string | null} publicUrl
 */

/** @typedef {{code: string, token: string, name: string, plays: boolean}} Seat */

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} place in order of arrival
 * @property {number} points
 * @property {number} total
 * @property {Word[]} scored
 * @property {Word[]} shared
 */

/**
 * @typedef {object} Reveal
 * @property {number} seed
 * @property {number} allWords
 * @property {number} allPoints
 * @property {Standing[]} standings
 * @property {string[]} winners
 * @property {Word[]} everyday missed by all
 * @property {Word[]} rare missed by all
 */

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {number} number
 * @property {Settings} terms
 * @property {string} title
 * @property {boolean} hints
 * @property {number} minLength
 * @property {Board} board
 * @property {number | null} secondsLeft
 * @property {Word[]} found
 * @property {number} points
 * @property {Reveal | null} reveal
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} place in order of arrival
 * @property {boolean} isHere
 * @property {number} words
 * @property {number} total
 */

/** @typedef {{host: string | null, players: Player[]}} Roster */

/** @typedef {Word & {verdict: string, isAccepted: boolean, total: number}} Ruling */
/** @typedef {{counts: [number, number][], starts: [string, number][]}} Hint */

/** @typedef {{board: Board, words: Word[], points: number, notes: string[]}} Solution */

/**
 * @typedef {object} Frame
 * @property {"start" | "extend" | "word" | "repeat" | "prune" | "used" | "back" | "done"} kind
 * @property {string} prefix what `path` spells
 * @property {number[]} path
 * @property {number | null} square the one that was tried, or left
 */

/** @typedef {{prefix: string, letter: string, parent: number | null, isWord: boolean}} TrieNode */
/** @typedef {{board: Board, trie: TrieNode[], frames: Frame[], notes: string[]}} WatchedSearch */

export {};
