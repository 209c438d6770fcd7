"""Goods, and costs made of them. Records name a good by its number, so the numbers must not change."""

from __future__ import annotations

from typing import Final

from cardwright.engine.display.narration import listed

SCRAP: Final = 0
FUEL: Final = 1
WEAPONS: Final = 2
MATERIAL: Final = 3
UNIVERSAL: Final = 4
WORKER: Final = 5
REDEVELOPMENT_TOKEN: Final = 6
DISABLING_TOKEN: Final = 7
FIRST_CONTACT_TOKEN: Final = 8
BASICS: Final = (SCRAP, FUEL, WEAPONS, MATERIAL)
RESOURCES: Final = (SCRAP, FUEL, WEAPONS, MATERIAL, UNIVERSAL)
ANY_RESOURCE: Final = -1  # only in a cost
NO_GOOD: Final = -2

# The four faction actions. The first three are also the kinds of Range, with ANY_KIND for a Universal Contact.
CONQUEST: Final = 0
COOPERATION: Final = 1
INCORPORATION: Final = 2
REDEVELOPMENT: Final = 3
ANY_KIND: Final = 3
FACTION_ACTIONS: Final = ("Conquest", "Cooperation", "Incorporation", "Redevelopment")
KINDS: Final = ("Conquest", "Cooperation", "Incorporation", "Universal Contact")
LONGEST_RANGE: Final = 6

NAMES: Final[tuple[str, ...]] = (
    "Scrap",
    "Fuel",
    "Weapons",
    "Building Material",
    "Universal resource",
    "Worker",
    "Redevelopment token",
    "Disabled Production token",
    *[f"{kind} {reach} token" for reach in range(1, LONGEST_RANGE + 1) for kind in KINDS],
)
GOODS: Final = len(NAMES)
CONTACT_TOKENS: Final = tuple(range(FIRST_CONTACT_TOKEN, GOODS))


def contact_token(kind: int, reach: int) -> int:
    return FIRST_CONTACT_TOKEN + (reach - 1) * 4 + kind


def kind_of(token: int) -> int:
    return (token - FIRST_CONTACT_TOKEN) % 4


def range_of(token: int) -> int:
    return (token - FIRST_CONTACT_TOKEN) // 4 + 1


def serves(token: int, kind: int) -> bool:
    """Does this Contact token give Range of that kind?"""
    return kind_of(token) in (kind, ANY_KIND)


TOKENS_SERVING: Final = [[token for token in CONTACT_TOKENS if serves(token, kind)] for kind in range(ANY_KIND)]


def amount(good: int, count: int) -> str:
    plural = "s" if count != 1 and good not in BASICS else ""
    if good == ANY_RESOURCE:
        return f"any {count} resource{plural}"
    if good >= FIRST_CONTACT_TOKEN and count == 1:
        return f"{'an' if kind_of(good) == INCORPORATION else 'a'} {NAMES[good]}"
    return f"{count} {NAMES[good]}{plural}"


def amounts(goods: list[int]) -> list[str]:
    """Words for a heap of goods, given one by one."""
    return [amount(good, goods.count(good)) for good in dict.fromkeys(goods)]


def card_count(count: int) -> str:
    return f"{count} card{'' if count == 1 else 's'}"


class Cost:
    """Goods, one by one, and a number of cards to discard from hand."""

    def __init__(self, goods: list[int], cards: int = 0) -> None:
        # What only one good can pay comes first, so that paying in order never spends something needed later.
        self.dues = sorted(goods, reverse=True)
        self.cards = cards
        self.words = listed(amounts(goods) + ([card_count(cards)] if cards else [])) or "nothing"


FREE: Final = Cost([])


def plainest_payment(held: list[int], due: int) -> int:
    """The good that pays one due while sparing Universal resources, or NO_GOOD."""
    if due == ANY_RESOURCE:
        for good in RESOURCES:
            if held[good] > 0:
                return good
    elif held[due] > 0:
        return due
    elif due < UNIVERSAL and held[UNIVERSAL] > 0:
        return UNIVERSAL
    return NO_GOOD


def covers(held: list[int], dues: list[int], workers: int = 0) -> bool:
    """Can these goods pay those dues, and some Workers besides?"""
    if held[WORKER] < workers:
        return False
    if not dues:
        return True
    if len(dues) == 1 and dues[0] != WORKER:
        return plainest_payment(held, dues[0]) != NO_GOOD
    left = held[:FIRST_CONTACT_TOKEN]
    left[WORKER] -= workers
    for due in dues:
        good = plainest_payment(left, due)
        if good == NO_GOOD:
            return False
        left[good] -= 1
    return True


def payers(held: list[int], dues: list[int], substitutes: list[tuple[int, int]]) -> list[int]:
    """The goods that could pay the first due and leave enough for the rest, where some stand in for others."""
    found: list[int] = []
    for good in _suiting(dues[0], substitutes):
        left = held.copy()
        left[good] -= 1
        if held[good] > 0 and _enough(left, dues[1:], substitutes):
            found.append(good)
    return [good for good in found if good != UNIVERSAL] or found


def _suiting(due: int, substitutes: list[tuple[int, int]]) -> list[int]:
    if due not in BASICS:
        return list(RESOURCES) if due == ANY_RESOURCE else [due]
    standing_in = [good for good, other in substitutes if other in (due, ANY_RESOURCE)]
    return list(dict.fromkeys([due, *standing_in, UNIVERSAL]))


def _enough(held: list[int], dues: list[int], substitutes: list[tuple[int, int]]) -> bool:
    """Every group of dues must find as many goods that suit one of them."""
    groups: list[list[int]] = [[]]
    for due in dict.fromkeys(dues):
        groups += [[*group, due] for group in groups]
    for group in groups:
        goods = {good for due in group for good in _suiting(due, substitutes)}
        if sum([held[good] for good in goods]) < sum([dues.count(due) for due in group]):
            return False
    return True
