"""The server behind `boggle serve`, and its pages. Private: docs/web.md says what is kept.

A `Room` is a value: its seats, their match and its settings. A `LiveRoom` is a room in use, with
its connections and its timers. Playing alone is a room that nobody else can join.
"""
