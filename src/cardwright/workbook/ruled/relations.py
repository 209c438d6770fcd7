"""How two numbers may compare: any of less, equal and more, as bits."""

from __future__ import annotations

from typing import Final

LESS: Final = 1
EQUAL: Final = 2
MORE: Final = 4
ANYHOW: Final = 7
REACHES: Final = 8  # until it is known from which side
RELATION_WORDS: Final = {
    LESS: "less than ",
    EQUAL: "",
    MORE: "more than ",
    LESS | EQUAL: "at most ",
    MORE | EQUAL: "at least ",
    LESS | MORE: "not ",
}


def related(one: int, relation: int, other: int) -> bool:
    return relation & (LESS if one < other else MORE if one > other else EQUAL) != 0
