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

/**
 * `letters` are as on tiles. A rude word is not offered, and comes only to a player who found it.
 * @typedef {Word & {letters: string, isOffered: boolean}} Find
 */

/** @typedef {Find & {isEveryday: boolean}} Answer */

/** @typedef {{value: string, label: string}} Option */
/** @typedef {{rules: string, list: string, scoring: string, safe: boolean}} Choice */
/** @typedef {Choice & {time: number}} Settings */

/**
 * @typedef {object} Menu
 * @property {(Option & {seconds: number, plainQ: string[]})[]} editions `plainQ` has scorings
 * @property {Option[]} lists
 * @property {Option[]} scorings
 * @property {Choice} usual
 * @property {string} language
 * @property {boolean} isLoopback
 * @property {string | null} publicUrl
 */

/**
 * @typedef {object} Person
 * @property {number} number of the seat
 * @property {string} name
 * @property {boolean} isHeld until the host judges the name, others are told a stand-in
 */

/** @typedef {Person & {code: string, token: string, plays: boolean}} Seat */

/**
 * @typedef {object} Score
 * @property {number} points
 * @property {boolean} isWinner
 * @property {string[]} scored
 * @property {string[]} shared
 * @property {number} unshown how many more they found, which are not offered
 */

/** @typedef {Person & Score} Standing */

/** @typedef {Person & {points: (number | null)[]}} ScoreRow by round; null for one they missed */
/** @typedef {{id: string, code: string, title: string, rows: ScoreRow[]}} ScoreTable */

/**
 * @typedef {object} Origin
 * @property {number} seed
 * @property {string} checksum tells the board from another of the same seed
 * @property {string[][]} rows
 * @property {string[][]} bonuses
 * @property {number} allWords of those that are offered
 */

/**
 * @typedef {object} Reveal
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
 * @property {number} heardAt the page's own time, from which `secondsLeft` counts
 * @property {Origin | null} origin of a solo round
 * @property {Find[]} found
 * @property {string[]} struck those of `found` that another player found too
 * @property {number} [allWords] as a history of version 1 has it
 * @property {Reveal | null} reveal
 */

/** @typedef {Person & {isHere: boolean, isVacant: boolean, words: number, total: number}} Player */

/**
 * @typedef {object} Roster
 * @property {Person | null} host
 * @property {Player[]} players
 * @property {boolean} isLocked
 * @property {Person[]} held
 * @property {Settings} terms of the next round
 * @property {boolean} hints
 * @property {number} removed how many are kept out
 */

/** @typedef {Find & {verdict: string, isAccepted: boolean}} Ruling */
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
