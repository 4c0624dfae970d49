// Play: one player, in a room that nobody else can join.

/** @import { PastRound } from "./lib/history.js" */
/** @import { Reveal, Round, Settings } from "./lib/types.js" */

import { fetchMenu, linkTo } from "./lib/api.js";
import { drawPoster } from "./lib/board.js";
import { asMinutes, stopClock } from "./lib/clock.js";
import { announce, attempt, counted, figure, html, onAction, part } from "./lib/dom.js";
import { reasonOf, sentence, showProblem, showSection } from "./lib/dom.js";
import { loadHistory, record } from "./lib/history.js";
import { Connection } from "./lib/connection.js";
import { RevealScreen } from "./lib/reveal.js";
import { RoundScreen } from "./lib/round.js";
import { recall, remember } from "./lib/store.js";
import { asQuery, fromQuery, SettingsForm, wholeNumber } from "./lib/settings.js";

const RECENT = 5;

const menu = await fetchMenu();
const form = new SettingsForm(menu);
const connection = new Connection("solo", {
  onRound(round) {
    if (round === null) return;
    form.fill(round.terms);
    if (round.reveal === null) roundScreen.show(round);
    else if (round.id !== revealScreen.roundId) showResults(round, round.reveal);
  },
  onDismissed(reason) {
    showSetup();
    showProblem(reason);
  },
});
const roundScreen = new RoundScreen(connection);
const revealScreen = new RevealScreen();

/** @type {number | undefined} the board that a link asked for, until it has been played */
let linkedSeed;

async function start() {
  if (connection.seat === null) await connection.enter({ type: "open", solo: true, name: "You" });
  await connection.ask({ type: "start", ...form.settings, seed: linkedSeed, hints: true });
  remember("localStorage", "terms", { usual: menu.usual, terms: form.settings });
  linkedSeed = undefined;
  history.replaceState(null, "", "/play"); // so that a reload goes on with the round
}

function showSetup() {
  stopClock();
  showSection("setup");
  const title = linkedSeed === undefined ? "New round" : `Board ${linkedSeed}`;
  part("setup-title").textContent = title;
  showHistory(RECENT);
}

/** @param {number} most */
function showHistory(most) {
  try {
    const { rounds, bests } = loadHistory();
    part("history").hidden = rounds.length === 0;
    part("bests").replaceChildren(...bests.map(pastRow));
    part("past").replaceChildren(...rounds.slice(0, most).map(pastRow));
    part("older").hidden = rounds.length <= most;
  } catch (error) {
    part("history-problem").hidden = false;
    part("history-problem").textContent = sentence(reasonOf(error));
  }
}

/** @param {PastRound} round */
function pastRow(round) {
  const day = new Date(round.ended).toLocaleDateString(undefined, { dateStyle: "medium" });
  const time = round.terms.time ? asMinutes(round.terms.time) : "no clock";
  const words = `${figure(round.found.length)} of ${counted(round.allWords, "word")}`;
  const replay = { href: routeTo(round.seed, round.terms), "aria-label": `Replay ${round.seed}` };
  return html(
    "li",
    {},
    html("b", {}, figure(round.points), html("span", { class: "unseen" }, " points")),
    html("span", {}, `${round.title}, ${time}`, html("small", {}, `${words} · ${day}`)),
    html("a", replay, "Replay"),
  );
}

/**
 * @param {number} seed
 * @param {Settings} terms
 */
const routeTo = (seed, terms) => `/play?seed=${seed}&${asQuery(terms)}`;

/**
 * @param {Round} round
 * @param {Reveal} reveal
 */
function showResults(round, reveal) {
  const words = `${figure(round.found.length)} of ${counted(reveal.allWords, "word")}`;
  const progress = { max: `${reveal.allWords}`, value: `${round.found.length}` };
  revealScreen.draw(round, {
    headline: counted(round.points, "point"),
    summary: [
      ...keep(round, reveal),
      html("progress", { ...progress, "aria-label": "Words found" }),
      html("p", {}, `You found ${words}. The board held ${counted(reveal.allPoints, "point")}.`),
    ],
    lists: [
      ...revealScreen.card("Your words", reveal.standings[0].scored),
      ...revealScreen.missedCards(reveal, "you missed"),
      shareCard(linkTo(menu, routeTo(reveal.seed, round.terms))),
    ],
  });
}

/**
 * Put a round in the history.
 * @param {Round} round
 * @param {Reveal} reveal
 * @returns {HTMLElement[]} how it compares with the best
 */
function keep({ id, terms, title, points, found }, { seed, allWords }) {
  const ended = new Date().toISOString();
  const words = found.map(({ word }) => word);
  try {
    const best = record({ id, ended, seed, terms, title, points, found: words, allWords });
    if (best.points === 0) return [];
    if (best.id === id) return [html("p", { class: "badge" }, "★ Your best yet")];
    return [html("p", { class: "quiet" }, `Your best is ${counted(best.points, "point")}.`)];
  } catch (error) {
    return [html("p", { class: "notice" }, sentence(reasonOf(error)))];
  }
}

/** @param {string} link */
function shareCard(link) {
  const box = html("input", { readonly: "", value: link, "aria-label": "Link to this board" });
  const copy = html("button", { type: "button" }, "Copy");
  copy.addEventListener("click", () => {
    box.select();
    // `navigator.clipboard` needs HTTPS, which a local network does not have.
    if (!document.execCommand("copy")) return;
    copy.textContent = "Copied";
    announce("Copied");
  });
  const heading = html("h2", {}, "Challenge someone on this board");
  return html("div", { class: "card" }, heading, html("div", { class: "share" }, box, copy));
}

/** @param {URLSearchParams} query */
function followLink(query) {
  const missing = form.fill(fromQuery(query));
  if (missing.length > 0) throw new Error(`this server has no ${missing.join(" and no ")}`);
  linkedSeed = wholeNumber(query, "seed");
}

/** The last settings chosen here, unless the server has been started with other options since. */
function restoreTerms() {
  const last = recall("localStorage", "terms");
  if (JSON.stringify(last?.usual) === JSON.stringify(menu.usual)) form.fill(last.terms ?? {});
}

drawPoster(part("poster"), "T P E N L I Y S W A R D Qu O G E", [1, 4, 9, 6]);
part("again").textContent = "Play again";
part("options").textContent = "Options";
onAction("terms", start);
onAction("again", start);
onAction("finish", () => connection.ask({ type: "finish" }));
onAction("older", () => showHistory(Infinity));
onAction("options", () => {
  connection.leave();
  showSetup();
  part("setup-title").focus();
});

if (location.search) {
  await attempt(() => followLink(new URLSearchParams(location.search)));
} else {
  restoreTerms();
  // If the room has closed, there is nothing to go back to, and nothing to report.
  if (connection.formerSeat) await connection.resume(connection.formerSeat).catch(() => {});
}
if (part("round").hidden && part("reveal").hidden) showSetup();
