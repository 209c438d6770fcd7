"""The four families: amounts of each, and which Resources can pay for which amounts.

An amount is a list of four numbers. A price may have a fifth: how many more Resources of any family it takes or, if it
is below 0, how many fewer. A *range* is the set of families that one Resource can pay as, kept as one integer.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from cardwright.engine.display.narration import listed

FAMILIES: Final = ("Means", "Methods", "People", "Ideas")
FAMILY_COUNT: Final = 4
ANY_FAMILY: Final = 0b1111


def only(family: int) -> int:
    return 1 << family


def joined(one: int, other: int) -> int:
    return one | other


def overlap(one: int, other: int) -> bool:
    return one & other != 0


_MEMBERS: Final = [
    [family for family in range(FAMILY_COUNT) if overlap(families, only(family))] for families in range(ANY_FAMILY + 1)
]


def members(families: int) -> list[int]:
    """Do not change the list."""
    return _MEMBERS[families]


def versatility(families: int) -> int:
    """0 for one family, 2 for all, and 1 for anything between."""
    return 0 if families & (families - 1) == 0 else 2 if families == ANY_FAMILY else 1


def present(amount: list[int]) -> int:
    """The range of the families in which an amount is above 0."""
    families = 0
    for family in range(FAMILY_COUNT):
        if amount[family] > 0:
            families |= only(family)
    return families


def total(amount: list[int], families: i64 = ANY_FAMILY) -> int:
    count: i64 = 0
    for each in amount:
        if families & 1:
            count += each
        families >>= 1
    return count


def leeway(price: list[int]) -> int:
    return price[FAMILY_COUNT] if len(price) > FAMILY_COUNT else 0


def due(price: list[int]) -> int:
    """How many Resources it takes."""
    return max(total(price) + leeway(price), 0)


def spelled(amount: list[int]) -> str:
    parts = [f"{amount[family]} {FAMILIES[family]}" for family in range(FAMILY_COUNT) if amount[family]]
    extra = leeway(amount)
    if extra < 0:
        return f"{listed(parts)}, less any {-extra}"
    return listed([*parts, f"{extra} of any family"] if extra else parts)


def can_cover(ranges: list[int], cost: list[int]) -> bool:
    """Can some of these Resources pay the whole cost? By Hall's theorem, if no set of families is short of payers."""
    wanted, waived = present(cost), max(-leeway(cost), 0)
    families = wanted
    while families:
        short = total(cost, families)
        for each in ranges:
            if each & families:
                short -= 1
        if short > waived:
            return False
        families = (families - 1) & wanted
    return True


def all_count(ranges: list[int], cost: list[int]) -> bool:
    """Can every one of these Resources go towards the cost, with none to spare?"""
    families = wanted = present(cost)
    extra = max(leeway(cost), 0)
    while families:
        room = total(cost, families) + extra
        for each in ranges:
            if each & wanted & ~families == 0:
                room -= 1
        if room < 0:
            return False
        families = (families - 1) & wanted
    return len([each for each in ranges if not each & wanted]) <= extra
