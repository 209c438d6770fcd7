# Not compiled: it only declares.
"""Wordings for what is so, or becomes so: "your Figures get +1", "players cannot draw", "it becomes Disputed".

A predicate is a tuple of functions, each from its subject to an effect.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from cardwright.engine.errors import PhraseError
from cardwright.language.effects import Effect
from cardwright.language.grammar.cards import Fragment, selection
from cardwright.language.grammar.moments import any_of, says_something
from cardwright.language.grammar.phrases import Phrases
from cardwright.language.lasting import Impose
from cardwright.language.modifiers import Ban, Blank, Change, CostChange
from cardwright.language.phrasebook import Several
from cardwright.language.players import Everyone, Others, Players, They, You
from cardwright.language.selections import Ref, Selection, it, this_card
from cardwright.language.traits import Area
from cardwright.language.words import TARGETING, CardNumber, Duration, Moment, PlayerNumber

if TYPE_CHECKING:
    from cardwright.language.language import Language

Predicate = tuple[Callable[[Selection], Effect], ...]
Act = tuple[Moment, Selection | None, Area | None]
_FLOOR = "[{floor}]"


def about(cards: Selection, predicates: tuple[Predicate, ...]) -> tuple[Effect, ...]:
    flat = [build for predicate in predicates for build in predicate]
    return tuple(build(cards.twin() if place == 0 else cards.again()) for place, build in enumerate(flat))


def _change(number: CardNumber, amount: int, floor: int, is_set: bool, cards: Selection) -> Effect:
    return Impose(Change(number, amount, cards, is_set=is_set, floor=floor))


def _changes(changes: tuple[tuple[int, CardNumber], ...], floor: int = 0) -> Predicate:
    return tuple(partial(_change, number, amount, floor, False) for amount, number in changes)


def _set_to(number: CardNumber, amount: int = 0) -> Predicate:
    return (partial(_change, number, amount, 0, True),)


def _bans(moments: tuple[Moment, ...], by: Fragment | None = None, area: Area | None = None) -> Predicate:
    return tuple(partial(_ban_on, moment, by or {}, area) for moment in moments)


def _ban_on(moment: Moment, by: Fragment, area: Area | None, cards: Selection) -> Effect:
    if by.get("kinds") is not None and not moment.done:
        raise PhraseError("no card can forbid that")
    if not moment.from_hand:
        ban = Ban(moment, cards, by=by.get("who"), area=area)
        ban.by_kinds = by.get("kinds")
        return Impose(ban)
    objects = any_of(cards)
    if objects is None or by.get("kinds") is not None or cards.ref is not Ref.NONE:
        raise PhraseError("say “play this card only if”, or name the kind of card that cannot be played")
    who, objects.owner = by.get("who") or objects.owner or Everyone(), None
    return _player_bans(who, ((moment, objects, area),))[0]


def _by(description: Fragment) -> Fragment | None:
    kinds = selection({name: value for name, value in description.items() if name != "owner"})
    if kinds is None or not kinds.is_printed() or kinds.place is not None:
        return None
    return {"who": description.get("owner"), "kinds": kinds if kinds.is_filtered() else None}


def _player_bans(who: Players, acts: tuple[Act, ...]) -> tuple[Effect, ...]:
    """In "cannot play or discard Events", the last verb's object is shared."""
    bans = []
    for moment, cards, area in acts:
        named = cards or acts[-1][1]
        objects = any_of(named) if named is not None and moment.of_a_card else None
        if objects is not None and moment.from_hand and moment.placed and area is None:
            area, objects.area = objects.area, None
        objects = objects if objects is not None and says_something(objects) else None
        bans.append(Impose(Ban(moment, None, who, objects=objects, area=area)))
        who = They() if who.one else who
    return tuple(bans)


def _act(moment: Moment, cards: Selection | None = None, area: Area | None = None) -> Act | None:
    if cards is not None and (not moment.of_a_card or any_of(cards) is None or cards.place is not None):
        return None
    return (moment, cards, area)


def _cost(change: tuple[int, CardNumber], floor: int, cards: Selection, payer: Players | None = None) -> Effect:
    if cards.owner is None and cards.ref is Ref.NONE:
        cards.owner = payer
    return Impose(CostChange(cards, change[0], change[1], floor))


def _cost_of(
    what: Fragment,
    change: tuple[int, CardNumber],
    who: Players | None = None,
    floor: int = 0,
    period: Duration | None = None,
    duration: Duration | None = None,
    next_only: bool = False,
    payer: Players | None = None,
) -> Effect | None:
    who = who or payer
    cards = selection(what, None if who is None else {"owner": who})
    if cards is None:
        return None
    modifier = CostChange(cards, change[0], change[1], floor)
    modifier.period, modifier.next_only = period, next_only
    return Impose(modifier, duration)


def _add_costs(phrases: Phrases, language: Language) -> None:
    phrases.values("currency", {phrase: number for number, phrase in language.currencies.items()})

    def change(number: int, sign: int = 1, currency: CardNumber | None = None) -> tuple[int, CardNumber] | None:
        unit = currency or language.cost
        return None if unit is None else (sign * number, unit)

    def by_amount(cards: Selection, floor: int = 0, **words: Any) -> Effect | None:
        made = change(**words)
        return None if made is None else _cost(made, floor, cards.twin())

    phrases.add(
        "cost_change",
        "{number} {sign:more_or_less} [{currency}] | {number} {currency} {sign:more_or_less}"
        " | a (additional|extra) {number} [{currency}] | {number:signed} [{currency}]",
        change,
    )
    playing = language.playing
    plays = f"([that] {{who}} ({playing.does})|({playing.done}) [by {{who}}])"
    costs = f"costs [{{payer}}] {{change:cost_change}} [to ({playing.does})] {_FLOOR}"
    phrases.all("payer", {"you": You, "them": They})
    phrases.add("predicate", costs, lambda change, floor=0, payer=None: (partial(_cost, change, floor, payer=payer),))
    phrases.all(
        "statement",
        {
            f"[all|each] {{what:description}} {plays} {costs}": _cost_of,
            f"the next {{what:description}} [{plays}] [{{duration}}] {costs}": partial(_cost_of, next_only=True),
            f"{{who:whose}} next {{what:description}} [{{duration}}] {costs}": partial(_cost_of, next_only=True),
            f"{{who:whose}} first {{what:description}} (each|every|per|in each) {{period}} {costs}": _cost_of,
            f"the first {{what:description}} [{plays}] (each|every|per|in each) {{period}} {costs}": _cost_of,
            f"{{who}} pay {{change:cost_change}} (for|to ({playing.does})) {{what:description}} {_FLOOR}": _cost_of,
            "({sign:raising} the cost of {cards:subject} | the cost of {cards:subject} is {sign:raised})"
            f" by {{number}} [{{currency}}] {_FLOOR}": by_amount,
        },
    )


def _player_change(
    number: PlayerNumber, amount: int, who: Players | None = None, sign: int = 1, floor: int = 0, is_set: bool = False
) -> Effect:
    return Impose(Change(number, sign * amount, None, who or Everyone(), is_set, floor))


def _add_player_numbers(phrases: Phrases, language: Language) -> None:
    phrases.values("allowance", {each.phrase: each for each in language.declared(PlayerNumber) if each.modifiable})
    theirs = "({who:whose} {number:allowance}|[the] {number:allowance} [(of|for) {who}])"
    phrases.all(
        "statement",
        {
            f"({theirs} is {{sign:raised}} | {{sign:raising}} {theirs}) by {{amount:number}} [cards] {_FLOOR}"
            f" | {theirs} is {{amount:number}} [cards] {{sign:more_or_less}} {_FLOOR}"
            f" | {{who}} (has|get) {{amount:signed}} [to] [your|their] {{number:allowance}} {_FLOOR}": _player_change,
            f"{theirs} (is|becomes) [{{_:raised}} to|now] {{amount:number}} [cards] [instead of {{_:number}}]"
            f" | {{_:raising}} {theirs} to {{amount:number}} [cards]"
            " | {who} has (a {number:allowance} of {amount:number}|exactly {amount:number} {number:allowance})": (
                partial(_player_change, is_set=True)
            ),
        },
    )


def _none(description: Fragment, moments: tuple[Moment, ...], by: Fragment | None = None) -> tuple[Effect, ...] | None:
    cards = selection(description)
    return None if cards is None else about(cards, (_bans(moments, by),))


def _untargetable(who: Players, cards: Selection, description: Fragment) -> tuple[Effect, ...] | None:
    by = None if "owner" in description or who.one else _by({**description, "owner": who})
    return None if by is None else about(cards, (_bans((TARGETING,), by),))


def _add_bans(phrases: Phrases, language: Language) -> None:
    phrases.kinds |= {
        "done_list": Several("done", "or | {_:comma}", greedy=True),
        "happens_list": Several("happens", "or", greedy=True),
        "acts": Several("act", "[or]", greedy=True),
    }
    phrases.add("act", "{moment:does} [{cards:subject}]", _act)
    phrases.all(
        "by",
        {
            "{who:whose} [card] (effects|abilities|cards) | {who}": lambda who: {"who": who},
            "(opposing|enemy) [card] (effects|abilities)": lambda: {"who": Others()},
            "[card|any] (effects|abilities)": dict,
            "{description} [effects]": _by,
        },
    )
    phrases.add("predicate", "cannot ((be|become) {moments:done_list} [by {by}] | {moments:happens_list})", _bans)
    for moment in language.declared(Moment):
        if moment.placed:
            where = f"({moment.placed}) {{area}}"
            forms = [f"({moment.happens})"] * bool(moment.happens) + [f"be ({moment.done})"] * bool(moment.done)
            either = "|".join(forms)
            phrases.add("predicate", f"cannot ({either}) {where} [by {{by}}]", partial(_bans, (moment,)))
        if moment.placed and moment.does:
            phrases.add("act", f"({moment.does}) [{{cards:subject}}] ({moment.placed}) {{area}}", partial(_act, moment))
    phrases.all(
        "statement",
        {
            "(opposing|enemy|{who:whose}) [card] effects cannot {moments:does_list} {cards:subject}": (
                lambda moments, cards, who=None: about(cards, (_bans(moments, {"who": who or Others()}),))
            ),
            "{who} cannot (target|choose) {cards:subject} with {description}": _untargetable,
            "{who} cannot {acts}": _player_bans,
            "(nobody|no 1|no player) (can|may) {acts}": lambda acts: _player_bans(Everyone(), acts),
            "no {description} (can|may) (be {moments:done_list} [by {by}] | {moments:happens_list})": _none,
        },
    )


def _by_amount(number: CardNumber, sign: int, amount: int, cards: Selection | None = None, floor: int = 0) -> Any:
    return about(cards or it(), (_changes(((sign * amount, number),), floor),))


def _add_changes(phrases: Phrases) -> None:
    number = "{number:card_number}"
    phrases.add(
        "change",
        f"[a additional|a extra|another] {{amount:signed}} [to] [its|their] {number}"
        f" | {{amount:number}} {{sign:more_or_less}} {number}",
        lambda amount, number, sign=1: (sign * amount, number),
    )
    phrases.all(
        "predicate",
        {
            f"(get|has|gain|receive|is worth|provide|contribute) {{changes}} {_FLOOR}": _changes,
            f"gain {{amount:number}} {number}": lambda amount, number: _changes(((amount, number),)),
            f"lose {{amount:number}} {number} {_FLOOR}": lambda amount, number, floor=0: _changes(
                ((-amount, number),), floor
            ),
            f"has (its|their) {number} {{sign:raised}} by {{amount:number}} {_FLOOR}": (
                lambda number, sign, amount, floor=0: _changes(((sign * amount, number),), floor)
            ),
            f"(has|provide|contribute) (no|[exactly] {{amount:number}}) {number}": _set_to,
            f"lose all [its|their] {number}": _set_to,
            "(has|produce) no (effect|ability|text) | lose [all] [of] [its|their] (ability|effect|text) | is blank": (
                lambda: (lambda cards: Impose(Blank(cards)),)
            ),
            "(is|becomes|gets) [also] {verbs:verbs_done}": lambda verbs: verbs,
        },
    )
    its = f"(its {number}|the {number} of {{cards:subject}}|{{cards:reference}} {number})"
    text = "(effect|text|ability)"
    phrases.all(
        "statement",
        {
            "{cards:subject} [each] {predicates}": about,
            "give {cards} {changes}": lambda cards, changes: about(cards, (_changes(changes),)),
            f"({{sign:raising}} {its} | {its} is {{sign:raised}}) by {{amount:number}} {_FLOOR}": _by_amount,
            f"{its} (is|becomes) [{{_:raised}} to] {{amount:number}}": (
                lambda number, amount, cards=None: about(cards or it(), (_set_to(number, amount),))
            ),
            f"ignore (the {text} of {{cards:subject}}|its {text}|{{cards:reference}} {text})": (
                lambda cards=None: Impose(Blank(cards.twin() if cards else it()))
            ),
        },
    )


def add_phrases(phrases: Phrases, language: Language) -> None:
    phrases.values("raising", {"increase | raise": 1, "reduce | decrease | lower": -1})
    phrases.values("raised", {"increased | raised": 1, "reduced | decreased | lowered": -1})
    phrases.add(
        "floor",
        "[down] [to] [a] (minimum|min [.]) [of] {number} | but (not|never|no) (below|less than) {number}",
        lambda number: number,
    )
    phrases.kinds |= {
        "changes": Several("change", "and | {_:comma}", greedy=True),
        "verbs_done": Several("verb_done", "and | {_:comma}", greedy=True),
        "predicates": Several("predicate", "and | but | {_:comma}", greedy=True),
    }
    _add_changes(phrases)
    _add_costs(phrases, language)
    _add_player_numbers(phrases, language)
    _add_bans(phrases, language)
    # A card's text often leaves out the card itself.
    phrases.all(
        "unspoken",
        {
            "{predicates}": lambda predicates: about(this_card(), predicates),
            "[worth] {changes}": lambda changes: about(this_card(), (_changes(changes),)),
        },
    )
