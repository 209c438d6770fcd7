"""From a spreadsheet to a checked card set, and from card text to effects."""
