"""What a study shows, in plain words."""
