"""An instructor's own tests: plain functions, whose parameters are named as the student's code."""
