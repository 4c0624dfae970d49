"""The two assignments: what is handed out, and how it is graded. Its interface is the commands.

`problems/` finds a submission's faults, in a process of its own. A rubric turns faults into marks.
"""
