// The results of a round that a room has played.

/** @import { RevealScreen } from "./reveal.js" */
/** @import { Row } from "./people.js" */
/** @import { Answer, Reveal, Round, Seat, Standing } from "./types.js" */

import { counted, figure, html } from "./dom.js";
import { nameTag } from "./people.js";
import { foundAndMissed } from "./reveal.js";

/**
 * @param {RevealScreen} screen
 * @param {Round} round
 * @param {Reveal} reveal
 * @param {Seat} seat
 */
export function drawResults(screen, round, reveal, seat) {
  const { standings, answers } = reveal;
  const { found, missed } = foundAndMissed(round, reveal);
  const mine = standings.find(({ number }) => number === seat.number);
  const others = standings.filter((standing) => standing !== mine);
  const anybodys = new Set(standings.flatMap(({ scored, shared }) => [...scored, ...shared]));
  const nobodys = answers.filter(({ word }) => !anybodys.has(word));
  const own = mine
    ? [
        ...screen.card("Your words", among(found, mine.scored), among(found, mine.shared)),
        ...screen.longerCard(found, missed),
      ]
    : [];
  screen.draw(round, {
    headline: headline(round.number, standings),
    summary: mine ? [html("p", { class: "own-rank" }, ownRank(mine, standings))] : [],
    missed: seat.plays ? missed : nobodys,
    own,
    lists: [
      ...screen.missedCards(nobodys, "nobody found"),
      ...others.map((standing) => wordsCard(standing, answers, screen)),
    ],
  });
}

/**
 * @param {Standing[]} standings
 * @returns {Row[]} the leader of the match first
 */
export function rankedRows(standings) {
  const isFirstRound = standings.every(({ points, total }) => points === total);
  return [...standings]
    .sort((a, b) => b.total - a.total)
    .map((standing) => ({
      number: standing.number,
      name: standing.name,
      rank: `${rankOf(standing, standings)}`,
      note: isFirstRound ? "" : `+${figure(standing.points)}`,
      figure: figure(standing.total),
    }));
}

/**
 * Players with the same total have the same rank.
 * @param {Standing} standing
 * @param {Standing[]} standings
 */
function rankOf({ total }, standings) {
  return 1 + standings.filter((other) => other.total > total).length;
}

/**
 * @param {Standing} mine
 * @param {Standing[]} standings
 */
function ownRank(mine, standings) {
  const rank = `Your rank is ${rankOf(mine, standings)} of ${standings.length}`;
  return `${rank}, with ${counted(mine.points, "point")} this round and ${figure(mine.total)} in all.`;
}

/**
 * @param {number} number of the round
 * @param {Standing[]} standings
 */
function headline(number, standings) {
  const winners = standings.filter(({ isWinner }) => isWinner).map(({ name }) => name);
  if (winners.length === 0) return `Round ${number} is over`; // nobody scored, or the winner left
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
  const { points, scored, shared } = standing;
  const tally = [counted(points, "point")];
  if (shared.length > 0) tally.push(`${figure(shared.length)} shared`);
  const heading = html("h2", { class: "person" }, ...nameTag(standing), " ");
  heading.append(html("small", {}, tally.join(" · ")));
  const words =
    scored.length + shared.length > 0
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
