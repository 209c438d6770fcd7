"""Card sheets for tests: the starter sheet with some rows changed."""

import csv
import io

from cardwright.games.winter import RULES
from cardwright.library import package_file


def starter_rows():
    return list(csv.DictReader(io.StringIO(package_file(RULES, "cards.csv").partition("\n")[2])))


def write(folder, rows):
    path = folder / "cards.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(starter_rows()[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def small_sheet(folder, *cards):
    """The starter factions, and these cards only."""
    return write(folder, [row for row in starter_rows() if row["type"] == "Faction"] + list(cards))


def figure(name, value):
    return {"name": name, "type": "Rule", "copies": 0, "rule": name, "value": value}
