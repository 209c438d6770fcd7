"""Why a card cannot be played, moved or used now."""

from __future__ import annotations

from cardwright.engine.display.faces import Obstacle
from cardwright.games.sleeper_archive.actions import can_afford, destinations, has_moved, may_play, usable_abilities
from cardwright.games.sleeper_archive.placement import open_to, room_for
from cardwright.games.sleeper_archive.resolution import has_targets
from cardwright.games.sleeper_archive.state import City
from cardwright.games.sleeper_archive.vocabulary import Kind, rival_of
from cardwright.games.sleeper_archive.words import PLAYING, SUPPRESSED


def closed_uses(city: City, card: int) -> list[Obstacle]:
    """Of a face-up card in play."""
    seat, design = city.owners[card], city.design(card)
    early = (city.phase != "Act", "That belongs to the Act phase.", "S-25")
    tired = (card in city.exhausted, "It is Exhausted until your next turn.", "S-45")
    off_turn = seat != city.active and city.game.options["off_turn_moves"] == "forbidden"
    uses = {}
    if design.kind is Kind.FIGURE and (early[0] or not destinations(city, seat, card)):
        uses["Move"] = [
            early,
            tired,
            (has_moved(city, card), "It has already moved this turn.", "S-38"),
            (off_turn, "At this table only the active player may Move.", "S-27"),
            (True, "A card's effect bars the way, or asks more than you can pay.", "S-57"),
        ]
    if design.activated and (early[0] or not usable_abilities(city, seat, card)):
        uses["Use"] = [
            early,
            (city.has(card, SUPPRESSED), "A Suppressed card cannot be used.", "S-47"),
            (city.is_blank(card), "A Disabled card has no abilities.", "S-55"),
            tired,
            (True, "Its ability needs its cost and a target, and works twice a turn at most.", "S-29"),
        ]
    return [
        next(Obstacle(text, rule, use) for applies, text, rule in reasons if applies) for use, reasons in uses.items()
    ]


def unplayable(city: City, seat: int, card: int) -> Obstacle | None:
    design = city.design(card)
    event = design.kind is Kind.EVENT
    if event and city.phase != "Act":
        return Obstacle("Events are played in the Act phase.", "S-25")
    if not event and (city.phase != "Develop" or city.active == rival_of(seat)):
        return Obstacle("This is played in your own Develop phase.", "S-24")
    if not can_afford(city, seat, design):
        return Obstacle(f"It costs {city.price(seat, design)}, and you have {city.player[seat].resources}.", "S-17")
    if not may_play(city, seat, card):
        return Obstacle("What its text asks for is not met.", "S-57")
    if city.forbidden(PLAYING, seat, card) or (
        not event and room_for(city, seat, design) and not open_to(city, seat, card)
    ):
        return Obstacle("A card's effect forbids playing it.", "S-57")
    if event and not has_targets(city, seat, card):
        return Obstacle("It has no legal target.", "S-29")
    return None if event or room_for(city, seat, design) else Obstacle("No zone has room for it.", "S-42")
