"""The ways of bending a rule that only this game has."""

from __future__ import annotations

from typing import Any, Final

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD
from cardwright.games.commons.families import ANY_FAMILY, FAMILIES, FAMILY_COUNT, members, spelled
from cardwright.games.commons.words import ACTION, ENCLOSURE, INFLUENCE, PROJECT, RESOURCE
from cardwright.language.english import agreeing, counted
from cardwright.language.lasting import Lasting, Modifier
from cardwright.language.modifiers import Change
from cardwright.language.players import Players
from cardwright.language.scope import Scope
from cardwright.language.selections import Selection
from cardwright.language.state import TextState
from cardwright.language.words import Duration, Noun

CONVERSION: Final = "conversion"
SLOW_RENEWAL: Final = "slow renewal"
ABILITY_COSTS: Final = "ability costs"
SENDINGS: Final = "sendings"
DEPLOYMENTS: Final = "Resource deployments"
DEPLOY_CAP: Final = "deploy cap"
RENEWALS: Final = "renewals"
NO_SHARING: Final = "no sharing"
UNASKED: Final = "unasked"
OWN_TURN_ONLY: Final = "own turn only"
FREE_SENDING: Final = "free sending"
SUPPORT: Final = "support"
DOUBLED: Final = "doubled"
OPEN_HAND: Final = "open hand"
TOLL: Final = "toll"
WAVE_SIZE: Final = "wave size"
_LIMITED: Final = {SENDINGS: ("send", "Project"), DEPLOYMENTS: ("deploy", "Resource"), RENEWALS: ("renew", "Resource")}


def above_zero(number: int) -> int:
    if number == 0:
        raise PhraseError("0 would do nothing")
    return number


def more_or_fewer(amount: int, noun: str) -> str:
    return counted(abs(amount), f"{'more' if amount > 0 else 'fewer'} {noun}")


def _sign(amount: int) -> int:
    return 1 if above_zero(amount) > 0 else -1


class Conversion(Modifier):
    """The cards may be mobilized as these families, even if they are Projects."""

    def __init__(self, cards: Selection, into: int) -> None:
        super().__init__(CONVERSION, cards, only=(RESOURCE, PROJECT))
        self.into = into
        self._lends_projects = cards.nouns != (RESOURCE,)

    def reaches(self, state: TextState[Any], lasting: Lasting, card: int) -> bool:
        """`covers`, for an effect that is known to be working. It is asked of every Resource for every payment."""
        cards = self.cards
        if cards is None or self._lends_projects or lasting.card != NO_CARD or not cards.is_printed():
            return state.covers(lasting, card)
        owner = cards.owner
        if owner is not None and not owner.includes(state, lasting.cast, state.owner(card)):
            return False
        return cards.fits_design(state.design(card)) and not (cards.other and card == lasting.cast.source)

    def said(self) -> str:
        names = " or ".join([FAMILIES[family] for family in members(self.into)])
        return f"{self.subject()} may pay as {'any family' if self.into == ANY_FAMILY else names}"


class OneConversion(Conversion):
    """It ends when its card is mobilized."""

    def said(self) -> str:
        return super().said().replace(" may pay as ", " may pay once as ")


class Doubled(Modifier):
    """After every other change to a Project's Influence. A second doubling adds nothing."""

    def __init__(self, cards: Selection) -> None:
        super().__init__(DOUBLED, cards, only=(PROJECT,))

    def said(self) -> str:
        return f"{self.subject()} {agreeing('count', self.is_singular())} double"


class Toll(Modifier):
    """What a player pays, or else discards, to send a Project on their turn."""

    def __init__(self, price: list[int], discards: int) -> None:
        super().__init__(TOLL, helps=-1)
        self.price = tuple(price)
        self.discards = discards

    def bind(self, scope: Scope, /) -> None:
        if scope.bearer.owned:
            raise PhraseError("Only an Oppressive Force puts a price on sending, which everyone pays.")

    def said(self) -> str:
        toll = counted(self.discards, "card") if self.discards else spelled(list(self.price))
        return f"sending a Project costs {toll}"


class Needs(Change):
    """An Enclosure's Influence, of which more is worse for the players."""

    def __init__(self, cards: Selection, amount: int, family: int, floor: int = 0) -> None:
        super().__init__(INFLUENCE[family], amount, cards, floor=floor)
        self._helps, self._only = _sign(amount), (ENCLOSURE,)

    def said(self) -> str:
        change = f"{abs(self.amount)} {'more' if self.amount > 0 else 'less'} {self.number.name}"
        floor = f", to a minimum of {self.floor}" if self.floor else ""
        return f"{self.subject()} {agreeing('need', self.is_singular())} {change}{floor}"


class Support(Modifier):
    """Influence that counts in a campaign, though no Project brings it."""

    def __init__(self, cards: Selection, amount: int, family: int) -> None:
        super().__init__(SUPPORT, cards, helps=-1, only=(ENCLOSURE,))
        self.amount = above_zero(amount)
        self.family = family

    def scales(self) -> bool:
        return True

    def said(self) -> str:
        return f"add {self.amount} {FAMILIES[self.family]} to the campaign against {self.subject()}"


class Adjustment(Modifier):
    """Something of which the players `who` have `amount` more."""

    def __init__(self, topic: str, who: Players | None, amount: int, helps: int) -> None:
        super().__init__(topic, None, who, helps * _sign(amount))
        self.amount = amount

    def scales(self) -> bool:
        return True


class SlowRenewal(Adjustment):
    def __init__(self, who: Players, amount: int) -> None:
        super().__init__(SLOW_RENEWAL, who, amount, -1)

    def said(self) -> str:
        fewer = more_or_fewer(-self.amount, "Resource")
        return f"{self.subject()} {agreeing('renew', self.is_singular())} {fewer} each turn"


class AbilityCost(Adjustment):
    """A `family` of FAMILY_COUNT is none in particular."""

    def __init__(self, who: Players, amount: int, family: int, attitudes_only: bool) -> None:
        super().__init__(ABILITY_COSTS, who, amount, -1)
        self.family = family
        self.attitudes_only = attitudes_only

    def said(self) -> str:
        assert self.who is not None
        unit = "" if self.family == FAMILY_COUNT else f" {FAMILIES[self.family]}"
        change = f"{abs(self.amount)} {'more' if self.amount > 0 else 'less'}{unit}"
        return f"{self.who.whose()} {'Attitude ' if self.attitudes_only else ''}abilities cost {change}"


class TurnLimit(Adjustment):
    """On the Projects sent, or the Resources deployed or renewed, in a turn. A `cap` is the most that there may be."""

    def __init__(self, topic: str, who: Players, amount: int, cap: bool = False) -> None:
        super().__init__(topic, who, amount, -1 if cap else 1)
        self.cap = cap

    def scales(self) -> bool:
        return not self.cap

    def said(self) -> str:
        verb, noun = _LIMITED[self._topic]
        some = f"at most {counted(self.amount, noun)}" if self.cap else more_or_fewer(self.amount, noun)
        return f"{self.subject()} may {verb} {some} each turn"


class DeployCap(Modifier):
    def __init__(self, who: Players, most: int, noun: Noun, period: Duration) -> None:
        super().__init__(DEPLOY_CAP, None, who, -1)
        self.most = above_zero(most)
        self.noun = noun
        self.period = period
        if noun not in (ACTION, PROJECT, RESOURCE):
            raise PhraseError("only Actions, Projects and Resources are deployed by choice")

    def said(self) -> str:
        some = counted(self.most, self.noun.name)
        return f"{self.subject()} may deploy at most {some} each {self.period.period_name}"


class WaveSize(Adjustment):
    def __init__(self, amount: int) -> None:
        super().__init__(WAVE_SIZE, None, amount, -1)

    def said(self) -> str:
        return f"each wave has {more_or_fewer(self.amount, 'card')}"


class NoSharing(Modifier):
    """It cuts both ways: the player neither lends nor borrows."""

    def __init__(self, who: Players, noun: Noun | None = None) -> None:
        super().__init__(NO_SHARING, None, who, -1)
        self.noun = noun

    def said(self) -> str:
        return f"{self.subject()} cannot share {'cards' if self.noun is None else self.noun.many}"


class Unasked(Modifier):
    """The player needs no consent to borrow Resources or, if it `lends`, is not asked for any."""

    def __init__(self, who: Players, lends: bool) -> None:
        super().__init__(UNASKED, None, who)
        self.lends = lends

    def said(self) -> str:
        if self.lends:
            return f"{self.subject()} cannot refuse to lend Resources"
        return f"{self.subject()} may borrow Resources without asking"


class OwnTurnOnly(Modifier):
    def __init__(self, who: Players) -> None:
        super().__init__(OWN_TURN_ONLY, None, who, -1)

    def said(self) -> str:
        return f"{self.subject()} cannot deploy Actions out of turn"


class OpenHand(Modifier):
    def __init__(self, who: Players) -> None:
        super().__init__(OPEN_HAND, None, who)

    def said(self) -> str:
        return f"{self.subject()} {agreeing('play', self.is_singular())} with an open hand"


class FreeSending(Modifier):
    def __init__(self, cards: Selection) -> None:
        super().__init__(FREE_SENDING, cards, only=(PROJECT,))

    def said(self) -> str:
        return f"{self.subject()} {agreeing('do', self.is_singular())} not count towards the campaign limit"


class Stays(Modifier):
    """It does nothing but keep an Action or a Crisis on the table, so that players can call on it by hand."""

    def __init__(self) -> None:
        super().__init__("stays")

    def said(self) -> str:
        return "this card stays on the table"
