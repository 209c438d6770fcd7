"""Bots. Each decides from a resampled state, so none can use what its seat could not see."""
