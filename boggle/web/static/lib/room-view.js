// What every screen of a room shows: its code, its players, and the host's controls.

/** @import { Person, Menu, Player, Roster, ScoreTable, Seat } from "./types.js" */

import { linkTo } from "./api.js";
import { counted, figure, html, part, setText } from "./dom.js";
import { PlayerList } from "./people.js";
import { rankedRows } from "./standings.js";

export class RoomView {
  #code = "";
  #menu;
  #lobbyList;
  #roundList;
  #resultsList;

  /**
   * @param {Menu} menu
   * @param {(person: Person) => void} onTouch when the host touches a name
   */
  constructor(menu, onTouch) {
    this.#menu = menu;
    this.#lobbyList = new PlayerList(part("players"), 10, onTouch);
    this.#roundList = new PlayerList(part("rivals"), 14, onTouch);
    this.#resultsList = new PlayerList(part("standings"), 14, onTouch);
  }

  /** @param {{seat: Seat | null, roster: Roster | null, table: ScoreTable | null}} room */
  show({ seat, roster, table }) {
    document.body.classList.toggle("projector", seat?.plays === false);
    part("room-bar").hidden = roster === null;
    const notice = `Others see you as Seat ${seat?.number} until the host accepts “${seat?.name}”.`;
    setText(part("own-name"), roster && seat?.isHeld ? notice : "");
    if (seat === null || roster === null) return;
    const isHost = roster.host?.number === seat.number;
    if (seat.code !== this.#code) this.#invite(seat.code);
    setText(part("leave"), seat.plays ? "Leave the room" : "Close the room");
    for (const id of ["results", "lobby-scores"]) part(id).hidden = table === null;
    showControls(roster, isHost);
    this.#showPlayers(roster, table, { me: seat.number, isHost });
  }

  /** @param {string} code */
  #invite(code) {
    const { isLoopback, publicUrl } = this.#menu;
    const link = linkTo(this.#menu, `/join/${code}`);
    this.#code = code;
    part("room-code").replaceChildren(...[...code].map((letter) => html("b", {}, letter)));
    part("room-code").setAttribute("aria-label", [...code].join(" "));
    part("invitation").textContent = part("address").textContent = link.replace("http://", "");
    part("invitation").setAttribute("href", link);
    part("loopback").hidden = !isLoopback;
    part("qr").hidden = publicUrl === null;
    if (publicUrl !== null) part("qr").setAttribute("src", `/api/qr/${code}`);
  }

  /**
   * @param {Roster} roster
   * @param {ScoreTable | null} table
   * @param {{me: number, isHost: boolean}} viewer
   */
  #showPlayers({ host, players }, table, viewer) {
    const { me } = viewer;
    const meFirst = [...players].sort((a, b) => Number(b.number === me) - Number(a.number === me));
    /** @param {Player} player */
    const inLobby = (player) => ({
      ...player,
      note: absence(player) || (player.number === host?.number ? "host" : ""),
      figure: player.total > 0 ? figure(player.total) : "",
    });
    /** @param {Player} player */
    const inRound = (player) => ({
      ...player,
      note: absence(player),
      figure: figure(player.words),
    });
    this.#lobbyList.show(meFirst.map(inLobby), viewer);
    this.#roundList.show(meFirst.map(inRound), viewer);
    this.#resultsList.show(rankedRows(table), viewer);
  }
}

/** @param {Player} player */
function absence({ isHere, isVacant }) {
  if (isVacant) return "free";
  return isHere ? "" : "away";
}

/**
 * @param {Roster} roster
 * @param {boolean} isHost
 */
function showControls({ host, players, held, removed, isLocked }, isHost) {
  const hostName = host?.name || "the host";
  for (const id of ["terms", "finish", "lock-field", "to-scores"]) part(id).hidden = !isHost;
  part("readmit").hidden = !isHost || removed === 0;
  part("check-names").hidden = !isHost || held.length === 0;
  part("locked").hidden = isHost || !isLocked;
  part("touch-tip").hidden = !isHost || players.length === 0;
  part("again").toggleAttribute("disabled", !isHost);
  part("start").toggleAttribute("disabled", players.length === 0);
  setText(part("readmit"), `Readmit ${counted(removed, "player")}`);
  setText(part("check-names"), `Check ${counted(held.length, "name")}`);
  setText(part("again"), isHost ? "Next round" : `Waiting for ${hostName}`);
  setText(part("waiting"), isHost ? "" : `Waiting for ${hostName} to start the round.`);
  setText(part("players-title"), counted(players.length, "player"));
  setText(part("head-count"), counted(players.length, "player"));
}
