// Solve: any board, and its words.

/** @import { Solution, Word } from "./lib/types.js" */

import { ask, fetchMenu, showNotes } from "./lib/api.js";
import { BoardView } from "./lib/board.js";
import { attempt, byId, counted, figure, onAction, part, reasonOf } from "./lib/dom.js";
import { asQuery, fromQuery, SettingsForm } from "./lib/settings.js";
import { Explorer } from "./lib/words.js";

const EXAMPLE = "pers\nlatg\nsine\nters";
const LONGEST_LINK = 4000; // characters; a server refuses a very long address

/** @type {Record<string, (a: Word, b: Word) => number>} */
const ORDERS = {
  points: (a, b) => b.points - a.points || b.word.length - a.word.length,
  longest: (a, b) => b.word.length - a.word.length,
  shortest: (a, b) => a.word.length - b.word.length,
  alphabet: () => 0, // as the server sends them
};

const form = new SettingsForm(await fetchMenu());
const view = new BoardView(part("board"));
const explorer = new Explorer(view, part("caption"));
const text = byId("text", HTMLTextAreaElement);
const size = byId("size", HTMLInputElement);
const plainQ = byId("plain-q", HTMLInputElement);
const filter = byId("filter", HTMLInputElement);
const order = byId("order", HTMLSelectElement);

/** @type {Word[]} */
let words = [];
let latest = 0; // only the answer to the latest question is shown

async function solve() {
  const number = ++latest;
  const question = { ...form.choice, board: text.value, size: size.value, plainQ: plainQ.checked };
  keepInAddress();
  try {
    const solution = await ask("solve", question);
    if (number === latest) show(solution);
  } catch (error) {
    if (number !== latest) return;
    part("solution").hidden = true;
    showNotes([reasonOf(error)], "error");
  }
}

function keepInAddress() {
  const query = asQuery(form.choice);
  query.set("board", text.value);
  if (size.value) query.set("size", size.value);
  if (plainQ.checked) query.set("plain-q", "1");
  history.replaceState(null, "", `${query}`.length < LONGEST_LINK ? `?${query}` : "/solve");
}

/** @param {Solution} solution */
function show(solution) {
  words = solution.words;
  const totals = `${counted(words.length, "word")}, ${counted(solution.points, "point")}`;
  showNotes(solution.notes);
  view.draw(solution.board);
  explorer.clear();
  showWords();
  part("solution").hidden = false;
  part("totals").textContent = totals;
  part("totals").focus({ preventScroll: true });
  part(solution.notes.length > 0 ? "notes" : "solution").scrollIntoView();
}

function showWords() {
  const pattern = patternOf(filter.value);
  const shown = words.filter(({ word }) => pattern.test(word)).sort(ORDERS[order.value]);
  const isAll = shown.length === words.length;
  part("shown").textContent = isAll ? "" : `${figure(shown.length)} of them match.`;
  part("words").replaceChildren(explorer.list(shown, { first: 150 }));
}

/**
 * Plain letters may be anywhere in a word. With `*` or `?`, the pattern is the whole word.
 * @param {string} typed
 */
function patternOf(typed) {
  const plain = typed.trim().normalize();
  const escaped = plain.replace(/[\\^$.+()[\]{}|]/g, "\\$&");
  const source = escaped.replaceAll("?", ".").replace(/\*+/g, ".*");
  return new RegExp(/[*?]/.test(plain) ? `^${source}$` : source, "iu");
}

/** @param {URLSearchParams} query */
async function followLink(query) {
  text.value = query.get("board") ?? "";
  size.value = query.get("size") ?? "";
  plainQ.checked = query.get("plain-q") === "1";
  const missing = form.fill(fromQuery(query));
  if (missing.length > 0) throw new Error(`this server has no ${missing.join(" and no ")}`);
  if (text.value) await solve();
}

part("time-field").hidden = true;
byId("more", HTMLDetailsElement).open = matchMedia("(min-width: 48em)").matches;
onAction("question", solve);
onAction("example", () => {
  text.value = EXAMPLE;
  size.value = "";
  return solve();
});
filter.addEventListener("input", showWords);
order.addEventListener("change", showWords);
await attempt(() => followLink(new URLSearchParams(location.search)));
