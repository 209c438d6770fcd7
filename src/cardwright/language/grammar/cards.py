# Not compiled: it only declares.
"""Wordings that pick out cards. A description is gathered as fragments, each a dict of a Selection's fields."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from cardwright.engine.errors import PhraseError
from cardwright.language.amounts import Relative, Total
from cardwright.language.grammar.phrases import Phrases, merged
from cardwright.language.phrasebook import FreeText, Several
from cardwright.language.players import Everyone, Others, Players, You
from cardwright.language.selections import ALL, Ref, Selection
from cardwright.language.traits import (
    UNLIMITED,
    Bound,
    Counters,
    Either,
    HasKeyword,
    HasNumber,
    HasStatus,
    Lacks,
    NamedArea,
    ThatArea,
    ThisArea,
    Trait,
)
from cardwright.language.words import CardNumber, Keyword, Noun, Place, Status

if TYPE_CHECKING:
    from cardwright.language.language import Language

Fragment = Mapping[str, Any]
_CARD = "card"
_THAT = "(that|which|who)"
_THOSE = "(them|those [cards]|these [cards]|the revealed cards)"
_AMONG_THEM = {"ref": Ref.IT, "_many": True}
_IN_PLAY = {"_in_play": True}


def selection(*fragments: Fragment | None) -> Selection | None:
    fields = merged(tuple(fragment for fragment in fragments if fragment), ("traits",))
    if fields is None:
        return None
    cards = Selection()
    for name, value in fields.items():
        setattr(cards, name, value)
    if cards.place is not None and (cards.area is not None or cards._in_play):
        return None
    unseen = cards.ref is not Ref.NONE or (cards.place is not None and cards.place.hidden)
    if unseen and any(isinstance(trait, Relative) for trait in cards.traits):
        raise PhraseError("only cards that everyone can see are compared with an amount")
    if cards.count != ALL and cards.owner is not None and cards.owner._each:
        raise PhraseError("say what each player does, as in “each player discards a card”")
    return None if cards.random and cards.count in (ALL, UNLIMITED) else cards


def described(
    nouns: Fragment, before: tuple[Fragment, ...] = (), after: tuple[Fragment, ...] = (), whose: Players | None = None
) -> Fragment | None:
    parts = [nouns, *before, *after, {} if whose is None else {"owner": whose}]
    owners = [part["owner"] for part in parts if "owner" in part]
    if len(owners) == 2 and type(owners[0]) is type(owners[1]):  # "your Records in your hand"
        parts = [{name: value for name, value in part.items() if value is not owners[0]} for part in parts]
    return merged(tuple(parts), ("traits",))


def having(trait: Trait) -> Fragment:
    return {"traits": (trait,)}


def _nouns(nouns: tuple[Noun | str, ...], as_card: bool = False) -> Fragment:
    kinds = [] if _CARD in nouns else [noun for noun in nouns if isinstance(noun, Noun)]
    return {"nouns": tuple(dict.fromkeys(kinds))} | ({"_as_card": True} if as_card else {})


def _count(number: int, **more: bool) -> Fragment:
    if number == 0:
        raise PhraseError("0 would do nothing")
    return {"count": number, **more}


def _called(ref: Ref, many: bool, noun: Noun | str = _CARD) -> Selection:
    cards = Selection(ALL, ref)
    cards._called, cards._many = (noun,) if isinstance(noun, Noun) else (), many
    return cards


def _from(place: Place, whose: Players | None = None) -> Fragment:
    return {"place": place} | ({} if whose is None or not place.personal else {"owner": whose})


def _top(source: Fragment, number: int = 1) -> Selection | None:
    return selection(source, _count(number, from_top=True)) if source["place"].is_pile else None


def _one_of(**words: Any) -> Selection | None:
    description = described(**words)
    return description and selection(description, {"count": 1})  # type: ignore[return-value]


def _extreme_of(sign: int, number: CardNumber) -> Fragment:
    return {"highest" if sign > 0 else "lowest": number}


def _extreme(description: Fragment) -> Selection | None:
    return selection(description, {"count": 1}) if "highest" in description or "lowest" in description else None


def _bare(quantity: Fragment, random: Fragment | None = None, source: Fragment | None = None) -> Selection | None:
    return None if quantity["count"] == ALL else selection(quantity, random, source, {"_bare": True})


def _relative(number: CardNumber | None, cards: Selection | None = None, **words: Any) -> Fragment | None:
    """To be less than a card is to be less than its own such number."""
    if number is None or (cards is not None and not cards.is_one()):
        return None
    return having(Relative(number, **words if cards is None else words | {"amount": Total(number, cards.twin())}))


def _add_words(phrases: Phrases, language: Language) -> None:
    statuses = language.declared(Status)
    phrases.values("noun", {noun.phrase: noun for noun in language.declared(Noun)})
    phrases.all("noun_or_card", {"{noun}": lambda noun: noun, "card": lambda: _CARD})
    phrases.values("place", {place.phrase: place for place in language.declared(Place)})
    phrases.values("card_number", {number.phrase: number for number in language.declared(CardNumber)})
    phrases.values("keyword", {word.phrase: word for word in language.declared(Keyword)})
    phrases.values("status", {word.phrase: word for word in statuses if not word.after})
    phrases.values("status_after", {word.phrase: word for word in statuses if word.after})
    phrases.kinds |= {"label": FreeText(1), "noun_list": Several("noun_or_card", "[or|and]", greedy=True)}
    # A counter named after one of the game's words would be expected to do something.
    taken = {part.casefold() for word in language.words for part in word.name.split()}
    taken |= {"a", "an", "one", "all", "each", "the", "no", "any", "more", "that", "many"}
    phrases.add(
        "counters", "{label} (counter|marker)", lambda label: None if label.casefold() in taken else Counters(label)
    )
    phrases.all(
        "bound",
        {
            "at least {number} | {number} or (more|higher|greater|above) | {number} +": lambda number: Bound(number),
            "(at most|no more than) {number} | {number} or (less|fewer|lower|below)": lambda number: Bound(most=number),
            "((more|greater|higher) than | over | above) {number}": lambda number: Bound(number + 1),
            "((less|fewer|lower) than | under | below) {number}": lambda number: Bound(most=number - 1),
            "(exactly|equal to) {number}": lambda number: Bound(number, number),
            "between {least:number} and {most:number}": Bound,
        },
    )
    phrases.all("exact_bound", {"{bound}": lambda bound: bound, "{number}": lambda number: Bound(number, number)})
    word = language.area_word
    areas: dict[str, Any] = {f"[the] {zone.title}": partial(NamedArea, zone) for zone in language.vocabulary.areas}
    words: dict[str, Any] = {
        f"this {word} | the same {word} as this (card|{{_:noun}}) | this (card's|{{_:noun}}) {word}": ThisArea,
        f"that {word} | the (chosen|same) {word}": ThatArea,
        f"its {word}": lambda: ThatArea(of_it=True),
        f"(a|any|any 1|a single|a chosen) {word} [of your choice]": lambda: ThatArea(chosen=True),
    }
    phrases.all("area", areas | words if areas else {})
    adverbs: dict[str, Any] = {"here": ThisArea, "there": ThatArea, "(in|at|within) {area}": lambda area: area}
    phrases.all("in_area", adverbs if areas else {})


def _add_traits(phrases: Phrases, language: Language) -> None:
    phrases.all("simple_trait", {"{keyword}": HasKeyword, "{status}": HasStatus})
    phrases.all(
        "trait",
        {
            "{trait:simple_trait}": lambda trait: trait,
            "non {trait:simple_trait}": Lacks,
            "non {keyword:noun}": lambda keyword: Lacks(HasKeyword(keyword)),
            "{one:simple_trait} or {other:simple_trait}": Either,
        },
    )
    on_it = "[on (it|them)]"
    phrases.all(
        "number_test",
        {
            "[a] [current] {number:card_number} [of] {bound:exact_bound}": HasNumber,
            "{bound:exact_bound} {number:card_number}": HasNumber,
            f"no {{number:card_number}} | no {{number:counters}} {on_it}": lambda number: HasNumber(
                number, Bound(most=0)
            ),
            "[any] {number:card_number}": lambda number: HasNumber(number, Bound(1)),
            f"{{bound}} {{number:counters}} {on_it}": HasNumber,
            f"{{least:number}} {{number:counters}} {on_it}": lambda least, number: HasNumber(number, Bound(least)),
        },
    )
    phrases.all(
        "adjective",
        {
            "{trait}": having,
            "other": lambda: {"other": True},
            "{sign:most_or_fewest} {number:card_number}": _extreme_of,
            "random | randomly chosen": lambda: {"random": True},
            "opposing | enemy": lambda: {"owner": Others()},
            "friendly | allied": lambda: {"owner": You()},
            "discarded": lambda: {"place": language.discards},
            "{number:card_number} {value:number}": lambda number, value: having(HasNumber(number, Bound(value, value))),
        },
    )


def _add_descriptions(phrases: Phrases, language: Language) -> None:
    cost = language.cost
    phrases.all(
        "source",
        {"[the] {place} | {whose} {place}": _from, "(a|any) {place}": lambda place: _from(place, Everyone(True))},
    )
    phrases.all(
        "qualifier",
        {
            "{area:in_area} | from ({area}|{area:in_area})": lambda area: {"area": area},
            "(in|from) {source}": lambda source: source,
            "in play | on the (table|board) | anywhere": lambda: _IN_PLAY,
            f"[{_THAT}] {{who}} (control|own|has [in play]) | (controlled|owned) by {{who}} | belonging to {{who}}": (
                lambda who: {"owner": who} | _IN_PLAY
            ),
            f"[{_THAT}] {{who}} hold": lambda who: {"owner": who, "place": language.hand},
            f"[{_THAT}] you do not (control|own)": lambda: {"owner": Others()} | _IN_PLAY,
            "of yours": lambda: {"owner": You()},
            f"(with|{_THAT} has|of) {{trait:number_test}}": having,
            f"({_THAT} cost|costing) {{bound:exact_bound}}": lambda bound: cost and having(HasNumber(cost, bound)),
            "with the {sign:most_or_fewest} {number:card_number}": _extreme_of,
            f"[{_THAT} is] {{status:status_after}}": lambda status: having(HasStatus(status)),
            f"[{_THAT} is] not {{status:status_after}}": lambda status: having(Lacks(HasStatus(status))),
            f"{_THAT} is {{trait}}": having,
            f"{_THAT} is not {{trait:simple_trait}}": lambda trait: having(Lacks(trait)),
            "of your choice | you (choose|like|wish)": lambda: {"_choice": "your"},
            "of (their|his) choice": lambda: {"_choice": "their"},
            "{random}": lambda random: random,
            "other than (this [card|{_:noun}]|itself)": lambda: {"other": True},
            f"[from] among {_THOSE} | from (it|them) | (revealed|drawn|looked at) this way": lambda: _AMONG_THEM,
        },
    )
    phrases.values("or_equal", {"or equal to": True})
    than = "than [{or_equal}] ({amount}|{cards:reference})"
    number, sign = "{number:card_number}", "{sign:more_or_less}"
    phrases.add("qualifier", f"(with|{_THAT} has) [a] ({sign} {number}|{number} {sign}) {than}", _relative)
    phrases.add("qualifier", f"whose {number} is {sign} {than}", _relative)
    phrases.add("qualifier", f"({_THAT} cost|costing) {sign} {than}", partial(_relative, cost))
    if language.play_area:
        area = f"({language.play_area})"
        phrases.add("qualifier", f"(in|from) {{whose}} {area}", lambda whose: {"owner": whose} | _IN_PLAY)
        phrases.add("qualifier", f"(in|from) (any|a|all|every) {area}", lambda: {"owner": Everyone()} | _IN_PLAY)
    phrases.kinds |= {
        "adjectives": Several("adjective", "", greedy=True),
        "qualifiers": Several("qualifier", "[and]", greedy=True),
    }
    phrases.all("random", {"[chosen] at random | randomly": lambda: {"random": True}})
    phrases.all(
        "nouns",
        {"{nouns:noun_list} {_:no_comma} cards": lambda nouns: _nouns(nouns, True), "{nouns:noun_list}": _nouns},
    )
    things = "[{before:adjectives}] {nouns}"
    phrases.add("description", f"[{{whose}}] {things} [{{after:qualifiers}}]", described)
    phrases.add("plurality", f"[the] [{{whose}}] {things} {{_:plural}} [{{after:qualifiers}}]", described)


def _add_selections(phrases: Phrases) -> None:
    phrases.all(
        "quantity",
        {
            "{number} [chosen] | exactly {number}": _count,
            "up to {number}": lambda number: _count(number, up_to=True),
            "[{number}] target": lambda number=1: _count(number, _in_play=True),
            "up to {number} target": lambda number: _count(number, up_to=True, _in_play=True),
            "another [target] | a different": lambda: _count(1, other=True),
            "any [{number}]": lambda number=1: _count(number, _any=True),
            "any number": lambda: _count(UNLIMITED, up_to=True),
            "all | each | every": lambda: {"count": ALL},
        },
    )
    noun = "{noun:noun_or_card}"
    phrases.all(
        "reference",
        {
            f"this {noun} | this {{noun}} card | this [1] | itself": partial(_called, Ref.THIS, False),
            f"it | (that|the [chosen|revealed|drawn|same]) {noun} {{_:singular}}": partial(_called, Ref.IT, False),
            f"the discarded {noun} {{_:singular}}": partial(_called, Ref.IT, False),
            f"them | they | both | (those|these|the chosen|the revealed) {noun}": partial(_called, Ref.IT, True),
            f"each ({noun}|1) [that] [was] {{_:done}} this way | each 1 [that {{_:done}}]": partial(
                _called, Ref.IT, True
            ),
            "the (rest|other|remainder) | the (other|remaining) cards": partial(_called, Ref.REST, True),
        },
    )
    counted = {"{quantity} [of] [the] {description}": lambda quantity, description: selection(quantity, description)}
    phrases.all(
        "cards",
        {
            "{reference}": lambda reference: reference,
            f"{{quantity}} of {_THOSE} [{{random}}]": lambda quantity, random=None: selection(
                quantity, _AMONG_THEM, random
            ),
            **counted,
            "the top [{number}] [cards] (of|from) {source} | {number} cards from the top of {source}": _top,
            "a {one:noun} or a {other:noun} [{after:qualifiers}]": (
                lambda one, other, after=(): selection(_nouns((one, other)), _count(1), *after)
            ),
            "{plurality}": lambda plurality: selection(plurality),
            "the {description}": _extreme,
            "{whose} [{before:adjectives}] {nouns} [{after:qualifiers}]": _one_of,
            "[all of] {whose} [entire|whole] {place}": lambda whose, place: selection(_from(place, whose)),
            "the {place}": lambda place: None if place.personal else selection(_from(place)),
            "{quantity} [{random}] [from {source}]": _bare,
        },
    )
    # The subject of a modifier or an event, where a noun with no number means all.
    phrases.all(
        "subject",
        {
            "{reference}": lambda reference: reference,
            "those {after:qualifiers}": lambda after: selection(_AMONG_THEM, *after),
            **counted,
            "{description}": lambda description: selection(description),
            "{cards}": lambda cards: None if cards._bare or cards.place is not None else cards,
        },
    )


def add_phrases(phrases: Phrases, language: Language) -> None:
    _add_words(phrases, language)
    _add_traits(phrases, language)
    _add_descriptions(phrases, language)
    _add_selections(phrases)
