"""What one seat knows of a position and what it may do, as numbers: for learning bots and for the adapters."""
