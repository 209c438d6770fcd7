# Not compiled: it is only names.
"""The sections of a Rules tab."""

SECTIONS = (
    *("Game", "About", "Players", "Teams", "Deck", "Order", "Place", "Number", "Marker", "Value", "Term"),
    *("Setup", "Round", "Turn", "Step", "Action", "Rule", "End", "Prompt", "Note"),
)
