"""A quick workbook game in which each seat has a deck of its own, and there are two ways to win."""

from pathlib import Path

import cardwright

TEXT = Path(__file__).with_name("clans.csv").read_text(encoding="utf-8")
FEEBLE_CHART = ("Star Chart,3,Moon,Gain 3", "Star Chart,3,Moon,Gain 1")
FIERCE_BLAZE = ("Blaze,2,Sun,Your opponent loses 4", "Blaze,2,Sun,Your opponent loses 11")
ALL_BUT_BLAZE = ["type=Moon", "Flare", "Dawn", "Almanac", "copies"]


def written(folder, *replacements):
    text = TEXT
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    (path := folder / "clans.csv").write_text(text, encoding="utf-8")
    return path


def game(folder, *replacements):
    return cardwright.load(written(folder, *replacements))
