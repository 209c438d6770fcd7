# Not compiled: it runs once for each text.
"""What this game's cards mean when they leave something unsaid."""

from __future__ import annotations

import re

from cardwright.engine.errors import PhraseError
from cardwright.games.winter.abilities import Action, ContactCard, Production
from cardwright.games.winter.conditions import FromHand
from cardwright.games.winter.effects import Copy, Disable, Raze, Relieve
from cardwright.games.winter.free_contacts import Annex, Approach
from cardwright.games.winter.goods import KINDS, WORKER
from cardwright.games.winter.profits import Bundle, Either, is_profit
from cardwright.games.winter.quoting import in_own_words
from cardwright.games.winter.spelling import respelled, without_nickname
from cardwright.games.winter.trades import Spend
from cardwright.games.winter.words import (
    CONQUERING,
    COOPERATING,
    GAINING,
    INCORPORATING,
    INSTANT,
    LOCATION,
    PLAYING,
    REDEVELOPING,
    REPLACING,
    TIMES,
    USING,
    VOCABULARY,
)
from cardwright.language.abilities import Ability, Activated, Immediate, Limit, Script, Text, Triggered
from cardwright.language.amounts import ThatMany
from cardwright.language.card_verbs import Discard, Send, doer
from cardwright.language.conditions import Did
from cardwright.language.cues import Cue
from cardwright.language.effects import Effect, Targeted
from cardwright.language.language import Language
from cardwright.language.modifiers import CostChange
from cardwright.language.players import Others, They, You
from cardwright.language.reading import NotUnderstood
from cardwright.language.scope import Bearer, Scope
from cardwright.language.selections import ALL, Ref, Selection, this_card
from cardwright.language.structure import Choose, May, OneOf, Pay
from cardwright.language.tokens import FULL_STOP, tokenise
from cardwright.language.tree import nodes
from cardwright.language.words import DISCARDING

FIELD = Bearer(stays=False, detail="field")

_RANGE = r"(Conquest|Cooperation|Incorporation|Universal Contact)"
_CONTACT_CARD = re.compile(
    rf"(?:contact(?: card)?: )?(?:{_RANGE}:?,? (?:Range )?(\d+)|Range (\d+) {_RANGE})", re.IGNORECASE
)


class WinterLanguage(Language):
    def read(self, text: str, bearer: Bearer, name: str = "", as_released: bool = False) -> Text:
        """An Instant that names a Range, and says nothing else, is a Contact card."""
        if bearer.noun is INSTANT:
            keys = [token.key for token in tokenise(text) if token.key != FULL_STOP]
            found = _CONTACT_CARD.fullmatch(" ".join(keys).replace(" :", ":"))
            if found:
                return Text((ContactCard(KINDS.index((found[1] or found[4]).title()), int(found[2] or found[3])),))
        try:
            return super().read(without_nickname(text, name), bearer, name, as_released)
        except NotUnderstood as error:
            raise in_own_words(self, error, text, without_nickname(text, name), name) from None

    def respelled(self, text: str) -> str:
        return respelled(text)

    def activated(self, costs: tuple[Effect, ...], limit: Limit | None) -> Activated:
        action = Action()
        action.costs, action.limit = costs, limit
        return action

    def one_of(self, modes: tuple[tuple[Effect, ...], ...]) -> Effect:
        if all(is_profit(effect) for mode in modes for effect in mode):
            return Either(tuple(together(mode) for mode in modes))
        return OneOf(modes)

    def complete_counted(self, cards: Selection, scope: Scope) -> None:
        cards.owner = They(acting=True) if scope.delegated else You()

    def complete(self, effect: Targeted, scope: Scope) -> None:
        target = effect.target
        if isinstance(effect, (Raze, Relieve)) and target.owner is None and target.place is None:
            target.owner = doer(scope)
        if isinstance(effect, Approach) and target.owner is None and target.place is None:
            target.place = self.hand
        super().complete(effect, scope)

    def check_target(self, effect: Targeted, scope: Scope) -> None:
        if isinstance(effect, Send) and effect.place not in (self.hand, self.deck, self.discards):
            raise PhraseError(f"No effect can put a card into the {effect.place.name}.")
        if effect.target.place is self.discards and effect.target.from_top:
            raise PhraseError("The discard pile has no top.")
        super().check_target(effect, scope)

    def check_priced(self, change: CostChange, scope: Scope) -> None:
        own = scope.bearer.noun if change.priced.is_this_card() else LOCATION
        if own is not LOCATION or change.priced.nouns not in ((), (LOCATION,)):
            raise PhraseError("Only a Location has a Distance to change.")

    def check_cue(self, cue: Cue, scope: Scope) -> None:
        super().check_cue(cue, scope)
        if USING in cue.moments and cue.cards is not None and any(not noun.stays for noun in cue.cards.nouns):
            raise PhraseError("An Instant is played, not used.")
        if cue.moments[0] in TIMES and not (cue.who is None or isinstance(cue.who, You)):
            raise PhraseError("All players share each turn, so say “each turn”.")

    def arranged(self, abilities: list[Ability], bearer: Bearer, as_released: bool) -> list[Ability]:
        done: list[Ability] = []
        for written in abilities:
            ability = _on_arrival(written, bearer)
            ability.script = Script(_choices_merged(ability.script.effects))
            before = done[-1] if done and isinstance(done[-1], (Production, Action, Triggered, Immediate)) else None
            if isinstance(ability, Action) and ability._bare and before is not None:
                before.script = Script(before.script.effects + _paid_for(ability))
            else:
                done.append(_suited(ability, bearer))
        for part in nodes(done):
            if isinstance(part, Cue) and part.cards is not None and isinstance(part.cards.owner, Others):
                part.cards.owner = Others(one=True)
            if type(part) is Cue and part.cards is None and all(moment.nouns for moment in part.moments):
                part.cards = Selection(nouns=(LOCATION,))
            if isinstance(part, CostChange) and part.priced.owner is None:
                part.who = You()
        return done


def together(profits: tuple[Effect, ...]) -> Effect:
    flat = tuple(part for each in profits for part in (each.profits if isinstance(each, Bundle) else (each,)))
    return flat[0] if len(flat) == 1 else Bundle(flat)


def _on_arrival(ability: Ability, bearer: Bearer) -> Ability:
    """Whatever a card does as it comes is a trigger, in its owner's order, however it came (W-135)."""
    cards = ability.cue.cards if isinstance(ability, Triggered) else None
    if isinstance(ability, Triggered) and cards is not None and cards.place is VOCABULARY.hand:
        cue = ability.cue
        if all(moment in (CONQUERING, COOPERATING, INCORPORATING, DISCARDING) for moment in cue.moments):
            cards.place = cards.owner = None
            ability.cue = FromHand(cue.moments, cue.who, cards)
    if isinstance(ability, Triggered) and ability.cue.is_about_itself():
        moments = ability.cue.moments
        if moments == (REDEVELOPING,):
            ability.cue = Cue((REPLACING,), None, this_card())
        elif moments in ((PLAYING,), (INCORPORATING,), (GAINING,)):
            ability.cue = Cue((PLAYING,), None, this_card())
            if not bearer.stays:
                played = Immediate()
                played.script = ability.script
                return played
    return ability


def _choices_merged(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """ "Choose a Location and copy it" is "copy a Location", which matters to whoever copies this card in turn."""
    done: list[Effect] = []
    for effect in effects:
        last = done[-1] if done else None
        if isinstance(effect, (Copy, Disable, Raze, Annex)) and isinstance(last, Choose):
            target = effect.target
            if target.ref is Ref.IT and target.count == ALL and not target.is_filtered():
                effect.target = last.target
                done.pop()
        done.append(effect)
    return tuple(done)


def _paid_for(action: Action) -> tuple[Effect, ...]:
    costs: list[Effect] = [Spend(action.goods)] if action.goods else []
    costs += [Discard(Selection(action.cards))] if action.cards else []
    return (Pay(tuple(costs), action.script.effects),) if costs else action.script.effects


def _suited(ability: Ability, bearer: Bearer) -> Ability:
    """An Instant's text is its Action. A field has none, and pays as it goes."""
    if isinstance(ability, Immediate) and bearer.noun is INSTANT:
        script, ability = ability.script, Action()
        ability.script = script
    if not isinstance(ability, Action):
        return ability
    if bearer.noun is None and ability._bare:
        played = Immediate()
        played.script = Script(_paid_for(ability))
        return played
    _gather_price(ability)
    ability.staffed = ability.staffed or WORKER in ability.goods
    return ability


def _gather_price(action: Action) -> None:
    """Goods and plain discards that open an Action are its price, and are paid as for any action."""
    effects, costs = action.script.effects, action.costs
    while len(effects) > 1 and isinstance(effects[0], Spend) and not _counts_it(effects[1]):
        costs, effects = (*costs, effects[0]), effects[1:]
    first = effects[0].effects[0] if isinstance(effects[0], May) and len(effects[0].effects) == 1 else effects[0]
    if isinstance(first, Pay):
        costs, effects = costs + first.costs, first.effects + effects[1:]
    if action.cards and any(map(_counts_it, effects)):
        costs, action.cards = (Discard(Selection(action.cards)), *costs), 0
    action.costs, action.script = (), Script(effects)
    for cost in costs:
        if isinstance(cost, Spend):
            action.goods += cost.goods
            action._more += cost._more
        elif isinstance(cost, Discard) and _is_any_from_hand(cost.target) and not any(map(_counts_it, effects)):
            action.cards += cost.target.count
        else:
            action.costs += (cost,)


def _counts_it(effect: Effect) -> bool:
    return any(
        isinstance(part, (ThatMany, Did)) or (isinstance(part, Selection) and part.ref is Ref.IT)
        for part in nodes(effect)
    )


def _is_any_from_hand(cards: Selection) -> bool:
    plain = cards.ref is Ref.NONE and cards.is_picked() and not (cards.is_filtered() or cards.up_to or cards._in_play)
    return plain and cards.place in (None, VOCABULARY.hand) and (cards.owner is None or isinstance(cards.owner, You))
