// The results of a round that a room has played.

/** @import { RevealScreen } from "./reveal.js" */
/** @import { Row } from "./people.js" */
/** @import { Answer, Reveal, Round, ScoreTable, Seat, Standing } from "./types.js" */

import { counted, figure, html } from "./dom.js";
import { nameTag } from "./people.js";
import { foundAndMissed } from "./reveal.js";
import { ranked } from "./scores.js";

/**
 * @param {RevealScreen} screen
 * @param {Round} round
 * @param {Reveal} reveal
 * @param {Seat} seat
 * @param {ScoreTable | null} table
 */
export function drawResults(screen, round, reveal, seat, table) {
  const { standings, answers } = reveal;
  const { found, missed } = foundAndMissed(round, reveal);
  const mine = standings.find(({ number }) => number === seat.number);
  const others = standings.filter((standing) => standing !== mine);
  const anybodys = new Set(standings.flatMap(({ scored, shared }) => [...scored, ...shared]));
  const nobodys = answers.filter(({ word }) => !anybodys.has(word));
  const struck = found.filter(({ word }) => round.struck.includes(word));
  const scored = found.filter((word) => !struck.includes(word));
  const own = mine
    ? [...screen.card("Your words", scored, struck), ...screen.longerCard(found, missed)]
    : [];
  screen.draw(round, {
    headline: headline(round.number, standings),
    summary: mine ? [html("p", { class: "own-rank" }, ownRank(mine, table))] : [],
    missed: seat.plays ? missed : nobodys,
    own,
    lists: [
      ...screen.missedCards(nobodys, "nobody found"),
      ...others.map((standing) => wordsCard(standing, answers, screen)),
    ],
  });
}

/**
 * @param {ScoreTable | null} table
 * @returns {Row[]} the leader of the match first
 */
export function rankedRows(table) {
  return ranked(table).map(({ points, rank, total, ...person }) => ({
    ...person,
    rank: `${rank}`,
    note: points.length > 1 && points.at(-1) !== null ? `+${figure(points.at(-1) ?? 0)}` : "",
    figure: figure(total),
  }));
}

/**
 * @param {Standing} mine
 * @param {ScoreTable | null} table
 */
function ownRank({ number, points }, table) {
  const rows = ranked(table);
  const { rank = 0, total = 0 } = rows.find((row) => row.number === number) ?? {};
  const scored = `${counted(points, "point")} this round and ${figure(total)} in all`;
  return `Your rank is ${rank} of ${rows.length}, with ${scored}.`;
}

/**
 * @param {number} number of the round
 * @param {Standing[]} standings
 */
function headline(number, standings) {
  const winners = standings.filter(({ isWinner }) => isWinner).map(({ name }) => name);
  if (winners.length === 0) return `Round ${number} is over`; // nobody scored, or the winner was removed
  if (winners.length === 1) return `${winners[0]} wins round ${number}`;
  if (winners.length > 2) return `${winners.length} players tie in round ${number}`;
  return `${winners.join(" and ")} tie in round ${number}`;
}

/**
 * @param {Standing} standing
 * @param {Answer[]} answers
 * @param {RevealScreen} screen
 */
function wordsCard(standing, answers, { explorer }) {
  const { points, scored, shared, unshown } = standing;
  const tally = [counted(points, "point")];
  if (shared.length > 0) tally.push(`${figure(shared.length)} shared`);
  if (unshown > 0) tally.push(`${counted(unshown, "word")} not shown`);
  const heading = html("h2", { class: "person" }, ...nameTag(standing), " ");
  heading.append(html("small", {}, tally.join(" · ")));
  const words =
    scored.length + shared.length + unshown > 0
      ? explorer.list(among(answers, scored), { first: 200, struck: among(answers, shared) })
      : html("p", { class: "quiet" }, "No words this time.");
  return html("div", { class: "card" }, heading, words);
}

/**
 * @param {Answer[]} answers
 * @param {string[]} words
 */
function among(answers, words) {
  const wanted = new Set(words);
  return answers.filter(({ word }) => wanted.has(word));
}
