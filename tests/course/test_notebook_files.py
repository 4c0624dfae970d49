import json

import pytest
from hypothesis import given, strategies as st

from boggle.course.runtime.submissions import notebook_files
from boggle.course.runtime.submissions.notebook_files import less_outputs

DROPPED = "outputs", "attachments", "metadata"
texts = st.lists(st.sampled_from([*'\\"[]{}:é\n', '"outputs": [', "a"]), max_size=6).map("".join)
values = st.recursive(
    texts | st.none(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*DROPPED, "source", "cells"]), inner, max_size=3)
    ),
)


def emptied(value, key=None):
    if isinstance(value, list | dict) and key in DROPPED:
        return type(value)()
    if isinstance(value, dict):
        return {key: emptied(inner, key) for key, inner in value.items()}
    return list(map(emptied, value)) if isinstance(value, list) else value


@given(values, st.integers(1, 9), st.sampled_from([None, 1]), st.booleans())
def test_only_what_is_not_code_is_dropped_wherever_a_block_ends(
    tmp_path, value, block, indent, is_ascii
):
    path = tmp_path / "a.ipynb"
    path.write_bytes(json.dumps(value, indent=indent, ensure_ascii=is_ascii).encode())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(notebook_files, "_BLOCK", block)
        assert json.loads(less_outputs(path, 10**6)) == emptied(value)


def test_the_limit_is_on_what_is_kept(file):
    assert less_outputs(file(json.dumps({"outputs": ["x" * 999]})), 20) == b'{"outputs": []}'
    assert less_outputs(file(json.dumps({"source": ["x" * 999]})), 20) is None
