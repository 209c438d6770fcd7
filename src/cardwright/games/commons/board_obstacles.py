"""Why a card that the viewer taps cannot be played now."""

from __future__ import annotations

from cardwright.engine.display.faces import Obstacle
from cardwright.games.commons.anytime import Moment, Respond
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.families import spelled
from cardwright.games.commons.payment import Purse
from cardwright.games.commons.plans import ChoosePayment, is_sent_free, usable
from cardwright.games.commons.turn import Play
from cardwright.games.commons.vocabulary import ENCLOSURES, Kind
from cardwright.games.commons.words import MOBILIZING
from cardwright.language.cast import Cast
from cardwright.language.resolving import Ask

_BUSY = Obstacle("Something else must be finished first.", "C-49")


def in_hand(arena: Arena, seat: int, card: int) -> Obstacle | None:
    kind = arena.design(card).kind
    if kind is Kind.ACTION:
        return (
            _any_time(arena, seat, arena.design(card).answers) or _unaffordable(arena, seat, card) or _busy(arena, seat)
        )
    if seat != arena.active:
        return Obstacle(f"A {kind.value} is deployed on your own turn.", "C-20")
    if kind is Kind.RESOURCE and arena.resources_left() == 0:
        return Obstacle("You have deployed your Resource for this turn.", "C-22")
    return _unaffordable(arena, seat, card) or _not_now(arena, seat)


def in_network(arena: Arena, seat: int, card: int) -> Obstacle | None:
    design = arena.design(card)
    if isinstance(arena.voice_for(seat), (Ask, ChoosePayment)) and design.kind is Kind.RESOURCE:
        return Obstacle("It cannot be chosen now. Of Resources that are alike, one at a time is lit.", "C-28")
    if design.kind is Kind.ATTITUDE:
        return _unusable(arena, seat, card) if design.powers and arena.owner(card) == seat else None
    if design.kind is Kind.ACTION:
        return None
    if arena.exhausted[card]:
        if not arena.can_renew(card):
            return Obstacle("It is exhausted, and an effect stops it from renewing.", "C-48")
        return Obstacle("It is exhausted until its owner's next turn.", "C-28")
    if arena.is_campaigning(card):
        return Obstacle("It is committed until its Enclosure is neutralized.", "C-33")
    if ban := arena.sharing_ban(seat, arena.owner(card), design.noun):
        return Obstacle(f"{ban.cast.design.name} bars sharing it.", "C-48")
    if not arena.may_ask_for(seat, card):
        return Obstacle("Its owner has refused it until the next turn starts.", "C-31")
    if design.kind is Kind.RESOURCE:
        if ban := arena.forbidden(MOBILIZING, seat, card):
            return Obstacle(f"{ban.cast.design.name} forbids it.", "C-48")
        return Obstacle("To mobilize Resources, first choose the card that they pay for.", "C-28")
    return _unsendable(arena, seat, card)


def _unsendable(arena: Arena, seat: int, card: int) -> Obstacle | None:
    if seat != arena.active:
        return Obstacle("Projects are sent on your own turn.", "C-20")
    if arena.count(ENCLOSURES) == 0:
        return Obstacle("There is no Enclosure to campaign against.", "C-33")
    if not arena.open_campaigns(seat, card):
        return Obstacle("An effect forbids sending it.", "C-48")
    if arena.sent >= (limit := arena.campaign_limit(seat)) and not is_sent_free(arena, card):
        return Obstacle(f"Your limit this turn is {limit}, and you have sent {arena.sent}.", "C-34")
    return _not_now(arena, seat)


def _any_time(arena: Arena, seat: int, answers: bool) -> Obstacle | None:
    asking = None if arena.asking is None else arena.asking.voice()
    answering = isinstance(asking, Respond) and asking.moment is Moment.CRISIS
    if answers and not answering:
        return Obstacle("It waits for a Crisis to be revealed.", "C-50")
    if answering and not answers:
        return Obstacle("Only a card that answers a Crisis can be used now.", "C-50")
    return None


def _busy(arena: Arena, seat: int) -> Obstacle | None:
    asking = None if arena.asking is None else arena.asking.voice()
    return None if isinstance(asking, (Play, Respond)) and not arena.in_chain(seat) else _BUSY


def _unusable(arena: Arena, seat: int, card: int) -> Obstacle | None:
    if usable(arena, seat, card):
        return _busy(arena, seat)
    design = arena.design(card)
    place, power = next(iter(design.powers.items()))
    if untimely := _any_time(arena, seat, power.answers):
        return untimely
    if ban := arena.using_ban(seat, card):
        return Obstacle(f"{ban.cast.design.name} forbids it.", "C-48")
    if power.limit is not None and arena.uses_of(card, place, power.limit.period) >= power.limit.times:
        uses = "one use" if power.limit.times == 1 else "uses"
        return Obstacle(f"It has had its {uses} this {power.limit.period.period_name}.", "C-47")
    if not arena.can_use(card, place, Cast(seat, card, design)):
        return Obstacle("What its ability asks for is not met.", "C-48")
    return _short(arena, seat, arena.price_of_use(seat, design, power.price))


def _unaffordable(arena: Arena, seat: int, card: int) -> Obstacle | None:
    design = arena.design(card)
    if ban := arena.deploying_ban(seat, card):
        return Obstacle(f"{ban.cast.design.name} forbids it.", "C-48")
    if arena.times_used(card) > 0:
        return Obstacle("It has had its one use this cycle.", "C-47")
    if not design.meaning.may_be_played(arena, Cast(seat, card, design)):
        return Obstacle("What its text asks for is not met.", "C-48")
    return _short(arena, seat, arena.price(seat, design))


def _short(arena: Arena, seat: int, price: list[int]) -> Obstacle | None:
    if Purse(arena, seat).covers(price):
        return None
    return Obstacle(f"It costs {spelled(price)}, and the ready Resources within your reach fall short.", "C-29")


def _not_now(arena: Arena, seat: int) -> Obstacle | None:
    return None if isinstance(arena.question_for(seat), Play) else _BUSY
