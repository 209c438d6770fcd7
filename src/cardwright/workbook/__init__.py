"""Games whose rules are text too, in a tab beside their cards."""
