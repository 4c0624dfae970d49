// A room's players, and how they did.

/** @import { Explorer } from "./words.js" */
/** @import { Reveal, Standing } from "./types.js" */

import { counted, figure, html } from "./dom.js";

const GOLDEN_ANGLE = 137.5; // degrees of hue, so that near places get far colours

/**
 * A name with its own colour. `bdi` keeps a right-to-left name from moving its neighbours.
 * @param {{name: string, place: number}} player
 */
export function nameTag({ name, place }) {
  const [initial] = name;
  const avatar = html("span", { class: "avatar", "aria-hidden": "true" }, initial.toUpperCase());
  avatar.style.setProperty("--hue", `${place * GOLDEN_ANGLE}`);
  return [avatar, html("bdi", {}, name)];
}

/**
 * @param {number} number of the round
 * @param {Reveal} reveal
 */
export function headline(number, { winners, standings }) {
  if (standings[0].points === 0) return `Nobody scored in round ${number}`;
  if (winners.length === 1) return `${winners[0]} wins round ${number}`;
  if (winners.length > 3) return `${winners.length} players tie in round ${number}`;
  return `${new Intl.ListFormat("en").format(winners)} tie in round ${number}`;
}

/**
 * @param {Standing[]} standings
 * @param {string | undefined} me
 */
export function scoreboard(standings, me) {
  const titles = ["Player", "Round", "Total"].map((title) => html("th", { scope: "col" }, title));
  const leaderFirst = [...standings].sort((a, b) => b.total - a.total);
  const rows = leaderFirst.map(({ name, place, points, total }) =>
    html(
      "tr",
      { class: name === me ? "me" : "" },
      html("th", { scope: "row" }, html("span", { class: "person" }, ...nameTag({ name, place }))),
      html("td", {}, `+${figure(points)}`),
      html("td", {}, figure(total)),
    ),
  );
  const head = html("thead", {}, html("tr", {}, ...titles));
  return html("table", { class: "scoreboard" }, head, html("tbody", {}, ...rows));
}

/**
 * @param {Standing} standing
 * @param {Explorer} explorer
 */
export function standingCard({ name, place, points, scored, shared }, explorer) {
  const tally = [counted(points, "point")];
  if (shared.length > 0) tally.push(`${figure(shared.length)} shared`);
  const heading = html("h2", { class: "person" }, ...nameTag({ name, place }), " ");
  heading.append(html("small", {}, tally.join(" · ")));
  const words =
    scored.length + shared.length > 0
      ? explorer.list(scored, { first: 200, struck: shared })
      : html("p", { class: "quiet" }, "No words this time.");
  return html("div", { class: "card standing" }, heading, words);
}
