"""Winter, with 51st State and The New Era under it: factions build states out of a ruined America."""

from cardwright.engine.extras import Balance, Gauge, Numbers, Outlook, SeatChoice
from cardwright.engine.options import Option
from cardwright.engine.rules import Rules
from cardwright.games.winter import (
    board,
    board_faces,
    board_kit,
    board_moves,
    designs,
    judgement,
    numbers,
    shortcuts,
    turn,
    vocabulary,
)
from cardwright.games.winter.modes import MODES

RULES = Rules(
    name="winter",
    title="Winter",
    summary="Conquer, befriend or annex the ruins of America, and build the strongest state in six frozen turns.",
    credit="Winter, 51st State and The New Era are games by Ignacy Trzewiczek, published by Portal. Unofficial.",
    package=__name__,
    revision=2,
    players=range(2, 7),
    players_for=lambda options: range(2, MODES[str(options["mode"])].seats + 1),
    # W-149 allows 20 turns of 100 actions for each of 6 players, and an action is a short chain.
    max_moves=500_000,
    options=(
        Option("mode", "Boxes", {name: mode.title for name, mode in MODES.items()}, "W-95"),
        Option(
            "mix_range",
            "A faction’s contact",
            {"on": "Adds to tokens and Contact cards", "off": "Must reach by itself"},
            "W-35",
        ),
    ),
    seat_choice=SeatChoice("faction", turn.faction_titles, exclusive=True),
    endings={
        "six-turns": "The six turns of Winter were played.",
        "target": "The VP target was reached.",
        "turn-limit": "The turn limit was reached.",
    },
    stalls=("turn-limit",),
    zones=vocabulary.ZONES,
    verbs=vocabulary.VERBS,
    messages=vocabulary.MESSAGES,
    cards=designs.SCHEMA,
    check=turn.check_table,
    state=turn.set_up,
    board=board.draw,
    explain=board_moves.explain,
    face=board_faces.face,
    kit=board_kit.kit,
    shortcuts=shortcuts.SHORTCUTS,
    numbers=Numbers(numbers.of_table, numbers.of_seat),
    appraise=judgement.appraise,
    outlook=Outlook(judgement.worth, judgement.clock, horizon=1),
    balance=Balance(cost="distance"),
    gauge=Gauge("Turn", judgement.clock, "Victory Points", lambda land: list(map(land.score, range(land.players)))),
)
