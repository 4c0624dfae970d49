"""Reading boards, word lists and dice, and writing solutions. Private.

One rule holds for every reader. An ordinary form gives the clean form's result; an ambiguous one
gives a note or an error that names the cause. Nothing is dropped or guessed in silence.
"""
