# Not compiled: it is only names.
"""The sections of a Rules tab."""

VERSION = 1
SECTIONS = (
    *("Game", "About", "Players", "Teams", "Deck", "Place", "Number", "Order", "Term"),
    *("Setup", "Round", "Turn", "Step", "Action", "Rule", "Score", "End", "Note"),
)
