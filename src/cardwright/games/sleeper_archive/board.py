# Not compiled: it runs once a page view or less.
"""The board: three districts between the two players' Archives, Resources and progress."""

from __future__ import annotations

from cardwright.engine.display.board import Badge, Board, Face, Obstacle
from cardwright.engine.display.narration import capitalised, listed
from cardwright.engine.messages import Json
from cardwright.engine.zones import NOBODY, Zone
from cardwright.games.sleeper_archive.actions import (
    can_afford,
    destinations,
    has_moved,
    may_play,
    usable_abilities,
)
from cardwright.games.sleeper_archive.designs import Card
from cardwright.games.sleeper_archive.modifiers import Shutdown
from cardwright.games.sleeper_archive.placement import open_to, room_for
from cardwright.games.sleeper_archive.resolution import has_targets
from cardwright.games.sleeper_archive.state import (
    ARCHIVE_KNOWLEDGE,
    ARCHIVE_RECORDS,
    LEGITIMACY_EACH,
    LEGITIMACY_TOTAL,
    City,
)
from cardwright.games.sleeper_archive.vocabulary import (
    ARCHIVE,
    ARCHIVE_PATH,
    ASIDE,
    AUTHORITY,
    CONTROL,
    DECK,
    DISCARDS,
    DISTRICTS,
    HAND,
    INFLUENCE,
    KNOWLEDGE,
    LEGITIMACY,
    PATHS,
    POWERS,
    RESERVE,
    Kind,
    rival_of,
)
from cardwright.games.sleeper_archive.words import AFFLICTIONS, DISABLED, DISPUTED, PLAYING, SUPPRESSED

BONUSES = (
    "First Authority card each turn costs 1 less.",
    "First System used each turn stays ready.",
    "First Influence or Record card each turn costs 1 less.",
)


def face(card: Card) -> Face:
    kind = "Leader" if card.leader else f"Sealed {card.kind.value}" if card.sealed else card.kind.value
    stats = [_power(kind, power) for kind, power in enumerate(card.power) if power]
    if card.kind is Kind.EVENT:
        stats = [
            _power(kind, "")
            for kind, tagged in ((AUTHORITY, card.is_authority), (INFLUENCE, card.is_influence))
            if tagged
        ]
    return Face(
        kind=f"{kind} · {card.faction.title()}",
        style=f"{card.kind.value.lower()} {card.faction}",
        cost=(Badge("Cost", card.cost, "resource"),),
        stats=tuple(stats),
    )


def _power(kind: int, value: int | str, label: str = "{}") -> Badge:
    return Badge(label.format(POWERS[kind]), value, POWERS[kind].lower(), POWERS[kind].lower())


def draw(city: City, board: Board) -> Json:
    near, far = board.seats()
    whose = capitalised(board.narrator.whose(city.active))
    return board.page(
        f"{whose} turn · {city.phase}" if city.turn else "Set-up",
        table=[
            *(_declaration(city, board, seat) for seat in (far, near) if not city.over),
            _player(city, board, far, "far"),
            board.group("", *(_district(city, board, district, near, far) for district in DISTRICTS), style="city"),
            _player(city, board, near, "near"),
        ],
        hand=[] if board.viewer is None else _hand(city, board, board.viewer),
        result=[_result(city, board)] if city.over else [],
    )


def _declaration(city: City, board: Board, seat: int) -> Json | None:
    if not city.declared[seat]:
        return None
    who, whose = board.narrator.who(seat), board.narrator.whose(seat)
    paths = listed([PATHS[path] for path in city.declared[seat]], "or")
    holding = "It holds now." if any(city.meets(seat, path) for path in city.declared[seat]) else "It is broken now."
    text = f"{capitalised(who)} declared {paths}: a win if it holds as {whose} next turn starts. {holding}"
    return board.note(text, style="alert")


def _district(city: City, board: Board, district: Zone, near: int, far: int) -> Json:
    controller = city.controller(district)

    def side(seat: int, style: str) -> Json:
        cards = [_in_play(city, board, card) for card in city.cards_in(district) if city.owners[card] == seat]
        return board.row(f"{capitalised(board.narrator.whose(seat))} cards", cards, style=style)

    def strength(seat: int, style: str) -> Json:
        return board.counter(
            capitalised(board.narrator.who(seat)), city.strength(seat, district), "strength", style=style
        )

    held = "Uncontrolled" if controller == NOBODY else f"Held by {board.narrator.who(controller)}"
    holder = "" if controller == NOBODY else "held-near" if controller == near else "held-far"
    shut = any(isinstance(each.modifier, Shutdown) and each.modifier.district is district for each in city.lasting)
    return board.group(
        district.title,
        side(far, "far"),
        board.group(
            "",
            strength(far, "far"),
            board.note(held, style="holder"),
            strength(near, "near"),
            board.note("Shut down", style="shut") if shut else None,
            style="front",
        ),
        side(near, "near"),
        board.note(BONUSES[district.index], style="bonus"),
        zone=district,
        style=f"district {district.key} {holder}",
    )


def _player(city: City, board: Board, seat: int, style: str) -> Json:
    player = city.player[seat]
    return board.player(
        seat,
        board.group(
            "",
            board.meter(
                "Resources", player.resources, max(player.maximum, player.resources), "resource", style="resources"
            ),
            board.pile(DECK[seat], peek=True),
            board.pile(DISCARDS[seat]),
            board.fan(HAND[seat]),
            style="stores",
        ),
        _paths(city, board, seat),
        board.row("Leader", board.cards(RESERVE[seat]), style="reserve")
        if seat != board.viewer and city.count(RESERVE[seat])
        else None,
        board.row(
            "Archive",
            board.cards(ARCHIVE[seat], lambda card: _in_play(city, board, card)),
            style="archive",
        )
        if city.count(ARCHIVE[seat])
        else None,
        style=style,
    )


def _paths(city: City, board: Board, seat: int) -> Json:
    authority, influence = city.total(seat, AUTHORITY), city.total(seat, INFLUENCE)
    progress = {
        CONTROL: [board.meter("Zones", city.controllers.count(seat), len(DISTRICTS), "strength")],
        LEGITIMACY: [
            board.meter("Together", authority + influence, LEGITIMACY_TOTAL),
            board.counter("Authority", f"{authority}/{LEGITIMACY_EACH}", "authority", style="authority"),
            board.counter("Influence", f"{influence}/{LEGITIMACY_EACH}", "influence", style="influence"),
        ],
        ARCHIVE_PATH: [
            board.meter("Knowledge", city.total(seat, KNOWLEDGE), ARCHIVE_KNOWLEDGE, "knowledge", style="knowledge"),
            board.counter("Verified", f"{city.verified_records(seat)}/{ARCHIVE_RECORDS}", "verified"),
        ],
    }
    met = city.paths_met(seat)
    paths = [
        board.group(f"{PATHS[path]}{' ✓' if path in met else ''}", *parts, style="path met" if path in met else "path")
        for path, parts in progress.items()
    ]
    return board.group("", *paths, style="paths")


def _in_play(city: City, board: Board, card: int) -> Json:
    if city.hidden(card):
        marks = ["Hidden", DISPUTED.name] if city.has(card, DISPUTED) else ["Hidden"]
        return board.card(card, badges=[Badge(mark, style="status") for mark in marks], style="hidden-record")
    design = city.design(card)
    statuses = [
        each.name for each in AFFLICTIONS if (city.is_blank(card) if each is DISABLED else city.has(card, each))
    ]
    badges = [Badge(status, style="status harmed") for status in statuses]
    badges += [
        _power(kind, city.power(card, kind), "{} now")
        for kind, printed in enumerate(design.power)
        if city.power(card, kind) != printed
    ]
    if card in city.exhausted:
        badges.append(Badge("Exhausted", style="status"))
    why = _idle(city, card) if city.owners[card] == board.viewer else None
    return board.card(card, badges=badges, turned=card in city.exhausted, style="harmed" if statuses else "", why=why)


def _idle(city: City, card: int) -> Obstacle | None:
    seat, design = city.owners[card], city.design(card)
    figure, has_ability = design.kind is Kind.FIGURE, len(design.activated) > 0
    if not (figure or has_ability):
        return None
    off_turn = seat != city.active and city.game.options["off_turn_moves"] == "forbidden"
    able = bool(destinations(city, seat, card) or usable_abilities(city, seat, card))
    obstacles = [
        (city.phase != "Act", "Moves and abilities belong to the Act phase.", "S-25"),
        (able, "", ""),
        (card in city.exhausted, "It is Exhausted until your next turn.", "S-45"),
        (figure and has_moved(city, card), "It has already moved this turn.", "S-38"),
        (figure and off_turn, "At this table only the active player may Move.", "S-27"),
        (figure, "A card's effect bars it from the Move action.", "S-57"),
        (city.has(card, SUPPRESSED), "A Suppressed card cannot be used.", "S-47"),
        (city.is_blank(card), "A Disabled card has no abilities.", "S-55"),
        (True, "Its ability needs its cost and a target, and works twice a turn at most.", "S-29"),
    ]
    text, rule = next((text, rule) for applies, text, rule in obstacles if applies)
    return Obstacle(text, rule) if text else None


def _hand(city: City, board: Board, seat: int) -> list[Json | None]:
    def show(card: int) -> Json:
        design = city.design(card)
        price = city.price(seat, design)
        badges = [Badge("Costs now", price, "resource", "price")] if price != design.cost else []
        return board.card(card, badges=badges, why=_unplayable(city, seat, card))

    return [
        board.row("Top of your deck", board.cards(ASIDE[seat]), size="large") if city.count(ASIDE[seat]) else None,
        board.hand(HAND, show),
        board.row("Leader", board.cards(RESERVE[seat], show), size="large") if city.count(RESERVE[seat]) else None,
    ]


def _unplayable(city: City, seat: int, card: int) -> Obstacle | None:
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


def _result(city: City, board: Board) -> Json:
    seats = board.seats()
    rows: list[list[int | str]] = [
        ["Zones held", *(city.controllers.count(seat) for seat in seats)],
        *([POWERS[kind], *(city.total(seat, kind) for seat in seats)] for kind in (AUTHORITY, INFLUENCE, KNOWLEDGE)),
        ["Verified Records", *(city.verified_records(seat) for seat in seats)],
    ]
    return board.sums("The final position", ["", *(board.narrator.names[seat] for seat in seats)], rows)
