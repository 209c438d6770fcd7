"""The board: the organizer and the decks in the middle, and each player's Companies with their Projects above."""

from __future__ import annotations

from cardwright.engine.board import Badge, Board
from cardwright.engine.messages import Json
from cardwright.engine.narration import capitalised
from cardwright.engine.zones import NO_CARD
from cardwright.games.culturecapital import board_contests
from cardwright.games.culturecapital.board_cards import obstacle
from cardwright.games.culturecapital.competition import aims, entrants, next_entrant
from cardwright.games.culturecapital.state import NOT_ROLLED, Sector
from cardwright.games.culturecapital.vocabulary import (
    COMMUNITY_DECK,
    COMPANIES,
    GRANT_TOKENS,
    HAND,
    IDLE_LIMIT,
    IDLE_WARNING,
    LETTERS,
    STOCKS,
    STRATEGIES,
    WON,
    Kind,
    Phase,
    figure,
    signed,
)

_TYPE_ORDER = list(Kind)


def draw(sector: Sector, board: Board) -> Json:
    leader = board.narrator.who(sector.leader)
    mine, *others = [_player(sector, board, seat) for seat in board.seats()]
    return board.page(
        f"Round {sector.round} · {sector.phase.value} · Leader: {leader}" if sector.round else "Set-up",
        table=[
            _warning(sector, board),
            board.group("", board_contests.organizer(sector, board), _supplies(sector, board), style="centre"),
            board_contests.in_the_air(sector, board),
            board_contests.contest(sector, board),
            board.group("", mine, *others, style="companies"),
            board_contests.verdicts(sector, board),
        ],
        hand=[] if board.viewer is None else _hand(sector, board, board.viewer),
        result=[_scores(sector, board)] if sector.over else [],
    )


def _warning(sector: Sector, board: Board) -> Json | None:
    if sector.round == 0 and sector.game.options["drunkcore"] != "off":
        return board.note("Drunkcore is on. Any drink will do. Please drink responsibly.", style="alert")
    idle = sector.round - 1 - sector.last_win
    if sector.over or idle < IDLE_WARNING:
        return None
    last = sector.last_win + IDLE_LIMIT
    return board.note(f"Unless a Community is won by the end of round {last}, the game ends there.", style="alert")


def _supplies(sector: Sector, board: Board) -> Json:
    if sector.hardcore:
        grants = board.counter("Government", sector.government, "grant")
    else:
        grants = board.counter("Grants", f"{sector.pile}/{GRANT_TOKENS}" if sector.finite else "∞", "grant")
    stocks = [
        board.group("", board.pile(stock.deck), board.pile(stock.discards, "Discards", style="spent"), style="stock")
        for stock in STOCKS
    ]
    return board.group(
        "",
        board.group("", *stocks, style="stocks"),
        board.group(
            "",
            board.counter("Communities to come", sector.count(COMMUNITY_DECK), "heart"),
            grants,
            board.die("Last roll", sector.last_roll) if sector.last_roll != NOT_ROLLED else None,
            style="tallies",
        ),
        style="supplies",
    )


def _player(sector: Sector, board: Board, seat: int) -> Json:
    loose = [card for card in sector.cards_in(STRATEGIES[seat]) if sector.host_of(card) == NO_CARD]
    won = sorted(sector.cards_in(WON[seat]), key=lambda card: sector.design(card).group)
    companies = [_company(sector, board, company) for company in sector.cards_in(COMPANIES[seat])]
    return board.player(
        seat,
        board.group(
            "",
            board.counter("Points", sector.score(seat), "heart", style="score"),
            board.counter("Badge", "Leader", "badge", style="leader") if seat == sector.leader else None,
            board.counter("Purse", figure(sector.purses[seat]), "grant") if sector.hardcore else None,
            board.fan(HAND[seat]) if seat != board.viewer else None,
            style="tallies",
        ),
        board.group("", *companies, style="stacks") if companies else board.note("No Companies.", style="vacant"),
        _face_down(sector, board, seat),
        board.row("In force", map(board.card, loose), size="strip") if loose else None,
        board.row("Won", [_won(sector, board, card) for card in won], size="strip", style="won") if won else None,
        style="mine" if seat == board.viewer else "",
    )


def _won(sector: Sector, board: Board, card: int) -> Json:
    return board.card(card, badges=[Badge(sector.design(card).group, style="keyword")])


def _company(sector: Sector, board: Board, company: int) -> Json:
    power, kept = sector.grant_power(company), sector.grants[company]
    badges = [Badge("Grant Power now", power, "die", "power")] if power != sector.design(company).grant_power else []
    if kept:
        badges.append(Badge("Grants kept", kept, "grant", "funds"))
    projects = [_project(sector, board, project) for project in sector.projects_of(company)]
    return board.group(
        "",
        *(projects or [board.row("", [], slots=1, style="idle")]),
        board.row("", [board.card(company, badges=badges, tucked=_attached(sector, board, company, Kind.STRATEGY))]),
        style="stack",
    )


def _attached(sector: Sector, board: Board, host: int, kind: Kind) -> list[Json]:
    return [
        board.card(card, badges=[Badge("Rolled", signed(sector.swing[card]))] if sector.swing[card] and rolled else [])
        for card in sector.attached_to(host)
        if sector.design(card).kind is kind
        for rolled in [sector.design(card).outcomes]
    ]


def _project(sector: Sector, board: Board, project: int) -> Json:
    design, seat = sector.design(project), sector.owner(project)
    value, roll = sector.value(project, NO_CARD), sector.applications.get(project, NOT_ROLLED)
    badges = [Badge("With its Company and cards", figure(value), "star", "value")] if value != design.value else []
    badges += [Badge(keyword, style="keyword") for keyword in sector.keywords(project)[len(design.keywords) :]]
    if roll != NOT_ROLLED and sector.phase is Phase.GRANTS:
        badges.append(Badge("Rolled", roll, "die"))
    aiming = sector.phase is Phase.PRIORITIES and seat == board.viewer
    marked = " aiming" if aiming and next_entrant(sector, seat, board.sealed) == project else ""
    above = _attached(sector, board, project, Kind.FACT) + _attached(sector, board, project, Kind.STRATEGY)
    active = sector.active(project)
    return board.group(
        "",
        board.row("", above, size="strip", style="facts") if above else None,
        board.row("", [board.card(project, badges=badges)]),
        _priority(sector, board, project),
        board.meter("Active" if active else "Grants", sector.grants[project], design.grants_needed, "grant"),
        style=f"production {'active' if active else 'developing'}{marked}",
    )


def _has_chosen(sector: Sector, seat: int) -> bool:
    return sector.phase is Phase.PRIORITIES and seat not in sector.to_act


def _priority(sector: Sector, board: Board, project: int) -> Json | None:
    """Face up once revealed. Until then only its owner sees the letter."""
    seat, laid = sector.owner(project), sector.priority_on(project)
    if laid != NO_CARD:
        return board.counter("Priority", LETTERS[sector.design(laid).letter], style="priority revealed")
    if sector.phase is not Phase.PRIORITIES or not sector.active(project):
        return None
    if seat == board.viewer:
        for entrant, community in zip(entrants(sector, seat, board.sealed), aims(board.sealed), strict=False):
            if entrant == project:
                return board.counter("Your secret Priority", sector.zone_of(community).title, style="priority sealed")
    elif _has_chosen(sector, seat) and len(sector.active_projects(seat)) <= len(sector.on_display()):
        return board.counter("Face-down Priority", "?", style="priority sealed")
    return None


def _face_down(sector: Sector, board: Board, seat: int) -> Json | None:
    """Which Projects sit out is part of the secret, so these cards wait beside them."""
    count = len(sector.on_display())
    if seat == board.viewer or not _has_chosen(sector, seat) or len(sector.active_projects(seat)) <= count:
        return None
    cards = [board.counter("Face-down Priority", "?", style="priority sealed") for _ in range(count)]
    return board.group("", *cards, style="unplaced")


def _hand(sector: Sector, board: Board, seat: int) -> list[Json | None]:
    cards = sorted(sector.cards_in(HAND[seat]), key=lambda card: _TYPE_ORDER.index(sector.design(card).kind))
    project = sector.unpitched[seat]
    pitch = None
    if project != NO_CARD and not sector.over:
        company = sector.design(sector.host_of(project)).name
        text = f"Care to pitch? Tell the table why {company} is making {sector.design(project).name}."
        pitch = board.note(text, style="pitch")
    shown = [board.card(card, why=obstacle(sector, seat, card)) for card in cards]
    return [pitch, board.row("Your hand", shown, size="large")]


def _scores(sector: Sector, board: Board) -> Json:
    seats = board.seats()
    sizes = [sector.groups(seat) for seat in seats]
    rows: list[list[int | str]] = []
    for group in sorted({group for held in sizes for group in held}):
        cells = []
        for seat, held in zip(seats, sizes, strict=True):
            points = [
                sector.design(card).points for card in sector.cards_in(WON[seat]) if sector.design(card).group == group
            ]
            bonus = sector.group_bonus(held.get(group, 0))
            cells.append(("+".join(map(str, points)) or "–") + (f" (+{bonus})" if bonus else ""))
        rows.append([group, *cells])
    rows += [
        ["Points", *(sector.points(seat) for seat in seats)],
        ["Group bonuses", *(sector.score(seat) - sector.points(seat) for seat in seats)],
        ["Total", *(sector.score(seat) for seat in seats)],
    ]
    names = [capitalised(board.narrator.who(seat)) for seat in seats]
    scores = board.sums("Community points", ["Group", *names], rows, style="scores")
    purses = [["Coins", *(figure(sector.purses[seat]) for seat in seats)]]
    return board.group(
        "", scores, board.sums("Purses, for pride only", ["Purse", *names], purses) if sector.hardcore else None
    )
