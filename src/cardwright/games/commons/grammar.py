# Not compiled: it only declares.
"""The game's language, the steps for carrying a card out by hand, and the cards that teach it."""

from __future__ import annotations

from cardwright.games.commons import words
from cardwright.games.commons.families import FAMILIES
from cardwright.games.commons.idioms import add_idioms
from cardwright.games.commons.phrases import add_phrases
from cardwright.games.commons.reading import CommonsLanguage
from cardwright.games.commons.roundabout import add_roundabout
from cardwright.games.commons.statements import add_statements
from cardwright.games.commons.timing import add_timing
from cardwright.games.commons.twists import add_twists
from cardwright.games.commons.wordings import add_wordings

LANGUAGE = CommonsLanguage(words.VOCABULARY, words.DEPLOYING, others="teammate", play_area="Network", cost=words.COST)
LANGUAGE.declare(*words.NOUNS.values(), words.FORCE, *words.KEYWORDS, *words.STATUSES, words.ANYWHERE)
LANGUAGE.declare(*words.INFLUENCE, words.ALL_INFLUENCE, words.COST, words.FULL_HAND, words.REFILL_SIZE)
LANGUAGE.declare(words.SET_ASIDE_PILE, words.FORCES_DECK, *words.MOMENTS, *words.DURATIONS)
for name, currency in zip(FAMILIES, words.CURRENCIES, strict=False):
    LANGUAGE.currency(f"{name} [Resource]", currency)
LANGUAGE.currency("Resource", words.COST)
add_phrases(LANGUAGE)
add_timing(LANGUAGE)
add_statements(LANGUAGE)
add_idioms(LANGUAGE)
add_wordings(LANGUAGE)
add_twists(LANGUAGE)
add_roundabout(LANGUAGE)

# By hand. Whatever takes from a Network is put to its owner, which is their consent.

_BY_HAND = words.VOCABULARY.by_hand
_BY_HAND(
    "Draw, discard or give",
    "a player draws 1 card",
    "each player draws 1 card",
    "a player discards 1 card",
    "a player discards 1 card at random",
    "each player discards 1 card",
    "a player gives 1 card to a teammate",
    "a player sets aside 1 card",
    "a player draws 1 card from their Set Aside pile",
    "a player takes a card from the discard pile",
    "a player puts a card from their hand on top of the deck",
    "a player puts a card from their hand on the bottom of the deck",
    "discard the top card of the deck",
    "search the deck for a card",
    "shuffle the deck",
)
_BY_HAND(
    "Look or reveal",
    "look at the top card of the deck",
    "look at the top 3 cards of the deck",
    "put the top 3 cards of the deck back in any order",
    "reveal the top card of the deck",
    "look at the top card of your Set Aside pile",
    "look at a teammate's hand",
    "a player reveals a card from their hand",
    "a player reveals their hand",
)
_BY_HAND(
    "Change a Network",
    "renew a Resource in any Network",
    "renew all Resources",
    "a player may exhaust 1 of their Resources",
    "a player may exhaust all their Resources",
    "a player may discard 1 of their Resources",
    "a player may discard 1 of their Projects",
    "a player may discard their Attitude",
    "a player may return a card in their Network to their hand",
    "a player may move a card in their Network to a teammate's Network",
    "a player deploys a Resource from their hand for free",
    "a player deploys a Project from their hand for free",
    "the active player may deploy 1 more Resource this turn",
)
_BY_HAND(
    "Campaigns and Oppressive Forces",
    "a player may send 1 of their Projects to campaign",
    "a player may recall 1 of their Projects",
    "a player may move 1 of their Projects to another Enclosure",
    "neutralize an Enclosure",
    "discard an Enclosure",
    "an Enclosure has no effect this cycle",
    "cancel the Crisis",
    "look at the top Oppressive Force",
    "look at the top 3 Oppressive Forces",
    "put the top 3 Oppressive Forces back in any order",
    "put the top Oppressive Force on the bottom of the Oppressive Forces deck",
    "discard the top Oppressive Force",
    "reveal 1 more Oppressive Force",
    "the next wave has 1 more card",
    "the next wave has 1 fewer card",
)
for lasts, span in (("this cycle", " this cycle"), ("while this card is in play", "")):
    _BY_HAND(
        f"Change Influence {lasts}",
        *[f"a Project gets {sign}1 {family}{span}" for family in FAMILIES for sign in "+-"],
        *[f"an Enclosure needs 1 {change} {family}{span}" for family in FAMILIES for change in ("more", "less")],
        *[f"add 1 {family} to a campaign{span}" for family in FAMILIES],
    )
    _BY_HAND(
        f"Change a rule {lasts}",
        *[f"a player may send 1 {change} Project each turn{span}" for change in ("more", "fewer")],
        *[f"a player's hand size is {change} by 1{span}" for change in ("increased", "reduced")],
        f"a Resource may pay as any family{span}",
        f"a Project may pay as any family{span}",
        f"a Resource cannot renew{span}",
        f"a Project cannot be sent{span}",
        f"a player cannot share cards{span}",
        f"a player cannot deploy Actions{span}",
    )
_BY_HAND(
    "Change the next cost",
    *[f"the next card costs 1 {change} {family}" for family in FAMILIES for change in ("less", "more")],
)
_BY_HAND(
    "This card, dice and counters",
    "this card stays on the table",
    "discard this card",
    "roll a die",
    "put a Tally counter on a card",
    "remove a Tally counter from a card",
)

# Cards that teach


def _example(topic: str, name: str, kind: str, text: str, **cells: str) -> None:
    LANGUAGE.example(topic, name=name, type=kind, text=text, **cells)


def _action(topic: str, name: str, text: str) -> None:
    _example(topic, name, "Action", text, cost="1 People")


def _project(topic: str, name: str, text: str) -> None:
    _example(topic, name, "Project", text, cost="1 Means, 1 Ideas", influence="2 Methods")


def _enclosure(topic: str, name: str, text: str) -> None:
    _example(topic, name, "Enclosure", text, phase="1", influence="3 Means, 3 People")


_CARDS, _NETWORKS, _CAMPAIGNS = "Drawing and discarding", "Resources and Networks", "Campaigns"
_FORCES, _LASTING, _TRIGGERS = "Oppressive Forces", "Lasting effects", "Triggers"
_ABILITIES, _CHOICES = "Abilities", "Conditions and choices"

_action(_CARDS, "Jumble Sale", "Draw 3 cards, then give a card to a teammate.")
_action(_CARDS, "Attic Find", "Look at the top 4 cards of the deck. Put 1 of them into your hand and discard the rest.")
_action(_CARDS, "Call for Help", "Search the deck for a Project.")
_example(_CARDS, "Lost Minutes", "Crisis", "Each player discards a card at random.", phase="1")
_action(_NETWORKS, "Day of Rest", "Renew up to 3 Resources in any Network.")
_action(_NETWORKS, "Salvage", "Deploy a Resource from the discard pile for free.")
_example(_NETWORKS, "Old Mill", "Resource", "When a teammate mobilizes this Resource, draw a card.", families="Means")
_action(_CAMPAIGNS, "Petition", "Add 2 People to a campaign this cycle.")
_action(_CAMPAIGNS, "New Front", "Move a campaigning Project to another Enclosure.")
_action(_CAMPAIGNS, "Final Push", "Neutralize an Enclosure with 3 or more Projects campaigning against it.")
_action(_FORCES, "Tip-Off", "Look at the top 3 Oppressive Forces and put them back in any order.")
_action(_FORCES, "Picket Line", "When a Crisis is revealed, cancel it.")
_example(_FORCES, "Domino Effect", "Crisis", "Recall all Projects. Reveal another Oppressive Force.", phase="2")
_project(_LASTING, "Reading Room", "Your hand size is increased by 1. Your Actions cost 1 less Ideas.")
_project(_LASTING, "Federation", "This Project gets +1 People for each other Project in the same campaign.")
_enclosure(_LASTING, "Toll Gate", "While there are 3 or more Enclosures, players cannot deploy Actions.")
_project(_TRIGGERS, "Harvest Supper", "When this Project helps neutralize an Enclosure, each player draws a card.")
_enclosure(
    _TRIGGERS, "Ground Rent", "At the end of each cycle, the player with the most Resources discards 1 Resource."
)
_project(
    _TRIGGERS,
    "Coppice",
    "At the start of your turn, put a Growth counter on this Project. "
    "This Project gets +1 Means for every 2 Growth counters on it.",
)
_example(_ABILITIES, "Thrifty", "Attitude", "Once per turn, you may discard a card to renew 1 Resource.")
_project(_ABILITIES, "Print Shop", "Once per cycle, pay 1 Ideas: each player draws a card.")
_enclosure(_ABILITIES, "Ransom Strip", "Any player may pay 5 Means to discard this Enclosure.")
_action(_CHOICES, "Weigh It Up", "Choose one: draw 2 cards; or an Enclosure has no effect this cycle.")
_action(
    _CHOICES,
    "Raffle",
    "Play this only during your turn. Roll a die. On 4 or more, draw 3 cards. Otherwise, draw a card.",
)
_example(_CHOICES, "Hard Bargain", "Crisis", "Each player discards a Project or exhausts 2 Resources.", phase="2")
