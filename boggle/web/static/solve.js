// Solve: any board, and its words.

/** @import { Solution, Word } from "./lib/types.js" */

import { ask, fetchMenu, showNotes } from "./lib/api.js";
import { BoardView } from "./lib/board.js";
import {
  attempt,
  byId,
  counted,
  figure,
  html,
  input,
  onAction,
  part,
  reasonOf,
} from "./lib/dom.js";
import { PlainQSwitch } from "./lib/plain-q.js";
import { asQuery, SettingsForm, settingsInLink } from "./lib/settings.js";
import { Turns } from "./lib/turns.js";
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

const menu = await fetchMenu();
const form = new SettingsForm(menu);
const view = new BoardView(part("board"));
const explorer = new Explorer(view, part("caption"), menu.language);
const text = byId("text", HTMLTextAreaElement);
const size = input("size");
const plainQ = new PlainQSwitch(menu);
const turns = new Turns();
const filter = input("filter");
const order = byId("order", HTMLSelectElement);

/** @type {Solution["words"]} */
let words = [];
/** @type {string | null} */
let solvedBoard = null;

/** What is shown belongs to the question as it stands, so any change takes it away. */
function withdraw() {
  turns.next();
  plainQ.show(form.choice);
  part("solution").hidden = true;
  showNotes([]);
}

/** @returns {Promise<boolean>} whether a solution is now shown */
async function solve() {
  withdraw();
  const isLatest = turns.current();
  const question = { ...form.choice, board: text.value, size: size.value, plainQ: plainQ.isChosen };
  if (text.value !== solvedBoard) filter.value = "";
  solvedBoard = text.value;
  keepInAddress();
  part("notes").append(html("p", { class: "notice delayed" }, "Solving…"));
  try {
    const solution = await ask("solve", question);
    if (isLatest()) show(solution);
    return isLatest();
  } catch (error) {
    if (isLatest()) showNotes([reasonOf(error)], "error");
    return false;
  }
}

async function solveAndShow() {
  if (!(await solve())) return;
  part("totals").focus({ preventScroll: true });
  part(part("notes").hasChildNodes() ? "notes" : "solution").scrollIntoView();
}

function solveExample() {
  text.value = EXAMPLE;
  size.value = "";
  return solveAndShow();
}

function keepInAddress() {
  const query = asQuery(form.choice);
  query.set("board", text.value);
  if (size.value) query.set("size", size.value);
  if (plainQ.isChosen) query.set("plain-q", "1");
  history.replaceState(null, "", `${query}`.length < LONGEST_LINK ? `?${query}` : "/solve");
}

/** @param {Solution} solution */
function show(solution) {
  words = solution.words;
  const totals = `${counted(words.length, "word")}, ${counted(solution.points, "point")}`;
  showNotes(solution.notes);
  view.draw(solution.board);
  explorer.hasLinks = !form.choice.safe;
  explorer.clear();
  showWords();
  part("solution").hidden = false;
  part("totals").textContent = totals;
}

function showWords() {
  const pattern = patternOf(filter.value);
  /** @param {Solution["words"][0]} word */
  const matches = ({ spellings = [], letters }) =>
    [...spellings, letters].some((each) => pattern.test(each));
  const shown = words.filter(matches).sort(ORDERS[order.value]);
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
  plainQ.isChosen = query.get("plain-q") === "1";
  form.fillOrRefuse(settingsInLink(query));
  withdraw();
  if (text.value) await solveAndShow();
}

part("time-field").hidden = true;
byId("more", HTMLDetailsElement).open = matchMedia("(min-width: 48em)").matches;
onAction("question", solveAndShow, { mayOverlap: true });
onAction("example", solveExample, { mayOverlap: true });
part("question").addEventListener("input", withdraw);
part("more").addEventListener("change", () => text.value && solve());
filter.addEventListener("input", showWords);
order.addEventListener("change", showWords);
await attempt(() => followLink(new URLSearchParams(location.search)));
