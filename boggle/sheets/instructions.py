"""How to play one puzzle and count its points, as plain text."""

from __future__ import annotations

from collections import defaultdict
from itertools import groupby

from attrs import evolve

from boggle.letters.languages import Language
from boggle.letters.special import BLANK, only_begins, only_ends
from boggle.rules.definition import allows, points_for
from boggle.scoring.bonuses import bonuses_of
from boggle.sheets.puzzle import Puzzle
from boggle.sheets.wording import Wording


def how_to_play(puzzle: Puzzle, language: Language, say: Wording) -> str:
    rules = puzzle.rules
    if rules.max_length is None:
        sentences = [say.at_least.format(say.counted(say.letters, rules.min_length))]
    else:
        longest = say.counted(say.letters, rules.max_length)
        sentences = [say.between.format(rules.min_length, longest)]
    sentences += filter(None, [say.moves, how_tiles_spell(language, say)])
    tiles = set().union(*puzzle.board.rows)
    special = {
        say.blank: BLANK in tiles,
        say.either: any("/" in tile for tile in tiles),
        say.start: any(map(only_begins, tiles)),
        say.end: any(map(only_ends, tiles)),
    }
    sentences += [text for text, is_there in special.items() if is_there]
    return " ".join(sentences)


def how_tiles_spell(language: Language, say: Wording) -> str:
    return "" if language.fold_accents else say.on_tiles.get(language.code, "")


def what_to_find(puzzle: Puzzle, say: Wording) -> str:
    words = say.counted(say.words, len(puzzle.answers))
    sentences = [say.totals.format(words, say.counted(say.points, puzzle.points))]
    if puzzle.marked:
        sentences.append(say.counted(say.hidden, len(puzzle.marked)))
    if not all(allows(puzzle.rules, answer.length) for answer in puzzle.marked):
        sentences.append(say.any_length)
    return " ".join(sentences)


def points_by_length(puzzle: Puzzle, say: Wording) -> list[tuple[str, str]]:
    """The rows of the points table: (lengths, points). It reaches every special word's length."""
    rules = evolve(puzzle.rules, min_length=1, max_length=None)
    special = [answer.length for answer in puzzle.marked]
    shortest = min([puzzle.rules.min_length, *special])
    limit = puzzle.rules.max_length and max([puzzle.rules.max_length, *special])
    table_end = max(len(rules.points), shortest)
    last = min(table_end, limit or table_end)
    goes_on = limit is None or limit > last
    grows = bool(rules.points_per_letter or rules.points_per_extra_letter)
    rows = []
    for points, run in groupby(range(shortest, last + 1), lambda n: points_for(rules, n)):
        lengths = list(run)
        is_open = goes_on and not grows and lengths[-1] == last
        rows.append((_span(lengths[0], limit if is_open else lengths[-1]), say.number(points)))
    if goes_on and rules.points_per_letter:
        rows.append((_span(last + 1, limit), say.per_letter.format(rules.points_per_letter)))
    elif goes_on and grows:
        rows.append((say.extra_letter, f"+{say.number(rules.points_per_extra_letter)}"))
    return rows


def _span(first: int, last: int | None) -> str:
    if last is None:
        return f"{first}+"
    return str(first) if first == last else f"{first}\N{EN DASH}{last}"


def letter_values(puzzle: Puzzle, language: Language, say: Wording) -> str:
    """What this board's letters are worth, where the rules give letters values."""
    on_board = "".join(set().union(*puzzle.board.rows))
    faces = defaultdict(list)
    for letter, value in puzzle.rules.letter_values:
        if letter in on_board:
            faces[value].append(language.face(letter))
    values = "; ".join(f"{' '.join(faces[value])} = {value}" for value in sorted(faces))
    text = f"{say.values} {values}."
    return f"{text} {say.bonuses}" if bonuses_of(puzzle.board) else text
