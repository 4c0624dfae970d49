// The results of a round that one player has played: just now, or as the history has it.

/** @import { RevealScreen } from "./reveal.js" */
/** @import { Menu, Reveal, Round } from "./types.js" */

import { ask, linkTo } from "./api.js";
import { counted, dayOf, figure, html, reasonOf, sentence } from "./dom.js";
import { boardOf, lookUp, roundArchive } from "./history.js";
import { foundAndMissed } from "./reveal.js";
import { asQuery } from "./settings.js";
import { shareBox } from "./share.js";
import { pointsOf, spellingsIn } from "./words.js";

/**
 * @param {RevealScreen} screen
 * @param {Round} round
 * @param {Reveal} reveal
 * @param {Menu} menu
 */
export function drawSoloResults(screen, round, reveal, menu) {
  const { found, missed } = foundAndMissed(round, reveal);
  const unoffered = found.filter(({ isOffered }) => !isOffered);
  const allWords = round.allWords ?? found.length + missed.length;
  const words = `${figure(found.length)} of ${counted(allWords, "word")}`;
  const allPoints = counted(reveal.allPoints + pointsOf(unoffered), "point");
  const progress = { max: `${allWords}`, value: `${found.length}`, "aria-label": "Words found" };
  const { seed, checksum } = round.origin ?? {};
  const route = `/play?seed=${seed}&${asQuery(round.terms)}&checksum=${checksum}`;
  const share = shareBox("Link to this board", linkTo(menu, route)).element;
  screen.draw(round, {
    headline: counted(pointsOf(found), "point"),
    summary: [
      ...remarksOn(round.id, allWords),
      html("progress", progress),
      html("p", {}, `You found ${words}. The board held ${allPoints}.`),
    ],
    missed,
    own: [...screen.card("Your words", found), ...screen.longerCard(found, missed)],
    lists: [
      ...screen.missedCards(missed, "you missed"),
      html("div", { class: "card" }, html("h2", {}, "Challenge someone on this board"), share),
    ],
  });
}

/**
 * A round of the history, with the answers that only the server knows.
 * @param {string} id
 * @returns {Promise<Round>}
 */
export async function fetchPastRound(id) {
  const { past } = lookUp(id);
  if (!past) throw new Error("this browser's history has no such round");
  const spellings = past.found.map(spellingsIn);
  const found = spellings.map(([first]) => first);
  // A round of version 1 counted the rude words too. It keeps that count, which the server checks.
  const allWords = past.rows ? undefined : past.allWords;
  const question = { ...past.terms, ...boardOf(past), allWords, found, points: past.points };
  /** @type {Round} */
  const round = await ask("results", question).catch((error) => {
    throw new Error(
      `${sentence(reasonOf(error))} You found: ${past.found.join(", ") || "no words"}`,
    );
  });
  const asShown = round.found.map((word, at) => ({ ...word, spellings: spellings[at] }));
  return { ...round, id, found: asShown, allWords };
}

/**
 * When a round was played, and how it compares with the best.
 * @param {string} id
 * @param {number} allWords
 */
function remarksOn(id, allWords) {
  try {
    const { past, best } = lookUp(id);
    if (!past) throw roundArchive.unkept;
    const played = quiet(`${past.title}, played ${dayOf(past.ended)}.`);
    if (past.allWords !== allWords) {
      played.append(
        ` The word list was another then, with ${figure(past.allWords)} on this board.`,
      );
    }
    if (past.isReplay) return [played, quiet("A replay, so it does not count as a best.")];
    if (!best?.points) return [played];
    if (best.id === id) return [played, html("p", { class: "badge" }, "★ Your best yet")];
    return [played, quiet(`Your best is ${counted(best.points, "point")}.`)];
  } catch (error) {
    return [html("p", { class: "notice" }, sentence(reasonOf(error)))];
  }
}

/** @param {string} text */
const quiet = (text) => html("p", { class: "quiet" }, text);
