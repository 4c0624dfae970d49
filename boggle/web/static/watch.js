// Watch: the handout's search, one decision at a time. The server sends all of them at once.

/** @import { Frame, WatchedSearch } from "./lib/types.js" */

import { ask, fetchMenu, linkTo, notices, showNotes } from "./lib/api.js";
import { BoardView } from "./lib/board.js";
import { byId, figure, html, input, onAction, part, reasonOf } from "./lib/dom.js";
import { narration, tally } from "./lib/narration.js";
import { PlainQSwitch } from "./lib/plain-q.js";
import { shareBox } from "./lib/share.js";
import { TrieView } from "./lib/trie.js";
import { Turns } from "./lib/turns.js";

const menu = await fetchMenu();
const view = new BoardView(part("board"));
const trie = new TrieView(part("trie"));
const share = shareBox("Link to this step");
const text = byId("text", HTMLTextAreaElement);
const vocabulary = byId("vocabulary", HTMLTextAreaElement);
const plainQ = new PlainQSwitch(menu);
const turns = new Turns();
const position = input("position");
const speed = input("speed");

/** @type {Frame[]} */
let frames = [];
let query = new URLSearchParams(); // of the search that is shown
/** @type {number | null} */
let timer = null;
let addressTimer = 0;
let isSwitchTabbedTo = false;

/** @param {number} wanted */
function goTo(wanted) {
  const index = Math.max(0, Math.min(wanted, frames.length - 1));
  const frame = frames[index];
  const past = frames.slice(0, index + 1);
  const found = foundIn(past);
  const face = frame.square === null ? "" : view.board.squares[frame.square].face;
  const [title, reason] = narration(frame, view.board);
  const tone = frame.lost.length > 0 ? "prune" : frame.kind;
  view.showPath(frame.path, frame.kind === "word" ? "good" : "plain");
  view.mark(frame.square, frame.kind);
  trie.show(frame.prefix, new Set(found), frame.kind === "prune" ? face : "");
  part("narration").replaceChildren(html("b", { "data-tone": tone }, title), " ", reason);
  showFound(found);
  part("counts").textContent = tally(past);
  part("place").textContent = `Step ${figure(index)} of ${figure(frames.length - 1)}`;
  position.valueAsNumber = index;
  query.set("step", `${index}`);
  share.setLink(linkTo(menu, `/watch?${query}`));
  for (const line of part("program").querySelectorAll("li")) {
    line.setAttribute("aria-current", `${line.dataset.kinds?.includes(frame.kind) ?? false}`);
  }
  if (frame.kind === "done") pause();
}

/** @param {Frame[]} past */
const foundIn = (past) => past.filter(({ kind }) => kind === "word").map(({ prefix }) => prefix);

/** @param {string} word */
const chip = (word) => html("li", { class: "word" }, word);

/**
 * Words that are shown already stay as they are, so only a new one is animated.
 * @param {string[]} found
 */
function showFound(found) {
  const list = part("found");
  while (list.childElementCount > found.length) list.lastChild?.remove();
  list.append(...found.slice(list.childElementCount).map(chip));
  list.scrollTop = list.scrollHeight;
  part("found-count").textContent = figure(found.length);
}

/** @param {number} index */
function stopAt(index) {
  goTo(index);
  pause();
}

/** @param {number} steps */
const move = (steps) => stopAt(position.valueAsNumber + steps);

function play() {
  if (timer !== null) clearInterval(timer);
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
  // Browsers allow only so many changes of address a second, so a held key makes just one.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `?${query}`), 200);
}

const playOrPause = () => (timer === null ? play() : pause());
const stepsASecond = () => 2 ** speed.valueAsNumber;

function changeSpeed() {
  part("pace").textContent = `Speed ×${stepsASecond()}`;
  if (timer !== null) play();
}

/** @type {Record<string, (() => void) | undefined>} a clicker sends Page Down and Page Up */
const KEYS = {
  PageDown: () => move(1),
  PageUp: () => move(-1),
  ArrowRight: () => move(1),
  ArrowLeft: () => move(-1),
  " ": playOrPause,
};

/**
 * These keys go to no other control, unless it cannot do without them. Enter presses a button,
 * and Up and Down move a slider.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const action = KEYS[event.key];
  if (!action || frames.length === 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.target instanceof HTMLTextAreaElement && !event.key.startsWith("Page")) return;
  if (event.target === plainQ.element && event.key === " " && isSwitchTabbedTo) return;
  event.preventDefault(); // on the way up too, when Firefox would press a button
  const isHeldSpace = event.repeat && event.key === " ";
  if (event.type === "keydown" && !isHeldSpace) action();
}

/** @param {number} step */
async function load(step) {
  const question = { board: text.value, words: vocabulary.value, plainQ: plainQ.isChosen };
  const isLatest = turns.next();
  try {
    /** @type {WatchedSearch} */
    const search = await ask("watch", question);
    if (!isLatest()) return;
    frames = search.frames;
    query = new URLSearchParams({ board: question.board, words: question.words });
    if (question.plainQ) query.set("plain-q", "1");
    position.max = `${frames.length - 1}`;
    part("lecture").hidden = false;
    part("found").replaceChildren();
    part("room-for-found").replaceChildren(...foundIn(frames).map(chip));
    part("board-notes").replaceChildren(...notices(search.notes));
    showNotes([]);
    view.draw(search.board);
    trie.draw(search.trie);
    stopAt(step);
    part("trie").focus({ preventScroll: true });
    window.scrollTo(0, 0);
  } catch (error) {
    if (isLatest()) showNotes([reasonOf(error)], "error");
  }
}

part("link").append(share.element);
onAction("rewind", () => stopAt(0));
onAction("back", () => move(-1));
onAction("step", () => move(1));
onAction("run", playOrPause);
onAction("question", () => load(0), { mayOverlap: true });
onAction("own-board", () => {
  part("question").scrollIntoView();
  text.focus();
});
plainQ.element.addEventListener("change", () => load(0));
position.addEventListener("input", () => move(0));
speed.addEventListener("input", changeSpeed);
plainQ.element.addEventListener("focus", () => {
  isSwitchTabbedTo = plainQ.element.matches(":focus-visible");
});
document.addEventListener("keydown", onKey);
document.addEventListener("keyup", onKey);

const link = new URLSearchParams(location.search);
text.value = link.get("board") ?? text.value;
vocabulary.value = link.get("words") ?? vocabulary.value;
plainQ.isChosen = link.get("plain-q") === "1";
plainQ.show(menu.usual);
changeSpeed();
await load(Math.trunc(Number(link.get("step"))) || 0);
