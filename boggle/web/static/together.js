// Together: a room that others join by its code.

/** @import { Person, Player, Roster, Round, Seat } from "./lib/types.js" */

import { fetchMenu, linkTo } from "./lib/api.js";
import { drawPoster } from "./lib/board.js";
import { stopClock } from "./lib/clock.js";
import { isConfirmed } from "./lib/confirm.js";
import { Connection } from "./lib/connection.js";
import { attempt, counted, figure, html, input, onAction, part } from "./lib/dom.js";
import { setText, showSection } from "./lib/dom.js";
import { EntryQueue } from "./lib/entries.js";
import { JoinScreen } from "./lib/join-screen.js";
import { PlayerList } from "./lib/people.js";
import { RevealScreen } from "./lib/reveal.js";
import { RoundScreen } from "./lib/round.js";
import { SettingsForm } from "./lib/settings.js";
import { drawResults, rankedRows } from "./lib/standings.js";
import { showStatusOf } from "./lib/status.js";

const menu = await fetchMenu();
const form = new SettingsForm(menu);
const connection = new Connection("room");
const entries = new EntryQueue(connection);
const joinScreen = new JoinScreen(connection);
const roundScreen = new RoundScreen(connection, entries, "End the round for everyone?");
const revealScreen = new RevealScreen(menu.language);
const lobbyList = new PlayerList(part("players"), 10, remove);
const roundList = new PlayerList(part("rivals"), 14, remove);
const resultsList = new PlayerList(part("standings"), 14, remove);

/** @type {Roster | null} */
let roster = null;
/** @type {Round | null} the last one that was drawn; a reconnection sends it again */
let drawn = null;

/** @param {Seat} seat */
function onSeat(seat) {
  const link = linkTo(menu, `/join/${seat.code}`);
  document.body.classList.toggle("projector", !seat.plays);
  part("room-bar").hidden = false;
  part("room-code").replaceChildren(...[...seat.code].map((letter) => html("b", {}, letter)));
  part("room-code").setAttribute("aria-label", [...seat.code].join(" "));
  part("invitation").textContent = part("address").textContent = link.replace("http://", "");
  part("invitation").setAttribute("href", link);
  part("loopback").hidden = !menu.isLoopback;
  part("qr").hidden = menu.publicUrl === null;
  if (menu.publicUrl !== null) part("qr").setAttribute("src", `/api/qr/${seat.code}`);
  part("leave").textContent = seat.plays ? "Leave the room" : "Close the room";
}

function onState() {
  if (connection.state !== "idle") return;
  document.body.classList.remove("projector");
  part("room-bar").hidden = true;
  roster = drawn = null;
}

/** @param {Roster} latest */
function onRoster(latest) {
  if (latest.isSafe !== roster?.isSafe) input("safe").checked = latest.isSafe;
  if (latest.isLocked !== roster?.isLocked) input("lock").checked = latest.isLocked;
  roster = latest;
  showRoster();
}

function showRoster() {
  if (roster === null) return;
  const { host, players, removed, isLocked } = roster;
  const me = connection.seat?.number;
  const isHost = host?.number === me;
  const hostName = host?.name || "the host";
  for (const id of ["terms", "finish", "lock-field"]) part(id).hidden = !isHost;
  part("readmit").hidden = !isHost || removed === 0;
  part("locked").hidden = isHost || !isLocked;
  part("remove-tip").hidden = !isHost || players.length === 0;
  part("again").toggleAttribute("disabled", !isHost);
  part("start").toggleAttribute("disabled", players.length === 0);
  setText(part("readmit"), `Readmit ${counted(removed, "player")}`);
  setText(part("again"), isHost ? "Next round" : `Waiting for ${hostName}`);
  setText(part("waiting"), isHost ? "" : `Waiting for ${hostName} to start the round.`);
  setText(part("players-title"), counted(players.length, "player"));
  setText(part("head-count"), counted(players.length, "player"));

  const viewer = { me, mayRemove: isHost };
  const meFirst = [...players].sort((a, b) => Number(b.number === me) - Number(a.number === me));
  /** @param {Player} player */
  const inLobby = (player) => ({
    ...player,
    note: player.number === host?.number ? "host" : "",
    figure: player.total > 0 ? figure(player.total) : "",
  });
  /** @param {Player} player */
  const inRound = (player) => ({ ...player, figure: figure(player.words) });
  lobbyList.show(meFirst.map(inLobby), viewer);
  roundList.show(meFirst.map(inRound), viewer);
  resultsList.show(rankedRows(drawn?.reveal?.standings ?? []), viewer);
}

/** @param {Round | null} round */
function onRound(round) {
  const before = drawn;
  drawn = round;
  for (const id of ["results", "afresh-field"]) part(id).hidden = round === null;
  if (round === null) return showLobby();
  if (round.id !== before?.id) {
    form.fill({ ...round.terms, safe: roster?.isSafe }); // the next host goes on with these
    input("hints").checked = round.hints;
  }
  if (round.reveal === null) return roundScreen.show(round);
  const shown = round.id === before?.id ? before.reveal : null;
  if (shown?.standings.length === round.reveal.standings.length || !connection.seat) return;
  drawResults(revealScreen, round, round.reveal, connection.seat);
  showRoster();
  if (shown === null) revealScreen.show(); // otherwise, somebody has only left
}

function showLobby() {
  stopClock();
  if (showSection("lobby")) part("lobby-title").focus({ preventScroll: true });
}

async function start() {
  const switches = { hints: input("hints").checked, afresh: input("afresh").checked };
  await connection.ask({ type: "start", ...form.settings, ...switches });
  input("afresh").checked = false;
}

/** @param {Person} person */
function remove({ name, number }) {
  attempt(async () => {
    const question = `Remove ${name}? They lose their points, and cannot join again.`;
    if (await isConfirmed(question, "Remove")) await connection.ask({ type: "remove", number });
  });
}

async function leave() {
  const { seat } = connection;
  if (seat === null) return;
  const [question, yes] = seat.plays
    ? ["Leave the room? You lose your words and points.", "Leave"]
    : ["Close the room for everyone? The scores are lost.", "Close it"];
  if (!(await isConfirmed(question, yes))) return;
  entries.leave();
  joinScreen.show();
}

/**
 * A switch that belongs to the room. It goes back if the server does not take the change.
 * @param {"lock" | "safe"} id which is also its move
 */
function connectSwitch(id) {
  input(id).addEventListener("change", () => {
    const on = input(id).checked;
    attempt(() =>
      connection.ask({ type: id, on }).catch((error) => {
        input(id).checked = !on;
        throw error;
      }),
    );
  });
}

drawPoster(part("poster"), "S T O N R I E D M A L Y P U H C", [1, 6, 9, 8]);
connection.listen({ onSeat, onState, onRoster, onRound });
showStatusOf(connection, entries, () => joinScreen.show());
onAction("terms", start);
onAction("again", start);
onAction("options", showLobby);
onAction("results", () => revealScreen.show());
onAction("readmit", () => connection.ask({ type: "readmit" }));
onAction("leave", leave);
connectSwitch("lock");
connectSwitch("safe");
part("scoring").addEventListener("change", () => {
  // Points of two scorings cannot be added up.
  input("afresh").checked = drawn !== null && form.choice.scoring !== drawn.terms.scoring;
});

const invitedTo = location.pathname.match(/^\/join\/([^/]+)/)?.[1].toUpperCase() ?? "";
const seat = connection.formerSeat;
if (seat && [seat.code, ""].includes(invitedTo)) connection.resume(seat);
else joinScreen.show(invitedTo);
