# Not compiled: it runs once for each text.
"""What this game's cards mean when they leave something unsaid, and what they may not say."""

from __future__ import annotations

from cardwright.engine.errors import PhraseError
from cardwright.games.commons import words
from cardwright.games.commons.abilities import Power
from cardwright.games.commons.campaigns import Dispatch, Recall
from cardwright.games.commons.conditions import ActiveNow
from cardwright.games.commons.effects import DeployFree, Exhaust, ExtraResource, HandOver, Renew, SetAside
from cardwright.games.commons.idioms import UNCOUNTED
from cardwright.games.commons.modifiers import Support
from cardwright.games.commons.paragraphs import arranged
from cardwright.games.commons.spellings import respelled
from cardwright.language.abilities import Ability, Activated, Immediate, Limit, Standing, Waiting
from cardwright.language.card_verbs import Discard, Look, Send, doer
from cardwright.language.clauses import Clause, Joint
from cardwright.language.cues import Cue
from cardwright.language.effects import Effect, Targeted
from cardwright.language.english import with_article
from cardwright.language.language import Language
from cardwright.language.lasting import Impose, _Affect
from cardwright.language.modifiers import Blank, Change, CostChange
from cardwright.language.players import ActivePlayer, They, You
from cardwright.language.scope import Bearer, Scope
from cardwright.language.selections import ALL, Ref, Selection
from cardwright.language.structure import Choose, If
from cardwright.language.traits import HasStatus
from cardwright.language.words import DRAWING, FOR_GOOD, WHILE_IN_PLAY, Duration

_ON_OWN_CARDS = (Discard, Exhaust, Renew, Recall)


class CommonsLanguage(Language):
    def respelled(self, text: str) -> str:
        return respelled(text)

    def shares_subject(self, run: list[Clause], clause: Clause, as_released: bool) -> bool:
        if as_released:
            return _is_task(run[0]) and _is_task(clause)
        if isinstance(clause.effects[0], Targeted) and clause.effects[0].target.is_this_card():
            return clause.inflected
        modal = isinstance(clause.effects[0], ExtraResource) or (clause.may and clause.joint is not Joint.NEW_SENTENCE)
        return modal or not (run[0].inflected or run[0].may) or super().shares_subject(run, clause, False)

    def shares_condition(self, run: list[Clause], clause: Clause, as_released: bool) -> bool:
        same_subject = clause.who is None and _is_task(run[0]) and _is_task(clause)
        if as_released:
            return same_subject
        theirs = same_subject and run[0].who is not None and self.shares_subject(run, clause, False)
        return theirs or super().shares_condition(run, clause, False)

    def if_means_while(self, as_released: bool) -> bool:
        return not as_released

    def goes_on(self, ability: Ability, effects: list[Effect], depends: bool, as_released: bool) -> bool:
        """What lasts for good, or sets up a trigger, is no part of the trigger or ability before it."""
        if isinstance(ability, Immediate):
            return True
        leans = depends and not as_released
        return leans or not all(_stands_apart(effect) for effect in effects)

    def activated(self, costs: tuple[Effect, ...], limit: Limit | None) -> Activated:
        return Power(costs, limit)

    def arranged(self, abilities: list[Ability], bearer: Bearer, as_released: bool) -> list[Ability]:
        return arranged(abilities, bearer)

    def default_duration(self, effect: Impose, scope: Scope) -> Duration:
        """Perpetual (C-46)."""
        once = isinstance(scope.ability, (Immediate, Standing))
        if effect.modifier.is_brief() or (isinstance(effect.modifier, Support) and not once):
            return FOR_GOOD
        cards = effect.modifier.cards
        grows = isinstance(effect.modifier, Change) and scope.bearer.noun is words.ENCLOSURE and cards is not None
        if grows and not once and cards is not None and cards.is_this_card():
            return FOR_GOOD
        if not once:
            raise PhraseError("A lasting effect that can happen again and again must say “this cycle”.")
        if scope.bearer.noun is words.CRISIS:
            raise PhraseError("A Crisis is never Perpetual, so a lasting effect must say “this cycle”.")
        return WHILE_IN_PLAY

    def check_cue(self, cue: Cue, scope: Scope) -> None:
        super().check_cue(cue, scope)
        if cue.who is not None and any(moment in words.NOBODYS_MOMENTS for moment in cue.moments):
            raise PhraseError("A cycle or a wave is nobody's own. Say “each”.")
        if DRAWING in cue.moments and cue.is_about_itself():
            raise PhraseError("Only an Attitude or an Oppressive Force takes effect as it is drawn.")

    def check_priced(self, change: CostChange, scope: Scope) -> None:
        nouns = (scope.bearer.noun,) if change.priced.is_this_card() else change.priced.nouns
        if any(noun not in (words.ACTION, words.PROJECT) for noun in nouns):
            raise PhraseError("Only Actions, Projects and abilities have a cost.")

    def check_target(self, effect: Targeted, scope: Scope) -> None:
        super().check_target(effect, scope)
        target, own = effect.target, scope.bearer.noun
        others = target.other and not target.apart and target.count == ALL
        if others and target.nouns and own is not None and not own.overlaps(target.nouns):
            raise PhraseError(f"This card is not {with_article(target.nouns[0].name)}.")
        if effect._only and target._kinds and not any(noun.overlaps(effect._only) for noun in target._kinds):
            raise PhraseError(f"That cannot be done to {with_article(target._kinds[0].name)}.")
        oppressive = target._whereabouts is words.FORCES_DECK or any(
            noun.overlaps((words.FORCE,)) for noun in target._kinds
        )
        blanks = isinstance(effect, _Affect) and isinstance(effect._impose.modifier, Blank)
        if blanks and not scope.bearer.owned and (oppressive or not target._kinds):
            raise PhraseError("Only a Commoner card can switch off an Enclosure.")
        if isinstance(effect, Send) and effect.place is self.deck and target._whereabouts is words.FORCES_DECK:
            effect.place = words.FORCES_DECK  # "the deck" is the one that they came from
        if isinstance(effect, Send):
            _check_sending(effect, oppressive)
        if isinstance(effect, Look) and effect.reveals and oppressive and not scope.bearer.owned:
            raise PhraseError("Say “reveal another Oppressive Force” if it is to arrive, or “look at” if not.")
        if target.place is self.discards and oppressive:
            raise PhraseError("An Oppressive Force that has been discarded is out of reach.")

    def complete(self, effect: Targeted, scope: Scope) -> None:
        target = effect.target
        if isinstance(effect, _Affect):
            if isinstance(target.owner, ActivePlayer) and (scope.as_released or not scope.stands):
                target.owner = ActiveNow() if target.count == ALL else target.owner
        elif _means_the_doers(target, scope):
            target.owner = doer(scope)
        placed = target.place is not None or target.owner is not None or target._bare
        if target._choice == UNCOUNTED and not placed and not isinstance(effect, _Affect):
            raise PhraseError(f"Say how many {target.things()}, as in “up to 2” or “all”.")
        seen = not placed and _discards_what_was_seen(effect, scope)
        if seen and target._in_play and not _says_anywhere(target):
            target.traits += (HasStatus(words.ANYWHERE),)
        if not placed and not target._in_play and (seen or _follows_a_look(effect, scope)):
            target.ref, target._many = Ref.IT, True
            return
        to_own = isinstance(effect, Send) and effect.place is self.hand and isinstance(effect.whose, (You, They))
        if (
            to_own
            and not placed
            and target.nouns
            and not target._in_play
            and not target._as_card
            and effect._verb != "give"
        ):
            target.owner, target._in_play, placed = doer(scope), True, True
        if isinstance(effect, (SetAside, DeployFree)) and not target._in_play and not target._bare:
            target.place = target.place or self.hand
        elif (not placed and isinstance(effect, (*_ON_OWN_CARDS, Dispatch, HandOver))) or (
            not placed and isinstance(effect, Choose) and target._in_play and scope.delegated
        ):
            self._whose(effect, scope)
        anywhere = target.owner is None and _says_anywhere(target)
        super().complete(effect, scope)
        if anywhere:
            target.owner = None
        if isinstance(effect, SetAside) and target.ref is Ref.NONE and target._bare:
            target.place, target.owner = self.hand, doer(scope)

    def _whose(self, effect: Targeted, scope: Scope) -> None:
        """With no word of whose they are, a player's orders are about their own Network."""
        target = effect.target
        from_hand = (not target.nouns or target._as_card) and not target._in_play and target.is_printed()
        if isinstance(effect, Discard) and from_hand and words.ATTITUDE not in target.nouns and not _are_forces(target):
            return
        if _are_forces(target) or words.ACTION in target.nouns:
            target._in_play = target._in_play or _are_forces(target)
            return
        everyones = target.count == ALL and not scope.as_released
        loose = everyones or not scope.bearer.owned or not isinstance(effect, _ON_OWN_CARDS)
        if target._any and not (scope.as_released or scope.delegated or effect._is_cost):
            target._in_play = True
        if not target._in_play and (scope.delegated or effect._is_cost or not loose):
            target.owner = doer(scope)
        elif (scope.delegated or effect._is_cost or not loose) and not _says_anywhere(target):
            target.traits += (HasStatus(words.ANYWHERE),)
        target._in_play = True

    def locate(self, effect: Targeted, scope: Scope) -> None:
        target = effect.target
        if _are_forces(target) or (words.ATTITUDE in target.nouns and not isinstance(effect, Look)):
            return
        if isinstance(effect, Send) and isinstance(effect.whose, You) and scope.delegated and not target.nouns:
            target.place = self.hand  # “gives you a card”
            return
        super().locate(effect, scope)


def _follows_a_look(effect: Targeted, scope: Scope) -> bool:
    """In "look at 3 cards, and take a Project", it is one of those."""
    last = scope.mentions[-1] if scope.mentions else None
    if last is None or not (last.seen and last.many and last.place is not None) or not effect.target.nouns:
        return False
    return isinstance(effect, (Send, DeployFree)) or (isinstance(effect, Discard) and _are_forces(effect.target))


def _discards_what_was_seen(effect: Targeted, scope: Scope) -> bool:
    """In "reveal your hand and discard all Projects", they are not those in play."""
    last, target = scope.mentions[-1] if scope.mentions else None, effect.target
    if scope.as_released or last is None or not (last.seen and last.many) or last.place in (None, words.FORCES_DECK):
        return False
    return isinstance(effect, Discard) and target.count == ALL and bool(target.nouns) and not _are_forces(target)


def _are_forces(target: Selection) -> bool:
    return bool(target.nouns) and all(noun.overlaps((words.FORCE,)) for noun in target.nouns)


def _says_anywhere(target: Selection) -> bool:
    return any(isinstance(trait, HasStatus) and trait.status is words.ANYWHERE for trait in target.traits)


def _means_the_doers(target: Selection, scope: Scope) -> bool:
    """The first revision did not tell "your" from "their", and an Oppressive Force has no "you" of its own."""
    if isinstance(target.owner, You):
        return scope.delegated and (scope.as_released or not scope.bearer.owned)
    return isinstance(target.owner, They) and target.owner._possessive and scope.as_released


def _check_sending(effect: Send, oppressive: bool) -> None:
    target, place = effect.target, effect.place
    if oppressive != (place is words.FORCES_DECK) or (oppressive and target._whereabouts is not words.FORCES_DECK):
        raise PhraseError("Nothing is added to the Oppressive Forces, and none of them joins the Commoner cards.")
    in_play = target._whereabouts is None
    if words.ATTITUDE in target._kinds and place.personal and (in_play or place is words.SET_ASIDE_PILE):
        raise PhraseError("An Attitude is never in a hand or a Set Aside pile. Say “move it to a teammate's Network”.")
    if in_play and effect._verb == "give" and not (isinstance(effect.whose, They) and effect.whose._possessive):
        raise PhraseError("Say “from your hand”, or for a card in play, “move it to a teammate's Network”.")


def _is_task(clause: Clause) -> bool:
    """Is it something that a player does with their own cards?"""
    return all(
        effect.is_deed() and not (isinstance(effect, Targeted) and effect.target.is_this_card())
        for effect in clause.effects
    )


def _stands_apart(effect: Effect) -> bool:
    if isinstance(effect, If):
        return all(_stands_apart(inner) for inner in effect.effects)
    if not isinstance(effect, Impose) or effect.modifier.is_brief() or isinstance(effect.modifier, Support):
        return False
    return effect.duration is None or isinstance(effect.modifier, Waiting)
