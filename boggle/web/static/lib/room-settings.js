// The host's form for the next round. The room holds the settings, so they outlast a reload.

/** @import { Connection } from "./connection.js" */
/** @import { Menu } from "./types.js" */

import { isConfirmed } from "./confirm.js";
import { attempt, input, part } from "./dom.js";
import { SettingsForm } from "./settings.js";

export class RoomSettings {
  #unanswered = 0; // changes on their way; until they arrive, the form knows better than the room
  #shown = "";
  #wantsReset = false;
  #form;
  #connection;

  /**
   * @param {Menu} menu
   * @param {Connection} connection
   */
  constructor(menu, connection) {
    this.#form = new SettingsForm(menu);
    this.#connection = connection;
    input("lock").addEventListener("change", () => {
      this.#send({ type: "lock", on: input("lock").checked });
    });
    part("terms").addEventListener("change", ({ target }) => {
      if (target === input("afresh")) this.#wantsReset = input("afresh").checked;
      else this.#send({ type: "choose", ...this.#terms });
    });
  }

  show() {
    const { roster, round, table } = this.#connection;
    if (roster === null) return;
    const { terms, hints, isLocked } = roster;
    const latest = JSON.stringify([terms, hints, isLocked]);
    if (this.#unanswered === 0 && latest !== this.#shown) {
      this.#shown = latest;
      this.#form.fill(terms);
      input("hints").checked = hints;
      input("lock").checked = isLocked;
    }
    // The points of two scorings cannot be added up.
    input("afresh").disabled = round !== null && round.terms.scoring !== this.#form.choice.scoring;
    input("afresh").checked = this.#wantsReset || input("afresh").disabled;
    part("afresh-field").hidden = table === null;
  }

  async start() {
    const afresh = input("afresh").checked;
    const why = input("afresh").disabled ? "Another scoring starts everyone at 0. " : "";
    const question = `${why}Reset the scores? This browser keeps the table so far.`;
    if (afresh && !(await isConfirmed(question, "Reset and start"))) return;
    await this.#connection.ask({ type: "start", ...this.#terms, afresh });
    this.#wantsReset = false;
    this.show();
  }

  get #terms() {
    return { ...this.#form.settings, hints: input("hints").checked };
  }

  /**
   * The form goes back to the room's settings if the server does not take the change.
   * @param {{type: string} & Record<string, unknown>} move
   */
  async #send(move) {
    this.#unanswered++;
    this.show();
    await attempt(() => this.#connection.ask(move));
    this.#unanswered--;
    this.#shown = "";
    this.show();
  }
}
