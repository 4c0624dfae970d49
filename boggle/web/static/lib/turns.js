// A reply may come after the page has moved on. It is then out of turn, and must change nothing.

export class Turns {
  #count = 0;

  /** Start a new turn. */
  next() {
    this.#count++;
    return this.current();
  }

  /** @returns {() => boolean} whether it is still this turn */
  current() {
    const turn = this.#count;
    return () => turn === this.#count;
  }
}
