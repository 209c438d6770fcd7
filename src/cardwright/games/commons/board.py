# Not compiled: it runs once a page view or less.
"""The board: the Enclosures and their campaigns above, everyone's Networks below."""

from __future__ import annotations

from cardwright.engine.display.board import Badge, Board, Face
from cardwright.engine.display.narration import capitalised
from cardwright.engine.messages import Json
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.commons import board_obstacles, board_stories
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.designs import Card
from cardwright.games.commons.families import FAMILIES, leeway, members, only, overlap, spelled
from cardwright.games.commons.payment import Purse
from cardwright.games.commons.plans import Request
from cardwright.games.commons.vocabulary import (
    ACTIONS,
    ASIDE,
    ATTITUDES,
    CHOOSE_PLAYER,
    COUNTDOWN,
    CRISES,
    DECK,
    DISCARDS,
    ENCLOSURES,
    FATAL_ENCLOSURES,
    FORCES,
    HAND,
    HOLD,
    LAST_PHASE,
    PROJECTS,
    RESOLVING,
    RESOURCES,
    SPENT_FORCES,
    Kind,
)


def face(card: Card) -> Face:
    families = [_family(family, "") for family in members(card.families)]
    style = [card.kind.value.lower(), *(f"pays-{FAMILIES[family].lower()}" for family in members(card.families))]
    if card.text:
        style.append("perpetual" if card.perpetual else "single-cycle")
    return Face(
        kind=f"{card.kind.value} · Phase {card.phase}" if card.oppressive else card.kind.value,
        style=" ".join(style),
        cost=() if card.kind is Kind.ATTITUDE else tuple(_amounts(card.cost, "{} to deploy")),
        stats=tuple(families or _amounts(card.influence)),
    )


def _family(family: int, value: int | str, label: str = "{}") -> Badge:
    name = FAMILIES[family]
    return Badge(label.format(name), value, name.lower(), name.lower())


def _amounts(amount: list[int], label: str = "{}") -> list[Badge]:
    return [_family(family, count, label) for family, count in enumerate(amount) if count]


def draw(arena: Arena, board: Board) -> Json:
    return board.page(
        _status(arena, board),
        table=[
            _stage(arena, board),
            _threat(arena, board),
            board.group("", *_campaigns(arena, board), *_crises(arena, board), style="campaigns"),
            board.group("", _coming(arena, board), board_stories.draw(arena, board), style="news"),
            _means_at_hand(arena, board),
            board.group("", *(_network(arena, board, seat) for seat in board.seats()), style="networks"),
        ],
        hand=[] if board.viewer is None else [_hand(arena, board, board.viewer)],
        result=_result(arena, board) if arena.over else [],
    )


def _status(arena: Arena, board: Board) -> str:
    if arena.cycle == 0:
        return "Opening wave"
    now = "Wave" if arena.in_wave else "Between turns"
    if arena.active != NOBODY:
        now = f"{capitalised(board.narrator.whose(arena.active))} turn"
    return f"Cycle {arena.cycle}" + ("" if arena.over else f" · {now}")


def _stage(arena: Arena, board: Board) -> Json | None:
    """The cards that are taking effect, and the one for which the viewer is being asked a favour."""
    cards = arena.cards_in(RESOLVING).copy()
    asking = arena.asking
    if isinstance(asking, Request) and asking.seat == board.viewer and arena.zone_of(asking.card) in HAND:
        cards.append(asking.card)
    if not cards or arena.over:
        return None
    return board.group("", *(_spelled_out(arena, board, card, "on-stage") for card in cards), style="stage")


def _spelled_out(arena: Arena, board: Board, card: int, style: str) -> Json:
    design = arena.design(card)
    return board.group(
        "",
        board.row("", [board.card(card)]),
        board.note(design.text or f"Brings {spelled(design.influence)}.", style=_box(design)),
        style=style,
    )


def _box(design: Card) -> str:
    return "box perpetual" if design.perpetual else "box single-cycle"


def _threat(arena: Arena, board: Board) -> Json:
    count = arena.count(ENCLOSURES)
    if arena.counting_down:
        clock = board.counter("cycles left", arena.count(COUNTDOWN), "hourglass", style="countdown")
    else:
        clock = board.counter("in next wave", min(arena.wave_size(), arena.count(FORCES)), "wave", style="wave")
    danger = "limit danger" if count >= FATAL_ENCLOSURES - 2 else "limit"
    return board.group(
        "",
        board.group(
            "",
            board.meter("Enclosures", count, FATAL_ENCLOSURES, "fence", style=danger),
            board.track("Phase", arena.phase() - 1, [str(phase + 1) for phase in range(LAST_PHASE)], style="phase"),
            clock,
            style="gauges",
        ),
        board.group(
            "",
            board.pile(COUNTDOWN) if arena.counting_down else board.pile(FORCES, "Forces", peek=True, style="forces"),
            board.pile(SPENT_FORCES, "Spent"),
            board.pile(DECK, "Deck"),
            board.pile(DISCARDS, "Discards"),
            None if board.viewer is None else board.pile(ASIDE[board.viewer], "Set Aside"),
            _hold(arena, board),
            style="piles",
        ),
        style="threat",
    )


def _hold(arena: Arena, board: Board) -> Json | None:
    if board.viewer is None or arena.over:
        return None
    pausing = arena.hold or arena.active == NOBODY or arena.next_up == arena.first
    return board.counter("Will pause" if pausing else "Hold", "", "pause", move=HOLD.move, style="hold")


def _coming(arena: Arena, board: Board) -> Json | None:
    seen = [board.card(card) for card in reversed(arena.cards_in(FORCES)) if board.sees(card)]
    return board.row("Seen coming", seen, size="strip", style="coming") if seen else None


def _campaigns(arena: Arena, board: Board) -> list[Json]:
    return [_campaign(arena, board, enclosure) for enclosure in arena.cards_in(ENCLOSURES)]


def _campaign(arena: Arena, board: Board, enclosure: int) -> Json:
    design = arena.design(enclosure)
    needed, gathered = arena.influence(enclosure), arena.gathered(enclosure)
    progress = [_progress(board, family, gathered[family], need) for family, need in enumerate(needed) if need]
    suppressed = arena.is_blank(enclosure)
    badges = [Badge("No effect", style="status")] if suppressed else []
    projects = [_in_network(arena, board, project) for project in arena.attached_to(enclosure)]
    return board.group(
        "",
        board.row("", [board.card(enclosure, badges=badges)], style="against"),
        board.group("", *progress, style="progress"),
        board.note(design.text, style=_box(design) + (" off" if suppressed else "")) if design.text else None,
        board.row("", projects, size="strip", style="tucked") if projects else None,
        style="campaign",
    )


def _progress(board: Board, family: int, gathered: int, needed: int) -> Json:
    name = FAMILIES[family]
    return board.group(
        "",
        board.counter(name, f"{gathered}/{needed}", name.lower()),
        board.meter(name, gathered, needed),
        style=name.lower() + (" met" if gathered >= needed else ""),
    )


def _crises(arena: Arena, board: Board) -> list[Json]:
    parts = [_spelled_out(arena, board, card, "in-force") for card in arena.cards_in(CRISES)]
    lingering = {effect.cast.design: None for effect in arena.lasting if effect.cast.source == NO_CARD}
    return parts + [
        board.note(f"Still felt, from {design.name}: {design.text}", style="box single-cycle") for design in lingering
    ]


def _means_at_hand(arena: Arena, board: Board) -> Json | None:
    """What the viewer could pay with, teammates' Resources included, and what is left of the turn's limits."""
    seat = arena.active if board.viewer is None else board.viewer
    if seat == NOBODY or arena.over:
        return None
    ranges = Purse(arena, seat).ranges
    ready = [
        board.counter(name, sum(overlap(each, only(family)) for each in ranges), name.lower(), style=name.lower())
        for family, name in enumerate(FAMILIES)
    ]
    limits = []
    if arena.active != NOBODY:
        sendings = max(0, arena.campaign_limit(arena.active) - arena.sent)
        limits = [
            board.counter("to deploy", arena.resources_left(), "resource"),
            board.counter("to send", sendings, "banner"),
        ]
    return board.group(
        "",
        board.group("Ready", *ready, style="ready"),
        board.group("This turn", *limits, style="limits") if limits else None,
        style="at-hand",
    )


def _network(arena: Arena, board: Board, seat: int) -> Json:
    def show(card: int) -> Json:
        return _in_network(arena, board, card)

    resources = sorted(arena.cards_in(RESOURCES[seat]), key=lambda card: members(arena.design(card).families))
    idle = [card for card in arena.cards_in(PROJECTS[seat]) if not arena.is_campaigning(card)]
    others = arena.cards_in(ATTITUDES[seat]) + arena.cards_in(ACTIONS[seat])
    facts = [
        "First" if seat == arena.first else "",
        f"{arena.count(HAND[seat])} in hand",
        f"{arena.count(ASIDE[seat])} set aside",
        "gift given" if arena.gift_spent[seat] else "",
    ]
    panel = board.player(
        seat,
        board.row("", map(show, resources), slots=1, style="resources"),
        board.row("", map(show, others + idle), style="projects") if others or idle else None,
        subtitle=" · ".join(filter(None, facts)),
        style="active" if seat == arena.active else "",
    )
    # Paying and gifts aim at seats too, but belong on buttons: a whole Network should not be one stray tap from them.
    if board.viewer is None or CHOOSE_PLAYER.on(seat) not in arena.legal(board.viewer):
        del panel["target"]
    return panel


def _in_network(arena: Arena, board: Board, card: int) -> Json:
    design = arena.design(card)
    badges: list[Badge] = []
    if design.kind is Kind.PROJECT:
        now = arena.influence(card)
        badges = [
            _family(family, f"{now[family] - printed:+}", "{} changed by")
            for family, printed in enumerate(design.influence)
            if now[family] != printed
        ]
    marks = [
        ("Refused", card in arena.refused),
        ("Offered", card in arena.offered),
        ("Used", any(arena.uses_of(card, at, each.limit.period) for at, each in design.powers.items() if each.limit)),
        ("No effect", arena.is_blank(card)),
    ]
    badges += [Badge(mark, style="status") for mark, applies in marks if applies]
    exhausted = bool(arena.exhausted[card])
    if exhausted:
        badges.append(Badge("Exhausted", style="unseen"))
    why = None if board.viewer is None else board_obstacles.in_network(arena, board.viewer, card)
    return board.card(card, badges=badges, turned=exhausted, why=why)


def _hand(arena: Arena, board: Board, seat: int) -> Json | None:
    def show(card: int) -> Json:
        design = arena.design(card)
        price = arena.price(seat, design)
        badges = [
            _family(family, f"{price[family] - printed:+}", "Cost in {} changed by")
            for family, printed in enumerate(design.cost)
            if price[family] != printed
        ]
        if leeway(price):
            badges.append(Badge("Cost changed by", f"{leeway(price):+}", "resource"))
        return board.card(card, badges=badges, why=board_obstacles.in_hand(arena, seat, card))

    return board.hand(HAND, show)


def _result(arena: Arena, board: Board) -> list[Json]:
    neutralized = sum(arena.design(card).kind is Kind.ENCLOSURE for card in arena.cards_in(SPENT_FORCES))
    team: list[list[int | str]] = [
        ["Cycles", arena.cycle],
        ["Phase reached", arena.phase()],
        ["Enclosures neutralized", neutralized],
        ["Gifts given", sum(arena.gift_spent)],
    ]
    parts = [board.sums("The team", [], team)]
    if standing := arena.cards_in(ENCLOSURES):
        rows = [[arena.design(card).name, spelled(arena.shortfall(card))] for card in standing]
        parts.append(board.sums("Influence still wanting", [], rows))
    return parts
