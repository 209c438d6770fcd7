"""The board: three districts between the two players' Archives, Resources and progress."""

from __future__ import annotations

from cardwright.engine.display.board import Board
from cardwright.engine.display.faces import Badge, Explanation, Face, Now
from cardwright.engine.display.narration import Narrator, capitalised, listed
from cardwright.engine.messages import Json
from cardwright.engine.moves import PASS
from cardwright.engine.zones import NOBODY, Zone
from cardwright.games.sleeper_archive.actions import Enter, Travel
from cardwright.games.sleeper_archive.board_obstacles import closed_uses, unplayable
from cardwright.games.sleeper_archive.designs import Card
from cardwright.games.sleeper_archive.modifiers import Shutdown
from cardwright.games.sleeper_archive.state import (
    ARCHIVE_KNOWLEDGE,
    ARCHIVE_RECORDS,
    LEGITIMACY_EACH,
    LEGITIMACY_TOTAL,
    City,
)
from cardwright.games.sleeper_archive.turn import Declare
from cardwright.games.sleeper_archive.vocabulary import (
    ARCHIVE,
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
    MOST_RESOURCES,
    PATHS,
    POWERS,
    RESERVE,
    REVEAL,
    Kind,
)
from cardwright.games.sleeper_archive.words import (
    AFFLICTIONS,
    COST,
    DISABLED,
    DISCREDITED,
    DISPUTED,
    POWER,
    SUPPRESSED,
    Affliction,
)
from cardwright.language.causes import acting_on, change, pricing

BONUSES = (
    "First Authority card each turn costs 1 less.",
    "First System used each turn stays ready.",
    "First Influence or Record card each turn costs 1 less.",
)
SHORT_NAMES = ("Council", "Spine", "Lower City")
STATUS_RULES = {
    SUPPRESSED: "It has no power and cannot be used, usually until its controller’s next turn.",
    DISCREDITED: "It has −1 Authority and −1 Influence until it is restored.",
    DISABLED: "Its abilities are off, usually until the next turn of whoever disabled it.",
    DISPUTED: "It gives no Knowledge and is not Verified, until it is verified or the dispute runs out.",
}
PATH_RULES = (
    f"The Control path takes all {len(DISTRICTS)} zones.",
    f"The Legitimacy path takes {LEGITIMACY_TOTAL} Authority and Influence in play, {LEGITIMACY_EACH} or more of each.",
    f"The Archive path takes {ARCHIVE_KNOWLEDGE} Knowledge in play, and {ARCHIVE_RECORDS} Verified Records.",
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


def _power(kind: int, value: int | str, changed: bool = False) -> Badge:
    return Badge(POWERS[kind], value, POWERS[kind].lower(), POWERS[kind].lower() + " changed" * changed)


def draw(city: City, board: Board) -> Json:
    near, far = board.seats()
    status = f"{capitalised(board.narrator.whose(city.active))} turn · {city.phase}" if city.turn else "Set-up"
    districts = board.group("", *(_district(city, board, each, near, far) for each in DISTRICTS), style="city")
    return board.page(
        f"Ended in turn {city.turn}" if city.over else status,
        table=[
            board.group(
                "",
                _player(city, board, far, "far"),
                *(_declaration(city, board, seat) for seat in (far, near) if not city.over),
                style="opposite pinned",
            ),
            districts,
            _player(city, board, near, "near"),
        ],
        hand=[] if board.viewer is None else _hand(city, board, board.viewer),
        result=_result(city, board) if city.over else [],
        purse=[] if board.viewer is None else _summary(city, board, near),
    )


def _declaration(city: City, board: Board, seat: int) -> Json | None:
    if not city.declared[seat]:
        return None
    who, whose = board.narrator.who(seat), board.narrator.whose(seat)
    paths = listed([PATHS[path] for path in city.declared[seat]], "or")
    sweeping = all(_taker(city, district) == seat for district in DISTRICTS)
    holds = any(sweeping if path == CONTROL else city.meets(seat, path) for path in city.declared[seat])
    outlook = f"As things stand, it {'will' if holds else 'will not'}."
    text = f"{capitalised(who)} declared {paths}: a win if it holds as {whose} next turn starts. {outlook}"
    return board.note(text, style="alert")


def _taker(city: City, district: Zone) -> int:
    """Who would hold it after a Contest now."""
    return city.stronger(district, [city.strength(seat, district) for seat in range(city.players)])


def _district(city: City, board: Board, district: Zone, near: int, far: int) -> Json:
    controller, taker = city.controller(district), _taker(city, district)
    when = "at once" if city.game.options["control_timing"] == "live" else "at the Contest, as each turn ends"
    about = (
        f"The Authority, Influence and Infrastructure of that side’s cards here. The stronger side takes the zone "
        f"{when}, and a tie leaves it to nobody. For whoever holds it: {BONUSES[district.index]}"
    )

    def side(seat: int, style: str) -> Json:
        cards = [_in_play(city, board, card) for card in city.cards_in(district) if city.owners[card] == seat]
        return board.row(
            f"{capitalised(board.narrator.whose(seat))} side: {SHORT_NAMES[district.index]}", cards, style=style
        )

    def strength(seat: int, style: str) -> Json:
        title = f"{capitalised(board.narrator.whose(seat))} strength"
        return board.counter(title, city.strength(seat, district), "strength", style=style, about=about)

    held = "Uncontrolled" if controller == NOBODY else f"Held by {board.narrator.who(controller)}"
    holder = "" if controller == NOBODY else "held-near" if controller == near else "held-far"
    shut = any(isinstance(each.modifier, Shutdown) and each.modifier.district is district for each in city.lasting)
    front = board.group(
        district.title,
        strength(far, "far"),
        board.note(held, style="holder"),
        strength(near, "near"),
        board.note(f"About to go to {'nobody' if taker == NOBODY else board.narrator.who(taker)}", style="changing")
        if taker != controller
        else None,
        board.note("Shut down", style="shut") if shut else None,
        zone=district,
        style="front anchor",
    )
    question = None if board.viewer is None else city.question_for(board.viewer)
    return board.group(
        "",
        side(far, "far"),
        board.subject(front, isinstance(question, (Enter, Travel))),
        side(near, "near"),
        board.note(BONUSES[district.index], style="bonus"),
        style=f"district {district.key} {holder}",
    )


def _player(city: City, board: Board, seat: int, style: str) -> Json:
    archive = board.cards(ARCHIVE[seat], lambda card: _in_play(city, board, card))
    leader = board.cards(RESERVE[seat]) if seat != board.viewer else []
    summary = [] if seat == board.viewer else _summary(city, board, seat)
    return board.player(
        seat,
        board.group("", *summary, style="standing") if summary else None,
        board.row("Archive", archive, style="archive") if archive else None,
        board.row("Leader", leader, style="reserve") if leader else None,
        board.group(
            "", board.pile(DECK[seat], peek=True), board.pile(DISCARDS[seat]), board.fan(HAND[seat]), style="stores"
        ),
        style=style,
        summary=summary,
    )


def _summary(city: City, board: Board, seat: int) -> list[Json]:
    """Resources, and how near each path is."""
    player, needs = city.player[seat], [_requirements(city, seat, path) for path in range(len(PATHS))]
    met = city.paths_met(seat)
    about = (
        f"They pay for cards, and refill to one more than last time as the owner’s turn starts, up to {MOST_RESOURCES}."
    )
    resources = board.counter("Resources", player.resources, "resource", style="resources", about=about)
    paths = [
        board.group(
            f"{PATHS[path]}{' ✓' if path in met else ''}",
            *(
                board.counter(name, f"{value}/{needed}", icon, style=icon, about=PATH_RULES[path])
                for name, icon, value, needed in needs[path]
            ),
            style=f"path {PATHS[path].lower()}-path{' met' if path in met else ''}",
        )
        for path in range(len(PATHS))
    ]
    return [board.group("Resources", resources, style="path"), *paths]


def _requirements(city: City, seat: int, path: int) -> list[tuple[str, str, int, int]]:
    """Each with its name, its icon, how much the seat has and how much it takes."""
    if path == CONTROL:
        return [("Zones held", "strength", city.controllers.count(seat), len(DISTRICTS))]
    if path == LEGITIMACY:
        authority, influence = city.total(seat, AUTHORITY), city.total(seat, INFLUENCE)
        return [
            ("Authority", "authority", authority, LEGITIMACY_EACH),
            ("Influence", "influence", influence, LEGITIMACY_EACH),
            ("Both together", "together", authority + influence, LEGITIMACY_TOTAL),
        ]
    return [
        ("Knowledge", "knowledge", city.total(seat, KNOWLEDGE), ARCHIVE_KNOWLEDGE),
        ("Verified Records", "verified", city.verified_records(seat), ARCHIVE_RECORDS),
    ]


def _in_play(city: City, board: Board, card: int) -> Json:
    if city.hidden(card):
        marks = ["Hidden", DISPUTED.name] if city.has(card, DISPUTED) else ["Hidden"]
        return board.card(card, badges=[Badge(mark, style="status") for mark in marks], style="hidden-record")
    statuses = [each for each in AFFLICTIONS if (city.is_blank(card) if each is DISABLED else city.has(card, each))]
    badges = [Badge(status.name, style="status harmed") for status in statuses]
    if card in city.exhausted:
        badges.append(Badge("Exhausted", style="status"))
    closed = closed_uses(city, card) if city.owners[card] == board.viewer else []
    return board.card(
        card,
        badges=badges,
        turned=card in city.exhausted,
        style="harmed" if statuses else "",
        closed=closed,
        now=_as_it_stands(city, card, statuses),
    )


def _as_it_stands(city: City, card: int, statuses: list[Affliction]) -> Now | None:
    printed, powers = city.design(card).power, city.powers(card)
    changed = [kind for kind in range(len(POWERS)) if powers[kind] != printed[kind]]
    reasons = [f"{status.name}: {STATUS_RULES[status]}" for status in statuses]
    for kind in changed:
        causes = acting_on(city, card, POWER[kind].name) + ["its status"] * bool(statuses)
        reasons.append(change(POWERS[kind], powers[kind], printed[kind], causes))
    stats = [_power(kind, power, kind in changed) for kind, power in enumerate(powers) if power or printed[kind]]
    return Now(reasons, stats=stats) if reasons else None


def _hand(city: City, board: Board, seat: int) -> list[Json | None]:
    def show(card: int) -> Json:
        design = city.design(card)
        price, now = city.price(seat, design), None
        if price != design.cost:
            bonus = ["a zone that you hold"] * (price < city.cost_for(COST, seat, design, design.cost))
            reason = change("Its cost", price, design.cost, pricing(city, seat, design) + bonus)
            now = Now([reason], cost=[Badge("Cost", price, "resource", "changed")])
        badges = [Badge("Leader", style="status")] if city.zone_of(card) is RESERVE[seat] else []
        return board.card(card, badges=badges, why=unplayable(city, seat, card), now=now)

    return [
        board.row("Top of your deck", board.cards(ASIDE[seat]), size="large", style="laid-out")
        if city.count(ASIDE[seat])
        else None,
        board.hand(HAND, show),
        board.row("Leader", board.cards(RESERVE[seat], show), size="large") if city.count(RESERVE[seat]) else None,
    ]


def explain(city: City, narrator: Narrator, move: int) -> Explanation | None:
    if REVEAL.matches(move):
        return Explanation("It turns face up, and its Knowledge starts to count.")
    if move == PASS.move and isinstance(city.asking, Declare):
        return Explanation(warning="Meeting a path wins nothing until you declare it, and declaring costs nothing.")
    return None


def _result(city: City, board: Board) -> list[Json | None]:
    seats = board.seats()
    rows: list[list[int | str]] = []
    for path, title in enumerate(PATHS):
        sides = [_requirements(city, seat, path) for seat in seats]
        for place, (name, _, _, needed) in enumerate(sides[0]):
            rows.append([f"{title}: {name}", needed, *(side[place][2] for side in sides)])
    won_by = [path for path, title in enumerate(PATHS) if title.lower() == city.ending]
    why = None
    if won_by:
        who = capitalised(board.narrator.who(city.winners[0]))
        why = board.note(f"{who} declared {PATHS[won_by[0]]}, and still met it a turn later. {PATH_RULES[won_by[0]]}")
    headings = ["", "Needed", *(capitalised(board.narrator.who(seat)) for seat in seats)]
    return [why, board.sums("The final position", headings, rows)]
