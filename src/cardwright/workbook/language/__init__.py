"""The card language with words for set-up, turns and winning, and the reading of a Rules tab in it."""
