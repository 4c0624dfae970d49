"""Java submissions, beneath the same tests as Python's.

The tests call a Python `solve` that passes each call on to a JVM. Their faults are then reworded,
and their examples rewritten as Java.
"""
