# Not compiled: it only declares.
"""The wordings of this game's own lasting effects."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from cardwright.engine.errors import PhraseError
from cardwright.games.commons import words
from cardwright.games.commons.conditions import Against
from cardwright.games.commons.families import ANY_FAMILY, FAMILY_COUNT, joined, only
from cardwright.games.commons.modifiers import (
    DEPLOYMENTS,
    SENDINGS,
    AbilityCost,
    Conversion,
    FreeSending,
    Needs,
    NoSharing,
    OwnTurnOnly,
    SlowRenewal,
    Stays,
    Support,
    TurnLimit,
    Unasked,
    WaveSize,
    above_zero,
)
from cardwright.games.commons.phrases import MORE, WAVE
from cardwright.language.effects import Effect
from cardwright.language.grammar.statements import Predicate, about
from cardwright.language.language import Language
from cardwright.language.lasting import Impose, Modifier
from cardwright.language.modifiers import Ban, Change
from cardwright.language.phrasebook import Several
from cardwright.language.players import Everyone, Others, Players, You
from cardwright.language.selections import ALL, Ref, Selection
from cardwright.language.structure import OneOf
from cardwright.language.traits import Either, HasKeyword
from cardwright.language.words import CardNumber, Duration, Noun

_POINTS = f"[{words.POINTS}]"
_EACH_TURN = "[(each|per|every|a) turn | (on|during) [each of] (your|their) turn]"
_TYPE = "(family|type|kind|colour|color)"
_ASKING = "without (asking [permission|for permission|first]|[their|your|the owner's] (permission|approval|consent))"


def _lasting(*builds: Callable[[Selection], Modifier]) -> Predicate:
    return tuple(partial(lambda build, cards: Impose(build(cards)), build) for build in builds)


def _named_families(trait: Any) -> int:
    if isinstance(trait, Either):
        return joined(_named_families(trait.one), _named_families(trait.other))
    named = isinstance(trait, HasKeyword) and trait.keyword in words.OF_FAMILY
    return only(words.OF_FAMILY.index(trait.keyword)) if named else 0


def _conversion(into: int, cards: Selection) -> Modifier:
    if (
        into != ANY_FAMILY
        and [_named_families(trait) for trait in cards.traits] == [into]
        and words.RESOURCE in cards.nouns
    ):
        raise PhraseError("they already do")
    return Conversion(cards, into)


def _mobilized_as(who: Players, cards: Selection, into: int) -> Effect | None:
    twin = cards.twin()
    if twin.ref is Ref.NONE:
        if twin.count != ALL:
            return None
        twin.owner = twin.owner or (who if isinstance(who, You) else None)
    return Impose(_conversion(into, twin)) if isinstance(who, (You, Everyone)) else None


def _add_paying(language: Language) -> None:
    phrase = language.phrase
    language.kind("family_list", Several("family", "or | and | {_:comma}", greedy=True))
    phrase("families", "[a] {names:family_list} [Resources]", lambda names: reduce(joined, map(only, names)))
    phrase("families", f"[[a] Resources of] any {_TYPE} [of Resource] | any Resource [type]", lambda: ANY_FAMILY)
    phrase(
        "predicate",
        "((may|can) [also] (pay|count|be (mobilized|used|spent))"
        " | [also] count) as [(if|though) (it|they) (were|belonged to)] [of] {into:families}",
        lambda into: _lasting(partial(_conversion, into)),
    )
    phrase(
        "statement",
        "{who} (may|can) (mobilize|use|spend) {cards:subject} as [if (it|they) were] {into:families}",
        _mobilized_as,
    )

    generic = f"[Resources] of (any {_TYPE}|your choice|their choice)"
    phrase(
        "cost_change",
        f"({{number}} {{sign:more_or_less}} {generic} | {{number}} {generic} {{sign:more_or_less}})",
        lambda number, sign: (sign * number, words.COST),
    )
    phrase("cost_change", f"a (additional|extra) {generic}", lambda: (1, words.COST))
    language.own.values("abilities", {"abilities": "", "Attitude abilities": "Attitude"})

    def ability_cost(abilities: str, change: tuple[int, CardNumber], whose: Players | None = None) -> Effect:
        return Impose(AbilityCost(whose or Everyone(), change[0], words.CURRENCIES.index(change[1]), bool(abilities)))

    phrase("statement", "[{whose}] {abilities} cost {change:cost_change} [to use]", ability_cost)

    for noun in (words.RESOURCE, words.PROJECT, None):
        name = "cards" if noun is None else noun.many
        phrase("statement", f"{{who}} cannot share {name}", partial(_no_sharing, noun=noun))
        theirs = (
            f"((other|another) player's {name}|each other's {name}|{name} (in|from) ((other|another) player's Network"
            "|outside their [own] Network))"
        )
        own = f"(their own {name}|{name} (in|from) their own Network)"
        phrase(
            "statement",
            f"{{who}} (cannot (mobilize|use|borrow) {theirs}"
            f" | (can|may) (only (mobilize|use)|(mobilize|use) only) {own})",
            partial(_nobody_shares, noun=noun),
        )
        phrase("statement", f"{name} cannot be (shared|borrowed|lent)", partial(_no_sharing, None, noun))
    phrase(
        "statement",
        "you (can|may) (only (mobilize|use)|(mobilize|use) only) (your own Resources|Resources (in|from) your"
        " [own] Network) | you cannot borrow Resources",
        _no_borrowing,
    )
    phrase(
        "statement",
        "{who} (may|can) (borrow Resources|(mobilize|use) ((other|another|any) player's Resources|Resources"
        f" (in|from) (any|other player's|another player's) Network)) {_ASKING}",
        lambda who: Impose(Unasked(who, False)),
    )
    phrase(
        "statement",
        "{who} cannot refuse to (lend|share) [your|their] Resources",
        lambda who: Impose(Unasked(who, True)),
    )
    phrase(
        "statement",
        "(other players|any player|teammates|your teammates) (may|can) (mobilize|use) (your Resources|[the]"
        f" Resources in your Network) {_ASKING}",
        lambda: Impose(Unasked(You(), True)),
    )
    own_turn = "(during|on) (their owner's|a player's own|their [player's] own|their) turn"
    phrase(
        "statement",
        f"Actions [cards] (can|may) (only be|be) (deployed|played) [only] {own_turn}",
        lambda: Impose(OwnTurnOnly(Everyone())),
    )
    off_turn = "(out of turn|outside [of] (your|their) [own] turn|(during|on) (other|another) player's turn)"
    phrase(
        "statement", f"Actions [cards] cannot be (deployed|played) {off_turn}", lambda: Impose(OwnTurnOnly(Everyone()))
    )
    phrase(
        "statement",
        f"{{who}} (cannot (deploy|play) Actions [cards] {off_turn}"
        " | (can|may) (only (deploy|play) Actions [cards]|(deploy|play) Actions [cards] only) (during|on) (your"
        "|their) [own] turn)",
        lambda who: Impose(OwnTurnOnly(who)),
    )


def _no_sharing(who: Players | None, noun: Noun | None) -> Effect:
    return Impose(NoSharing(who or Everyone(), noun))


def _nobody_shares(who: Players, noun: Noun | None) -> Effect | None:
    return _no_sharing(who, noun) if isinstance(who, Everyone) and not who.one else None


def _no_borrowing() -> Effect:
    theirs = Selection(nouns=(words.RESOURCE,))
    theirs.owner = Others()
    return Impose(Ban(words.MOBILIZING, None, You(), objects=theirs))


def _needs(needs: tuple[tuple[int, int], ...], floor: int = 0) -> Predicate:
    return _lasting(*[partial(Needs, amount=amount, family=family, floor=floor) for amount, family in needs])


def _gets(amount: int) -> Predicate:
    above_zero(amount)
    return _lasting(*[partial(Change, number, amount) for number in words.INFLUENCE])


def _support(shares: tuple[tuple[int, int], ...], cards: Selection) -> tuple[Effect, ...]:
    return about(cards, (_lasting(*[partial(Support, amount=amount, family=family) for amount, family in shares]),))


def _any_support(number: int, cards: Selection, duration: Duration | None = None) -> Effect:
    modes = [Impose(Support(cards.twin(), number, family), duration) for family in range(FAMILY_COUNT)]
    return OneOf(tuple((mode,) for mode in modes))


def any_gain(cards: Selection, amount: int, duration: Duration, needs: bool = False) -> Effect:
    changes = [
        Needs(cards.twin(), amount, family) if needs else Change(number, amount, cards.twin())
        for family, number in enumerate(words.INFLUENCE)
    ]
    return OneOf(tuple((Impose(change, duration),) for change in changes))


def _barred_from(cards: Selection, enclosure: Selection) -> Effect | None:
    if cards.ref is not Ref.NONE:
        return None
    twin = cards.twin()
    twin.traits += (Against(enclosure.twin()),)
    return Impose(Ban(words.SENDING, twin))


def _add_influence(language: Language) -> None:
    phrase = language.phrase
    every = f"(each|every|all [4]) {_TYPE}"
    language.kind("needs", Several("need", "and | {_:comma}", greedy=True))
    phrase(
        "need",
        f"{{number}} {{sign:more_or_less}} {{family}} {_POINTS} | {{number}} {{family}} {_POINTS} {{sign:more_or_less}}"
        f" | a (additional|extra) {{number}} {{family}} {_POINTS} | {{number:signed}} {{family}} {_POINTS}"
        f" | {{number}} {{sign:more_or_less}} {words.POINTS} (in|of) {{family}}",
        lambda number, family, sign=1: (sign * number, family),
    )
    end = "[to (neutralize|be neutralized)] [{floor}]"
    phrase("predicate", f"(need|require) {{needs}} {end}", _needs)
    phrase(
        "predicate",
        f"(need|require) {{number}} {{sign:more_or_less}} {_POINTS} (in|of) {every} {end}",
        lambda number, sign, floor=0: _needs(tuple((sign * number, family) for family in range(FAMILY_COUNT)), floor),
    )
    phrase("predicate", f"(get|has|gain) {{amount:signed}} {_POINTS} (in|of|to) {every}", _gets)
    phrase(
        "change",
        "{number} (additional|extra) {family} " + _POINTS,
        lambda number, family: (number, words.INFLUENCE[family]),
    )

    language.kind("points", Several("point", "and | {_:comma}", greedy=True))
    phrase("point", f"{{number:size}} [{MORE}] {{family}} {_POINTS}", lambda number, family: (number, family))
    phrase("campaign", "(a|any) [ongoing] campaign [of your choice]", lambda: Selection(1, nouns=(words.ENCLOSURE,)))
    phrase("campaign", "(each|every|all) campaign", lambda: Selection(nouns=(words.ENCLOSURE,)))
    phrase("campaign", "(the|a) campaign against {cards:subject}", lambda cards: cards.twin())
    phrase(
        "statement", "add {shares:points} to {cards:campaign} | {cards:campaign} (get|gain) {shares:points}", _support
    )
    chosen = f"{words.POINTS} (of|in) (any {_TYPE}|(a|the) {_TYPE} of your choice|your choice)"
    phrase("statement", f"add {{number}} {chosen} to {{cards:campaign}} [{{duration}}]", _any_support)
    phrase("statement", f"{{cards:subject}} (get|gain) {{amount:signed}} {chosen} {{duration}}", any_gain)
    phrase(
        "statement",
        "add {shares:points} to {cards}",
        lambda shares, cards: (
            about(cards, (_lasting(*[partial(Change, words.INFLUENCE[family], amount) for amount, family in shares]),))
            if words.PROJECT in cards.nouns + cards._called
            else None
        ),
    )
    phrase(
        "statement",
        "{cards:subject} cannot (be (sent|assigned)|campaign) (against|to) {enclosure:reference}",
        _barred_from,
    )


def _limit(topic: str, who: Players | None = None, number: int = 1, sign: int = 1, cap: bool = False) -> Effect:
    return Impose(TurnLimit(topic, who or Everyone(), sign * number, cap))


def _add_limits(language: Language) -> None:
    phrase = language.phrase
    some = "({number} {sign:more_or_less}|another|up to {number} {sign:more_or_less})"
    at_most = "((may|can) (only VERB|VERB (only|at most|no more than))|cannot VERB more than) {number}"
    for topic, verb, things in (
        (SENDINGS, "(send|assign|campaign with)", "Projects"),
        (DEPLOYMENTS, "(deploy|play)", "Resources [cards]"),
    ):
        phrase("statement", f"{{who}} (may|can) {verb} {some} {things} {_EACH_TURN}", partial(_limit, topic))
        phrase(
            "statement",
            f"{{who}} {at_most.replace('VERB', verb)} {things} {_EACH_TURN}",
            partial(_limit, topic, cap=True),
        )
    phrase(
        "statement",
        "{who} (may|can) (deploy|play) [up to] {number} Resources (each|per|every) turn [instead of 1]",
        lambda who, number: _limit(DEPLOYMENTS, who, number - 1),
    )
    limit = "({who:whose}|the) campaign limit"
    phrase(
        "statement",
        f"({limit} is {{sign:raised}} | {{sign:raising}} {limit}) by {{number}}"
        f" | {limit} is {{number}} {{sign:more_or_less}}",
        partial(_limit, SENDINGS),
    )
    counted = (
        "(toward|towards|against) (your|the|its owner's|a player's) [campaign|campaigning|phase] limit [of Projects]"
        " [(per|each) turn]"
    )
    phrase("predicate", f"(do|does) not count {counted}", lambda: _lasting(FreeSending))
    phrase(
        "statement",
        "{who} renew {amount:number} (fewer|less) Resources (at the (start|beginning) of (your|their|each)"
        f" turn|{_EACH_TURN})",
        lambda who, amount: Impose(SlowRenewal(who, amount)),
    )
    phrase("predicate", "(do|does) not renew | is not renewed", lambda: _lasting(partial(Ban, words.RENEWING)))
    size = "{number} {sign:more_or_less} [Oppressive Forces] [cards]"
    each = f"(each|every) {WAVE}"
    phrase(
        "statement",
        f"({each}|{WAVE}) (has|reveals|contains|draws|brings|deploys) {size}"
        f" | (draw|reveal|deploy) {size} (during|in|with) {each}"
        f" | (during|in) {each} (draw|reveal|deploy) {size}"
        f" | add {{number}} [{MORE}] [Oppressive Forces] [cards] to {each}",
        lambda number, sign=1: Impose(WaveSize(sign * number)),
    )
    hand = (
        "[(their|your) hand] [back] (up to|to) [only] {number} [cards] [instead of 4] [at the end of (your|their) turn]"
    )
    phrase(
        "statement",
        f"{{who}} [only] (refill {hand} | draw [back] up to [only] {{number}} [cards] (instead of 4 [at the end"
        " of (your|their) turn]|at the end of (your|their) turn [instead of 4]))",
        lambda who, number: Impose(Change(words.REFILL_SIZE, number, None, who, True)),
    )
    phrase("statement", "this card stays on the table", lambda: Impose(Stays()))


def add_statements(language: Language) -> None:
    _add_paying(language)
    _add_influence(language)
    _add_limits(language)
