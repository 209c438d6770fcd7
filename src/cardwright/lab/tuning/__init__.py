"""Looking for the fewest and smallest changes to cards that meet a designer's goals."""
