"""The two assignments: what is handed out, and how it is graded. Its interface is the commands.

The runtime grades whatever assignments/ declares, with examples that are built from the kit.
"""
