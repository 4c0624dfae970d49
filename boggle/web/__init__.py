"""The server behind `boggle serve`, and its pages. Private: docs/web.md says what is kept.

A **room** is a value: who sits in it, and their match. A **table** is a room in use, with its
connections and its timers. Playing alone is a room that nobody else can join.
"""

__all__: list[str] = []
