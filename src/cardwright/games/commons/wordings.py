# Not compiled: it only declares.
"""Rulebook-style and clipped ways to say what has a plainer wording elsewhere."""

from __future__ import annotations

from functools import partial
from typing import Any

from cardwright.games.commons import words
from cardwright.games.commons.abilities import Power
from cardwright.games.commons.campaigns import Cancel
from cardwright.games.commons.conditions import Against, Hosting
from cardwright.games.commons.effects import DeployFree, SetAside, SkipTurn
from cardwright.games.commons.idioms import _changed, _end_crisis, _immune, _together
from cardwright.games.commons.modifiers import DEPLOYMENTS, RENEWALS, SENDINGS, FreeSending, TurnLimit, WaveSize
from cardwright.games.commons.phrases import ARENA, TEAM, WAVE
from cardwright.language.card_verbs import Discard, Draw
from cardwright.language.clauses import Clause, Sentence
from cardwright.language.cues import Cue
from cardwright.language.effects import Effect
from cardwright.language.grammar.cards import having, selection
from cardwright.language.grammar.deeds import _search
from cardwright.language.grammar.statements import _cost_of, about
from cardwright.language.language import Language
from cardwright.language.lasting import Impose
from cardwright.language.modifiers import Ban, Blank, Change
from cardwright.language.players import Everyone, Players, They, You
from cardwright.language.selections import ALL, Ref, Selection, it, this_card
from cardwright.language.structure import Have
from cardwright.language.traits import UNLIMITED
from cardwright.language.words import DISCARDING, WHILE_IN_PLAY, Duration

_USUAL = "(instead of|rather than) [just|only] [the (usual|normal)]"
_TURNLY = "((each|per|every|a) turn|(on|during|in) [each of] (your|their|each) turn)"
_REFILLING = (
    "(at the end of [each of] (your|their|each|the) turn|when (your|their) turn ends"
    "|when (refilling|(you|they) refill) [(your|their) hand])"
)


def _sentence(effect: Effect, duration: Duration | None) -> Sentence:
    return Sentence((Clause((effect,), duration=duration),))


def _refill_size(number: int, who: Players | None = None, duration: Duration | None = None) -> Sentence:
    return _sentence(Impose(Change(words.REFILL_SIZE, number, None, who or You(), True)), duration)


def _smaller_refill(number: int, who: Players | None = None, duration: Duration | None = None) -> Sentence:
    return _sentence(Impose(Change(words.REFILL_SIZE, -number, None, who or You())), duration)


def _add_hands(language: Language) -> None:
    phrase = language.phrase
    # These are whole sentences, or "at the end of your turn" would begin a trigger that follows the refill.
    size = "[only] {number} [cards] [in [your|their] hand]"
    refill = (
        f"(refill [(your|their) hand] [back] [up] to {size} | draw (back [up] to|up to a hand of) {size}"
        f" | draw ([up] to|until (you|they) (has|hold)) {size} {_USUAL} 4 [cards])"
    )
    who, usual = "[{who} [may|can]] [only]", f"[{_USUAL} 4 [cards]]"
    for deed, build in ((f"{refill} {usual}", _refill_size), ("draw {number} (fewer|less) cards", _smaller_refill)):
        body = f"({_REFILLING} {who} {deed} | {who} {deed} {_REFILLING} {usual})"
        phrase("sentence", f"{{duration}} {body} | {body} [{{duration}}]", build)
    phrase(
        "sentence",
        f"{{who}} [may|can] draw up to {size} {_USUAL} 4 [cards] [{{duration}}]"
        f" | {_REFILLING} {{who}} (only draw up to|draw up to only) {{number}} cards",
        _refill_size,
    )
    phrase("deed", "draw {count:number} (new|fresh) cards", Draw)
    phrase(
        "deed",
        "(look|go|search|dig) through {source} (for|and take) {cards} [into (your|their) hand]",
        partial(_search, language.hand),
    )
    phrase("quantity", "any amount", lambda: {"count": UNLIMITED, "up_to": True})
    phrase(
        "cards",
        "as many {description} as (you|they) (like|want|wish|choose)",
        lambda description: selection(description, {"count": UNLIMITED, "up_to": True}),
    )
    phrase("deed", "(put|lay) aside {cards}", lambda cards: SetAside(cards.twin()))
    phrase("core", "discard (all [the] cards (in|from) (all|every|each)|all|every|each) Set Aside pile", _all_piles)


def _all_piles() -> dict[str, Any] | None:
    cards = selection({"place": words.SET_ASIDE_PILE})
    return None if cards is None else {"effects": (Have(Everyone(), (Discard(cards),)),)}


def _limit(topic: str, who: Players | None = None, number: int = 1, cap: bool = False) -> Effect:
    return Impose(TurnLimit(topic, who or Everyone(), number, cap))


def _add_limits(language: Language) -> None:
    phrase = language.phrase
    renewal = f"(at the (start|beginning) of [each of] (your|their|each|the) turn|{_TURNLY})"
    at_most = "(no more than|at most|a maximum of|only)"
    for topic, verb, done, things, when in (
        (RENEWALS, "renew", "renewed", "[of (your|their)] [exhausted] Resources", renewal),
        (SENDINGS, "(send|assign)", "(sent|assigned)", "Projects", _TURNLY),
        (DEPLOYMENTS, "(deploy|play)", "(deployed|played)", "Resources", _TURNLY),
    ):
        phrase(
            "statement",
            f"({{who}} ([may|can] {verb} {at_most}|[may|can] only {verb}|cannot {verb} more than)"
            f" | (nobody|no 1|no player) (may|can) {verb} more than) {{number}} {things} {when}"
            " [(regardless of|whatever) the [current] phase]"
            f" | (no more than|at most|only) {{number}} {things} (may|can) be {done} {when}",
            partial(_limit, topic, cap=True),
        )
    phrase("statement", f"{{who}} (may|can) (deploy|play) a second Resource {_TURNLY}", partial(_limit, DEPLOYMENTS))
    phrase(
        "statement",
        f"{{who}} (may|can) (deploy|play) [up to] {{number}} Resources ({_TURNLY} [{_USUAL} 1]|{_USUAL} 1 {_TURNLY})",
        lambda who, number: _limit(DEPLOYMENTS, who, number - 1),
    )
    counted = (
        "(count (toward|towards|against)|use up) (your|the|its owner's|a player's) [campaign|campaigning|per turn]"
        " limit [for the turn|(per|each) turn]"
    )
    phrase(
        "statement",
        f"(sending|assigning|campaigning with) {{cards:subject}} [(to|on) campaign] does not {counted}"
        f" | {{cards:subject}} (do|does) not {counted}",
        lambda cards: Impose(FreeSending(cards.twin())),
    )
    phrase(
        "statement",
        f"[each|every|all] {WAVE} (has|reveals|contains|draws|brings|includes) {{number}} {{sign:more_or_less}}"
        " [Oppressive Forces] [cards] than (usual|normal)"
        f" | [each|every|all] {WAVE} is {{number}} [cards] {{sign:bigger}} [than (usual|normal)]",
        lambda number, sign: Impose(WaveSize(sign * number)),
    )
    phrase(
        "heading", "[you may] (skip|give up|forfeit) (your|a) [whole|entire] turn (to|:)", lambda: Power((SkipTurn(),))
    )


def _priced_for(who: Players, what: Any, **more: Any) -> Effect | None:
    return None if who.one else _cost_of(what, who=who, **more)


def _add_costs(language: Language) -> None:
    phrase = language.phrase
    change = "{change:cost_change} [to (deploy|play)] [{floor}]"
    phrase(
        "statement",
        f"[all|each] {{what:description}} (cost {{who}} {change}|cost {change} for {{who}})"
        f" | it costs {{who}} {{change:cost_change}} to (deploy|play) [a] {{what:description}}"
        f" | (deploying|playing) [a] {{what:description}} costs {{who}} {change}",
        _priced_for,
    )
    phrase(
        "statement",
        f"the next {{what:description}} [{{duration}}] costs {{who}} {change}",
        partial(_priced_for, next_only=True),
    )
    phrase(
        "statement", f"the first {{what:description}} (each|every|per) {{period}} costs {{who}} {change}", _priced_for
    )
    phrase(
        "statement",
        f"(deploying|playing) [a] {{what:description}} costs {change}"
        " | it costs {change:cost_change} to (deploy|play) [a] {what:description}",
        _cost_of,
    )
    free = (
        "(for free|free of (cost|charge)|at no cost|ignoring (its|their) cost"
        "|without paying [(its|their) cost|for it|any Resources])"
    )
    home = "[back] (into|to|in) (play|(your|their) Network)"
    phrase(
        "deed",
        f"(deploy|play) {{cards}} {free} | (bring|put|return|place) {{cards}} {home} {free}",
        lambda cards: DeployFree(cards.twin()),
    )
    phrase("deed", f"bring {{cards}} {home}", lambda cards: DeployFree(cards.twin()) if cards.place else None)


def _shielded(by: Any, cards: Selection, who: Players | None = None) -> Effect | None:
    """A hand cannot be shielded, so the words must show that the cards are in play."""
    twin = cards.twin()
    if (
        twin.count != ALL
        or twin.place
        or not (twin._in_play or (twin.nouns and not twin._as_card) or twin.is_this_card())
    ):
        return None
    if twin.ref is Ref.NONE and (twin.owner is None or isinstance(twin.owner, They)):
        twin.owner = who
    ban = Ban(DISCARDING, twin, by=by.get("who"))
    ban.by_kinds = by.get("kinds")
    return Impose(ban) if ban.by_kinds is not None else None


def _untouched(by: Any, cards: Selection) -> Any:
    return about(cards, (_immune(by),)) if cards.nouns or cards.is_this_card() else None


def _unassailable(cards: Selection | None = None) -> Effect | None:
    if cards is not None and not cards.is_this_card():
        return None
    projects = Selection(nouns=(words.PROJECT,))
    projects.traits = (Against(this_card()),)
    return Impose(Ban(words.SENDING, projects))


def _blanked(cards: Selection) -> Effect | None:
    return None if words.CRISIS in cards.nouns + cards._called else Impose(Blank(cards.twin()))


def _add_shields(language: Language) -> None:
    phrase = language.phrase
    phrase(
        "statement",
        "{by} (cannot|never|do not|does not) ((make {who}|(force|cause) {who} to) (discard|lose)|remove|discard)"
        " {cards:subject}",
        _shielded,
    )
    phrase("statement", "{by} (cannot|never|do not|does not) (affect|touch|target) {cards:subject}", _untouched)
    phrase("predicate", "is (protected|safe|shielded) (from|against) [the effects of] {by}", _immune)
    barred = "cannot be campaigned against"
    phrase(
        "statement",
        f"{{cards:reference}} {barred} | {{who:anybody}} campaign against {{cards:reference}}",
        lambda cards, who=None: _unassailable(cards),
    )
    language.own.values("anybody", {"(nobody|no player|no 1) (may|can) | players cannot": True})
    phrase("unspoken", barred, _unassailable)
    phrase(
        "statement",
        "(suspend|disable|switch off|turn off|nullify|suppress) (the (effect|text|ability) of {cards:subject}"
        "|{cards:subject} (effect|text|ability))"
        " | (cancel|negate) the (effect|text|ability) of {cards:lasting_card}"
        " | (the (effect|text|ability) of {cards:subject}|{cards:subject} (effect|text|ability))"
        " (is (suspended|ignored|disabled|switched off|nullified|inactive)|(do|does) not apply)",
        _blanked,
    )
    phrase("lasting_card", "{cards:subject}", lambda cards: cards if cards.nouns + cards._called else None)
    phrase(
        "statement",
        "(suspend|disable) its (effect|text|ability)"
        " | its (effect|text|ability) (is (suspended|ignored|disabled|switched off|inactive)|does not apply)",
        lambda: Impose(Blank(it())),
    )
    phrase(
        "deed",
        "(discard|end|remove) a (Crisis [card] (whose effect|that) is [still|currently] (active|in effect|in play)"
        "|ongoing Crisis)",
        _end_crisis,
    )
    phrase(
        "deed",
        "(cancel|negate|discard) a Crisis [card] (as soon as|as|when|the moment) it is"
        " (drawn|revealed|overturned|flipped)",
        partial(Cancel, True),
    )


def _turn(moment: Any, who: Players | None = None) -> Cue:
    made = Cue((moment,), None if isinstance(who, Everyone) else who)
    made._every = not isinstance(who, You) or moment is words.TURN_STARTS
    return made


def _each_discards(number: int) -> dict[str, Any] | None:
    orders = tuple(Have(Everyone(True), (Discard(Selection(1)),)) for _ in range(number))
    return {"effects": orders} if 0 < number <= 10 else None


def _add_moments(language: Language) -> None:
    phrase = language.phrase
    phrase(
        "cue",
        "(on|upon|at) (deployment|arrival|entry|reveal) | when this [card|{_:noun}] (arrives|appears)",
        lambda: Cue((words.DEPLOYING,), None, this_card()),
    )
    phrase(
        "event",
        "{cards:reference} (come back|return|come home) (from (a|its|the) campaign|home)",
        lambda cards: Cue((words.RETURNING,), None, this_card()) if cards.is_this_card() else None,
    )
    for edge, turn, cycle in (
        ("(begins|starts)", words.TURN_STARTS, words.CYCLE_STARTS),
        ("ends", words.TURN_ENDS, words.CYCLE_ENDS),
    ):
        phrase("time", f"(when|whenever|as) {{who:whose}} turn {edge}", partial(_turn, turn))
        phrase("time", f"(when|whenever|as) (a|each|every) [new] cycle {edge}", partial(_turn, cycle))
    phrase(
        "tail",
        f"(while|as long as) this {{_:noun}} (is|remains) in (play|{ARENA})",
        lambda: {"late_duration": WHILE_IN_PLAY},
    )
    phrase("tail", "right (now|away) | straight away", dict)
    phrase("cap", "{number:size} (at most|maximum|max)", lambda number: number)
    phrase("lead", f"{TEAM} [must] (choose|pick|decide) [1] [of the following] :", lambda: {"chooses": True})
    phrase(
        "core",
        f"({TEAM} [must]|[the] players must (collectively|together)) discard [a total of] {{number}} cards"
        " [from their hands] | [the] players [must] discard (a total of {number} cards|{number} cards (in total"
        "|between them|among them))",
        _each_discards,
    )
    phrase("core", "(together|collectively) [the players] [must] {deed}", _together)
    opposing = "[that] (this [card|Project]|it) (opposes|is opposing|is fighting|targets)"
    phrase("qualifier", opposing, lambda: having(Hosting()))
    for kind in ("cards", "subject"):
        phrase(kind, f"the Enclosure {opposing}", lambda: selection({"nouns": (words.ENCLOSURE,)}, having(Hosting())))
    phrase(
        "statement",
        "(its {family} requirement is {sign:raised}|{sign:raising} its {family} requirement) by {amount:number}"
        " [{floor}]",
        lambda **change: _changed(it(), **change),
    )
    phrase(
        "statement",
        f"({{cards:subject}} {{family}} requirement|the {{family}} (requirement|{words.POINTS}) of {{cards:subject}})"
        " is {sign:raised} by {amount:number} [{floor}]",
        _changed,
    )


def add_wordings(language: Language) -> None:
    _add_hands(language)
    _add_limits(language)
    _add_costs(language)
    _add_shields(language)
    _add_moments(language)
