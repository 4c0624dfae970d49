// Together's first screen, where one opens a room, joins one, or goes back to one.

/** @import { Connection } from "./connection.js" */

import { ask } from "./api.js";
import { stopClock } from "./clock.js";
import { html, input, onAction, part, reasonOf, sentence, showSection } from "./dom.js";
import { savedSeat, saveSeat } from "./seats.js";
import { recall, remember } from "./store.js";

export class JoinScreen {
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    onAction("join", () =>
      connection.enter({ type: "join", name: input("name").value, code: input("code").value }),
    );
    onAction("open", () => {
      const plays = !input("only-show").checked;
      return connection.enter({ type: "open", name: input("host-name").value, plays });
    });
    input("only-show").addEventListener("change", () => {
      input("host-name").disabled = input("only-show").checked;
    });
    input("code").addEventListener("input", () => part("no-room").replaceChildren());
    connection.listen({
      onSeat(seat) {
        saveSeat(seat.plays ? "player" : "projector", seat);
        if (seat.plays) remember("localStorage", "name", seat.name);
        history.replaceState(null, "", `/join/${seat.code}`);
      },
    });
  }

  /** @param {string} code of the room that a link leads to, if any */
  show(code = "") {
    stopClock();
    showSection("join-screen");
    if (code === "") history.replaceState(null, "", "/together");
    part("open").hidden = code !== "";
    part("no-room").replaceChildren();
    input("code").value = code;
    input("name").value = input("host-name").value = recall("localStorage", "name") ?? "";
    this.#offerSeats(code);
    if (code === "") return;
    ask(`room/${code}`).catch((error) => {
      part("no-room").textContent = sentence(reasonOf(error));
      part("open").hidden = false;
    });
  }

  /** @param {string} code */
  #offerSeats(code) {
    const buttons = [savedSeat("projector"), savedSeat("player")].flatMap((seat) => {
      if (seat === null || (code !== "" && code !== seat.code)) return [];
      const label = `Back to room ${seat.code} as ${seat.plays ? seat.name : "its host"}`;
      const button = html("button", { type: "button", class: "primary large" }, label);
      button.addEventListener("click", () => this.#connection.resume(seat));
      return [button];
    });
    part("seats").replaceChildren(...buttons);
  }
}
