// Questions to the server that belong to no room.

/** @import { Menu } from "./types.js" */

import { html, part, reasonOf, sentence } from "./dom.js";

const UNREACHABLE =
  "the server does not answer; check the network, and that boggle serve is running";
const RETRY = 2000; // milliseconds
const PATIENCE = 45000; // a hard board may wait for others, and its list may have to be loaded

/**
 * @param {string} route
 * @param {object} [question]
 * @returns {Promise<any>}
 */
export async function ask(route, question) {
  const request = question && { method: "POST", body: JSON.stringify(question) };
  const signal = AbortSignal.timeout(PATIENCE);
  const unreachable = () => Promise.reject(new Error(UNREACHABLE));
  const response = await fetch(`/api/${route}`, { ...request, signal }).catch(unreachable);
  const text = await response.text().catch(unreachable);
  if (!response.ok) throw new Error(text);
  return JSON.parse(text);
}

/**
 * No page can start without the menu, so this keeps trying, and says why it must.
 * @returns {Promise<Menu>}
 */
export async function fetchMenu() {
  for (;;) {
    try {
      const menu = await ask("menu");
      part("loading").remove();
      return menu;
    } catch (error) {
      part("loading").textContent = `${sentence(reasonOf(error))} Retrying…`;
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

/**
 * A link that works on other devices too, if they can reach the server.
 * @param {Menu} menu
 * @param {string} route
 */
export const linkTo = (menu, route) => new URL(route, menu.publicUrl ?? location.href).href;

/**
 * Show how the server read a board, or why it could not.
 * @param {string[]} notes
 * @param {"note" | "error"} kind
 */
export function showNotes(notes, kind = "note") {
  part("notes").replaceChildren(...notices(notes, kind));
  if (notes.length > 0) part("notes").scrollIntoView({ block: "nearest" });
}

/**
 * @param {string[]} notes
 * @param {"note" | "error"} kind
 */
export const notices = (notes, kind = "note") =>
  notes.map((note) => html("p", { class: `notice ${kind}` }, sentence(note)));
