// Play's first screen: the settings, the board that the address names, and the history.

/** @import { Navigation } from "./navigation.js" */
/** @import { Menu, Settings } from "./types.js" */
/** @typedef {{seed?: number} & Record<string, unknown>} WantedBoard as the server is told it */

import { part, setText, showSection } from "./dom.js";
import { boardOf, lookUp } from "./history.js";
import { HistoryList } from "./history-list.js";
import { SettingsForm, settingsInLink, wholeNumber } from "./settings.js";
import { recall, remember } from "./store.js";

/** The settings that decide which board a seed gives. */
const OF_THE_BOARD = /** @type {const} */ (["rules", "scoring", "safe"]);

export class SetupScreen {
  /** @type {{board: WantedBoard, terms: Settings} | null} from a link, or from the history */
  #named = null;
  #history;
  #menu;
  form;

  /**
   * @param {Menu} menu
   * @param {Navigation} navigation
   */
  constructor(menu, navigation) {
    this.#menu = menu;
    this.form = new SettingsForm(menu);
    this.#history = new HistoryList({
      Results: ({ id }) => navigation.go(`/play?round=${id}`),
      Replay({ id }) {
        navigation.go(`/play?replay=${id}`);
        part("setup-title").focus();
      },
    });
    part("terms").addEventListener("change", () => this.show());
  }

  /** @returns {WantedBoard} the named board, unless the settings would now deal another */
  get board() {
    const named = this.#named;
    const { choice } = this.form;
    return named && OF_THE_BOARD.every((key) => named.terms[key] === choice[key])
      ? named.board
      : {};
  }

  /** Fill the form as the address says. What this server cannot give is thrown. */
  follow() {
    const query = new URLSearchParams(location.search);
    const replayed = query.get("replay");
    this.#named = null;
    this.form.fill(this.#menu.usual);
    if (location.search === "") {
      this.#restoreSettings();
    } else if (replayed === null) {
      const checksum = query.get("checksum") ?? undefined;
      this.#name({ seed: wholeNumber(query, "seed"), checksum }, settingsInLink(query));
    } else {
      const { past } = lookUp(replayed);
      if (!past) throw new Error("this browser's history has no such round");
      this.#name(boardOf(past), past.terms);
    }
  }

  show() {
    const { seed } = this.board;
    const other = this.#named && seed === undefined ? this.#named.board.seed : undefined;
    showSection("setup");
    setText(part("setup-title"), seed === undefined ? "New round" : `Board ${seed}`);
    setText(
      part("other-board"),
      other === undefined ? "" : `These settings cannot deal board ${other}, so you get a new one.`,
    );
    this.#history.show();
  }

  /** Settings that a link or a replay chose are not the player's own, so they are not kept. */
  rememberSettings() {
    if (this.board.seed !== undefined) return;
    remember("localStorage", "terms", { usual: this.#menu.usual, terms: this.form.settings });
  }

  /**
   * @param {WantedBoard} board
   * @param {Partial<Settings>} terms
   */
  #name(board, terms) {
    this.form.fillOrRefuse(terms);
    const { settings } = this.form; // a family-safe server overrules `terms`
    this.#named = { board, terms: { ...settings, safe: terms.safe ?? settings.safe } };
  }

  /** The last settings chosen here, unless the server has been started with other options since. */
  #restoreSettings() {
    const last = recall("localStorage", "terms");
    const isSameServer = JSON.stringify(last?.usual) === JSON.stringify(this.#menu.usual);
    if (isSameServer) this.form.fill(last.terms ?? {});
  }
}
