# Not compiled: it only declares.
"""The wordings for trades, tolls, doubling, stand-in payments, and what hangs on each player's own deed."""

from __future__ import annotations

from functools import partial
from typing import Any

from cardwright.games.commons import words
from cardwright.games.commons.campaigns import Revive
from cardwright.games.commons.conditions import AgainstSuch, OpposedByPlayers
from cardwright.games.commons.effects import Hinge
from cardwright.games.commons.exchanges import Distribute, PassHands, Trade
from cardwright.games.commons.families import FAMILY_COUNT
from cardwright.games.commons.modifiers import Doubled, OneConversion, OpenHand, Toll
from cardwright.games.commons.phrases import ARENA
from cardwright.games.commons.statements import _mobilized_as
from cardwright.language.card_verbs import Send
from cardwright.language.conditions import Did, negated
from cardwright.language.effects import Effect
from cardwright.language.grammar.cards import having, selection
from cardwright.language.grammar.conditions import fits
from cardwright.language.grammar.sentences import as_effects
from cardwright.language.language import Language
from cardwright.language.lasting import Impose
from cardwright.language.modifiers import Ban
from cardwright.language.phrasebook import Peek
from cardwright.language.players import Everyone, Others, Players, They, You
from cardwright.language.selections import ALL, Ref, Selection, it, this_card
from cardwright.language.structure import Have, If
from cardwright.language.traits import Bound


def _distributed(hand: Any, cards: Selection) -> Effect | None:
    if cards.ref is not Ref.IT or cards.count != ALL:
        return None
    one = cards.twin()
    one.count, one._many = 1, True
    return Distribute(Send(one, hand, Everyone(True)))


def _each_given(hand: Any, description: Any) -> Effect | None:
    cards = selection(description)
    return None if cards is None else _distributed(hand, cards)


def _traded(who: Players, number: int | None = None) -> Effect | None:
    anybody = isinstance(who, (Others, Everyone)) and who.one
    return Trade(number or ALL) if anybody and number != 0 else None


def _add_exchanges(language: Language) -> None:
    phrase, hand = language.phrase, language.hand
    language.own.values("side", {"left | clockwise": 1, "right | counterclockwise | counter clockwise": -1})
    phrase(
        "core",
        "((each|every|all) player|players|everyone|everybody) [must] [simultaneously] (pass|give) their"
        " [whole|entire] hand [of cards] [to the [player (to|on) (their|the)]|to their] {side}",
        lambda side: {"effects": (PassHands(side),)},
    )
    swap = "(swap|exchange|trade)"
    some = "{number} cards [each] [(from|in) (your|their) hand]"
    phrase("deed", f"{swap} ({some}|[your|their] hand) with {{who}}", _traded)
    phrase(
        "deed",
        f"([any] 2 players [of your choice]|choose 2 players (to|who)|has [any] 2 players)"
        f" {swap} ({some}|[their] hands)"
        " [with each other]",
        lambda number=None: None if number == 0 else Trade(number or ALL, True),
    )
    phrase(
        "core",
        f"[any] 2 players [of your choice] may {swap} {some} [with each other]",
        lambda number: {"effects": (Trade(number, True),), "may": True} if number else None,
    )
    phrase("qualifier", "[that (is|was|were)] revealed", lambda: {"ref": Ref.IT, "_many": True})
    freely = "[as you (like|wish|choose|see fit)|however you (like|wish|choose)|in any way [you (like|wish|choose)]]"
    phrase(
        "deed",
        f"(distribute|share|divide|share out|deal out) {{cards}} (among|amongst|between|to) [the|any|all] players"
        f" {freely}"
        " | give ({cards:each_of_them} to (a|any) player|{cards} to [any] players {_:plural}) [of your choice]",
        partial(_distributed, hand),
    )
    phrase("each_of_them", "each [of them|of those cards]", lambda: it(True))
    phrase("deed", "give each {description} to (a|any) player [of your choice]", partial(_each_given, hand))


def _stand_in(cards: Selection, into: int, who: Players | None = None) -> Effect | None:
    twin = cards.twin()
    if (twin.count != 1 and not twin.is_this_card()) or not (who is None or isinstance(who, You)):
        return None
    if who is not None and twin.ref is Ref.NONE and not twin._in_play:
        twin.owner = twin.owner or who
    return Impose(OneConversion(twin, into))


def _toll(shares: tuple[tuple[int, int], ...] = (), number: int = 0) -> Effect | None:
    price = [sum(amount for amount, family in shares if family == each) for each in range(FAMILY_COUNT)]
    return Impose(Toll(price, number)) if 0 < sum(price) + number <= 9 else None


def _against_such(description: Any) -> Any:
    cards = selection(description)
    fitting = cards is not None and cards.nouns == (words.ENCLOSURE,) and cards.traits and cards.is_printed()
    return having(AgainstSuch(cards)) if fitting and cards is not None and cards.owner is None else None


def _while_against(what: Any) -> Any:
    cards, trait = it(), AgainstSuch(what["traits"][0].enclosure)
    cards._bare = trait._clipped = True
    what = having(trait)
    return {"late_while": fits(cards, what)}


def _doubled(cards: Selection) -> Effect:
    return Impose(Doubled(cards.twin()))


def _needs_players(bound: Bound) -> Effect:
    too_few = fits(this_card(), having(OpposedByPlayers(bound)), True)
    return Impose(Ban(words.NEUTRALIZING, this_card()), None, too_few)


def _add_rules(language: Language) -> None:
    phrase = language.phrase
    as_ = "as [(if|though) (it|they) (were|was|belonged to)] [of] {into:families}"
    use = "{who} (may|can) (mobilize|use|spend|treat|count) {cards:subject} " + as_
    phrase("statement", use, lambda who, cards, into: _mobilized_as(who, cards, into) or _stand_in(cards, into, who))
    phrase("statement", "(mobilize|use|spend|treat) {cards:subject} " + as_, partial(_stand_in, who=You()))
    phrase("statement", "{cards:subject} may pay once as {into:families}", _stand_in)

    sending = "a Project [(to|on) campaign]"
    phrase("extra_shares", "[a (additional|extra)] {shares}", lambda shares: shares)
    toll = "((pay|mobilize|spend) {shares:extra_shares}|discard {number} cards [from (their|your) hand])"
    phrase(
        "statement",
        f"(sending|assigning) {sending} costs ({{shares:extra_shares}}|{{number}} cards [from hand])"
        f" | it costs {{shares:extra_shares}} to (send|assign) {sending}"
        f" | to (send|assign) {sending} (a player|players|the active player) must [first|also] {toll}"
        f" | (a player|each player|players) must {toll} (to|in order to|before they can) (send|assign) {sending}",
        _toll,
    )

    points = words.POINTS
    twice = f"(count (double|twice)|(provide|contribute|has) (double|twice) [its|their] {points})"
    phrase("predicate", twice, lambda: (_doubled,))
    theirs = f"(the {points} of {{cards:subject}}|{{cards:subject}} {points})"
    phrase("statement", f"double {theirs} | {theirs} (is doubled|count (double|twice))", _doubled)
    phrase("statement", f"double its {points} | its {points} (is doubled|count double)", lambda: _doubled(it()))
    phrase("such_enclosure", "[a|any] {description}", _against_such)
    phrase("predicative", "(campaigning against|assigned to) {what:such_enclosure}", lambda what: what)
    phrase("qualifier", "(campaigning against|assigned to) {what:such_enclosure}", lambda what: what)
    phrase("tail", "[when campaigning] against {what:such_enclosure}", _while_against)

    several = "{bound:how_many} [different] players"
    phrase("qualifier", f"with {several} campaigning against it", lambda bound: having(OpposedByPlayers(bound)))
    phrase(
        "statement",
        "[this [Enclosure|card]] (can only be neutralized|can be neutralized only|cannot be neutralized except)"
        f" (by|with) Projects (from|of|belonging to|owned by) {several}"
        f" | [this [Enclosure|card]] (need|require) Projects (from|of) {several} [to (neutralize|be neutralized)]"
        " | [this [Enclosure|card]] ((can only be neutralized|can be neutralized only) if|cannot be neutralized unless)"
        f" ({several} has [a] Projects|Projects (from|of) {several} is) (campaigning against|assigned to) it",
        _needs_players,
    )
    shown = "(revealed|face up|open|visible)"
    phrase(
        "statement",
        f"{{who}} [must] (play with ([a] open hand|(your|their) hand {shown})|keep (your|their) hand {shown})",
        lambda who: Impose(OpenHand(who)),
    )
    phrase("statement", f"play with (a open hand|your hand {shown})", lambda: Impose(OpenHand(You())))

    latest = (
        "the ((most recently|last) (neutralized|defeated) Enclosure"
        "|(last|most recent) Enclosure [that was|to be|the players] neutralized"
        "|Enclosure neutralized (last|most recently))"
    )
    back = f"[back] (to|into|in) (play|{ARENA})"
    phrase(
        "deed",
        f"(return|put|bring|place) {latest} {back} | (redeploy|bring back) {latest}"
        f" | {latest} ((returns|comes|is returned|is put) {back}|comes back|returns|re enters (play|{ARENA}))",
        Revive,
    )


def _for_those(deeds: Any, did: bool) -> dict[str, Any]:
    effects = tuple(effect for deed in deeds for effect in as_effects(deed))
    return {"effects": (If(Did() if did else negated(Did()), (Have(They(), effects),)),)}


def _hinged(inflection: str, deed: Any, did: bool) -> dict[str, Any] | None:
    hinge = Hinge(Did() if did else negated(Did()), as_effects(deed))
    return {"effects": (hinge,), "inflected": True} if inflection else None


def _add_outcomes(language: Language) -> None:
    phrase = language.phrase
    language.own.values(
        "outcome",
        {"(do|does|did) [so]": True, "(cannot|is unable to|(do|does|did) not) [do so] | (has|holds) none": False},
    )
    those = "(([any|each|a|every] player|anyone|those) (who|that)|whoever|if (a|any) player)"
    phrase("core", f"{those} {{did:outcome}} [they|that player] [must] [instead] {{deeds}} [instead]", _for_those)
    language.own.values("was_done", {"if that is done": True, "if that is not done": False})
    phrase("core", "{inflection} {deed} {did:was_done}", _hinged)
    phrase("test", "there is none | there (is not|was not) 1 | (you|they) has none", lambda: negated(Did()))
    phrase("tail", "if (you|they) has (1|any) {_:at_end}", dict)
    language.kind("at_end", Peek(lambda tokens, at: at == len(tokens)))


def add_twists(language: Language) -> None:
    _add_exchanges(language)
    _add_rules(language)
    _add_outcomes(language)
