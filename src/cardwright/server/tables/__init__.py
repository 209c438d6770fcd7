"""Games in progress: their seats, their bots, and what each viewer is sent."""
