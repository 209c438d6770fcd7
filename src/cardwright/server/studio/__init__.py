"""Designing cards in a browser."""
