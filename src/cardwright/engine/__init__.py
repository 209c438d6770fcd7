"""Cards in zones, who knows what, the agenda, chance, events, views and records. No I/O, and no game."""
