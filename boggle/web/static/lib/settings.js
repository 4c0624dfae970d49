// The form that chooses the edition, the list, the scoring and the time; and links that fill it.

/** @import { Choice, Menu, Option, Settings } from "./types.js" */

import { asMinutes } from "./clock.js";
import { byId, input } from "./dom.js";

const TIMES = [60, 90, 120, 180, 240, 300, 600, 0];

export class SettingsForm {
  #rules = byId("edition", HTMLSelectElement);
  #list = byId("list", HTMLSelectElement);
  #scoring = byId("scoring", HTMLSelectElement);
  #time = byId("time", HTMLSelectElement);
  #safe = input("safe");
  #menu;

  /** @param {Menu} menu */
  constructor(menu) {
    this.#menu = menu;
    offer(this.#rules, menu.editions);
    offer(this.#list, menu.lists);
    offer(this.#scoring, menu.scorings);
    offer(this.#time, TIMES.map(timeOption));
    this.#safe.disabled = menu.usual.safe; // whoever started the server has decided
    this.#rules.addEventListener("change", () => this.#setTime(this.#usualTime()));
    this.fill(menu.usual);
  }

  /** @returns {Choice} */
  get choice() {
    return {
      rules: this.#rules.value,
      list: this.#list.value,
      scoring: this.#scoring.value,
      safe: this.#safe.checked,
    };
  }

  /** @returns {Settings} */
  get settings() {
    return { ...this.choice, time: Number(this.#time.value) };
  }

  /**
   * @param {Partial<Settings>} settings
   * @returns {string[]} what this server does not offer
   */
  fill(settings) {
    const missing = [
      ...choose(this.#rules, settings.rules, "edition"),
      ...choose(this.#list, settings.list, "word list"),
      ...choose(this.#scoring, settings.scoring, "scoring"),
    ];
    this.#safe.checked = this.#menu.usual.safe || (settings.safe ?? false);
    this.#setTime(settings.time ?? this.#usualTime());
    return missing;
  }

  /** @param {Partial<Settings>} settings */
  fillOrRefuse(settings) {
    const missing = this.fill(settings);
    if (missing.length > 0) throw new Error(`this server has no ${missing.join(" and no ")}`);
  }

  #usualTime() {
    return this.#menu.editions[this.#rules.selectedIndex].seconds;
  }

  /** @param {number} seconds */
  #setTime(seconds) {
    const times = TIMES.includes(seconds) ? TIMES : [seconds, ...TIMES];
    offer(this.#time, times.map(timeOption));
    this.#time.value = `${seconds}`;
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {Option[]} options
 */
function offer(select, options) {
  select.replaceChildren(...options.map(({ label, value }) => new window.Option(label, value)));
}

/**
 * @param {HTMLSelectElement} select
 * @param {string | undefined} value
 * @param {string} what
 */
function choose(select, value, what) {
  if (value === undefined) return [];
  if (![...select.options].some((option) => option.value === value)) return [`${what} "${value}"`];
  select.value = value;
  return [];
}

/** @param {number} seconds */
function timeOption(seconds) {
  return { value: `${seconds}`, label: seconds ? asMinutes(seconds) : "No clock" };
}

/**
 * @param {URLSearchParams} query
 * @returns {Partial<Settings>}
 */
export function settingsInLink(query) {
  return {
    rules: query.get("rules") ?? undefined,
    list: query.get("list") ?? undefined,
    scoring: query.get("scoring") ?? undefined,
    safe: query.has("safe") ? query.get("safe") === "1" : undefined,
    time: wholeNumber(query, "time"),
  };
}

/** @param {Choice | Settings} settings */
export function asQuery({ safe, ...others }) {
  const entries = Object.entries(others).map(([name, value]) => [name, `${value}`]);
  return new URLSearchParams([...entries, ["safe", safe ? "1" : "0"]]);
}

/**
 * @param {URLSearchParams} query
 * @param {string} name
 */
export function wholeNumber(query, name) {
  const text = query.get(name);
  if (text === null) return undefined;
  if (!/^\d{1,15}$/.test(text)) {
    throw new Error(`this link's ${name} must be a whole number of at most 15 digits`);
  }
  return Number(text);
}
