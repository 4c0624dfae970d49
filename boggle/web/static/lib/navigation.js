// A page's address is a part of its state. This changes it, and tells the page of every change.

import { showProblem } from "./dom.js";
import { Turns } from "./turns.js";

export class Navigation {
  #turns = new Turns();
  #onArrival;

  /** @param {() => void} onArrival at a new address, or back at a page that the browser kept */
  constructor(onArrival) {
    this.#onArrival = onArrival;
    const comeBack = () => {
      showProblem("");
      this.arrive();
    };
    window.addEventListener("popstate", comeBack);
    window.addEventListener("pageshow", ({ persisted }) => persisted && comeBack());
  }

  /** @returns {() => boolean} whether the page is still where it is now */
  stay() {
    return this.#turns.current();
  }

  /** @param {string} address */
  go(address) {
    history.pushState(null, "", address);
    this.arrive();
  }

  /** @param {string} address for a move that Back should not undo */
  replace(address) {
    history.replaceState(null, "", address);
    this.arrive();
  }

  arrive() {
    this.#turns.next();
    this.#onArrival();
  }
}

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name);
