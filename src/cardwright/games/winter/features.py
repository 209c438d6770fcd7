# Not compiled: it only declares.
"""The wordings of what a card does simply by being in play."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from cardwright.games.winter.abilities import AnyType, Brings, SlowStart
from cardwright.games.winter.goods import (
    ANY_KIND,
    CONTACT_TOKENS,
    COOPERATION,
    FACTION_ACTIONS,
    INCORPORATION,
    KINDS,
    RESOURCES,
)
from cardwright.games.winter.modifiers import (
    ANY_SITE,
    FREE_SUCCESSION,
    GUARDED,
    MOST_STORED,
    PLUNDER,
    REPEAT,
    Discount,
    Privilege,
    Room,
    Storage,
    Substitute,
)
from cardwright.games.winter.profits import Bundle, Points
from cardwright.games.winter.turn_die import TakeTurnDie
from cardwright.games.winter.words import (
    BASE_SLOTS,
    BONUS,
    DISABLING,
    DISTANCE,
    FOREIGN_RANGES,
    GAME_ENDS,
    GOOD,
    HAND_RANGES,
    LOCATION,
    PRODUCING,
    RANGES,
    REPLACING,
    SLOTS,
    VISITING,
    VOCABULARY,
    VP,
    YIELDING,
)
from cardwright.language.abilities import Ability, Script, Standing, Triggered
from cardwright.language.amounts import Times
from cardwright.language.effects import Effect, at_least_one
from cardwright.language.grammar.cards import Fragment, selection
from cardwright.language.grammar.moments import cue
from cardwright.language.language import Language
from cardwright.language.lasting import Impose, Modifier
from cardwright.language.modifiers import Ban, Change, CostChange
from cardwright.language.number_verbs import Gain
from cardwright.language.phrasebook import Several
from cardwright.language.players import Others, You
from cardwright.language.selections import Selection, this_card
from cardwright.language.structure import ForEach
from cardwright.language.words import CardNumber, Duration, Moment

_WHAT, _WHEN, _STEPS = "[all] {what:description}", "[{currency:occasion}] [{floor}]", "{steps:number}"
_THAT_YOU = "[that] you {currency:contact_verb}"
_LESS = (
    f"((costs|needs|requires) {_STEPS} {{sign:more_or_less}} [Range]|is {_STEPS} [Distance]"
    f" {{sign:nearer}}|has (its|their) Distance {{sign:raised}} by {_STEPS}|has"
    f" {_STEPS} {{sign:more_or_less}} Distance)"
)
_KEPT = (
    "[here|on this [card|Location|Leader]] [(through|during) [the] (Clean-up|Cleanup)"
    " [phase]|between turns|(for|until) the next turn]"
)
_CONQUERING = (
    "((when|whenever) you conquer|[when] [performing (a|the)] conquering) a Location from [your] hand [action]"
)
_IT = "(it|(that|the) [conquered] (card|Location [card]))"
_REDEVELOPING = "(when you redevelop|when redeveloping|(during|for) [a] Redevelopment [action])"
_AT_ONCE = "(instantly|immediately)"
_REPEAT = (
    "once (per|each) turn you may (repeat|re-use|reuse) (a faction action|1 of your (faction|faction's) actions"
    "|(a action|1 of the actions) (from|on) your Faction Contacts card) [[that] you have already used [this turn]]"
)
_CLEAN_UP = "(during|in|at) [the] (Clean-up|Cleanup) [phase]"
_WORTH = (
    f"(this [card|Location|Leader]|it) is worth ({{count:number}} (additional|extra|more)|a"
    f" additional {{count:number}}) {VP} [{{times}}]"
)
_ON_THE_LEADER = "on (it|him|her|this [card|Leader]|(her|his|your|its|the) card)"
_UNTIL_SPENT = f"(which|that|and they) (stay|remain) [{_ON_THE_LEADER}|there] until [they are] (used|spent)"
_ITSELF = "[it|this [Location|card]]"
_ARRIVES = "when (this [Leader|card] (enters play|comes into play|is played)|played|you play this [Leader|card]) [:]"


def _closer(
    what: Fragment | None = None,
    steps: int = 0,
    sign: int = -1,
    currency: CardNumber = DISTANCE,
    floor: int = 0,
    period: Duration | None = None,
    duration: Duration | None = None,
    next_only: bool = False,
) -> Effect | None:
    cards = selection(what or {"nouns": (LOCATION,)})
    if cards is None:
        return None
    if isinstance(cards.owner, Others) and sign < 0 and currency in RANGES[:INCORPORATION]:
        cards.owner, currency = None, FOREIGN_RANGES[RANGES.index(currency)]
    if cards.place is VOCABULARY.hand and (cards.owner is None or isinstance(cards.owner, You)):
        cards.place = None
        currency = HAND_RANGES[RANGES.index(currency)] if currency in RANGES[:INCORPORATION] else currency
    change = CostChange(cards, sign * at_least_one(steps), currency, floor)
    change.period, change.next_only = period, next_only
    return Impose(change, duration)


def _always_closer(**said: Any) -> Ability | None:
    effect = _closer(**said)
    return Standing(effect) if isinstance(effect, Impose) else None


def _bonus(number: int) -> tuple[Callable[[Selection], Effect], ...]:
    return (lambda cards: Impose(Change(BONUS, number, cards)),)


def _always(modifier: Modifier) -> Ability:
    return Standing(Impose(modifier))


def _waiting(moment: Moment, profits: Effect, cards: Selection | None = None) -> Ability | None:
    made = cue((moment,), None, cards)
    if made is None or (cards is not None and not isinstance(cards.owner, You)):
        return None
    ability = Triggered(made)
    ability.script = Script((profits,))
    return ability


def _worth_more(count: int, times: Times | None = None) -> Ability | None:
    return _waiting(GAME_ENDS, Points(count) if times is None else ForEach(times, (Points(count),)))


def _brings(profits: Effect) -> Ability:
    return Brings(profits.profits if isinstance(profits, Bundle) else (profits,))


def _add_distances(language: Language) -> None:
    phrase, values = language.phrase, language.own.values
    for reach, noun, verb, doing in zip(
        RANGES,
        KINDS[:ANY_KIND],
        ("conquer", "cooperate with", "incorporate"),
        ("conquering", "cooperating with", "incorporating"),
        strict=True,
    ):
        language.currency(f"Range to {verb} | [Distance] to {verb} | [Range] for {noun}", reach)
        kind = RANGES.index(reach)
        in_hand = reach if kind == INCORPORATION else HAND_RANGES[kind]
        values("contact_verb", {f"{verb} from [your] hand": in_hand})
        values("contact_noun", {f"{noun} [action] from [your] hand": in_hand})
        values("occasion", {f"(when you {verb}|when {doing}|to {verb}) [them|a Location] from [your] hand": in_hand})
        values("occasion", {f"((when|whenever) you (perform|make)|when (performing|making)) a {noun} [action]": reach})
        values("occasion", {f"for the purposes of [a|the] {noun} [action]": reach})
        if kind != INCORPORATION:
            language.currency(f"Range to {verb} from hand", in_hand)
            language.currency(f"Range to {verb} in an opponent's territory", FOREIGN_RANGES[kind])
        values("contact_noun", {f"{noun} [action]": reach})
        values("contact_verb", {verb: reach})
        values(
            "occasion",
            {
                f"(for|during|in) [a|your|the] {noun} [action] | to {verb}"
                f" | (when you {verb}|when {doing}) [them|1|a Location]": reach
            },
        )
    values(
        "occasion", {"to sign [a] Agreements | when (you sign|signing) [a] Agreements [with them]": RANGES[COOPERATION]}
    )
    values("nearer", {"closer | nearer": -1, "further | farther": 1})
    phrase(
        "statement",
        f"the first {{what:description}} {_THAT_YOU} (each|every|per) {{period}} {_LESS} [{{floor}}]",
        _closer,
    )
    phrase(
        "statement",
        f"the next {{what:description}} {_THAT_YOU} [{{duration}}] {_LESS} [{{floor}}]",
        partial(_closer, next_only=True),
    )
    phrase("statement", f"your next {{currency:contact_noun}} [{{duration}}] {_LESS}", partial(_closer, next_only=True))
    phrase("statement", f"your first {{currency:contact_noun}} (each|every|per) {{period}} {_LESS}", _closer)
    for wording in (
        f"{_WHAT} ({_THAT_YOU} {_LESS} [{{floor}}]|{_LESS} {_WHEN})",
        f"[your] {{currency:contact_noun}} {_LESS} [{{floor}}]",
        f"you need {_STEPS} {{sign:more_or_less}} Range ({{currency:occasion}}|to {{currency:contact_verb}} {_WHAT})",
        f"the Distance of {_WHAT} [{_THAT_YOU}] is ({{sign:raised}} by"
        f" {_STEPS}|{_STEPS} {{sign:more_or_less}}) {_WHEN}",
        f"{{sign:raising}} (by {_STEPS} the Distance of {_WHAT}|the Distance of"
        f" {_WHAT} [{_THAT_YOU}] by {_STEPS}) {_WHEN}",
    ):
        phrase("statement", wording, _closer)
    treated = f"{_STEPS} [Distance] {{sign:nearer}}|if their Distance (were|was) {_STEPS} {{sign:more_or_less}}"
    treat = f"((treat|count) {_WHAT}|{_WHAT} (count|is treated)) as [being|if they were] ({treated})"
    phrase("statement", f"{treat} {_WHEN}", _closer)
    # As an ability, so that "when you conquer, ..." is not taken for a trigger.
    phrase(
        "ability",
        f"{{currency:occasion}} ({treat}|{_WHAT} {_LESS}|you need {_STEPS} {{sign:more_or_less}} Range"
        f"|{{sign:raising}} (the Distance of {_WHAT}|(its|the|their) Distance) by {_STEPS}"
        f"|(the Distance of {_WHAT}|(its|the|their) Distance) is ({{sign:raised}} by {_STEPS}|{_STEPS} {{sign:more_or_less}}))"
        " [{floor}]",
        _always_closer,
    )
    phrase(
        "statement",
        "(your {currency:contact_noun} (has|get) {signed} Range|[you (has|get)] {signed} Range"
        " (to|for|on) [all] [your] {currency:contact_noun})",
        lambda currency, signed: _closer(None, abs(signed), -1 if signed > 0 else 1, currency),
    )


def _add_rules(language: Language) -> None:
    phrase, values = language.phrase, language.own.values
    phrase("ware", "[unspent|unused] {good:plain_good}", lambda good: (good,))
    values("ware", {"[unspent|unused] resources [of any (kind|type)]": RESOURCES, "Contact tokens": CONTACT_TOKENS})
    language.kind("wares", Several("ware", "[or|and]"))
    phrase(
        "statement",
        f"[(you|this [card|Location]) (may|can)] (store|keep) [up to] {{room:number}} {{wares}} {_KEPT}",
        lambda **said: Impose(Storage(**said)),
    )
    phrase("predicate", "cannot be redeveloped", lambda: (lambda cards: Impose(Ban(REPLACING, cards)),))
    phrase("act", "send [a] Workers here", lambda: (VISITING, this_card(), None))
    counting = f"(during|in|at) (the|each) [{VP}] Count [phase]"
    more = "({number} (additional|extra|more)|a (additional|extra) {number}|{number:signed})"
    phrase("predicate", f"is worth {more} {VP} [{counting}]", _bonus)
    phrase("predicate", f"is worth {{number}} {VP} instead of 1 [{counting}]", lambda number: _bonus(number - 1))
    phrase(
        "statement",
        f"{counting} {{cards:subject}} is worth {more} {VP}",
        lambda cards, number: _bonus(number)[0](cards.twin()),
    )
    for name, wording in {
        PLUNDER: "you may cash a Location at once when you conquer it from [your] hand"
        f" | {_CONQUERING} you may [(choose|decide) not to (put|place) {_IT} under your Base [card] (and|but)]"
        f" discard {_IT} [instead] [and|to] [{_AT_ONCE}] (take|receive|receiving)"
        f" (its Spoils|the Profits [shown] (in|on|of) (the|its) [red] Spoils field) [{_AT_ONCE}]",
        REPEAT: _REPEAT,
        ANY_SITE: f"you (may|can) ignore [Location] (types|[type] icons) {_REDEVELOPING}"
        f" | {_REDEVELOPING} [you may] ignore [Location] (types|[type] icons)",
        GUARDED: "[your] opponents cannot (steal|take) (your resources|resources from you)"
        " | your resources cannot be (stolen|taken) [by [your] opponents]",
        FREE_SUCCESSION: "changing [your|the] Leader (is free|costs [you] (nothing|no Weapons)"
        "|does not cost [you] [any] Weapons)"
        " | you (may|can) change [your] Leader (for free|without paying [1|any] Weapons)",
    }.items():
        phrase("ability", wording, lambda rule=name: _always(Privilege(rule)))
        phrase("statement", wording, lambda rule=name: Impose(Privilege(rule)))
    phrase(
        "statement",
        "your Base [card] (has (space|room) for|(can|may) hold|holds) {number}"
        " (more|additional|extra) (cards|Agreements or Spoils)"
        " | you (may|can) (has|keep|place|put) {number} (more|additional|extra)"
        " (cards|Agreements or Spoils) under your Base [card]",
        lambda number: Impose(Change(BASE_SLOTS, number, None, You())),
    )
    phrase(
        "predicate",
        f"(can|may) hold {{number}} (more|additional|extra) {VP} [tokens]",
        lambda number: (lambda cards: Impose(Change(SLOTS, number, cards)),),
    )
    phrase(
        "predicate",
        f"(can|may) hold [up to] {{number}} {VP} tokens [instead of 3]",
        lambda number: (lambda cards: Impose(Change(SLOTS, number, cards, is_set=True)),),
    )
    phrase(
        "statement",
        "your next {currency:contact_noun} [{duration}] (has|get) {signed} Range",
        lambda signed, **said: _closer(steps=abs(signed), sign=-1 if signed > 0 else 1, next_only=True, **said),
    )
    phrase(
        "statement",
        "(your {currency:contact_noun} Range|the Range of your"
        " {currency:contact_noun}) is {sign:raised} by {steps:number}"
        " | {sign:raising} (your {currency:contact_noun} Range|the Range of your"
        " {currency:contact_noun}) by {steps:number}",
        lambda sign, **said: _closer(sign=-sign, **said),
    )
    values("faction_action", {f"{name} [action]": action for action, name in enumerate(FACTION_ACTIONS)})
    phrase(
        "statement",
        "[your] [faction|faction's] {action:faction_action} (costs [you] (no|{count:number}"
        " (less|fewer))|(does|do) not cost [you] [any]) {good:plain_good}",
        lambda **said: Impose(Discount(**said)),
    )
    phrase(
        "statement",
        "you (may|can) (spend|use|pay with) {good:plain_good} (as [if (it|they)"
        " were]|instead of|in place of) [a|any] [other] {due}",
        lambda **said: Impose(Substitute(**said)),
    )
    phrase(
        "ability",
        f"{_CLEAN_UP} [you may] (keep|store) [up to] {{room:number}} {{wares}} [for the next turn]",
        lambda **said: _always(Storage(**said)),
    )
    phrase(
        "statement",
        f"store all {{wares}} | ([your] {{wares}} is not (discarded|lost)|you (do not"
        f" discard|keep [all] [of]) [your] {{wares}}) {_CLEAN_UP}",
        lambda wares: Impose(Storage(MOST_STORED, wares)),
    )
    phrase("ability", f"at the end of the game {_WORTH} | {_WORTH} at the end of the game", _worth_more)
    phrase(
        "bonus", "{count:number} (additional|extra|more) {good:plain_good}", lambda count, good: Gain(count, GOOD[good])
    )
    phrase("ability", "{cards:subject} [each] produces {profits:bonus}", partial(_waiting, YIELDING))
    phrase(
        "ability",
        f"([this [card|Leader]|she] (brings|(comes|starts|arrives|enters play) with) {{profits}} [{_ON_THE_LEADER}]"
        f" | {_ARRIVES} (place|put) {{profits}} {_ON_THE_LEADER}) [{_UNTIL_SPENT}]",
        _brings,
    )
    phrase(
        "ability",
        f"({_ITSELF} (does not produce [anything]|(produces|gives|yields) nothing)|no production) ((on|upon) (arrival"
        "|[its] incorporation)|when ([it is] [first] (incorporated|built)|you incorporate it|it enters play)"
        "|at the (moment|time) of [its] incorporation)",
        SlowStart,
    )


def _add_exceptions(language: Language) -> None:
    phrase = language.phrase
    language.own.values("room_for", {"Agreements": False, "Spoils [cards]": True})
    more = "({count:number} (more|additional|extra)|a (additional|extra) {count:number}) {spoils:room_for}"
    phrase(
        "statement",
        f"your Base [card] (has (space|room) for|(can|may) hold|holds) {more}"
        f" | ((there is|you has) (space|room) for|you (may|can) (has|keep|hold)) {more} [under your Base [card]]",
        lambda **said: Impose(Room(**said)),
    )
    phrase(
        "statement",
        "your {spoils:room_for} limit is (increased|raised) by {count:number}"
        " | (increase|raise) your {spoils:room_for} limit by {count:number}",
        lambda **said: Impose(Room(**said)),
    )
    phrase(
        "statement",
        "(there is|you has) (space|room) for {number} (more|additional|extra) cards under your Base [card]",
        lambda number: Impose(Change(BASE_SLOTS, number, None, You())),
    )
    clean_up = "[the] (Clean-up|Cleanup) [phase]"
    onwards = f"((through|during|after) {clean_up}|between turns|from turn to turn|(to|into|for|until) the next turn)"
    phrase(
        "statement",
        f"[all] [your] {{wares}} ((stays|remains) [with you]|is kept|carry over|is carried over) {onwards}"
        f" | [your] {{wares}} survives {clean_up} | [your] {{wares}} is not (discarded|lost) at the end of the turn"
        f" | you (may|can) keep [all] [of] [your] {{wares}} {onwards}"
        f" | you do not lose [your] {{wares}} ({_CLEAN_UP}|at the end of the turn)",
        lambda wares: Impose(Storage(MOST_STORED, wares)),
    )
    phrase(
        "predicate",
        "cannot (receive|get|be given) [a] Disabled Production token | is immune to Disabled Production [tokens]",
        lambda: (lambda cards: Impose(Ban(DISABLING, cards)),),
    )
    redeveloping = f"({_REDEVELOPING}|(for the purposes of|in) [a] Redevelopment [action])"
    every = "(counts as [having]|has|matches|is treated as [having]) (every|all|any) [Location] (type [icon]|icon)"
    phrase("ability", f"{_ITSELF} {every} {redeveloping} | {redeveloping} {_ITSELF} {every}", partial(AnyType, True))
    phrase(
        "ability",
        "(this [Location|card] (can|may) be redeveloped|you (can|may) redevelop this [Location|card]) into"
        " (any Location|a Location of any type) [(regardless of|ignoring) [its] (type [icons]|icons)]",
        partial(AnyType, False),
    )
    die = "(the Turn Die's Profit|the Profit (of|from|[shown] on) the Turn Die)"
    phrase(
        "ability",
        f"[you] (receive|gain|get|take|collect) {die} twice | double {die} | {die} is doubled for you",
        lambda: _waiting(PRODUCING, TakeTurnDie()),
    )


def add_features(language: Language) -> None:
    _add_distances(language)
    _add_rules(language)
    _add_exceptions(language)
