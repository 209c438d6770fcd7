"""The people in a lobby: who runs it, and giving a place to a new device."""

from __future__ import annotations

from typing import Any

from cardwright.server.lobbies.lobby import Lobby, Place
from cardwright.server.tables.claims import Claims
from cardwright.server.tables.presence import Presence

IDLE_AFTER = 120.0  # seconds without input


def acting_host(lobby: Lobby, presence: Presence) -> int:
    """The host or, for as long as the host is gone or idle, the first of the others who is there."""
    present = [place.key for place in lobby.arrived if presence.of(place.key) != "gone"]
    attentive = [key for key in present if presence.quiet_for(key) < IDLE_AFTER]
    if lobby.host in attentive:
        return lobby.host
    others = [key for key in present if key != lobby.host]
    return min(others, key=lambda key: (presence.of(key) != "here", key not in attentive), default=lobby.host)


class LobbyClaims(Claims):
    """It changes the lobby, which must then be saved."""

    def __init__(self, lobby: Lobby, presence: Presence) -> None:
        super().__init__(presence)
        self._lobby = lobby

    @property
    def people(self) -> dict[int, Place]:
        return {place.key: place for place in self._lobby.people}

    def use(self, token: str) -> int | None:
        place = self._lobby.use(token)
        return place.key if place else None

    def _amend(self, number: int, **changes: Any) -> None:
        vars(self._lobby.place(number)).update(changes)

    def _hand_over(self, number: int, **changes: Any) -> None:
        """The collection does not go with the place, or its new holder could stake another's cards."""
        self._amend(number, next_token_hash="", collection="", saved_deck=None, wants_stake=False, **changes)
        self._lobby.release_stakes()
        self._lobby.stop_awaiting(number)
