# Not compiled: it only declares.
"""The wordings of changes to the Range that a contact needs."""

from __future__ import annotations

from functools import partial
from typing import Any

from cardwright.games.winter.goods import (
    ANY_KIND,
    COOPERATION,
    INCORPORATION,
    KINDS,
)
from cardwright.games.winter.words import (
    DISTANCE,
    FOREIGN_RANGES,
    HAND_RANGES,
    LOCATION,
    RANGES,
    VOCABULARY,
)
from cardwright.language.abilities import Ability, Standing
from cardwright.language.effects import Effect, at_least_one
from cardwright.language.grammar.cards import Fragment, selection
from cardwright.language.language import Language
from cardwright.language.lasting import Impose
from cardwright.language.modifiers import CostChange
from cardwright.language.players import Others, You
from cardwright.language.words import CardNumber, Duration

_WHAT, _WHEN, _STEPS = "[all] {what:description}", "[{currency:occasion}] [{floor}]", "{steps:number}"
_THAT_YOU = "[that] you {currency:contact_verb}"
_LESS = (
    f"((costs|needs|requires) {_STEPS} {{sign:more_or_less}} [Range]|is {_STEPS} [Distance]"
    f" {{sign:nearer}}|has (its|their) Distance {{sign:raised}} by {_STEPS}|has"
    f" {_STEPS} {{sign:more_or_less}} Distance)"
)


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


def add_distances(language: Language) -> None:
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
        values("contact_doing", {doing: reach})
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
    phrase("statement", f"{{currency:contact_doing}} [a] {{what:description}} {_LESS} [{{floor}}]", _closer)
    phrase(
        "ability",
        "(when|whenever) you {currency:contact_verb} a {what:description} ({sign:raising} its Distance by"
        f" {_STEPS}|its Distance is ({{sign:raised}} by {_STEPS}|{_STEPS} {{sign:more_or_less}})|(it|you) {_LESS})"
        " [{floor}]",
        _always_closer,
    )
    treated = f"{_STEPS} [Distance] {{sign:nearer}}|if their Distance (were|was) {_STEPS} {{sign:more_or_less}}"
    treat = f"((treat|count) {_WHAT}|{_WHAT} (count|is treated)) as [being|if they were] ({treated})"
    phrase("statement", f"{treat} {_WHEN}", _closer)
    # As an ability, so that "when you conquer, ..." is not taken for a trigger.
    phrase(
        "ability",
        f"{{currency:occasion}} ({treat}|{_WHAT} {_LESS}|you need {_STEPS} {{sign:more_or_less}} Range"
        f"|{{sign:raising}} (the Distance of {_WHAT}|(its|the|their) Distance) by {_STEPS}"
        f"|(the Distance of {_WHAT}|(its|the|their) Distance)"
        f" is ({{sign:raised}} by {_STEPS}|{_STEPS} {{sign:more_or_less}}))"
        " [{floor}]",
        _always_closer,
    )
    phrase(
        "statement",
        "(your {currency:contact_noun} (has|get) {signed} Range|[you (has|get)] {signed} Range"
        " (to|for|on) [all] [your] {currency:contact_noun})",
        lambda currency, signed: _closer(None, abs(signed), -1 if signed > 0 else 1, currency),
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
