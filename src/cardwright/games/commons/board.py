"""The board: the Enclosures and their campaigns above, everyone's Networks below."""

from __future__ import annotations

from dataclasses import replace

from cardwright.engine.display.board import Board
from cardwright.engine.display.faces import Badge, Face, Now
from cardwright.engine.display.narration import capitalised
from cardwright.engine.messages import Json
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.commons import board_obstacles, board_stories
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.designs import Card
from cardwright.games.commons.families import FAMILIES, leeway, members, only, overlap, spelled
from cardwright.games.commons.modifiers import DOUBLED
from cardwright.games.commons.payment import Purse
from cardwright.games.commons.plans import ChooseEnclosure
from cardwright.games.commons.vocabulary import (
    ACTIONS,
    ASIDE,
    ATTITUDES,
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
from cardwright.language.causes import acting_on, change, pricing
from cardwright.language.modifiers import BLANK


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
    near, *others = (_network(arena, board, seat) for seat in board.seats())
    question = None if board.viewer is None else arena.question_for(board.viewer)
    campaigns = board.group("", *_campaigns(arena, board), style="campaigns")
    crises = _crises(arena, board)
    return board.page(
        _status(arena, board),
        table=[
            _threat(arena, board),
            board.subject(_stage(arena, board), not isinstance(question, ChooseEnclosure)),
            board.subject(campaigns, isinstance(question, ChooseEnclosure)),
            board.group("", *crises, style="crises") if crises else None,
            _coming(arena, board),
            *board_stories.draw(arena, board),
            near,
            board.group("", *others, style="rivals many" if len(others) > 2 else "rivals"),
            _piles(arena, board),
        ],
        hand=[] if board.viewer is None else [_hand(arena, board, board.viewer)],
        result=_result(arena, board) if arena.over else [],
        purse=_means_at_hand(arena, board),
    )


def _status(arena: Arena, board: Board) -> str:
    if arena.cycle == 0:
        return "Opening wave"
    now = "Wave" if arena.in_wave else "Between turns"
    if arena.active != NOBODY:
        now = f"{capitalised(board.narrator.whose(arena.active))} turn"
    return f"Cycle {arena.cycle}" + ("" if arena.over else f" · {now}")


def _stage(arena: Arena, board: Board) -> Json | None:
    """The cards that are taking effect."""
    cards = [_spelled_out(arena, board, card, "on-stage") for card in arena.cards_in(RESOLVING)]
    return board.group("", *cards, style="stage") if cards and not arena.over else None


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
        about = "You all lose when this runs out with an Enclosure still standing."
        clock = board.counter("Cycles left", arena.count(COUNTDOWN), "hourglass", style="countdown", about=about)
    else:
        about = "The Enclosures and Crises that will come once everyone has had a turn. Cards can change the number."
        size = min(arena.wave_size(), arena.count(FORCES))
        clock = board.counter("Next wave", size, "wave", style="wave", about=about)
    danger = "limit danger" if count >= FATAL_ENCLOSURES - 2 else "limit"
    stakes = f"You all lose at {FATAL_ENCLOSURES}. Clear them all to win."
    phases = "The deck of Enclosures and Crises is stacked by phase. Waves grow with each, and a countdown follows."
    return board.group(
        "",
        board.meter("Enclosures", count, FATAL_ENCLOSURES, "fence", style=danger, about=stakes),
        board.counter("Phase", f"{arena.phase()}/{LAST_PHASE}", style="phase", about=phases),
        clock,
        _hold(arena, board),
        style="threat pinned",
    )


def _piles(arena: Arena, board: Board) -> Json:
    """The deck and the viewer's own pile are drawn from by buttons, so they need not be in sight."""
    drawn_from = [board.pile(DECK, "Deck")]
    drawn_from += [] if board.viewer is None else [board.pile(ASIDE[board.viewer], "Set Aside")]
    return board.group(
        "",
        board.pile(COUNTDOWN) if arena.counting_down else board.pile(FORCES, "Forces", peek=True, style="forces"),
        board.pile(SPENT_FORCES, "Spent"),
        board.pile(DISCARDS, "Discards"),
        *({name: value for name, value in pile.items() if name != "target"} for pile in drawn_from),
        style="piles",
    )


def _hold(arena: Arena, board: Board) -> Json | None:
    if board.viewer is None or arena.over:
        return None
    pausing = arena.hold or arena.active == NOBODY or arena.next_up == arena.first
    about = "Play will pause" if pausing else "Ask for a hold, and play pauses"
    about += " after this turn, so that anyone can use an Action or an ability."
    return board.counter("Will pause" if pausing else "Hold", "", "pause", move=HOLD.move, style="hold", about=about)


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
    now = _present(arena, enclosure)
    projects = [_in_network(arena, board, project) for project in arena.attached_to(enclosure)]
    return board.group(
        "",
        board.row("", [board.card(enclosure, badges=badges, now=now)], style="against"),
        board.group("", *progress, style="progress"),
        board.note(design.text, style=_box(design) + (" off" if suppressed else "")) if design.text else None,
        board.row("", projects, size="strip", style="tucked") if projects else None,
        style="campaign",
    )


def _progress(board: Board, family: int, gathered: int, needed: int) -> Json:
    name = FAMILIES[family]
    about = f"The Projects sent against it bring {gathered} of the {needed} {name} that it takes to neutralize it."
    style = name.lower() + (" met" if gathered >= needed else "")
    return board.counter(name, f"{gathered}/{needed}", name.lower(), style=style, about=about)


def _crises(arena: Arena, board: Board) -> list[Json]:
    parts = [_spelled_out(arena, board, card, "in-force") for card in arena.cards_in(CRISES)]
    lingering = {effect.cast.design: None for effect in arena.lasting if effect.cast.source == NO_CARD}
    return parts + [
        board.note(f"Still felt, from {design.name}: {design.text}", style="box single-cycle") for design in lingering
    ]


def _means_at_hand(arena: Arena, board: Board) -> list[Json | None]:
    """What the viewer could pay with, teammates' Resources included, and what is left of the turn's limits."""
    seat = board.viewer
    if seat is None or arena.over:
        return []
    about = "Ready Resources of this family that you could pay with, your teammates’ included."
    ready = board.group("Ready to pay", *_counts(board, Purse(arena, seat).ranges, about), style="ready")
    if arena.active != seat:
        return [ready]
    sendings = max(0, arena.campaign_limit(seat) - arena.sent)
    limits = [
        board.counter("Resource", arena.resources_left(), "resource", about="How many you may still deploy this turn."),
        board.counter("Send", sendings, "banner", about="How many Projects you may still send on campaign this turn."),
    ]
    return [ready, board.group("Left this turn", *limits, style="limits")]


def _counts(board: Board, ranges: list[int], about: str = "") -> list[Json]:
    return [
        board.counter(
            name, sum(overlap(each, only(family)) for each in ranges), name.lower(), style=name.lower(), about=about
        )
        for family, name in enumerate(FAMILIES)
    ]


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
    ready = sum(not arena.exhausted[card] for card in resources)
    panel = board.player(
        seat,
        board.row("", map(show, idle + others), style="projects") if others or idle else None,
        board.row("", map(show, resources), slots=1, style="resources"),
        subtitle=" · ".join(filter(None, facts)),
        style="active" if seat == arena.active else "",
        summary=[
            board.counter("ready", ready),
            board.counter("Projects", len(idle), "banner"),
        ],
    )
    # Paying and gifts aim at seats too, but belong on buttons of their own.
    del panel["target"]
    return panel


def _present(arena: Arena, card: int) -> Now | None:
    """What effects have made of a card in play."""
    design, reasons, stats = arena.design(card), [], None
    if design.kind in (Kind.PROJECT, Kind.ENCLOSURE) and (now := arena.influence(card)) != design.influence:
        reasons.append(_change("Its Influence", now, design.influence, acting_on(arena, card, DOUBLED, *FAMILIES)))
        stats = _changed(now, design.influence, "{}")
    if arena.is_blank(card):
        reasons.append(change("Its text", "off", "on", acting_on(arena, card, BLANK), "an effect"))
    return Now(reasons, stats=stats) if reasons else None


def _change(title: str, now: list[int], printed: list[int], causes: list[str]) -> str:
    return change(title, spelled(now) or "nothing", spelled(printed) or "nothing", causes, "card text")


def _in_network(arena: Arena, board: Board, card: int) -> Json:
    design = arena.design(card)
    marks = [
        ("Refused", card in arena.refused),
        ("Offered", card in arena.offered),
        ("Used", any(arena.uses_of(card, at, each.limit.period) for at, each in design.powers.items() if each.limit)),
        ("No effect", arena.is_blank(card)),
    ]
    badges = [Badge(mark, style="status") for mark, applies in marks if applies]
    exhausted = bool(arena.exhausted[card])
    if exhausted:
        badges.append(Badge("Exhausted", style="unseen"))
    why = None if board.viewer is None else board_obstacles.in_network(arena, board.viewer, card)
    return board.card(card, badges=badges, turned=exhausted, why=why, now=_present(arena, card))


def _changed(amount: list[int], printed: list[int], label: str) -> list[Badge]:
    badges = [
        replace(
            _family(family, amount[family], label),
            style=FAMILIES[family].lower() + " changed" * (amount[family] != was),
        )
        for family, was in enumerate(printed)
        if amount[family] or was
    ]
    return badges + [Badge("Of any family", f"{leeway(amount):+}", "resource", "changed")] * bool(leeway(amount))


def _hand(arena: Arena, board: Board, seat: int) -> Json | None:
    def show(card: int) -> Json:
        design, now = arena.design(card), None
        price = arena.price(seat, design)
        if price is not design.cost and spelled(price) != spelled(design.cost):
            reason = _change("Its cost", price, design.cost, pricing(arena, seat, design))
            now = Now([reason], cost=_changed(price, design.cost, "{} to deploy"))
        return board.card(card, why=board_obstacles.in_hand(arena, seat, card), now=now)

    return board.hand(HAND, show)


def _result(arena: Arena, board: Board) -> list[Json]:
    neutralized = sum(arena.design(card).kind is Kind.ENCLOSURE for card in arena.cards_in(SPENT_FORCES))
    team: list[list[int | str]] = [
        ["Cycles", arena.cycle],
        ["Phase reached", arena.phase()],
        ["Enclosures neutralized", neutralized],
        ["Gifts given", sum(arena.gift_spent)],
    ]
    forces = map(arena.design, arena.cards_in(SPENT_FORCES if arena.winners else ENCLOSURES))
    last = [design.name for design in forces if design.kind is Kind.ENCLOSURE][-1:]
    how = {"cleared": "The last to fall was {}.", "enclosed": "It was {}."}.get(arena.ending or "")
    parts = [board.note(how.format(name)) for name in last if how] + [board.sums("The team", [], team)]
    if standing := arena.cards_in(ENCLOSURES):
        rows = [[arena.design(card).name, spelled(arena.shortfall(card))] for card in standing]
        parts.append(board.sums("Influence still wanting", [], rows))
    return parts
