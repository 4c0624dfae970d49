"""Boggle: a small pure core with swappable parts, and a compiled search that equals it.

>>> from boggle import Wordlist, find_words, parse_board
>>> find_words(parse_board("so/il"), Wordlist(["oil", "silo", "soils"]))
('oil', 'silo')
"""

import lazy_loader

__version__ = "2.0.0"

# __init__.pyi has the names. Each loads at first use, so `import boggle.trie` loads little else.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
