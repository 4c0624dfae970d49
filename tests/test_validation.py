import re
from typing import Annotated

import msgspec
import pytest

from boggle import BoggleError
from boggle.validation import validated


class Oven(msgspec.Struct, forbid_unknown_fields=True):
    degrees: Annotated[int, msgspec.Meta(ge=50, le=250)] = 180
    fan: bool = False


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    title: str = ""
    oven: Oven = msgspec.field(default_factory=Oven)


def test_a_valid_table_becomes_its_type():
    assert validated({"oven": {"fan": True}}, Recipe) == Recipe("", Oven(180, True))


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({"title": 5}, "title must be text, not 5"),
        ({"oven": {"fan": "no"}}, 'oven.fan must be true or false, not "no"'),
        (
            {"oven": {"degrees": True}},
            "oven.degrees must be a whole number from 50 to 250, not true",
        ),
        ({"oven": {"degree": 1}}, 'unknown key "oven.degree"; did you mean degrees?'),
        ({"salt": 1}, 'unknown key "salt"; the keys are title, oven'),
        ({"oven": []}, "oven must be a table of degrees, fan, not this list"),
    ],
)
def test_a_refusal_names_the_key_and_what_it_takes(value, message):
    with pytest.raises(BoggleError, match=f"^{re.escape(message)}$"):
        validated(value, Recipe)
