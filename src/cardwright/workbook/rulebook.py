# Not compiled: it runs once for each workbook.
"""A workbook's rows as a page of rules, in which a refused move can cite its row."""

from __future__ import annotations

import re

from cardwright.workbook.language.reader import Workbook

_CHAPTERS = {
    "What you need": ("Players", "Teams", "Deck", "Order", "Place", "Number", "Marker"),
    "Words": ("Value", "Term"),
    "Setting up": ("Setup",),
    "Playing": ("Round", "Turn", "Step", "Action", "Rule"),
    "Winning": ("End",),
    "Notes": ("Note",),
}


def _plain(text: str) -> str:
    """A designer's text stays text in Markdown."""
    return re.sub(r"([\\`*_\[\]<>#|&!])", r"\\\1", " ".join(text.split()))


def rulebook(title: str, workbook: Workbook) -> str:
    parts = [f"# {_plain(title)}", *(_plain(row.text) for row in workbook.section("About"))]
    for heading, sections in _CHAPTERS.items():
        rows = [f"- **R-{row.line}** {row.section}: {_plain(row.text)}" for row in workbook.section(*sections)]
        parts += [f"## {heading}", "\n".join(rows)] if rows else []
    return "\n\n".join(parts) + "\n"
