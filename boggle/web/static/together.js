// Together: a room that others join by its code.

/** @import { Player, Reveal, Roster, Round, Seat } from "./lib/types.js" */

import { fetchMenu, linkTo } from "./lib/api.js";
import { drawPoster } from "./lib/board.js";
import { stopClock } from "./lib/clock.js";
import { attempt, byId, counted, html, onAction, part } from "./lib/dom.js";
import { showProblem, showSection } from "./lib/dom.js";
import { Connection } from "./lib/connection.js";
import { headline, nameTag, scoreboard, standingCard } from "./lib/people.js";
import { RevealScreen } from "./lib/reveal.js";
import { RoundScreen } from "./lib/round.js";
import { recall, remember } from "./lib/store.js";
import { SettingsForm } from "./lib/settings.js";

const SECOND_THOUGHTS = 5000; // milliseconds

/** @param {string} id */
const input = (id) => byId(id, HTMLInputElement);

const menu = await fetchMenu();
const form = new SettingsForm(menu);
const connection = new Connection("room", { onSeat, onRound, onRoster, onDismissed });
const roundScreen = new RoundScreen(connection);
const revealScreen = new RevealScreen();
const invitedTo = location.pathname.match(/^\/join\/([^/]+)/)?.[1].toUpperCase() ?? "";

// The gate

/** @returns {Seat | null} this browser's last seat, for one who has closed their tab */
const lastSeat = () => recall("localStorage", "seat");

/** @param {string} code */
function showGate(code) {
  stopClock();
  showSection("gate");
  revealScreen.roundId = "";
  const seat = lastSeat();
  part("return").hidden = seat === null || (code !== "" && code !== seat.code);
  part("return").textContent = `Back to room ${seat?.code} as ${seat?.name}`;
  part("open").hidden = code !== "";
  input("code").value = code;
  input("name").value = input("host-name").value = recall("localStorage", "name") ?? "";
}

function openRoom() {
  const plays = !input("only-show").checked;
  return connection.enter({ type: "open", name: plays ? input("host-name").value : "Host", plays });
}

async function returnToRoom() {
  const seat = lastSeat();
  part("return").hidden = true;
  remember("localStorage", "seat", null); // a seat that still stands is remembered again
  if (seat) await connection.resume(seat);
}

function leave() {
  connection.leave();
  remember("localStorage", "seat", null);
  history.replaceState(null, "", "/together");
  showGate("");
}

/** @param {string} reason */
function onDismissed(reason) {
  showGate("");
  showProblem(reason);
}

// The lobby

/** @param {Seat} seat */
function onSeat(seat) {
  const link = linkTo(menu, `/join/${seat.code}`);
  remember("localStorage", "seat", seat);
  if (seat.plays) remember("localStorage", "name", seat.name);
  history.replaceState(null, "", `/join/${seat.code}`);
  part("room-code").replaceChildren(...[...seat.code].map((letter) => html("b", {}, letter)));
  part("room-code").setAttribute("aria-label", [...seat.code].join(" "));
  part("invitation").textContent = link.replace("http://", "");
  part("invitation").setAttribute("href", link);
  part("loopback").hidden = !menu.isLoopback;
  part("qr").hidden = menu.publicUrl === null;
  if (menu.publicUrl !== null) part("qr").setAttribute("src", `/api/qr/${seat.code}`);
  part("rivals-title").textContent = `Room ${seat.code}`;
  part("rivals-card").hidden = false;
}

function showLobby() {
  if (showSection("lobby")) part("lobby-title").focus({ preventScroll: true });
}

/** @param {Roster} roster */
function onRoster({ host, players }) {
  const isHost = host === connection.seat?.name;
  for (const id of ["terms", "finish"]) part(id).hidden = !isHost;
  part("again").toggleAttribute("disabled", !isHost);
  part("again").textContent = isHost ? "Next round" : `Waiting for ${host}`;
  part("players-title").textContent = counted(players.length, "player");
  part("waiting").textContent = isHost ? "" : `${host} will start the round.`;
  part("players").replaceChildren(...players.map((player) => lobbyRow(player, host)));
  part("rivals").replaceChildren(
    ...players.map((player) => row(player, html("b", {}, counted(player.words, "word")))),
  );
}

/**
 * @param {Player} player
 * @param {Node[]} details
 */
function row(player, ...details) {
  const away = player.isHere ? [] : [html("small", {}, "away")];
  return html("li", { class: "person" }, ...nameTag(player), ...away, ...details);
}

/**
 * @param {Player} player
 * @param {string | null} host
 */
function lobbyRow(player, host) {
  const { name, total } = player;
  const item = row(player);
  if (name === host) item.append(html("small", {}, "host"));
  if (total > 0) item.append(html("b", {}, counted(total, "point")));
  if (host === connection.seat?.name && name !== host) {
    const remove = html("button", { type: "button", "aria-label": `Remove ${name}` }, "✕");
    remove.addEventListener("click", () => attempt(() => connection.ask({ type: "remove", name })));
    item.append(remove);
  }
  return item;
}

// Rounds

async function start() {
  const switches = { hints: input("hints").checked, afresh: input("afresh").checked };
  await connection.ask({ type: "start", ...form.settings, ...switches });
  input("afresh").checked = false;
}

/** One stray touch must not end everybody's round. */
async function finish() {
  const button = part("finish");
  if (button.classList.contains("primary")) return connection.ask({ type: "finish" });
  const label = button.textContent;
  button.classList.add("primary");
  button.textContent = "End it for everyone?";
  setTimeout(() => {
    button.classList.remove("primary");
    button.textContent = label;
  }, SECOND_THOUGHTS);
}

/** @param {Round | null} round */
function onRound(round) {
  for (const id of ["results", "afresh-field"]) part(id).hidden = round === null;
  if (round === null) return showLobby();
  if (round.id === revealScreen.roundId) return;
  form.fill(round.terms); // whoever is the host next goes on with the same settings
  input("hints").checked = round.hints;
  if (round.reveal === null) roundScreen.show(round);
  else showResults(round, round.reveal);
}

/**
 * @param {Round} round
 * @param {Reveal} reveal
 */
function showResults(round, reveal) {
  const { standings } = reveal;
  revealScreen.draw(round, {
    headline: headline(round.number, reveal),
    summary: [scoreboard(standings, connection.seat?.name)],
    lists: [
      ...standings.map((standing) => standingCard(standing, revealScreen.explorer)),
      ...revealScreen.missedCards(reveal, "nobody found"),
    ],
  });
}

drawPoster(part("poster"), "S T O N R I E D M A L Y P U H C", [1, 6, 9, 8]);
part("options").textContent = "Room";
onAction("join", () =>
  connection.enter({ type: "join", name: input("name").value, code: input("code").value }),
);
onAction("open", openRoom);
onAction("return", returnToRoom);
onAction("terms", start);
onAction("again", start);
onAction("finish", finish);
onAction("options", showLobby);
onAction("results", () => revealScreen.show());
onAction("leave", leave);
input("only-show").addEventListener("change", () => {
  input("host-name").disabled = input("only-show").checked;
});

const seat = connection.formerSeat;
if (seat && [seat.code, ""].includes(invitedTo)) await attempt(() => connection.resume(seat));
if (connection.seat === null) showGate(invitedTo);
