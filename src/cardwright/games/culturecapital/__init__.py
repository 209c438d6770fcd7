"""culturecapital: fund arts Projects, and win Communities over with them."""

from cardwright.engine.extras import Balance, Gauge, Numbers, Outlook
from cardwright.engine.options import Option
from cardwright.engine.rules import Rules
from cardwright.games.culturecapital import (
    board,
    board_cards,
    board_kit,
    designs,
    judgement,
    numbers,
    prospects,
    shortcuts,
    turn,
    vocabulary,
)

RULES = Rules(
    name="culturecapital",
    title="culturecapital",
    summary="Run arts companies, roll for grants, and win audiences over before the reviews come in.",
    credit="Created by Milton Lim and Patrick Blenkarn. This follows the multiplayer Canadian edition.",
    package=__name__,
    revision=2,
    players=range(2, vocabulary.MOST_PLAYERS + 1),
    # K-75 caps the rounds. K-70 lets a card be played and used once in each, for well under 300 moves in all.
    max_moves=designs.MOST_COMMUNITIES * vocabulary.IDLE_LIMIT * designs.MOST_CARDS * 300,
    options=(
        Option(
            "ties", "A tied contest", {"standoff": "Leaves the Community", "roll_off": "Is settled by chance"}, "K-59"
        ),
        Option(
            "group_bonus",
            "A group scores",
            {"per_card": "1 for each card, from two on", "per_extra_card": "1 for each card after the first"},
            "K-73",
        ),
        Option(
            "fact_players",
            "Facts are played by",
            {"everyone": "Everyone", "contenders": "Only those in the contest"},
            "K-50",
        ),
        Option("grant_supply", "Grant Tokens", {"box": "The 24 in the box", "unlimited": "Never run out"}, "K-36"),
        Option("hardcore", "Hardcore", {"off": "Off", "on": "Pay for Grants from a purse of play money"}, "K-76"),
        Option(
            "drunkcore",
            "Drunkcore (please drink responsibly)",
            {
                "off": "Off",
                "opponent_grant": "Sip when an opponent gets a Grant",
                "own_failure": "Sip when you fail to get a Grant",
                "own_grant": "Sip when you get a Grant",
            },
            "K-79",
        ),
    ),
    endings={
        "communities": "The last Community was won.",
        "stalemate": "Twelve rounds passed with no Community won.",
    },
    stalls=("stalemate",),
    zones=vocabulary.ZONES,
    verbs=vocabulary.VERBS,
    messages=vocabulary.MESSAGES,
    cards=designs.SCHEMA,
    check=turn.check_table,
    state=turn.set_up,
    board=board.draw,
    explain=board.explain,
    face=board_cards.face,
    kit=board_kit.kit,
    shortcuts=shortcuts.SHORTCUTS,
    numbers=Numbers(numbers.of_table, numbers.of_seat),
    appraise=judgement.appraise,
    outlook=Outlook(prospects.worth, judgement.clock, horizon=1, policy=judgement.habit),
    balance=Balance(cost="grants_needed"),
    gauge=Gauge("Round", judgement.clock, "Points", lambda sector: list(map(sector.score, range(sector.players)))),
    has_windows=True,
    tells_stories=True,
    story="pitch",
    reminders={vocabulary.SIP.kind: "Drink prompts"},
)
