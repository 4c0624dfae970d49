// A match's scores as a table, to read, to print and to download.

/** @import { KeptTable } from "./scores.js" */

import { asCsv } from "./csv.js";
import { counted, dayOf, figure, html, onAction, part } from "./dom.js";
import { ranked, roundsIn, totalOf } from "./scores.js";

const MOST_COLUMNS = 10; // of rounds, so that a page holds them; the earliest are then added up

export class ScoresScreen {
  /** @type {KeptTable | undefined} */
  table;
  #drawn = "";

  constructor() {
    onAction("print", () => window.print());
    onAction("download", () => this.table && download(this.table));
  }

  /**
   * The table is drawn even while another screen is shown, since it is what the page prints.
   * @param {KeptTable | undefined} table
   */
  draw(table) {
    this.table = table;
    if (JSON.stringify(table ?? null) === this.#drawn) return;
    this.#drawn = JSON.stringify(table ?? null);
    part("scores-title").textContent = table ? `Scores of room ${table.code}` : "No such scores";
    part("scores-about").textContent = table ? about(table) : "This browser does not have them.";
    for (const id of ["download", "print", "table-box"]) part(id).hidden = !table;
    part("score-table").replaceChildren(...(table ? partsOf(table) : []));
    part("score-table").style.setProperty("--rows", `${table?.rows.length}`);
  }
}

/** @param {KeptTable} table */
export function about(table) {
  const time = new Date(table.ended).toLocaleTimeString(undefined, { timeStyle: "short" });
  return `${dayOf(table.ended)}, ${time} · ${counted(roundsIn(table), "round")} · ${table.title}`;
}

/** @param {KeptTable} table */
function partsOf(table) {
  const first = Math.max(1, roundsIn(table) - MOST_COLUMNS + 1); // rounds in the first column
  const later = Array.from(
    { length: roundsIn(table) - first },
    (_, at) => `Round ${first + at + 1}`,
  );
  const titles = ["Rank", "Name", "Total", first > 1 ? `Rounds 1–${first}` : "Round 1", ...later];
  const rows = ranked(table).map(({ rank, name, total, points }) => {
    const earliest = first > 1 ? totalOf(points.slice(0, first)) : points[0];
    const figures = [total, earliest, ...points.slice(first)];
    return html(
      "tr",
      {},
      html("td", {}, `${rank}`),
      html("th", { scope: "row" }, html("bdi", {}, name)),
      ...figures.map((each) => html("td", {}, each === null ? "–" : figure(each))),
    );
  });
  const head = html("tr", {}, ...titles.map((title) => html("th", { scope: "col" }, title)));
  return [html("thead", {}, head), html("tbody", {}, ...rows)];
}

/**
 * The name is the first column, so that its quotes hold where a spreadsheet splits at semicolons.
 * @param {KeptTable} table
 */
function download(table) {
  const rounds = Array.from({ length: roundsIn(table) }, (_, at) => `Round ${at + 1}`);
  const rows = ranked(table).map(({ name, rank, total, points }) => [name, rank, total, ...points]);
  const text = asCsv([["Name", "Rank", "Total", ...rounds], ...rows]);
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  const day = new Date(table.ended).toLocaleDateString("sv"); // which is year-month-day
  html("a", { href, download: `boggle-${day}-${table.code}.csv` }).click();
}
