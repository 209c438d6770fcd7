"""A game whose rules are text: the plain objects that its rows are resolved into, and the table they run on."""
