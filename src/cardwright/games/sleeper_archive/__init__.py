"""Sleeper Archive: two players contest a city, with no life totals and no combat."""

from cardwright.engine.extras import DeckBuilding, Gauge, Numbers, Outlook, SeatChoice
from cardwright.engine.options import Option
from cardwright.engine.rules import Rules
from cardwright.games.sleeper_archive import (
    board,
    board_kit,
    decks,
    designs,
    judgement,
    numbers,
    outlook,
    prospects,
    shortcuts,
    turn,
    vocabulary,
)

RULES = Rules(
    name="sleeper-archive",
    title="Sleeper Archive",
    summary="Win a waking city by control, legitimacy or the written record. Declare it, then survive a turn.",
    credit="From the rulebook of prototype v0.2, which names no author and states no licence.",
    package=__name__,
    revision=2,
    players=range(2, 3),
    # S-67 stops a game at 62 turns, and S-30 caps what each card can do in one.
    max_moves=100_000,
    options=(
        Option(
            "leader_start",
            "Leaders start",
            {"reserve": "In reserve, to be paid for", "in_play": "In play, free"},
            "S-05",
        ),
        Option("deck_out", "An empty deck", {"continue": "Draws nothing", "lose": "Loses the game"}, "S-22"),
        Option("off_turn_moves", "Moving off turn", {"allowed": "Is allowed", "forbidden": "Is forbidden"}, "S-27"),
        Option("control_timing", "Control changes", {"contest": "At each Contest", "live": "At once"}, "S-36"),
        Option("disabled_power", "A Disabled card", {"kept": "Keeps its power", "zero": "Has no power"}, "S-55"),
        Option("declare", "A declaration covers", {"one": "One path", "all": "Every path then met"}, "S-63"),
    ),
    seat_choice=SeatChoice("deck", decks.deck_titles),
    deck_building=DeckBuilding(
        size=decks.DECK_SIZE,
        rule="S-04",
        listed=decks.listed,
        faults=decks.faults,
        is_leader=lambda card: card.leader,
        suits=decks.suits,
        first_copies=lambda card: 1 if card.leader else decks.MOST_OF_A_NAME,
        rarities=designs.RARITIES,
        rarity=lambda card: card.rarity,
        stake_rule="S-74",
        most_of_a_name=decks.MOST_OF_A_NAME,
    ),
    endings={
        "control": "All three zones were held.",
        "legitimacy": "The claim to Legitimacy stood.",
        "archive": "The Archive stood.",
        "deck-out": "A deck ran out.",
        "turn-limit": "The turn limit was reached.",
    },
    stalls=("turn-limit",),
    zones=vocabulary.ZONES,
    verbs=vocabulary.VERBS,
    messages=vocabulary.MESSAGES,
    cards=decks.SCHEMA,
    state=turn.set_up,
    board=board.draw,
    explain=board.explain,
    face=board.face,
    kit=board_kit.kit,
    shortcuts=shortcuts.SHORTCUTS,
    numbers=Numbers(numbers.of_table, numbers.of_seat, numbers.of_hand, held=tuple(vocabulary.DISTRICTS)),
    appraise=judgement.appraise,
    outlook=Outlook(outlook.worth, outlook.clock, horizon=2, policy=judgement.habit),
    gauge=Gauge("Round", lambda city: (city.turn + 1) // 2, "Progress on the nearest path, %", prospects.nearness),
)
