// The Plain Q switch. Some editions and scorings have no Qu, and then it is on whatever was chosen.

/** @import { Choice, Menu } from "./types.js" */

import { input } from "./dom.js";

export class PlainQSwitch {
  isChosen = false;
  element = input("plain-q");
  #menu;

  /** @param {Menu} menu */
  constructor(menu) {
    this.#menu = menu;
    this.element.addEventListener("input", () => (this.isChosen = this.element.checked));
  }

  /** @param {Choice} choice */
  show({ rules, scoring }) {
    const edition = this.#menu.editions.find(({ value }) => value === rules);
    this.element.disabled = edition?.plainQ.includes(scoring) ?? false;
    this.element.checked = this.isChosen || this.element.disabled;
  }
}
