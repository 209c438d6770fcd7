# Not compiled: it only declares.
"""The wordings for Crises and waves, and for the headings that say when text applies."""

from __future__ import annotations

from functools import partial
from typing import Any

from cardwright.games.commons import words
from cardwright.games.commons.abilities import Entry, Power
from cardwright.games.commons.campaigns import Cancel, Escalate, NextWave
from cardwright.games.commons.phrases import FORCES, MORE, THE_DECK, WAVE
from cardwright.language.abilities import Limit, Script, Triggered, Waiting
from cardwright.language.cues import Cue
from cardwright.language.effects import Effect
from cardwright.language.grammar.moments import cue
from cardwright.language.grammar.sentences import as_effects
from cardwright.language.language import Language
from cardwright.language.lasting import Impose
from cardwright.language.phrasebook import Peek
from cardwright.language.players import Players, You
from cardwright.language.selections import Selection, this_card
from cardwright.language.tokens import Token

_ARRIVES = "(is (drawn|revealed|deployed|played|overturned) | would (be (drawn|revealed)|take effect|strike) | strikes)"
_UNAPPLIED = "(without (applying|resolving) (it|its effect) | (with no|without) effect | and ignore its effect)"


def _next_crisis() -> Effect:
    waiting = Triggered(Cue((words.REVEALING,), None, Selection(nouns=(words.CRISIS,))))
    waiting.cue.next_only, waiting.script = True, Script((Cancel(),))
    return Impose(Waiting(waiting))


def _add_forces(language: Language) -> None:
    phrase = language.phrase
    cancel = "(cancel|negate|counter|prevent|ignore)"
    that = "(the|that) Crisis [card]"
    phrase(
        "deed",
        "(cancel|negate|prevent) (it|its effect) [and discard it]"
        f" | {cancel} ([the effect of] {that} [effect]) [and discard it]"
        f" | discard (it|{that}) {_UNAPPLIED}",
        Cancel,
    )
    fresh = (
        "(as|when) it is (drawn|revealed) | [that (is|was|has)] [just] [been] (drawn|revealed)"
        " | before it (takes effect|resolves|strikes)"
    )
    phrase(
        "deed",
        f"{cancel} [the effect of] (a|any) Crisis [card] [{fresh}] [and discard it]"
        f" | discard a Crisis [card] (({fresh}) [{_UNAPPLIED}]|{_UNAPPLIED})",
        partial(Cancel, True),
    )
    phrase("deed", f"{cancel} [the effect of] the next Crisis [card] [[that is] (drawn|revealed)]", _next_crisis)

    size = "{number} {sign:more_or_less} [Oppressive Forces] [cards]"
    the_next = f"(the next|the coming) {WAVE}"
    phrase(
        "deed",
        f"{the_next} (has|reveals|contains|draws|brings|deploys) {size}"
        f" | {the_next} is {{number}} [cards] {{sign:bigger}}"
        f" | (draw|reveal|deploy) {size} (during|in|for|at) {the_next}"
        f" | (during|in) {the_next} (draw|reveal|deploy) {size}"
        f" | {size} is (drawn|revealed|deployed) (during|in) {the_next}"
        f" | {{sign:raising}} [the size of] {the_next} by {{number}} [cards|Oppressive Forces]"
        f" | add {{number}} [{MORE}] (cards|{FORCES}) to {the_next}",
        lambda number, sign=1: NextWave(sign * number),
    )
    language.own.values("bigger", {"larger | bigger": 1, "smaller": -1})
    bring = "(draw|reveal|deploy|overturn|resolve) [and (resolve|deploy|apply)]"
    resolved = "and (resolve|deploy|apply) (it|them)"
    phrase(
        "deed",
        f"{bring} (another|{{number}} ({MORE}|new)) ({FORCES}|cards {THE_DECK}) [{resolved}]"
        f" | (draw|deploy|resolve) [and (resolve|deploy|apply)] ({{number}}|the (top|next)) ({FORCES}|cards"
        f" {THE_DECK}) [{resolved}]"
        f" | reveal (and (resolve|deploy) ({{number}}|the (top|next)) ({FORCES}|cards {THE_DECK})"
        f" | ({{number}}|the (top|next)) ({FORCES}|cards {THE_DECK}) {resolved})",
        lambda number=1: Escalate(number),
    )


def _revealed(cards: Selection, who: Players | None = None) -> Cue | None:
    """An Oppressive Force is drawn in the open, and by nobody in particular."""
    nouns = cards.nouns or cards._called
    forces = bool(nouns) and all(noun.overlaps((words.FORCE,)) for noun in nouns)
    return cue((words.REVEALING,), None, cards) if forces else None


def _adopted(who: Players | None = None) -> Cue | None:
    return cue((words.DEPLOYING,), who, Selection(nouns=(words.ATTITUDE,)))


def _own_turns() -> Cue:
    each = Cue((words.TURN_STARTS,), You())
    each._every = True
    return each


def _follows_a_heading(tokens: list[Token], at: int) -> bool:
    keys = [token.key for token in tokens[:at]]
    return (":" in keys or "cycle" in keys[-1:]) and "and" not in keys[keys.index(":") if ":" in keys else 0 :]


def _answer(limit: Limit | None = None, costs: tuple[Any, ...] = ()) -> Entry | Power:
    if limit is None and not costs:
        return Entry(True)
    return Power(tuple(effect for cost in costs for effect in as_effects(cost)), limit, True)


def _anyones(costs: tuple[Any, ...]) -> Power:
    power = Power(tuple(effect for cost in costs for effect in as_effects(cost)))
    power._anyones = True
    return power


def _add_headings(language: Language) -> None:
    phrase = language.phrase
    phrase(
        "event",
        "{cards:subject} is (drawn|overturned) | (you|a player|the players) (draw|reveal) {cards:subject}",
        _revealed,
    )
    phrase("event", "{who} draw a [new] Attitude [card] | a Attitude [card] is drawn", _adopted)
    phrase(
        "event",
        "(a|the) Enclosure [that] (this [Project|card]|it) (is campaigning against|campaigns against|is assigned to)"
        " is neutralized | this [Project|card] (is part of|takes part in|wins) a (successful|winning) campaign",
        lambda: Cue((words.HELPING,), None, this_card()),
    )
    phrase("time", "at the (start|beginning) of your turn", _own_turns)
    language.kind("after_heading", Peek(_follows_a_heading))
    # After a heading, "while" goes with what lasts, and is not a test of whether the ability happens.
    phrase("lead", "{_:after_heading} while {condition}", lambda condition: {"late_while": condition})
    phrase(
        "lead",
        "(while|as long as) this [card|{_:noun}] (is|remains) (in play|in (your Network|the [Political] Arena)"
        "|deployed) {_:comma}",
        dict,
    )
    phrase("lead", "at any time", dict)
    phrase("tail", "at any time | even outside [of] your turn", dict)
    phrase("heading", "when (deployed|drawn|revealed|played) :", Entry)
    phrase("answering", "in (answer|response|reaction) to a Crisis [card]", lambda: True)
    phrase("heading", "[{limit}] {_:answering} [{costs}] :", _answer)
    phrase("heading", "(any player|anyone) may {costs} to", _anyones)
    phrase("heading", "{_:answering} {_:comma}", _answer)
    timing = f"({{_:answering}} | (when|as|after) a Crisis [card] {_ARRIVES})"
    phrase("ability", f"(play|deploy) [this [card|Action]] [only] {timing}", _answer)
    phrase("heading", f"(play|deploy) [this [card|Action]] [only] {timing} (:|to)", _answer)


def add_timing(language: Language) -> None:
    _add_forces(language)
    _add_headings(language)
