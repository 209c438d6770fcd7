"""The numbers of a position, for `features`. A change to their names or meanings is a new version of those."""

from __future__ import annotations

from cardwright.games.sleeper_archive.actions import has_moved
from cardwright.games.sleeper_archive.prospects import declaration_holds, holdings, towards_archive, towards_legitimacy
from cardwright.games.sleeper_archive.state import LEGITIMACY_TOTAL, City
from cardwright.games.sleeper_archive.vocabulary import (
    ARCHIVE_PATH,
    AUTHORITY,
    CONTROL,
    HAND,
    INFLUENCE,
    KNOWLEDGE,
    LEGITIMACY,
    RESERVE,
    Kind,
)
from cardwright.games.sleeper_archive.words import DISCREDITED, DISPUTED, SUPPRESSED


def of_table(city: City) -> dict[str, int]:
    return {
        "turn": city.turn,
        "developing": int(city.phase == "Develop"),
        "acting": int(city.phase == "Act"),
        "ending": int(city.phase == "End"),
    }


def of_seat(city: City, seat: int) -> dict[str, int]:
    held, player, cards = holdings(city, seat)[0], city.player[seat], city.in_play(seat)
    figures = [card for card in cards if not city.hidden(card) and city.design(card).kind is Kind.FIGURE]
    afflicted = [card for card in cards if card in city.afflicted]
    active, on_a_path = int(city.active == seat), int(held.furthest() >= 1)
    return {
        "active": active,
        "resources": player.resources,
        "resources on own turn": player.resources * active,
        "most resources": player.maximum,
        "authority": held.authority,
        "influence": held.influence,
        "knowledge": held.knowledge,
        "verified records": held.verified,
        "lead in council": held.leads[0],
        "lead in spine": held.leads[1],
        "lead in lower-city": held.leads[2],
        "controls council": int(city.controllers[0] == seat),
        "controls spine": int(city.controllers[1] == seat),
        "controls lower-city": int(city.controllers[2] == seat),
        "least lead": min(held.leads),
        "control in percent": int(100 * held.progress(CONTROL)),
        "legitimacy in percent": int(100 * held.progress(LEGITIMACY)),
        "archive in percent": int(100 * held.progress(ARCHIVE_PATH)),
        "meets a path": on_a_path,
        "meets a path on own turn": on_a_path * active,
        "declared control": int(CONTROL in city.declared[seat]),
        "declared legitimacy": int(LEGITIMACY in city.declared[seat]),
        "declared archive": int(ARCHIVE_PATH in city.declared[seat]),
        "declaration holds": int(declaration_holds(city, held)),
        "figures free to move": len(
            [card for card in figures if not (card in city.exhausted or has_moved(city, card))]
        ),
        "exhausted": len([card for card in city.exhausted if city.owners[card] == seat]),
        "suppressed": len([card for card in afflicted if city.has(card, SUPPRESSED)]),
        "discredited": len([card for card in afflicted if city.has(card, DISCREDITED)]),
        "disputed": len([card for card in afflicted if city.has(card, DISPUTED)]),
        "disabled": len([card for card in cards if city.is_blank(card)]),
    }


def of_hand(city: City, seat: int) -> dict[str, int]:
    """The points that it would lack on a path with its Hidden Records turned up, and with its hand played too."""
    held = holdings(city, seat)[0]
    hidden = [city.design(card) for card in city.in_play(seat) if city.hidden(card)]
    hand = [city.design(card) for card in city.cards_in(HAND[seat]) + city.cards_in(RESERVE[seat])]
    knowledge, records = held.knowledge + sum([card.power[KNOWLEDGE] for card in hidden]), held.verified + len(hidden)
    revealed = _short(towards_archive(knowledge, records))
    knowledge += sum([card.power[KNOWLEDGE] for card in hand])
    archive = _short(towards_archive(knowledge, records + len([card for card in hand if card.kind is Kind.RECORD])))
    authority = held.authority + sum([card.power[AUTHORITY] for card in hand])
    legitimacy = _short(towards_legitimacy(authority, held.influence + sum([card.power[INFLUENCE] for card in hand])))
    return {
        "short of archive once revealed": revealed,
        "short of archive with the hand": archive,
        "short of legitimacy with the hand": legitimacy,
        "short of the nearer, up to 3": min(min(archive, legitimacy), 3),
        "a path is in hand": int(min(archive, legitimacy) == 0),
        "affordable events": len(
            [card for card in hand if card.kind is Kind.EVENT and card.cost <= city.player[seat].resources]
        ),
    }


def _short(progress: float) -> int:
    return round(LEGITIMACY_TOTAL * (1 - progress))
