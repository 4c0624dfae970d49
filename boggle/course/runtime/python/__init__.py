"""Running a submission as plain Python would, and in the same way every time.

program.py and stand_ins.py are the judge's. The other modules run in the evaluator's process.
"""
