"""C@rds in Common: one team defends the commons against waves of enclosure."""

from cardwright.engine.extras import Gauge, Numbers, Outlook
from cardwright.engine.options import Option
from cardwright.engine.rules import Rules
from cardwright.games.commons import (
    board,
    board_kit,
    board_moves,
    designs,
    judgement,
    numbers,
    shortcuts,
    turn,
    vocabulary,
)

RULES = Rules(
    name="commons",
    title="C@rds in Common",
    summary="Pool your Resources, build Projects together, and campaign until no Enclosure is left.",
    credit="A game by Matthieu Rhéaume, published with Remix the Commons. Its rulebook states no licence.",
    package=__name__,
    revision=2,
    players=range(2, vocabulary.MOST_PLAYERS + 1),
    cooperative=True,
    asks_consent=True,
    has_windows=True,
    tells_stories=True,
    reminders={"gift-offered": "Offers of a gift", "neutralized": "Enclosures neutralized"},
    # Each cycle uses up an Oppressive Force or a marker, and C-47 caps what each card can do in one.
    max_moves=1_000_000,
    options=(
        Option(
            "opening_wave",
            "The opening wave",
            {"players_minus_one": "One card fewer than there are players", "players": "One card for each player"},
            "C-14",
        ),
        Option("victory", "A clear Arena wins", {"any_time": "At any time", "from_phase_3": "Only in phase 3"}, "C-68"),
        Option(
            "attitudes", "A new Attitude", {"replace": "Replaces the old one", "keep_all": "Joins the others"}, "C-43"
        ),
        Option(
            "challenge",
            "Extra challenge",
            {0: "None", 2: "2 cards fewer in each of phases 1 and 2", 4: "4 cards fewer in each of phases 1 and 2"},
            "C-09",
        ),
    ),
    endings={
        "cleared": "No Enclosure was left in the Arena.",
        "enclosed": "A sixth Enclosure entered the Arena.",
        "countdown": "The countdown ran out.",
    },
    zones=vocabulary.ZONES,
    verbs=vocabulary.VERBS,
    messages=vocabulary.MESSAGES,
    cards=designs.SCHEMA,
    check=designs.check_table,
    state=turn.set_up,
    board=board.draw,
    explain=board_moves.explain,
    face=board.face,
    kit=board_kit.kit,
    shortcuts=shortcuts.SHORTCUTS,
    numbers=Numbers(numbers.of_table, numbers.of_seat),
    appraise=judgement.appraise,
    outlook=Outlook(judgement.worth, judgement.clock, horizon=3, policy=judgement.habit),
    gauge=Gauge(
        "Cycle",
        judgement.clock,
        "Cards",
        lambda arena: [len(arena.projects()), arena.count(vocabulary.ENCLOSURES)],
        lines=("Projects deployed", "Enclosures in the Arena"),
        behind=lambda arena: arena.count(vocabulary.ENCLOSURES) >= 4,
    ),
)
