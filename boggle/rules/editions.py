"""The editions of the game, and rules that a caller gives by an edition's name.

`BIG` has the CMU handout's dice. The classic sets are from Princeton's Algorithms II course and
the others from hobby projects; none comes from the manufacturer.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

from attrs import evolve

from boggle.dice.faces import faces_in
from boggle.errors import BoggleError
from boggle.letters.q import tile_of
from boggle.messages.phrases import quoted
from boggle.rules.definition import Rules


def as_rules(rules: Rules | str) -> Rules:
    """The rules themselves, or the edition of that name."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and rules in EDITIONS:
        return EDITIONS[rules]
    given = quoted(rules) if isinstance(rules, str) else f"a {type(rules).__name__}"
    raise BoggleError(f"rules must be a Rules, or one of {', '.join(EDITIONS)}; not {given}")


def with_min_length(min_length: int | None, rules: Rules | str | None = None) -> Rules:
    """The rules, or the standard ones, with `min_length` if it is given. It is 1 at the least."""
    if min_length is None:
        return STANDARD if rules is None else as_rules(rules)
    if rules is None:
        return _standard_from(max(min_length, 1))
    return evolve(as_rules(rules), min_length=max(min_length, 1))


@lru_cache(maxsize=64)
def _standard_from(min_length: int) -> Rules:
    return evolve(STANDARD, min_length=min_length)


def _set(text: str, plain_q: bool = False) -> list[list[str]]:
    return [[tile_of(face, plain_q).strip("[]") for face in faces_in(die)] for die in text.split()]


BIG = Rules(
    size=(5, 5),
    min_length=4,
    dice=_set("""
        worvgr aeaeee eeeema oootut hhrlod
        qxbzkj stncec hdntdo syripf towonu
        magenn teliic lrnhod titeii geeuma
        sarafi ttetmo tcsiep elptic rdhonl
        ssunes ednann rrpryi fasraa fsyrai"""),
)

STANDARD = evolve(BIG, min_length=3)
"""What holds when no edition is named: the handout's dice, and words from three letters."""

EDITIONS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(
            size=(4, 4),
            dice=_set("""
                aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy
                distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz"""),
        ),
        "classic-1983": Rules(
            size=(4, 4),
            dice=_set("""
                aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx
                denosw dknotu eefhiy egintv egkluy ehinps elpstu gilruw"""),
        ),
        "big": BIG,
        "super-big": Rules(
            size=(6, 6),
            min_length=4,
            points_per_letter=2,
            seconds=240,
            dice=_set("""
                aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn
                aeilmn aeinou afirsy [an][er][he][in][qu][th]    bbjkxz ccenst
                cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor dhhnow dhlnor ehilrs
                eiilst eilpst eio... emottt ensssu gorrvw hirstv hoprst iprsyy
                jkqwxz nootuw ooottu"""),
        ),
        "french": Rules(
            size=(4, 4),
            dice=_set(
                """
                etukno evgtin decamp ielruw ehifse recals entdos ofxria
                navedz eioata glenyu bmaqjo tlibra spulte aimsor enhris""",
                plain_q=True,
            ),
        ),
    }
)
