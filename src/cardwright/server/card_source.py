"""Which cards a new table is dealt: the starter set, the host's own file, or a designer's version."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardwright.engine.designs import CardSet
from cardwright.engine.errors import CardError, UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.engine.rules import Rules
from cardwright.library import cards_from, read_cards, starter_cards
from cardwright.server.storage.card_sets import CardSets

_MOST_TOLD = 5


class CardSource:
    def __init__(self, card_sets: CardSets, files: Mapping[str, Path], by_hand: bool = False) -> None:
        self.files = files
        self._by_hand = by_hand
        self._card_sets = card_sets
        self._read: dict[str, tuple[object, CardSet[Any] | CardError]] = {}

    def cards(self, rules: Rules, version: Json | None = None) -> CardSet[Any]:
        try:
            if version is None:
                return self._from_file(rules) if rules.name in self.files else starter_cards(rules)
            if self._card_sets.game_of(version["set"]) != rules.name:
                raise UserError(f"There is no such card set for {rules.title} on this server.")
            return cards_from(rules, self._card_sets.draft(version["set"], version["version"]).sheet)
        except CardError as error:
            rest = len(error.problems) - _MOST_TOLD
            raise CardError(
                "These cards cannot be played yet.",
                *error.problems[:_MOST_TOLD],
                *[f"There are {rest} more."] * (rest > 0),
            ) from None

    def is_hosts(self, game: Game) -> bool:
        """Whether its cards are the ones last read from the host's file."""
        return game.name in self._read and self._read[game.name][1] is game.cards

    def _from_file(self, rules: Rules) -> CardSet[Any]:
        """A save with problems is refused, since dealing the last good one would hide that it had not been taken."""
        path = self.files[rules.name]
        try:
            status = path.stat()
        except OSError as error:
            raise CardError(f"Cannot read {path.name}: {error.strerror}.") from None
        stamp = (status.st_mtime_ns, status.st_size, status.st_ino)
        if rules.name not in self._read or self._read[rules.name][0] != stamp:
            try:
                self._read[rules.name] = stamp, read_cards(rules, path, by_hand=self._by_hand)
            except CardError as error:
                self._read[rules.name] = stamp, error
        cards = self._read[rules.name][1]
        if isinstance(cards, CardError):
            raise CardError(*cards.problems)
        return cards
