"""What goods, abilities and cards are roughly worth to a player, in VP. Only the bot's judgement uses this."""

from __future__ import annotations

from typing import Final

from cardwright.games.winter.abilities import Instruction, Script, Trigger
from cardwright.games.winter.designs import Card
from cardwright.games.winter.effects import Annex, Bank, Collect, Copy
from cardwright.games.winter.goods import (
    ANY_RESOURCE,
    FIRST_CONTACT_TOKEN,
    INCORPORATION,
    NO_GOOD,
    Cost,
    kind_of,
    range_of,
)
from cardwright.games.winter.modifiers import Shortcut
from cardwright.games.winter.profits import (
    Bundle,
    Cards,
    ContactAction,
    DrawAndChoose,
    Either,
    Goods,
    Points,
    RedevelopmentAction,
)
from cardwright.games.winter.resolution import Effect
from cardwright.games.winter.state import LEADER_VP, VP_SLOTS, Wasteland
from cardwright.games.winter.vocabulary import ANY_ICON, HAND, TERRITORY, Kind, Timing

#: Scrap, Fuel, Weapons, Building Material, Universal, Worker, Redevelopment token, Disabled Production token.
_GOODS: Final = [0.6, 0.45, 0.45, 0.7, 0.75, 0.45, 1.5, 0.2]
_CARD: Final = 0.4
_FEAT: Final = 0.5
_USUAL_LENGTH: Final = 7  # turns, of a game with a VP target


def turns_left(land: Wasteland) -> int:
    """Productions still to come, after this turn's."""
    if land.mode.winter:
        return land.last_turn - land.turn
    lead = max([land.score(seat) for seat in range(land.players)])
    if lead >= land.target:
        return 0
    return min(max(_USUAL_LENGTH - land.turn, 1), land.last_turn - land.turn)


def range_worth(kind: int, reach: int) -> float:
    return (0.7 if kind >= INCORPORATION else 0.3) * min(reach, 3)


def good_worth(good: int) -> float:
    if good >= FIRST_CONTACT_TOKEN:
        return range_worth(kind_of(good), range_of(good))
    return min(_GOODS[:4]) if good == ANY_RESOURCE else _GOODS[good]


def cost_worth(cost: Cost) -> float:
    return sum([good_worth(due) for due in cost.dues]) + cost.cards * _CARD


class Eye:
    """One player's valuations at one moment."""

    def __init__(self, land: Wasteland, seat: int) -> None:
        self.land = land
        self.seat = seat
        self.turns = turns_left(land)

    def effect(self, effect: Effect | None, slots: int = 99) -> float:
        """Once, with VP counted only if there are `slots` for them."""
        if isinstance(effect, Bundle):
            return sum([self._profit(profit, slots) for profit in effect.profits])
        if isinstance(effect, Either):
            return max([self.effect(side, slots) for side in effect.sides])
        if isinstance(effect, Script):
            return sum([self.effect(each, slots) for each in effect.effects])
        if isinstance(effect, Instruction):
            return max(min(effect.times(self.land, self.seat), 2), 0.4) * self.effect(effect.effect, slots)
        if isinstance(effect, (Copy, Annex, Collect)):
            return 2.5 * _FEAT
        return 0.0 if effect is None else _FEAT

    def _profit(self, profit: Effect, slots: int) -> float:
        if isinstance(profit, Goods):
            return good_worth(profit.good) * profit.count
        if isinstance(profit, Points):
            return float(profit.value) if slots > 0 else 0.0
        if isinstance(profit, (Cards, DrawAndChoose)):
            scarce = 2.0 if self.land.count(HAND[self.seat]) < 3 else 1.0
            return scarce * _CARD * (profit.count if isinstance(profit, Cards) else 1.5)
        if isinstance(profit, ContactAction):
            return range_worth(profit.kind, profit.reach) + _FEAT
        return 2.5 if isinstance(profit, RedevelopmentAction) else 0.1

    def _over_time(self, effect: Effect, times: float, slots: int, price: float = 0.0) -> float:
        scoring = min(times, float(slots))
        with_vp, without = self.effect(effect) - price, self.effect(effect, 0) - price
        return scoring * max(with_vp, 0.0) + (times - scoring) * max(without, 0.0)

    def _firings(self, trigger: Trigger, arriving: bool) -> float:
        if Timing.ARRIVAL in trigger.cue.timings:
            return 1.0 if arriving and not isinstance(trigger.effect, Bank) else 0.0
        return (self.turns + 0.5) * (0.7 if trigger.cue.icon == ANY_ICON else 0.5)

    def ability(self, design: Card, slots: int = VP_SLOTS, arriving: bool = True) -> float:
        """From now to the end of the game."""
        worth = 0.0
        if design.production is not None:
            times = self.turns + (1 if arriving and design.produces_on_arrival else 0)
            worth += self._over_time(design.production.effect, float(times), slots)
        if design.action is not None:
            # Goods are often spare, so an Action is not charged their whole worth.
            price = 0.6 * (cost_worth(design.action.cost) + _GOODS[5])
            worth += self._over_time(design.action.effect, 0.8 * (self.turns + 0.7), slots, price)
        for trigger in design.triggers:
            worth += self._over_time(trigger.effect, self._firings(trigger, arriving), slots)
        for modifier in design.modifiers:
            worth += (self.turns + 0.5) * (0.6 if isinstance(modifier, Shortcut) else 0.25)
        return worth

    def built(self, design: Card) -> float:
        """A Location, were it to enter the territory now."""
        return (
            self.land.figures.location_vp + self.ability(design) + self.sparks(design, Timing.GAIN, Timing.INCORPORATE)
        )

    def sparks(self, design: Card, *timings: Timing) -> float:
        """What the triggers already in play would give for doing this with a Location."""
        land, worth = self.land, 0.0
        for card in land.player[self.seat].watchers:
            for trigger in land.design(card).triggers:
                cue = trigger.cue
                if design.has_icon(cue.icon) and any(timing in timings for timing in cue.timings):
                    worth += self.effect(trigger.effect, land.free_slots(card))
        return worth

    def standing(self, card: int) -> float:
        """What would be lost with a Location or Leader in play, besides its own VP."""
        return self.ability(self.land.design(card), self.land.free_slots(card), arriving=False)

    def leader(self, design: Card) -> float:
        return LEADER_VP + self.effect(design.brings) + self.ability(design, self.land.figures.leader_slots)

    def held(self, design: Card) -> float:
        """A card in hand."""
        if design.kind is Kind.LEADER:
            return 0.3 * self.leader(design)
        if design.contact != NO_GOOD:
            return good_worth(design.contact)
        if design.kind is Kind.INSTANT:
            return 0.0 if design.action is None else self.effect(design.action.effect)
        land = self.land
        territory = land.cards_in(TERRITORY[self.seat])
        fits = any(land.design(card).has_icon(icon) for card in territory for icon in design.icons)
        return self.built(design) * ((0.35 if fits else 0.3) - 0.05 * min(design.distance, 4))
