// Questions to the server that belong to no room.

/** @import { Menu } from "./types.js" */

import { html, part, sentence } from "./dom.js";

export const UNREACHABLE = "the server does not answer; is boggle serve still running?";

/**
 * @param {string} route
 * @param {object} [question]
 * @returns {Promise<any>}
 */
export async function ask(route, question) {
  const request = question && { method: "POST", body: JSON.stringify(question) };
  const response = await fetch(`/api/${route}`, request).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @returns {Promise<Menu>} */
export const fetchMenu = () => ask("menu");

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
  const lines = notes.map((note) => html("p", { class: `notice ${kind}` }, sentence(note)));
  part("notes").replaceChildren(...lines);
}
