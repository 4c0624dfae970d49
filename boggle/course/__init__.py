"""The two assignments: what is handed out, and how it is graded. Its interface is the commands.

cmu/ and berkeley/ find a submission's faults, in a child process. A rubric turns faults into marks.
"""
