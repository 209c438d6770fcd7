"""Batches of games between bots, and what they show."""
