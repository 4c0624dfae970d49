// Building and finding elements. Text only ever enters a page as a text node.

import { pauseTaps } from "./taps.js";

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

/** @param {string} id */
export const input = (id) => byId(id, HTMLInputElement);

/**
 * Text that is set again would be read out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Show one of the page's sections, and hide the others. The focus would be lost with the section
 * that had it, so it goes to the new one's heading.
 * @param {string} id
 */
export function showSection(id) {
  if (!part(id).hidden) return;
  const isFirst = document.querySelector("section:not([hidden])") === null;
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== id;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  window.scrollTo(0, 0);
  if (isFirst) return;
  pauseTaps();
  const heading = part(id).querySelector("h2[tabindex]");
  if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
}

/**
 * Run an action when a form is submitted, or a button is pressed. A failure is shown.
 * @param {string} id
 * @param {() => unknown} action
 * @param {{mayOverlap?: boolean}} options whether a press counts while the last one is under way
 */
export function onAction(id, action, { mayOverlap = false } = {}) {
  const element = part(id);
  const type = element instanceof HTMLFormElement ? "submit" : "click";
  element.addEventListener(type, async (event) => {
    event.preventDefault();
    if (mayOverlap) return attempt(action);
    if (element.hasAttribute("aria-busy")) return; // a double click must not join a room twice
    element.setAttribute("aria-busy", "true");
    await attempt(action);
    element.removeAttribute("aria-busy");
  });
}

/** @param {() => unknown} action */
export async function attempt(action) {
  showProblem("");
  try {
    await action();
  } catch (error) {
    showProblem(reasonOf(error));
  }
}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : `${error}`);

/** @param {string} text nothing takes the last problem away */
export function showProblem(text) {
  if (!text) return part("problem").replaceChildren();
  const close = html("button", { type: "button", "aria-label": "Dismiss" }, "✕");
  close.addEventListener("click", () => showProblem(""));
  part("problem").replaceChildren(html("p", {}, sentence(text)), close);
}

/**
 * Say something to a screen reader alone.
 * @param {string} text
 */
export function announce(text) {
  part("announcer").replaceChildren(html("p", {}, text));
}

/** @param {string} text */
export function sentence(text) {
  const capitalised = text.charAt(0).toUpperCase() + text.slice(1);
  return /[.…?!]$/.test(text) ? capitalised : `${capitalised}.`;
}

/** @param {string} time in ISO 8601 */
export const dayOf = (time) =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/**
 * @param {number} number
 * @param {string} noun
 */
export const plural = (number, noun) => (number === 1 ? noun : `${noun}s`);

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${figure(number)} ${plural(number, noun)}`;
