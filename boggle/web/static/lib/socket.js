// One WebSocket, from its opening to its loss. Each question on it gets a reply or a failure.

const PATIENCE = 5000; // milliseconds without a due reply, after which the socket counts as lost
const QUIET = 4000; // milliseconds of quiet, after which the server is asked if it is there

/** The server has answered, and said no. */
export class Refusal extends Error {
  /** @param {{reason: string, mayRetry: boolean}} reply */
  constructor({ reason, mayRetry }) {
    super(reason);
    this.mayRetry = mayRetry;
  }
}

/** No answer came. The server may or may not have heard the question. */
export class Lost extends Error {
  mayRetry = true;

  constructor() {
    super("there is no connection to the server; try again when it is back");
  }
}

export class Socket {
  #socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/socket`);
  #opened = new Promise((resolve) => (this.#socket.onopen = resolve));
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  #pending = new Map();
  #lastId = 0;
  #timer = 0;
  #onUpdate;
  #onLost;

  /**
   * @param {(message: any) => void} onUpdate for each message that is no reply
   * @param {() => void} onLost
   */
  constructor(onUpdate, onLost) {
    this.#onUpdate = onUpdate;
    this.#onLost = onLost;
    this.#socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    this.#socket.onclose = () => this.#lose();
    this.#after(2 * PATIENCE, () => this.#lose());
  }

  /**
   * @param {object} question
   * @returns {Promise<any>}
   */
  ask(question) {
    const id = ++this.#lastId;
    const text = JSON.stringify({ ...question, id });
    if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send(text);
      if (this.#pending.size === 0) this.#after(PATIENCE, () => this.#lose());
    } else {
      this.#opened.then(() => this.#socket.send(text));
    }
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
  }

  /** @param {Error} error for the questions that have no reply */
  close(error = new Lost()) {
    clearTimeout(this.#timer);
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    for (const { reject } of this.#pending.values()) reject(error);
    this.#pending.clear();
  }

  /** @param {any} message */
  #hear(message) {
    const pending = this.#pending.get(message.id);
    this.#pending.delete(message.id);
    if (this.#pending.size > 0) this.#after(PATIENCE, () => this.#lose());
    else this.#after(QUIET, () => this.ask({ type: "ping" }).catch(() => {}));
    if (pending === undefined) this.#onUpdate(message);
    else if (message.type === "refused") pending.reject(new Refusal(message));
    else pending.resolve(message);
  }

  #lose() {
    this.close();
    this.#onLost();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
