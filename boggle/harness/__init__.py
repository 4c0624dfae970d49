"""Running other people's code. Private.

A judge holds the checks, and never imports the code under test. It sends one line at a time to an
evaluator, which runs behind a fence and replies with plain values.
"""
