import pytest

from boggle import native

# For a test of compiled code, or of an input that is too large for the plain search.
needs_a_compiler = pytest.mark.skipif(not native.COMPILED, reason="nothing is compiled")
