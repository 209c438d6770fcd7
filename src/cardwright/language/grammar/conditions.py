# Not compiled: it only declares.
"""Wordings for amounts and conditions."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from cardwright.language.amounts import (
    Amount,
    CardsHeld,
    Count,
    Holding,
    Measure,
    NumberHeld,
    PlayerCount,
    Rolled,
    ThatMany,
    Times,
    Total,
    TotalHeld,
)
from cardwright.language.conditions import (
    Compare,
    Condition,
    Did,
    Exceeds,
    Has,
    HasMore,
    Is,
    Joined,
    RollIs,
    TurnOf,
    negated,
)
from cardwright.language.grammar.cards import Fragment, having, selection
from cardwright.language.grammar.phrases import Phrases, merged
from cardwright.language.phrasebook import Peek, Several
from cardwright.language.players import Everyone, Others, Players, You
from cardwright.language.selections import Selection, it
from cardwright.language.traits import UNLIMITED, Area, Bound, HasNumber, HasStatus
from cardwright.language.words import CardNumber, Place, PlayerNumber

if TYPE_CHECKING:
    from cardwright.language.language import Language

_FACES = range(1, 7)
# A coin is flipped by rolling the die.
_HEADS, _TAILS = (4, 5, 6), (1, 2, 3)
_HAS = "[now|already|currently|still|then] (has|control|own|hold|is holding)"


def _count(description: Fragment) -> Amount | None:
    cards = selection(description)
    if cards is not None and cards.place is not None and cards.place.personal and cards.owner is None:
        cards.owner = You()
    return None if cards is None else Count(cards)


def _cards_held(hand: Place, description: Fragment) -> Measure | None:
    """Whose they are is said by the subject, so "in your hand" adds only the place."""
    cards = selection({name: value for name, value in description.items() if name != "owner"})
    if cards is None or isinstance(description.get("owner"), (Others, Everyone)):
        return None
    if not cards.is_filtered() and cards.place is None and cards.area is None and not cards._in_play:
        cards.place = hand
    return CardsHeld(cards)


def _total_held(number: CardNumber, area: Area | None = None) -> Measure:
    cards = Selection(nouns=number.nouns)
    cards.area = area
    return TotalHeld(number, cards)


def _has(who: Players, bound: Bound, measure: Measure, denied: bool = False) -> Condition:
    if denied and bound.most == UNLIMITED:
        return Has(who, Bound(most=bound.least - 1), measure)
    return negated(Has(who, bound, measure)) if denied else Has(who, bound, measure)


def _has_another(who: Players, description: Fragment) -> Condition | None:
    cards = selection(description, {"other": True})
    return None if cards is None or cards.owner is not None else Has(who, Bound(1), CardsHeld(cards))


def fits(cards: Selection, what: Fragment, denied: bool = False) -> Condition | None:
    description = selection(what)
    if description is None or description.place is not None:
        return None
    return negated(Is(cards.twin(), description)) if denied else Is(cards.twin(), description)


def _there(bound: Bound, description: Fragment, what: Fragment | None = None) -> Condition | None:
    whole = merged((description, what or {}), ("traits",))
    count = None if whole is None else _count(whole)
    return None if count is None else Compare(count, bound)


def _only(cards: Selection, description: Fragment) -> Condition | None:
    fitting, alone = fits(cards, description), _there(Bound(1, 1), description)
    return None if fitting is None or alone is None else Joined(True, fitting, alone)


def _add_amounts(phrases: Phrases, language: Language) -> None:
    phrases.values("player_number", {number.phrase: number for number in language.declared(PlayerNumber)})
    phrases.kinds["no_period"] = Peek(lambda tokens, at: at == len(tokens) or tokens[at].written.casefold() != "this")
    phrases.all(
        "measure",
        {
            "[unspent] {number:player_number} [left|remaining]": NumberHeld,
            "{description}": partial(_cards_held, language.hand),
            "[total|combined] {number:card_number} [in total] [{area:in_area}]": _total_held,
        },
    )
    handled = "(discarded|drawn|spent|paid|lost|removed|returned|chosen|gained|stolen|{_:done} this way)"
    phrases.all(
        "counted",
        {
            f"of (those|them) | (card|{{_:noun}}|{{_:player_number}}|1|{{_:counters}}) [you|they] {handled} [this way]"
            " {_:no_period}": ThatMany,
            "[unspent] {number:player_number} {who} has": lambda number, who: Holding(who, NumberHeld(number)),
            "[of] {description}": _count,
            "{measure} {who} has": Holding,
            "{number:counters} on {cards:subject}": Total,
            "player [in the game]": PlayerCount,
            "{_:other}": lambda: PlayerCount(others=True),
            "points of {amount}": lambda amount: amount,
        },
    )
    total = "[total|combined] {number:card_number}"
    phrases.all(
        "amount",
        {
            "the number of {counted}": lambda counted: counted,
            "its {number:card_number}": lambda number: Total(number, it()),
            f"their {total}": lambda number: Total(number, it(True)),
            f"{{cards:reference}} {{number:card_number}} | the {total} of {{cards:subject}}": Total,
            "{who:whose} {number:player_number}": lambda who, number: Holding(who, NumberHeld(number)),
            f"{{who:whose}} {total} [{{area:in_area}}]": lambda who, **words: Holding(who, _total_held(**words)),
            "that (number|amount)": ThatMany,
            "the [die] (roll|result) | the number rolled": Rolled,
        },
    )
    phrases.add(
        "cap",
        "((up to|to|with) [a] [maximum|max] | maximum | max [.] | at most) [of] {number:size} [times]",
        lambda number: number,
    )
    phrases.all("size", {"{number}": lambda number: number, "{signed}": lambda signed: abs(signed)})
    phrases.add("times", "(for (each|every)|per) [{per:number}] {amount:counted}", Times)


def _add_rolls(phrases: Phrases) -> None:
    phrases.all(
        "face_run",
        {
            "{low:number} (to|through|-) {high:number}": lambda low, high: tuple(range(low, high + 1)),
            "{low:number} {high:signed}": lambda low, high: tuple(range(low, 1 - high)) if high < 0 else None,
            "{bound}": lambda bound: tuple(face for face in _FACES if bound.admits(face)),
            "{number}": lambda number: (number,),
            "even [number]": lambda: (2, 4, 6),
            "odd [number]": lambda: (1, 3, 5),
            "heads": lambda: _HEADS,
            "tails": lambda: _TAILS,
        },
    )
    phrases.kinds["face_runs"] = Several("face_run", "or [a {_:article}] | {_:comma}", greedy=True)
    phrases.add("faces", "[a {_:article}] {runs:face_runs}", lambda runs: RollIs(sum(runs, ())))


def _tests(language: Language) -> dict[str, Any]:
    cost, hand = language.cost, language.hand
    return {
        f"{{who}} {_HAS} {{bound:how_many}} {{measure}}": _has,
        f"{{who}} (do|does) not {_HAS} {{bound:how_many}} {{measure}}": partial(_has, denied=True),
        f"{{who}} {_HAS} another {{description}}": _has_another,
        f"{{who}} {_HAS} {{sign:more_or_less}} {{measure}} than (any [of (your|their|the)] {{_:other}}|any player"
        "|(anyone|anybody) [else]) [do|does]": lambda **words: HasMore(**words, than=Others()),
        f"{{who}} {_HAS} {{sign:more_or_less}} {{measure}} than {{than:who}} [do|does]": HasMore,
        f"{{who}} {_HAS} the {{sign:most_or_fewest}} {{measure}}": lambda **words: HasMore(**words, than=Everyone()),
        "{who:whose} hand is empty": lambda who: _has(who, Bound(most=0), _cards_held(hand, {})),  # type: ignore[arg-type]
        "{source} is empty": lambda source: _there(Bound(most=0), source),
        "there is {bound:how_many} [of] {description}": _there,
        "there is another {description}": lambda description: _there(Bound(1), description, {"other": True}),
        "{bound:how_many} {description} is {what:predicative}": _there,
        "there is {bound} players": lambda bound: Compare(PlayerCount(), bound),
        "{cards:reference} is {what:predicative}": fits,
        "{cards:reference} is not {what:predicative}": partial(fits, denied=True),
        "{cards:reference} has {trait:number_test}": lambda cards, trait: fits(cards, having(trait)),
        "{cards:reference} costs {bound:exact_bound}": lambda cards, bound: (
            cost and fits(cards, having(HasNumber(cost, bound)))
        ),
        "{cards:reference} is the only {description}": _only,
        "{who} (control|own) {cards:reference}": lambda who, cards: fits(cards, {"owner": who}),
        "(you roll|they roll|the [die] (roll|result) is|the die (shows|is)) {faces}": lambda faces: faces,
        "[(it|the coin) (is|lands [on]|comes up|shows)] heads | you win the (flip|toss)": lambda: RollIs(_HEADS),
        "[(it|the coin) (is|lands [on]|comes up|shows)] tails | you lose the (flip|toss)": lambda: RollIs(_TAILS),
        "{amount} is {bound:exact_bound}": Compare,
        "{one:amount} is {sign:more_or_less} than {other:amount}": (
            lambda one, sign, other: Exceeds(one, other) if sign > 0 else Exceeds(other, one)
        ),
        "(you|they|he|that player) (do|does|did) [so] | that is done": Did,
        "(you|they|he|that player) ((do|does|did) not|cannot) | that is not done": lambda: negated(Did()),
        "it is {who:whose} turn": TurnOf,
        "it is not {who:whose} turn": lambda who: negated(TurnOf(who)),
    }


def add_phrases(phrases: Phrases, language: Language) -> None:
    _add_amounts(phrases, language)
    _add_rolls(phrases)
    phrases.all(
        "how_many",
        {
            "{bound}": lambda bound: bound,
            "no": lambda: Bound(most=0),
            "{number}": lambda number: Bound(number) if number else Bound(most=0),
            "any": lambda: Bound(1),
        },
    )
    phrases.all(
        "predicative",
        {
            "{trait}": having,
            "{status:status_after}": lambda status: having(HasStatus(status)),
            "{area:in_area}": lambda area: {"area": area},
            "a [of] {description}": lambda description: description,
            "yours": lambda: {"owner": You()},
        },
    )
    phrases.all("test", _tests(language))
    phrases.all(
        "simple_condition", {"{test}": lambda test: test, "it is not true that {test}": lambda test: negated(test)}
    )
    phrases.all(
        "condition",
        {
            "{one:simple_condition}": lambda one: one,
            "{one:simple_condition} and {other:simple_condition}": partial(Joined, True),
            "{one:simple_condition} or {other:simple_condition}": partial(Joined, False),
        },
    )
