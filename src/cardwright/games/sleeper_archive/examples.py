# Not compiled: it only declares.
"""Cards that teach what this game's text can say."""

from __future__ import annotations

from cardwright.games.sleeper_archive.grammar import LANGUAGE


def _teach(topic: str, *cards: tuple[str, str, str]) -> None:
    for kind, name, text in cards:
        power = {"knowledge": "1"} if kind == "Record" else {}
        LANGUAGE.example(topic, name=name, type=kind, faction="neutral", cost="2", **power, text=text)


_teach(
    "Picking cards",
    ("Event", "Night Arrests", "Suppress up to two opposing Figures that cost 3 or less."),
    ("Figure", "Crowd Marshal", "When played: ready each other Figure you control in this zone."),
    ("Event", "Power Cut", "Choose a zone. Disable all Systems there until your next turn."),
)
_teach("Picking players", ("Event", "Levelling Tax", "The player with the most Records discards a card at random."))
_teach(
    "Amounts",
    ("Event", "Back Pay", "Gain 1 Resource for each Record you control."),
    ("Event", "Salvage Rights", "Discard one of your Systems. Gain Resources equal to its cost."),
)
_teach(
    "Conditions",
    ("Event", "Street Collection", "If you control the Lower City, draw 2 cards. Otherwise, draw a card."),
    ("Event", "Quiet Streets", "Gain 2 Resources unless your opponent controls the Lower City."),
    ("Figure", "Dock Speaker", "While you control a Record, Dock Speaker gets +1 Influence."),
)
_teach(
    "Hands and decks",
    ("Event", "Index Request", "Search your deck for a System, reveal it and put it into your hand."),
    ("Event", "House Search", "Look at your opponent's hand. Choose a card from it. They discard it."),
    ("System", "Sorting Office", "Exhaust: look at the top 3 cards of your deck and put them back in any order."),
    ("Event", "Second Edition", "Return a Record from your discard pile to your hand."),
    ("Event", "Light Fingers", "Steal a card at random from your opponent's hand."),
    ("Event", "Forced Exchange", "Give your opponent a card from your hand, then draw 2 cards."),
)
_teach(
    "Dice and counters",
    ("Event", "Lottery Ticket", "Roll a die. On a 4 or more, gain 3 Resources. Otherwise, lose 1 Resource."),
    (
        "System",
        "Pressure Tank",
        "At the end of your turn, put a Steam counter on this card. "
        "Remove 2 Steam counters from this card: draw a card.",
    ),
)
_teach(
    "Choices and costs",
    ("Figure", "Rag Picker", "When played: you may discard a card. If you do, gain 2 Resources."),
    ("Event", "Open Meeting", "Choose one: draw 2 cards; or restore one of your cards."),
    ("Place", "Tram Depot", "Once per turn, you may pay 1 Resource to move one of your Figures to an adjacent zone."),
)
_teach(
    "Triggers",
    ("Place", "Toll Gate", "Whenever an opposing Figure enters this zone, gain 1 Resource."),
    ("Record", "Contested Deed", "When this Record becomes Disputed, draw a card."),
)
_teach(
    "Lasting effects",
    ("System", "Night School", "Your Records cost 1 less. Your hand limit is increased by 1."),
    ("Event", "Roadblocks", "Opposing Figures can't move until your next turn."),
)
