"""The card language: a game declares its words, and this package supplies the grammar and carries the text out."""
