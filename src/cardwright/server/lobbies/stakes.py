"""Agreeing to play for a card: both choose it, each picks unseen, and both accept what is then shown."""

from __future__ import annotations

from dataclasses import dataclass

from cardwright.engine.designs import Design
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.server.errors import Conflict
from cardwright.server.lobbies.lobby import Lobby, Place
from cardwright.server.storage.collections import Collections, Stake, deck_building

STAKERS = 2


@dataclass(frozen=True)
class StakePolicy:
    """What the server's host allows."""

    allowed: bool = True
    rarest: str | None = None
    barred: frozenset[str] = frozenset()  # design ids

    def permits(self, game: Game, design: Design) -> bool:
        building = deck_building(game)
        rarities = building.rarities
        permitted = rarities[: rarities.index(self.rarest) + 1] if self.rarest in rarities else rarities
        return design.id not in self.barred and building.rarity(design) in permitted


class Wager:
    """The Stake in one lobby."""

    def __init__(self, lobby: Lobby, game: Game, collections: Collections, policy: StakePolicy) -> None:
        self._lobby = lobby
        self._game = game
        self._collections = collections
        self._policy = policy

    @property
    def obstacle(self) -> str:
        if self._game.rules.deck_building is None:
            return f"{self._game.rules.title} has no cards to stake."
        if not self._policy.allowed:
            return "The host of this server has turned The Stake off."
        if self._lobby.cards:
            return "The Stake is played only with this server's own cards."
        if not len(self._lobby.people) == len(self._lobby.places) == STAKERS:
            return "The Stake is played between two people."
        return ""

    @property
    def chosen(self) -> bool:
        return not self.obstacle and all(place.wants_stake for place in self._lobby.places)

    @property
    def shown(self) -> bool:
        return self.chosen and all(place.pick for place in self._lobby.places)

    @property
    def agreed(self) -> bool:
        return self.shown and all(place.accepted for place in self._lobby.places)

    def choose(self, place: Place) -> None:
        if self.obstacle:
            raise Conflict(self.obstacle)
        if not place.collection:
            raise UserError("You need a collection of your own to play for The Stake.")
        if any(other.collection == place.collection for other in self._lobby.places if other is not place):
            raise UserError("Both seats have the same collection. For The Stake, each needs their own.")
        place.wants_stake = True

    def decline(self, place: Place) -> None:
        place.wants_stake = False
        self._lobby.release_stakes()

    def pick(self, place: Place, design: str) -> None:
        if not self.chosen or self.shown:
            raise Conflict("Cards are picked once both players have chosen The Stake, and before they are shown.")
        self._check(place, design)
        place.pick = design

    def accept(self, place: Place) -> None:
        if not self.shown:
            raise Conflict("There is nothing to accept until both cards are shown.")
        place.accepted = True

    def stakes(self) -> list[Stake]:
        """Checked again, since a copy may have been staked at another table meanwhile."""
        if not self.chosen:
            return []
        if not self.agreed:
            raise Conflict("The game starts when both have accepted The Stake, or when either declines it.")
        for place in self._lobby.places:
            self._check(place, place.pick)
        return [Stake(place.collection, place.pick) for place in self._lobby.places]

    def seen_by(self, viewer: Place | None) -> Json:
        picking = viewer is not None and self.chosen and not self.shown
        return {
            "obstacle": self.obstacle,
            "chosen": self.chosen,
            "shown": self.shown,
            "eligible": self._eligible(viewer) if viewer and picking else [],
            "places": [
                {
                    "wants": place.wants_stake,
                    "picked": bool(place.pick),
                    "pick": place.pick if place.pick and (self.shown or place is viewer) else None,
                    "accepted": place.accepted,
                }
                for place in self._lobby.places
            ],
        }

    def _deck(self, place: Place) -> Json:
        return deck_building(self._game).listed(self._game, self._lobby.places.index(place), place.choice)

    def _eligible(self, place: Place) -> list[str]:
        spare = self._collections.spare(place.collection, self._game, self._deck(place))
        designs = self._game.cards.designs
        return [design.id for design in designs if spare[design.id] and self._policy.permits(self._game, design)]

    def _check(self, place: Place, design_id: str) -> None:
        if lacking := self._collections.lacking(place.collection, self._game, self._deck(place)):
            raise UserError(f"For The Stake, {place.name} must own the whole deck: {'; '.join(lacking)}.")
        design = next((design for design in self._game.cards.designs if design.id == design_id), None)
        if design is None:
            raise UserError(f"There is no card {design_id!r}.")
        if not self._policy.permits(self._game, design):
            raise UserError(f"The host of this server does not let {design.name} be staked.")
        if design_id not in self._eligible(place):
            raise UserError(f"{place.name} has no copy of {design.name} outside the deck and any other Stake.")
