"""Pictures of boards and tries, drawn from plain rows and entries. Private."""
