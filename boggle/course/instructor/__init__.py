"""The instructor's tools, which are in neither the students' checker nor the autograder."""
