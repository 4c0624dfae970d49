// Play: one player, in a room that nobody else can join.
//
// `draw` alone decides the screen, from the address and from what is known of the round that it
// names. A reply only adds to what is known, so a late one cannot replace a newer screen.
//
//   /play                 the settings and the history; a link's parameters name a board
//   /play?replay=ID       the same, with the board of a past round
//   /play?round=ID        a round while it lasts, and then its results

/** @import { WantedBoard } from "./lib/setup-screen.js" */
/** @import { Round, Settings } from "./lib/types.js" */

import { fetchMenu } from "./lib/api.js";
import { drawPoster } from "./lib/board.js";
import { isConfirmed } from "./lib/confirm.js";
import { Connection } from "./lib/connection.js";
import { onAction, part, reasonOf, sentence, setText } from "./lib/dom.js";
import { showProblem, showSection } from "./lib/dom.js";
import { EntryQueue } from "./lib/entries.js";
import { asPast } from "./lib/history.js";
import { Navigation, parameter } from "./lib/navigation.js";
import { RevealScreen } from "./lib/reveal.js";
import { RoundScreen } from "./lib/round.js";
import { forgetSeat, savedSeats, saveSeat } from "./lib/seats.js";
import { SetupScreen } from "./lib/setup-screen.js";
import { Refusal } from "./lib/socket.js";
import { drawSoloResults, fetchPastRound } from "./lib/solo-results.js";
import { checkSeats, giveUp, showStatus } from "./lib/status.js";

const menu = await fetchMenu();
const navigation = new Navigation(arrive);
const connection = new Connection("solo");
const entries = new EntryQueue(connection);
const setupScreen = new SetupScreen(menu, navigation);
const roundScreen = new RoundScreen(connection, entries, "End this round?");
const revealScreen = new RevealScreen(menu.language);

/**
 * The results at this address. Each arrival starts a new object, which an old reply cannot reach.
 * @type {{round?: Round, problem?: string, isAsked?: boolean, isDrawn?: boolean}}
 */
let results = {};
/** @type {Round | null} the connection's round, as it was last saved */
let saved = null;

const unfinishedSeats = () => savedSeats().filter(({ round }) => round);
const seatInAddress = () => savedSeats().find(({ round }) => round?.id === parameter("round"));

// From the state to the screen

function arrive() {
  results = {};
  if (parameter("round") === null) {
    try {
      setupScreen.follow();
    } catch (error) {
      showProblem(reasonOf(error));
    }
  }
  const seat = seatInAddress() ?? connection.formerSeat;
  if (seat) connection.resume(seat);
  draw();
}

function draw() {
  const id = parameter("round");
  const live = connection.round?.id === id ? connection.round : null;
  if (live?.reveal) results.round ??= live;
  part("return").hidden = unfinishedSeats().length === 0;
  showStatus(connection, entries, live !== null);

  if (id === null) setupScreen.show();
  else if (results.round) showResults(results.round);
  else if (live) roundScreen.show(live);
  else if (seatInAddress()) showWait(connection.state === "lost" ? "returning" : "opening");
  else showWait("opening", id);
}

/** @param {Round} round */
function showResults(round) {
  showSection("reveal");
  if (results.isDrawn || round.reveal === null) return;
  results.isDrawn = true;
  drawSoloResults(revealScreen, round, round.reveal, menu);
  part("headline").focus({ preventScroll: true });
}

/**
 * @param {"returning" | "opening"} section
 * @param {string} [id] of a round to fetch from the history
 */
function showWait(section, id) {
  const asker = results;
  showSection(section);
  setText(part("unopened"), asker.problem ?? "");
  if (id === undefined || asker.isAsked) return;
  asker.isAsked = true;
  fetchPastRound(id)
    .then((round) => (asker.round ??= round))
    .catch((error) => (asker.problem = sentence(reasonOf(error))))
    .then(draw);
}

// Changes of state

/** A round is saved at each word, so that it reaches the history even if the server forgets it. */
function saveRound() {
  const { seat, round } = connection;
  if (round === saved || !seat || !round?.origin) return;
  saved = round;
  saveSeat({ ...seat, round: asPast(round, round.origin) });
  if (round.reveal) forgetSeat(seat);
}

/**
 * @param {Settings} settings
 * @param {WantedBoard} board
 */
async function start(settings, board = {}) {
  const isStillHere = navigation.stay();
  const question = "End the round that you left, and start a new one? It goes into your history.";
  if (unfinishedSeats().length > 0 && !(await isConfirmed(question, "Start"))) return;
  if (connection.state !== "connected") {
    await connection.enter({ type: "open", solo: true, name: "You" });
  } else if (connection.round?.reveal === null) {
    await connection.ask({ type: "finish", round: connection.round.id });
  }
  giveUp(unfinishedSeats());
  await connection.ask({ type: "start", ...settings, ...board, hints: true }).catch((error) => {
    const isBoardRefused = board.seed !== undefined && error instanceof Refusal && !error.mayRetry;
    if (isBoardRefused && isStillHere()) navigation.replace("/play");
    throw error;
  });
  if (isStillHere()) navigation.go(`/play?round=${connection.round?.id}`);
}

/** @param {string} heading the one to go to */
function leaveResults(heading) {
  const terms = results.round?.terms;
  navigation.go("/play");
  if (terms) setupScreen.form.fill(terms);
  part(heading).focus();
}

drawPoster(part("poster"), "T P E N L I Y S W A R D Qu O G E", [1, 4, 9, 6]);
window.addEventListener("online", () => results.problem && navigation.arrive());
entries.listen({ onChange: draw });
connection.listen({
  onChange() {
    saveRound();
    draw();
  },
  onDismissed(reason, seat, keepsSeat) {
    if (keepsSeat && seatInAddress()) navigation.replace("/play");
    // A room that closes after its round has ended is no loss.
    const isLoss = unfinishedSeats().some(({ token }) => token === seat.token);
    if (keepsSeat) return showProblem(isLoss ? reason : "");
    giveUp([seat], isLoss ? `${reason}; the words that counted are in your history` : "");
    draw();
  },
});
onAction("terms", () => {
  setupScreen.rememberSettings();
  return start(setupScreen.form.settings, setupScreen.board);
});
onAction("again", () => results.round && start(results.round.terms));
onAction("return", () => navigation.go(`/play?round=${unfinishedSeats()[0]?.round?.id}`));
onAction("options", () => leaveResults("setup-title"));
onAction("to-history", () => leaveResults("past-title"));
onAction("not-now", () => {
  connection.stop();
  navigation.replace("/play");
});

navigation.arrive();
checkSeats(connection).then(draw);
