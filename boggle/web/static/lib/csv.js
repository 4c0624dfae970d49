// A table as a CSV file, in which text stays text when a spreadsheet opens it.

const MONTH =
  "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|" +
  "(nov|dec)(ember)?";

// A spreadsheet would take these for a formula, a number, a truth value or a date.
const NOT_PLAIN_TEXT = new RegExp(`^(\\P{L}|(true|false)$|(${MONTH})\\P{L}*\\d)`, "iu");

/** @param {(string | number | null)[][]} rows */
export function asCsv(rows) {
  const lines = rows.map((row) => `${row.map(cell).join(",")}\r\n`);
  return `\uFEFF${lines.join("")}`; // without the mark, Excel does not read it as UTF-8
}

/** @param {string | number | null} value */
function cell(value) {
  if (typeof value !== "string") return value ?? "";
  return `"${NOT_PLAIN_TEXT.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}
