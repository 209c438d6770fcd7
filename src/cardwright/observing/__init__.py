"""What one seat knows of a position, as numbers: for learning bots and for the adapters."""
