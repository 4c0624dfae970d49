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

/**
 * @typedef {object} Word
 * @property {string} word
 * @property {string[]} [spellings] to show in its place
 * @property {number} points
 * @property {number[]} path
 */

/** @typedef {Word & {letters: string, isEveryday: boolean}} Answer `letters` are as on tiles */

/** @typedef {{value: string, label: string}} Option */
/** @typedef {{rules: string, list: string, scoring: string, safe: boolean}} Choice */
/** @typedef {Choice & {time: number}} Settings */

/**
 * @typedef {object} Menu
 * @property {(Option & {seconds: number})[]} editions
 * @property {Option[]} lists
 * @property {Option[]} scorings
 * @property {Choice} usual
 * @property {string} language
 * @property {boolean} isLoopback
 * @property {string | null} publicUrl
 */

/** @typedef {{number: number, name: string}} Person the number is the seat's */
/** @typedef {Person & {code: string, token: string, plays: boolean}} Seat */

/**
 * @typedef {object} Score
 * @property {number} points
 * @property {number} total
 * @property {boolean} isWinner
 * @property {string[]} scored
 * @property {string[]} shared
 */

/** @typedef {Person & Score} Standing */

/**
 * @typedef {object} Reveal
 * @property {number} seed
 * @property {string} checksum tells the board from another of the same seed
 * @property {number} allPoints
 * @property {Standing[]} standings
 * @property {Answer[]} answers longest first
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

/** @typedef {Person & {isHere: boolean, words: number, total: number}} Player */

/**
 * @typedef {object} Roster
 * @property {Person | null} host
 * @property {Player[]} players
 * @property {boolean} isLocked
 * @property {boolean} isSafe
 * @property {number} removed how many are kept out
 */

/** @typedef {Word & {verdict: string, isAccepted: boolean}} Ruling */
/** @typedef {{counts: [number, number][], starts: [string, number][]}} Hint */

/** @typedef {{board: Board, words: (Word & {letters: string})[], points: number, notes: string[]}} Solution */

/**
 * @typedef {object} Frame
 * @property {"start" | "extend" | "word" | "repeat" | "prune" | "used" | "back" | "done"} kind
 * @property {string} prefix what `path` spells
 * @property {number[]} path
 * @property {number | null} square the one that was tried, or left
 * @property {string[]} lost the words that are never found, and get no further than this
 */

/** @typedef {{prefix: string, letter: string, parent: number | null, isWord: boolean}} TrieNode */
/** @typedef {{board: Board, trie: TrieNode[], frames: Frame[], notes: string[]}} WatchedSearch */

export {};
