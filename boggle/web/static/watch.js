// Watch: the handout's search, one decision at a time. The server sends all of them at once.

/** @import { Frame, WatchedSearch } from "./lib/types.js" */

import { ask, showNotes } from "./lib/api.js";
import { BoardView } from "./lib/board.js";
import { byId, counted, figure, html, onAction, part, reasonOf } from "./lib/dom.js";
import { TrieView } from "./lib/trie.js";

const view = new BoardView(part("board"));
const trie = new TrieView(part("trie"));
const text = byId("text", HTMLTextAreaElement);
const vocabulary = byId("vocabulary", HTMLTextAreaElement);
const plainQ = byId("plain-q", HTMLInputElement);
const position = byId("position", HTMLInputElement);
const speed = byId("speed", HTMLInputElement);

/** @type {Frame[]} */
let frames = [];
/** @type {number | null} */
let timer = null;

/**
 * A title, and the reason for it.
 * @param {Frame} frame
 * @param {string} face of the frame's square
 * @returns {[string, string]}
 */
function narration({ kind, path }, face) {
  const spelled = path.map((square) => view.board.squares[square].face).join("");
  switch (kind) {
    case "start":
      return ["Start", "Try each square in turn, from the trie's root. A ring marks a word."];
    case "extend":
      return ["Extend", `Some word starts with ${spelled}, so go on.`];
    case "word":
      return ["Word", `${spelled} is in the list. Keep it, and look for longer words.`];
    case "repeat":
      return ["Again", `${spelled} has been found already, by another path.`];
    case "prune":
      return ["Prune", `No word starts with ${spelled}${face}, so go no further.`];
    case "used":
      return ["Skip", `${face} is on the path already, and a die is used only once.`];
    case "back":
      return [
        "Backtrack",
        `Nothing is left to try from ${face}. Back to ${spelled || "the root"}.`,
      ];
    case "done":
      return ["Done", "Every path that could spell a word has been tried."];
  }
}

/** @param {number} wanted */
function goTo(wanted) {
  const index = Math.max(0, Math.min(wanted, frames.length - 1));
  const frame = frames[index];
  const past = frames.slice(0, index + 1);
  const found = past.filter(({ kind }) => kind === "word").map(({ prefix }) => prefix);
  const face = frame.square === null ? "" : view.board.squares[frame.square].face;
  const [title, reason] = narration(frame, face);
  view.showPath(frame.path, frame.kind === "word" ? "good" : "plain");
  view.mark(frame.square, frame.kind);
  trie.show(frame.prefix, new Set(found), frame.kind === "prune" ? face : "");
  part("narration").replaceChildren(html("b", { class: frame.kind }, title), " ", reason);
  part("found").replaceChildren(...found.map((word) => html("li", { class: "word" }, word)));
  part("counts").textContent = tally(past);
  part("place").textContent = `Step ${figure(index)} of ${figure(frames.length - 1)}`;
  position.valueAsNumber = index;
  for (const line of part("program").querySelectorAll("li")) {
    line.setAttribute("aria-current", `${line.dataset.kinds?.includes(frame.kind) ?? false}`);
  }
  if (frame.kind === "done") pause();
}

/** @param {Frame[]} past */
function tally(past) {
  /** @param {string[]} kinds */
  const count = (...kinds) => past.filter(({ kind }) => kinds.includes(kind)).length;
  const followed = counted(count("extend", "word", "repeat"), "path");
  return `${followed} followed, ${figure(count("prune"))} pruned, ${counted(count("back"), "backtrack")}`;
}

/** @param {number} index */
function stopAt(index) {
  pause();
  goTo(index);
}

function play() {
  pause();
  if (position.valueAsNumber === frames.length - 1) goTo(0);
  timer = setInterval(() => goTo(position.valueAsNumber + 1), 1000 / stepsASecond());
  part("run").textContent = "Pause";
  // Any faster, and a screen reader would fall ever further behind.
  part("narration").setAttribute("aria-live", stepsASecond() < 1 ? "polite" : "off");
}

function pause() {
  if (timer !== null) clearInterval(timer);
  timer = null;
  part("run").textContent = "Play";
  part("narration").setAttribute("aria-live", "polite");
}

const playOrPause = () => (timer === null ? play() : pause());
const stepsASecond = () => 2 ** speed.valueAsNumber;

function changeSpeed() {
  part("pace").textContent = `Speed ×${stepsASecond()}`;
  if (timer !== null) play();
}

/**
 * Page Up and Page Down are what a lecturer's clicker sends.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  const isModified = event.altKey || event.ctrlKey || event.metaKey;
  if (frames.length === 0 || isModified || target.closest("input, textarea")) return;
  if (["ArrowRight", "PageDown"].includes(event.key)) stopAt(position.valueAsNumber + 1);
  else if (["ArrowLeft", "PageUp"].includes(event.key)) stopAt(position.valueAsNumber - 1);
  else if (event.key === " " && !target.closest("button")) playOrPause();
  else return;
  event.preventDefault();
}

async function load() {
  pause();
  try {
    const question = { board: text.value, words: vocabulary.value, plainQ: plainQ.checked };
    /** @type {WatchedSearch} */
    const search = await ask("watch", question);
    frames = search.frames;
    position.max = `${frames.length - 1}`;
    part("lecture").hidden = false;
    view.draw(search.board);
    trie.draw(search.trie);
    showNotes(search.notes);
    goTo(0);
    if (search.notes.length === 0) window.scrollTo(0, 0);
  } catch (error) {
    showNotes([reasonOf(error)], "error");
  }
  part("notes").firstElementChild?.scrollIntoView({ block: "nearest" });
}

onAction("rewind", () => stopAt(0));
onAction("back", () => stopAt(position.valueAsNumber - 1));
onAction("step", () => stopAt(position.valueAsNumber + 1));
onAction("run", playOrPause);
onAction("question", () => {
  const query = new URLSearchParams({ board: text.value, words: vocabulary.value });
  if (plainQ.checked) query.set("plain-q", "1");
  history.replaceState(null, "", `?${query}`);
  return load();
});
position.addEventListener("input", () => stopAt(position.valueAsNumber));
speed.addEventListener("input", changeSpeed);
document.addEventListener("keydown", onKey);

const query = new URLSearchParams(location.search);
text.value = query.get("board") ?? text.value;
vocabulary.value = query.get("words") ?? vocabulary.value;
plainQ.checked = query.get("plain-q") === "1";
changeSpeed();
await load();
