// Together: a room that others join by its code.
//
// `draw` alone decides the screen, from the address and the connection.
//
//   /together             finding a room
//   /join/CODE            its lobby, its round or its results, as the room has it
//   /join/CODE?lobby      its lobby, though there are results
//   ?scores=ID            after either, a table of scores that this browser has

/** @import { ScoreTable, Seat } from "./lib/types.js" */

import { fetchMenu } from "./lib/api.js";
import { drawPoster } from "./lib/board.js";
import { isConfirmed } from "./lib/confirm.js";
import { Connection } from "./lib/connection.js";
import {
  onAction,
  part,
  reasonOf,
  sentence,
  setText,
  showProblem,
  showSection,
} from "./lib/dom.js";
import { EntryQueue } from "./lib/entries.js";
import { JoinScreen } from "./lib/join-screen.js";
import { Navigation, parameter } from "./lib/navigation.js";
import { PlayerDialog } from "./lib/player-dialog.js";
import { RevealScreen } from "./lib/reveal.js";
import { RoomSettings } from "./lib/room-settings.js";
import { RoomView } from "./lib/room-view.js";
import { RoundScreen } from "./lib/round.js";
import { ScoreBook } from "./lib/scores.js";
import { ScoresScreen } from "./lib/scores-screen.js";
import { saveSeat } from "./lib/seats.js";
import { drawResults } from "./lib/standings.js";
import { checkSeats, giveUp, showStatus } from "./lib/status.js";
import { remember } from "./lib/store.js";

const menu = await fetchMenu();
const navigation = new Navigation(arrive);
const connection = new Connection("room");
const entries = new EntryQueue(connection);
const book = new ScoreBook();
const settings = new RoomSettings(menu, connection);
const playerDialog = new PlayerDialog(connection);
const roomView = new RoomView(menu, (person) => playerDialog.open(person));
const joinScreen = new JoinScreen(connection, navigation);
const roundScreen = new RoundScreen(connection, entries, "End the round for everyone?");
const revealScreen = new RevealScreen(menu.language);
const scoresScreen = new ScoresScreen();

/** @type {{seat: Seat | null, table: ScoreTable | null}} as they were last saved */
let saved = { seat: null, table: null };
let drawnResults = "";

const codeInAddress = () => location.pathname.match(/^\/join\/([^/]+)/)?.[1].toUpperCase() ?? "";

// From the state to the screen

function arrive() {
  const code = codeInAddress();
  const seat = connection.formerSeat;
  book.load();
  if (seat && ["", seat.code].includes(code)) {
    connection.resume(seat);
  } else {
    if (connection.seat) connection.stop();
    joinScreen.fill(code);
  }
  followRoom();
  draw();
}

/** The screen when no round is in play. */
function restingScreen() {
  const { seat, round, state, hasArrived } = connection;
  if (parameter("scores") !== null) return "scores";
  if (seat === null) return "join-screen";
  if (!hasArrived) return state === "lost" ? "returning" : "opening";
  return round === null || parameter("lobby") !== null ? "lobby" : "reveal";
}

function draw() {
  const { seat, round, table } = connection;
  const shownId = parameter("scores") ?? table?.id;
  showStatus(connection, entries, true);
  roomView.show(connection);
  settings.show();
  scoresScreen.draw(book.tables.find(({ id }) => id === shownId));
  part("delete-scores").hidden = !scoresScreen.table || shownId === table?.id;
  setText(part("scores-problem"), book.problem ? sentence(reasonOf(book.problem)) : "");
  if (seat === null) joinScreen.offer(codeInAddress(), book.tables);

  if (round?.reveal === null) return roundScreen.show(round);
  showSection(restingScreen());
  const content = JSON.stringify([round?.id, seat?.number, round?.reveal?.standings, table]);
  if (!round?.reveal || !seat || content === drawnResults) return;
  drawnResults = content;
  drawResults(revealScreen, round, round.reveal, seat, table);
}

// Changes of state

/** Keep what the room has sent. The address names the room, and a round in play outranks it. */
function followRoom() {
  const { seat, table, round } = connection;
  if (seat && seat !== saved.seat) {
    saveSeat(seat);
    if (seat.plays) remember("localStorage", "name", seat.name);
  }
  if (table && table !== saved.table) book.keep(table);
  saved = { seat, table };
  if (seat === null) return;
  const address = `/join/${seat.code}${round?.reveal === null ? "" : location.search}`;
  if (address !== location.pathname + location.search) history.replaceState(null, "", address);
}

/**
 * A projector that has lost its room shows the scores that it was last sent.
 * @param {Seat} seat
 */
function leaveRoom(seat) {
  const last = seat.plays ? null : book.tables.find(({ code }) => code === seat.code)?.id;
  const id = parameter("scores") ?? last;
  navigation.replace(id ? `/together?scores=${id}` : "/together");
}

async function leave() {
  const held = connection.roster?.held.length
    ? ", but not the names that you have not checked"
    : "";
  const [question, yes] = connection.seat?.plays
    ? ["Leave the room? Your finished rounds stay in its scores.", "Leave"]
    : [`Close the room for everyone? This browser keeps its scores${held}.`, "Close it"];
  if (await isConfirmed(question, yes)) await connection.leave();
}

async function deleteScores() {
  const { table } = scoresScreen;
  if (!table || !(await isConfirmed("Delete these scores from this browser?", "Delete"))) return;
  book.delete(table.id);
  navigation.replace(location.pathname);
}

drawPoster(part("poster"), "S T O N R I E D M A L Y P U H C", [1, 6, 9, 8]);
entries.listen({ onChange: draw });
connection.listen({
  onChange() {
    followRoom();
    draw();
  },
  onDismissed(reason, seat, keepsSeat) {
    if (keepsSeat) showProblem(reason);
    else giveUp([seat], reason);
    leaveRoom(seat);
  },
});
for (const id of ["terms", "again"]) onAction(id, () => settings.start());
for (const id of ["results", "close-scores"]) onAction(id, () => navigation.go(location.pathname));
for (const id of ["to-scores", "lobby-scores"]) {
  onAction(id, () => navigation.go(`?scores=${connection.table?.id}`));
}
onAction("options", () => navigation.go("?lobby"));
onAction("readmit", () => connection.ask({ type: "readmit" }));
onAction("check-names", () => connection.roster && playerDialog.open(connection.roster.held[0]));
onAction("leave", leave);
onAction("delete-scores", deleteScores);
onAction("not-now", () => {
  connection.stop();
  navigation.replace("/together");
});

navigation.arrive();
const isStillHere = navigation.stay();
const free = await checkSeats(connection);
// A projector has no name to type, so its room's address is enough to bring it back.
const hosted = free.find(({ code, plays }) => !plays && code === codeInAddress());
if (hosted && isStillHere() && connection.state === "idle") connection.resume(hosted);
draw();
