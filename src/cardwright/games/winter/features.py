# Not compiled: it only declares.
"""The wordings of what a card does simply by being in play."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from cardwright.games.winter.abilities import AnyType, Brings, SlowStart
from cardwright.games.winter.distances import add_distances
from cardwright.games.winter.goods import (
    CONQUEST,
    CONTACT_TOKENS,
    COOPERATION,
    FACTION_ACTIONS,
    REDEVELOPMENT,
    RESOURCES,
)
from cardwright.games.winter.modifiers import (
    ANY_SITE,
    FREE_FETCH,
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
    CONQUERING,
    COOPERATING,
    DEFENCE,
    DISABLING,
    GAME_ENDS,
    GOOD,
    GUARDS,
    PRODUCING,
    REPLACING,
    SLOTS,
    TOLL,
    VISITING,
    VP,
    YIELDING,
)
from cardwright.language.abilities import Ability, Script, Standing, Triggered
from cardwright.language.amounts import Times
from cardwright.language.effects import Effect, at_least_one
from cardwright.language.grammar.moments import cue
from cardwright.language.language import Language
from cardwright.language.lasting import Impose, Modifier
from cardwright.language.modifiers import Ban, Change
from cardwright.language.number_verbs import Gain
from cardwright.language.phrasebook import Several
from cardwright.language.players import Players, You
from cardwright.language.selections import ALL, Selection, this_card
from cardwright.language.structure import ForEach
from cardwright.language.words import AFFECTING, CardNumber, Moment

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


def _shielded(moment: Moment, who: Players, cards: Selection) -> Effect:
    return Impose(Ban(moment, cards, by=who))


def _dearer(count: int, number: CardNumber, cards: Selection) -> Effect | None:
    own = cards.is_this_card() or (isinstance(cards.owner, You) and cards.count == ALL)
    return Impose(Change(number, at_least_one(count), cards.twin())) if own else None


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
        FREE_FETCH: "(using|visiting|taking a card from) the Frozen City (is free|costs [you] (nothing|no Workers))",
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
    values("faction_action", {"redeveloping [a Location]": REDEVELOPMENT})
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
    phrase(
        "statement",
        f"up to {{room:number}} [of your] {{wares}} ((stays|remains) [with you]|carry over"
        f"|(may|can) be kept) {onwards}",
        lambda **said: Impose(Storage(**said)),
    )
    language.own.values("guard", {"conquer": GUARDS[CONQUEST], "cooperate with": GUARDS[COOPERATION]})
    language.own.values("guard", {"conquer or cooperate with": DEFENCE})
    others, extra = "([your] opponents|other players|a opponent)", "{count:number} (more|additional|extra)"
    phrase(
        "statement",
        f"{others} (need|must (spend|pay)) {extra} Range to {{number:guard}} {{cards:subject}}",
        _dearer,
    )
    phrase(
        "statement",
        f"{others} (need|[must] (spend|pay|send)) {extra} Workers to (use|visit) {{cards:subject}}",
        partial(_dearer, number=TOLL),
    )
    phrase(
        "predicate",
        f"has {{number}} {VP} slots instead of 3",
        lambda number: (lambda cards: Impose(Change(SLOTS, number, cards, is_set=True)),),
    )
    # The rules' own actions have targets too.
    aimed = (AFFECTING, CONQUERING, COOPERATING, DISABLING)
    phrase(
        "predicate",
        "cannot be targeted by {who}",
        lambda who: tuple(partial(_shielded, moment, who) for moment in aimed),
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
    add_distances(language)
    _add_rules(language)
    _add_exceptions(language)
