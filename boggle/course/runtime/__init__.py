"""Grading any assignment: from a submission to its faults, marks and report. It names none."""
