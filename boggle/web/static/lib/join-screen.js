// Together's first screen, where one opens a room, joins one, or goes back to one or to its scores.

/** @import { Connection } from "./connection.js" */
/** @import { Navigation } from "./navigation.js" */
/** @import { KeptTable } from "./scores.js" */

import { ask } from "./api.js";
import { counted, html, input, onAction, part, reasonOf, sentence } from "./dom.js";
import { about } from "./scores-screen.js";
import { savedSeats } from "./seats.js";
import { recall } from "./store.js";
import { Turns } from "./turns.js";

export class JoinScreen {
  #turns = new Turns();
  #drawn = ""; // buttons are drawn again only if they have changed, so that a press is not lost
  #connection;
  #navigation;

  /**
   * @param {Connection} connection
   * @param {Navigation} navigation
   */
  constructor(connection, navigation) {
    this.#connection = connection;
    this.#navigation = navigation;
    onAction("join", () =>
      connection.enter({ type: "join", name: input("name").value, code: input("code").value }),
    );
    onAction("open", () => {
      const host = { name: input("host-name").value, plays: !input("only-show").checked };
      return connection.enter({ type: "open", ...host, locale: navigator.language });
    });
    input("only-show").addEventListener("change", () => {
      input("host-name").disabled = input("only-show").checked;
    });
    input("code").addEventListener("input", () => this.#forgetCode());
  }

  /** @param {string} code of the room that a link leads to, if any */
  fill(code) {
    const isSameCode = this.#forgetCode();
    part("open").hidden = code !== "";
    input("code").value = code;
    input("name").value = input("host-name").value = recall("localStorage", "name") ?? "";
    if (code === "") return;
    ask(`room/${code}`).catch((error) => {
      if (!isSameCode()) return;
      part("no-room").textContent = sentence(reasonOf(error));
      part("open").hidden = false;
    });
  }

  /**
   * @param {string} code
   * @param {KeptTable[]} tables
   */
  offer(code, tables) {
    const seats = savedSeats().filter((seat) => !seat.round && ["", seat.code].includes(code));
    const content = JSON.stringify([seats, tables]);
    if (content === this.#drawn) return;
    this.#drawn = content;
    const buttons = seats.map((seat) => {
      const label = `Back to room ${seat.code} as ${seat.plays ? seat.name : "its host"}`;
      const button = html("button", { type: "button", class: "primary large" }, label);
      button.addEventListener("click", () => this.#connection.resume(seat));
      return button;
    });
    part("seats").replaceChildren(...buttons);
    part("tables-card").hidden = tables.length === 0;
    part("tables").replaceChildren(...tables.map((table) => this.#row(table)));
  }

  /** @param {KeptTable} table */
  #row(table) {
    const button = html("button", { type: "button", class: "more" }, "Scores");
    button.append(html("span", { class: "unseen" }, ` of room ${table.code}`));
    button.addEventListener("click", () => this.#navigation.go(`?scores=${table.id}`));
    const players = counted(table.rows.length, "player");
    return html(
      "li",
      {},
      html("b", {}, table.code),
      html("span", {}, players, html("small", {}, about(table))),
      html("span", { class: "actions" }, button),
    );
  }

  #forgetCode() {
    part("no-room").replaceChildren();
    return this.#turns.next();
  }
}
