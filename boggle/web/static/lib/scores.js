// Rooms' tables of scores, kept in the browser. docs/web.md gives the format.

/** @import { ScoreRow, ScoreTable } from "./types.js" */
/** @typedef {ScoreTable & {ended: string}} KeptTable `ended` is the time of its latest round */

import { Archive } from "./archive.js";

const MOST_TABLES = 200;

/** @type {Archive<{tables: KeptTable[]}>} the latest first */
const archive = new Archive({
  key: "boggle.scores",
  name: "scores",
  version: 1,
  empty: { tables: [] },
  isValid: ({ tables }) => Array.isArray(tables) && tables.every(isTable),
});

export class ScoreBook {
  /** @type {KeptTable[]} if the browser will not keep them, they last as long as the page */
  tables = [];
  /** @type {unknown} why they are not kept, if they are not */
  problem = null;

  load() {
    if (this.problem === null) this.#attempt(() => (this.tables = archive.load().tables));
  }

  /** @param {ScoreTable} table */
  keep(table) {
    this.load(); // another tab may have added one
    const kept = this.tables.find(({ id }) => id === table.id);
    const isSameRound = kept && roundsIn(kept) === roundsIn(table);
    const ended = isSameRound ? kept.ended : new Date().toISOString();
    this.#replace(table.id, table.rows.length > 0 ? [{ ...table, ended }] : []);
  }

  /** @param {string} id */
  delete(id) {
    this.load();
    this.#replace(id, []);
  }

  /**
   * @param {string} id
   * @param {KeptTable[]} tables
   */
  #replace(id, tables) {
    const others = this.tables.filter((table) => table.id !== id);
    this.tables = [...tables, ...others].slice(0, MOST_TABLES);
    if (this.problem === null) this.#attempt(() => archive.save({ tables: this.tables }));
  }

  /** @param {() => unknown} action */
  #attempt(action) {
    try {
      action();
    } catch (error) {
      this.problem = error;
    }
  }
}

/** @param {ScoreTable} table */
export const roundsIn = ({ rows }) => rows[0]?.points.length ?? 0;

/** @param {(number | null)[]} points */
export const totalOf = (points) => points.map(Number).reduce((sum, each) => sum + each, 0);

/**
 * The leader comes first. Players with the same total have the same rank.
 * @param {ScoreTable | null} table
 * @returns {(ScoreRow & {total: number, rank: number})[]}
 */
export function ranked(table) {
  const rows = (table?.rows ?? []).map((row) => ({ ...row, total: totalOf(row.points) }));
  rows.sort((a, b) => b.total - a.total || a.number - b.number);
  return rows.map((row) => ({ ...row, rank: 1 + rows.findIndex((r) => r.total === row.total) }));
}

/** @param {any} table */
function isTable(table) {
  /** @param {any} row */
  const isRow = (row) => typeof row?.name === "string" && Array.isArray(row.points);
  return (
    [table?.id, table?.code, table?.title, table?.ended].every(
      (text) => typeof text === "string",
    ) &&
    Array.isArray(table.rows) &&
    table.rows.every(isRow)
  );
}
