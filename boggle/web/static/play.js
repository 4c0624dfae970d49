// Play: one player, in a room that nobody else can join.

/** @import { PastRound } from "./lib/history.js" */
/** @import { Reveal, Round, Seat } from "./lib/types.js" */

import { ask, fetchMenu, linkTo } from "./lib/api.js";
import { drawPoster } from "./lib/board.js";
import { stopClock } from "./lib/clock.js";
import { isConfirmed } from "./lib/confirm.js";
import { Connection } from "./lib/connection.js";
import { attempt, counted, figure, html, onAction, part } from "./lib/dom.js";
import { reasonOf, sentence, showProblem, showSection } from "./lib/dom.js";
import { EntryQueue } from "./lib/entries.js";
import { record } from "./lib/history.js";
import { dayOf, HistoryList } from "./lib/history-list.js";
import { foundAndMissed, RevealScreen } from "./lib/reveal.js";
import { RoundScreen } from "./lib/round.js";
import { forgetSeat, savedSeat, saveSeat } from "./lib/seats.js";
import { asQuery, SettingsForm, wholeNumber } from "./lib/settings.js";
import { shareBox } from "./lib/share.js";
import { Refusal } from "./lib/socket.js";
import { showStatusOf } from "./lib/status.js";
import { recall, remember } from "./lib/store.js";

const menu = await fetchMenu();
const form = new SettingsForm(menu);
const connection = new Connection("solo");
const entries = new EntryQueue(connection);
const roundScreen = new RoundScreen(connection, entries, "End this round?");
const revealScreen = new RevealScreen(menu.language);
const historyList = new HistoryList({ Results: reopen, Replay: replay });

/** @type {{seed?: number, checksum?: string, allWords?: number}} from a link, or from the history */
let wantedBoard = {};
let finishedId = ""; // of the last round that ended; a reconnection sends it again
let isUnfinished = false;

// Before a round

function showSetup() {
  stopClock();
  showSection("setup");
  const { seed } = wantedBoard;
  part("setup-title").textContent = seed === undefined ? "New round" : `Board ${seed}`;
  part("return").hidden = savedSeat("solo") === null;
  historyList.show();
}

async function start() {
  const question = "Start a new round? The one that you left will not be in your history.";
  if (savedSeat("solo") && !(await isConfirmed(question, "Start"))) return;
  if (wantedBoard.seed === undefined) {
    remember("localStorage", "terms", { usual: menu.usual, terms: form.settings });
  }
  if (connection.seat === null) await connection.enter({ type: "open", solo: true, name: "You" });
  try {
    await connection.ask({ type: "start", ...form.settings, ...wantedBoard, hints: true });
  } catch (error) {
    if (error instanceof Refusal && !error.mayRetry) {
      wantedBoard = {};
      showSetup();
    }
    throw error;
  }
}

/** @param {URLSearchParams} query */
function followLink(query) {
  form.fillFromLink(query);
  wantedBoard = { seed: wholeNumber(query, "seed"), checksum: query.get("checksum") ?? undefined };
}

/** @param {PastRound} round */
function replay({ terms, seed, checksum, allWords }) {
  form.fillOrRefuse(terms);
  wantedBoard = checksum ? { seed, checksum } : { seed, allWords };
  showSetup();
  part("setup-title").focus();
}

/** The last settings chosen here, unless the server has been started with other options since. */
function restoreTerms() {
  const last = recall("localStorage", "terms");
  if (JSON.stringify(last?.usual) === JSON.stringify(menu.usual)) form.fill(last.terms ?? {});
}

// A round

/** @param {Round | null} round */
function onRound(round) {
  if (round === null) return showSetup();
  if (round.id === finishedId || connection.seat === null) return;
  form.fill(round.terms);
  wantedBoard = {};
  history.replaceState(null, "", "/play"); // so that a reload goes on with the round
  isUnfinished = round.reveal === null;
  if (round.reveal === null) {
    saveSeat("solo", connection.seat);
    roundScreen.show(round);
  } else {
    finishedId = round.id;
    forgetSeat(connection.seat);
    showResults(round, round.reveal, keep(round, round.reveal));
  }
}

/** @param {Seat | null} seat */
function resume(seat) {
  if (seat === null) return showSetup();
  isUnfinished = savedSeat("solo")?.token === seat.token;
  connection.resume(seat);
}

// After a round

/**
 * @param {Round} round
 * @param {Reveal} reveal
 * @param {HTMLElement[]} remarks
 */
function showResults(round, reveal, remarks) {
  const { found, missed } = foundAndMissed(round, reveal);
  const words = `${figure(found.length)} of ${counted(reveal.answers.length, "word")}`;
  const progress = { max: `${reveal.answers.length}`, value: `${found.length}` };
  const route = `/play?seed=${reveal.seed}&${asQuery(round.terms)}&checksum=${reveal.checksum}`;
  const share = shareBox("Link to this board", linkTo(menu, route)).element;
  revealScreen.draw(round, {
    headline: counted(round.points, "point"),
    summary: [
      ...remarks,
      html("progress", { ...progress, "aria-label": "Words found" }),
      html("p", {}, `You found ${words}. The board held ${counted(reveal.allPoints, "point")}.`),
    ],
    missed,
    own: [...revealScreen.card("Your words", found), ...revealScreen.longerCard(found, missed)],
    lists: [
      ...revealScreen.missedCards(missed, "you missed"),
      html("div", { class: "card" }, html("h2", {}, "Challenge someone on this board"), share),
    ],
  });
  revealScreen.show();
}

/**
 * Put a round in the history.
 * @param {Round} round
 * @param {Reveal} reveal
 * @returns {HTMLElement[]} how it compares with the best
 */
function keep({ id, terms, title, points, found }, { seed, checksum, answers }) {
  const ended = new Date().toISOString();
  const words = found.map(({ word, spellings }) => spellings?.[0] ?? word);
  const past = { id, ended, seed, terms, title, points, found: words, allWords: answers.length };
  try {
    const { isReplay, best } = record({ ...past, checksum });
    if (isReplay) return [quiet("A replay, so it does not count as a best.")];
    if (!best?.points) return [];
    if (best.id === id) return [html("p", { class: "badge" }, "★ Your best yet")];
    return [quiet(`Your best is ${counted(best.points, "point")}.`)];
  } catch (error) {
    return [html("p", { class: "notice" }, sentence(reasonOf(error)))];
  }
}

/** @param {PastRound} past */
async function reopen(past) {
  const { terms, seed, checksum, allWords, found, points } = past;
  const question = { ...terms, seed, checksum, allWords, found, points };
  const round = await ask("results", question).catch((error) => {
    throw new Error(`${sentence(reasonOf(error))} You found: ${found.join(", ") || "no words"}`);
  });
  const replayed = past.isReplay ? ", as a replay" : "";
  showResults(round, round.reveal, [quiet(`${past.title}, played ${dayOf(past)}${replayed}.`)]);
}

/** @param {string} text */
const quiet = (text) => html("p", { class: "quiet" }, text);

/** @param {string} heading the one to go to */
function leaveResults(heading) {
  entries.leave();
  showSetup();
  part(heading).focus();
}

drawPoster(part("poster"), "T P E N L I Y S W A R D Qu O G E", [1, 4, 9, 6]);
showStatusOf(connection, entries, showSetup);
// A room that closed after its round had ended is no loss.
connection.listen({ onRound, onDismissed: () => isUnfinished || showProblem("") });
onAction("terms", start);
onAction("again", start);
onAction("return", () => resume(savedSeat("solo")));
onAction("options", () => leaveResults("setup-title"));
onAction("to-history", () => leaveResults("past-title"));
part("terms").addEventListener("change", ({ target }) => {
  if (target !== part("time")) wantedBoard = { seed: wantedBoard.seed }; // it may be another now
});

if (location.search) {
  await attempt(() => followLink(new URLSearchParams(location.search)));
  showSetup();
} else {
  restoreTerms();
  resume(connection.formerSeat);
}
