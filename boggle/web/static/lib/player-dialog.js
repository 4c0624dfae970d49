// What a host may do about one player: judge their name, give their seat away, or remove them.

/** @import { Connection } from "./connection.js" */
/** @import { Person } from "./types.js" */

import { isConfirmed } from "./confirm.js";
import { byId, input, onAction, part, reasonOf, sentence } from "./dom.js";
import { pauseTaps } from "./taps.js";
import { Turns } from "./turns.js";

export class PlayerDialog {
  #dialog = byId("player", HTMLDialogElement);
  #turns = new Turns();
  /** @type {Person} */
  #person = { number: 0, name: "", isHeld: false };
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    const close = () => this.#close();
    onAction("player-cancel", close);
    onAction("accept", () => this.#move({ type: "rename" }, close));
    onAction("rename", () => this.#move({ type: "rename", name: input("new-name").value }, close));
    onAction("peek", () =>
      this.#move({ type: "peek" }, ({ name }) => tell(`The name is “${name}”.`)),
    );
    onAction("vacate", () =>
      this.#move({ type: "vacate" }, () =>
        tell("The seat is ready. On the new phone, join this room under the same name."),
      ),
    );
    onAction("remove", () => this.#remove());
  }

  /** @param {Person} person */
  open(person) {
    this.#turns.next();
    this.#person = person;
    part("player-title").textContent = person.name;
    part("held").hidden = !person.isHeld;
    part("seat-actions").hidden = person.number === this.#connection.seat?.number;
    input("new-name").value = person.isHeld ? "" : person.name;
    tell("");
    this.#dialog.showModal();
    pauseTaps();
  }

  #close() {
    pauseTaps();
    this.#dialog.close();
  }

  /**
   * A refusal is shown in the dialog, which covers the page's own messages.
   * @param {{type: string, name?: string}} move
   * @param {(reply: any) => void} onDone
   */
  async #move(move, onDone) {
    const isSameDialog = this.#turns.current();
    try {
      const reply = await this.#connection.ask({ ...move, number: this.#person.number });
      if (isSameDialog()) onDone(reply);
    } catch (error) {
      if (isSameDialog()) tell(sentence(reasonOf(error)));
    }
  }

  async #remove() {
    const { name, number } = this.#person;
    this.#close();
    const question = `Remove ${name}? They lose their points, and are kept out until you readmit them.`;
    if (await isConfirmed(question, "Remove"))
      await this.#connection.ask({ type: "remove", number });
  }
}

/** @param {string} text */
function tell(text) {
  part("player-news").textContent = text;
}
