"""Text in, text out. Private: `boggle` itself exports the readers.

One rule holds for every reader. An ordinary form gives the clean form's result; an ambiguous one
gives a note or an error that names the cause. Nothing is dropped or guessed in silence.
"""

__all__: list[str] = []
