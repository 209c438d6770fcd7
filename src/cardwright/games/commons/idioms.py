# Not compiled: it only declares.
"""Further ways in which designers word what the game can already do."""

from __future__ import annotations

from functools import partial
from typing import Any

from cardwright.games.commons import words
from cardwright.games.commons.abilities import Entry, Power
from cardwright.games.commons.conditions import Against, Beyond, Half, Opposed, Qualified, YouAnd
from cardwright.games.commons.effects import DeployFree, DrawUpTo, Exhaust, FillHand, HandOver, SkipTurn
from cardwright.games.commons.families import FAMILY_COUNT
from cardwright.games.commons.modifiers import RENEWALS, SENDINGS, DeployCap, FreeSending, TurnLimit, Unasked
from cardwright.games.commons.phrases import ARENA, MORE
from cardwright.games.commons.statements import any_gain
from cardwright.language.abilities import Ability, Script, Triggered
from cardwright.language.amounts import Times
from cardwright.language.card_verbs import Discard
from cardwright.language.conditions import Condition
from cardwright.language.effects import Effect, Targeted
from cardwright.language.grammar.cards import having, selection
from cardwright.language.grammar.conditions import _there, fits
from cardwright.language.grammar.moments import cue
from cardwright.language.grammar.sentences import as_effects
from cardwright.language.grammar.statements import about
from cardwright.language.language import Language
from cardwright.language.lasting import Impose
from cardwright.language.modifiers import Ban, Change, CostChange
from cardwright.language.phrasebook import Peek
from cardwright.language.players import Everyone, Others, Players, They, You
from cardwright.language.selections import ALL, Ref, Selection, it, this_card
from cardwright.language.structure import ChoosePlayer, ForEach, Have
from cardwright.language.traits import Bound, HasStatus
from cardwright.language.words import AFFECTING, FOR_GOOD, Duration, Noun

UNCOUNTED = "uncounted"  # marks a bare plural, as in "you may discard cards"
_TYPE = "(family|type|kind|colour|color)"
_FREE = 99


def _bare_plural(nouns: Any) -> Selection | None:
    return selection(nouns, {"_choice": UNCOUNTED})


def _together(deed: Any) -> dict[str, Any] | None:
    """The team picks among everyone's cards."""
    effects = as_effects(deed)
    for effect in effects:
        if not isinstance(effect, Targeted) or effect.target.owner is not None:
            return None
        if effect.target.place is None and effect.target.ref is Ref.NONE:
            if not effect.target.nouns or effect.target._as_card:
                return None
            effect.target._in_play = True
    return {"effects": effects}


def _both(who: Players, deed: Any) -> dict[str, Any] | None:
    if not (who.one or isinstance(who, They)):
        return None
    order = Have(YouAnd(), as_effects(deed))
    return {"effects": (ChoosePlayer(who), order) if who.one else (order,)}


def _half(verb: Any, noun: Noun | None = None, up: bool = False) -> Effect:
    nouns = () if noun is None else (noun,)
    return ForEach(Times(Half(noun, up)), (verb(Selection(1, nouns=nouns)),))


def _down_to(number: int, noun: Noun | None = None) -> Effect:
    return ForEach(Times(Beyond(noun, number)), (Discard(Selection(1, nouns=() if noun is None else (noun,))),))


def _add_players(language: Language) -> None:
    phrase = language.phrase
    phrase(
        "who",
        "((each|every|any) player|[all] players) (with|who (has|controls|holds)) {bound:how_many} {measure}",
        Qualified,
    )
    phrase("who", "you and that player", YouAnd)
    phrase("core", "you and {who} (each|both) {deed}", _both)
    team = (
        "(the team|the group|[the] players [must] (collectively|together|as a (group|team))|as a (group|team) [[the]"
        " players])"
    )
    phrase("core", f"{team} [must] {{deed}}", _together)
    phrase("core", "the players [must] {_:choosing} {deed}", _together)
    language.kind("choosing", Peek(lambda tokens, at: at < len(tokens) and tokens[at].key == "choose"))
    phrase(
        "subject", "1 of each teammate's {description}", lambda description: selection(description, {"owner": Others()})
    )


def _add_deeds(language: Language) -> None:
    phrase = language.phrase
    phrase("cards", "{nouns} {_:plural}", _bare_plural)
    phrase("adjective", "active", lambda: {"_in_play": True})
    for sign, wording in (("highest", "(most expensive|costliest)"), ("lowest", "(cheapest|least expensive)")):
        build = partial(_by_cost, sign)
        phrase("cards", f"(the|{{whose}}) {wording} {{description}}", build)
    phrase("deed", "(refill|replenish) (your|their) hand", FillHand)
    phrase("deed", "draw up to {count:number} cards in [your|their] hand", DrawUpTo)
    phrase(
        "deed",
        "discard [cards] (down to|until (you|they) has [only]) {number} (cards [in [your|their] hand]|{noun})",
        _down_to,
    )
    language.own.values("rounding", {"(rounded|rounding) up": 1, "(rounded|rounding) down": 0})
    phrase(
        "deed",
        "{verb} half [of] (your|their) (hand|cards [in hand]|{noun}) [{rounding}]",
        lambda verb, noun=None, rounding=0: _half(verb, noun, bool(rounding)),
    )
    held = "(cards in hand|{noun})"
    phrase("counted", f"{held} (you|they) has beyond {{number}}", lambda number, noun=None: Beyond(noun, number))
    phrase(
        "counted", f"pair of {held} (you|they) has {{rounding}}", lambda rounding, noun=None: Half(noun, bool(rounding))
    )
    phrase(
        "deed",
        "end the effect of {cards}",
        lambda cards: Discard(cards.twin()) if cards.nouns == (words.CRISIS,) else None,
    )
    phrase(
        "destination",
        "(on|to|at) the bottom of (its|their|the current|that) phase",
        lambda: {"place": words.FORCES_DECK, "whose": None, "under": True},
    )
    phrase("deed", "(deploy|play) {cards:reference}", lambda cards: DeployFree(cards.twin(), unsaid=True))
    phrase(
        "deed", "return {cards} to (your Network|play)", lambda cards: DeployFree(cards.twin()) if cards.place else None
    )
    phrase(
        "deed",
        "(give|pass) {cards} to {who}",
        lambda cards, who: HandOver(cards.twin(), who) if cards._in_play else None,
    )
    phrase(
        "deed",
        "(move|transfer) {cards} from (1|a|any) [player's] Network to another [player's] [Network]",
        _between_networks,
    )
    phrase(
        "statement",
        f"(send|assign) {{number}} {MORE} Projects {{duration}}",
        lambda number, duration: Impose(TurnLimit(SENDINGS, You(), number), duration),
    )
    phrase("deed", "(skip|miss|lose) (your|their) next turn", SkipTurn)
    phrase("qualifier", "currently in (effect|play) | in effect", lambda: {"_in_play": True})
    phrase(
        "deed",
        "cancel [the effect of] a (active Crisis [card]|Crisis [card] [currently] in (play|effect))",
        _end_crisis,
    )
    phrase("tail", "even if it is not your turn", dict)
    phrase("heading", "at any time {_:comma}", Power)


def _by_cost(sign: str, description: Any, whose: Players | None = None) -> Selection | None:
    return selection(description, {"count": 1, sign: words.COST}, None if whose is None else {"owner": whose})


def _between_networks(cards: Selection) -> Effect:
    twin = cards.twin()
    twin._in_play = True
    return HandOver(twin, Everyone(True))


def _enters_exhausted(cards: Selection) -> Ability | None:
    if cards.is_this_card():
        return Entry(False, (Exhaust(this_card()),))
    arriving = cue((words.DEPLOYING,), None, cards)
    if arriving is None:
        return None
    ability = Triggered(arriving)
    ability.script = Script((Exhaust(it()),))
    return ability


def _reserved(moment: Any, cards: Selection) -> Effect | None:
    twin = cards.twin()
    return Impose(Ban(moment, None, Others(), objects=twin)) if twin.count == ALL else None


def _immune(by: Any) -> Any:
    def build(cards: Selection) -> Effect:
        ban = Ban(AFFECTING, cards, by=by.get("who"))
        ban.by_kinds = by.get("kinds")
        return Impose(ban)

    return (build,)


def _end_crisis() -> Effect:
    crisis = Selection(1, nouns=(words.CRISIS,))
    crisis._in_play = True
    return Discard(crisis)


def _opposed(bound: Bound, denied: bool = False) -> Condition | None:
    return fits(this_card(), having(Opposed(bound)), denied)


def _crowded(number: int) -> Effect:
    projects = Selection(nouns=(words.PROJECT,))
    projects.traits = (Against(this_card()),)
    return Impose(Ban(words.SENDING, projects), None, _opposed(Bound(number)))


def _free(what: Any, who: Players | None = None, duration: Duration | None = None) -> Effect | None:
    cards = selection(what, None if who is None else {"owner": who})
    if cards is None:
        return None
    change = CostChange(cards, -_FREE, words.COST)
    change.next_only = True
    return Impose(change, duration)


def _changed(cards: Selection, sign: int, amount: int, family: int | None = None, floor: int = 0) -> tuple[Effect, ...]:
    families = range(FAMILY_COUNT) if family is None else [family]
    change = [partial(_change, each, sign * amount, floor) for each in families]
    return about(cards, (tuple(change),))


def _change(family: int, amount: int, floor: int, cards: Selection) -> Effect:
    return Impose(Change(words.INFLUENCE[family], amount, cards, floor=floor))


def _add_statements(language: Language) -> None:
    phrase = language.phrase
    phrase(
        "ability",
        f"{{cards:subject}} (enter (play|{ARENA}|[your|their] Network)|come into play|is deployed) [already]"
        " (exhausted|mobilized)",
        _enters_exhausted,
    )
    for moment in (words.MOBILIZING, words.SENDING):
        only_you = (
            f"only you (may|can) ({moment.does}) {{cards:subject}}"
            f" | {{cards:subject}} (can|may) (only be ({moment.done})|be ({moment.done}) only) by you"
        )
        phrase("statement", only_you, partial(_reserved, moment))
    phrase(
        "statement",
        "you (must [always] (allow other players to|let other players) (mobilize|use) your Resources"
        " | cannot (refuse|deny) (when (another|a) player asks to|to let other players|[a] request to) (mobilize"
        "|use) your Resources)",
        lambda: Impose(Unasked(You(), True)),
    )
    phrase("predicate", "is (immune to|unaffected by|not affected by) [the effects of] {by}", _immune)
    phrase(
        "statement",
        "the next {what:description} ([that] {who} (deploy|play)|deployed|played) [{duration}] (is free|costs"
        " nothing|has no cost)",
        _free,
    )
    capped = "((may|can) (only (deploy|play)|(deploy|play) (only|at most|no more than))|cannot (deploy|play) more than)"
    phrase(
        "statement",
        f"{{who}} {capped} {{number}} {{noun}} [cards] (each|per|every|a) {{period}}",
        lambda who, number, noun, period: (
            Impose(DeployCap(who, number, noun, period)) if period is not FOR_GOOD else None
        ),
    )
    phrase(
        "statement",
        "{who} (do|does) not renew (your|their|any) {description}",
        lambda who, description: (
            (cards := selection(description, {"owner": who})) and Impose(Ban(words.RENEWING, cards))
        ),
    )
    theirs = (
        f"({{cards:subject}} {{family}} {words.POINTS}"
        f" | the {{family}} ({words.POINTS}|requirement) of {{cards:subject}})"
    )
    phrase("statement", f"{{sign:raising}} {theirs} by {{amount:number}} [{{floor}}]", _changed)
    every = f"(in|of|for) (each|every) {_TYPE}"
    phrase(
        "statement",
        f"{{sign:raising}} (the {words.POINTS} of {{cards:subject}}|{{cards:subject}} {words.POINTS}) by"
        " {amount:number}"
        f" ({every}|{{family}}) [{{floor}}]",
        _changed,
    )
    phrase(
        "statement",
        f"{{cards:subject}} (need|require) {{amount:number}} {{sign:more_or_less}} {words.POINTS}"
        f" (of|in) (any {_TYPE}|(a|the) {_TYPE} of your choice|your choice) [to neutralize] {{duration}}",
        lambda cards, amount, sign, duration: any_gain(cards, sign * amount, duration, needs=True),
    )
    phrase(
        "statement",
        f"add {{shares:points}} to {{cards:reference}} [{words.POINTS}]",
        lambda shares, cards: (
            about(cards, (tuple(partial(_change, family, amount, 0) for amount, family in shares),))
            if words.ENCLOSURE in cards._called
            else None
        ),
    )
    phrase(
        "statement",
        "{who} ((may|can) (only renew|renew (only|at most|no more than))|cannot renew more than) [up to] {number}"
        " Resources (at the (start|beginning) of (your|their|each) turn|(each|per|every) turn)",
        lambda who, number: Impose(TurnLimit(RENEWALS, who, number, cap=True)),
    )
    phrase(
        "statement",
        "(no more than|only|at most) {number} Projects (may|can) (campaign|be (sent|assigned)) (against|to)"
        " this Enclosure [at (once|a time)]",
        _crowded,
    )
    phrase(
        "statement",
        "this Enclosure can only be neutralized by {bound} Projects",
        lambda bound: Impose(Ban(words.NEUTRALIZING, this_card()), None, _opposed(bound, denied=True)),
    )
    phrase(
        "statement",
        f"(remove|subtract) {{amount:number}} {{family}} [{words.POINTS}] from {{cards}}",
        lambda amount, family, cards: _changed(cards, -1, amount, family),
    )
    phrase(
        "predicate",
        "(may|can) (be sent|campaign) without counting (toward|towards|against) (your|the) [campaign|phase] limit",
        lambda: (lambda cards: Impose(FreeSending(cards)),),
    )
    phrase("test", "{cards:reference} campaigns", lambda cards: fits(cards, having(HasStatus(words.CAMPAIGNER))))
    phrase(
        "test",
        f"(another|any other) {{description}} (is|remains) (in play|in {ARENA})",
        lambda description: _there(Bound(1), description, {"other": True}),
    )
    phrase(
        "test",
        f"{{bound:how_many}} {{description}} (is|remains) (in play|in {ARENA})",
        lambda bound, description: _there(bound, description),
    )


def add_idioms(language: Language) -> None:
    _add_players(language)
    _add_deeds(language)
    _add_statements(language)
