"""The laws of each signature, and a check of anyone's implementation against them.

Needs the `check` extra. These functions run the code in this process, with no time limit;
`boggle check` confines each target in a process of its own.

>>> from boggle import init
>>> from boggle.conformance import check_random
>>> all(result.passed for result in check_random(init))
True
"""

import lazy_loader

# __init__.pyi has the names. Each loads at first use, so that `from_ml` and a failing example
# work without Hypothesis.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
