"""What is drawn on each design: a Location's red field above, its ability, and its blue or brown field below."""

from __future__ import annotations

from cardwright.engine.board import Badge, Band, Face
from cardwright.games.winter.designs import Card
from cardwright.games.winter.goods import ANY_KIND, FACTION_ACTIONS, KINDS, NO_GOOD, kind_of, range_of
from cardwright.games.winter.vocabulary import ICONS, Kind

#: The symbols of the type icons. The first six are also those of the goods with the same numbers.
SYMBOLS = ("scrap", "fuel", "weapons", "material", "universal", "worker", "card", "contact", "vp")
KIND_SYMBOLS = ("conquest", "cooperation", "incorporation", "contact")


def face(card: Card) -> Face:
    mark = " · stand-in" if card.basis == "stand-in" else ""
    if card.kind is Kind.LOCATION:
        return _location(card, mark)
    if card.kind is Kind.FACTION:
        contacts = [f"{name}: {contact.words}." for name, contact in zip(FACTION_ACTIONS, card.contacts, strict=True)]
        return Face(f"Faction{mark}", "faction", text="\n".join([card.text, *contacts]))
    if card.kind is Kind.LEADER:
        return Face(f"Leader{mark}", "leader", stats=(Badge("VP", 1, "vp", "vp"),))
    if card.kind is Kind.RULE:
        return Face("Rule", "rule", text=str(card.value))
    if card.contact == NO_GOOD:
        return Face(f"Instant{mark}", "instant")
    kind, reach = kind_of(card.contact), range_of(card.contact)
    use = "any one contact" if kind == ANY_KIND else f"one {KINDS[kind]}"
    return Face(
        f"Contact{mark}",
        f"instant {KIND_SYMBOLS[kind]}",
        stats=(Badge(f"{KINDS[kind]} Range", reach, KIND_SYMBOLS[kind], KIND_SYMBOLS[kind]),),
        text=f"Discard to add Range {reach} to {use}.",
    )


def _location(card: Card, mark: str) -> Face:
    stats = [Badge(ICONS[icon], "", SYMBOLS[icon], SYMBOLS[icon]) for icon in card.icons]
    if card.defence:
        stats.append(Badge("Defence Distance", card.defence, "defence", "defence"))
    return Face(
        kind=card.category.value + mark,
        style=card.category.value.lower(),
        cost=(Badge("Distance", card.distance, "distance", "distance"),),
        stats=tuple(stats),
        bands=(
            Band("Spoils", card.spoils_text, "red", "top"),
            Band("Agreement", card.agreement_text, "brown" if card.brown else "blue", "bottom"),
        ),
    )
