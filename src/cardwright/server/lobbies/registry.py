"""All of a server's lobbies: opening them, checking what they settle, and turning them into tables."""

from __future__ import annotations

import asyncio
from weakref import WeakValueDictionary

from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.library import rules_of
from cardwright.server.errors import Conflict
from cardwright.server.lobbies.lobby import Lobby, Place
from cardwright.server.lobbies.stakes import StakePolicy, Wager
from cardwright.server.storage.collections import deck_building
from cardwright.server.storage.tables import Terms
from cardwright.server.tables.registry import Tables
from cardwright.server.tables.seats import HUMAN, Seat
from cardwright.server.tables.table import Table
from cardwright.server.tokens import new_id


class Lobbies:
    def __init__(self, tables: Tables, policy: StakePolicy) -> None:
        self._tables = tables
        self._store = tables.store
        self._policy = policy
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, lobby_id: str) -> asyncio.Lock:
        """Hold it from reading a lobby until saving it, since its cards may have to be waited for between."""
        return self._locks.setdefault(lobby_id, asyncio.Lock())

    async def new(self, name: str, options: Json | None, cards: Json | None) -> Lobby:
        """Unless told otherwise, it has the game's recommended preset."""
        recommended = [preset.options for preset in rules_of(name).presets if preset.recommended]
        game = await self._tables.game(
            name, None, recommended[0] if options is None and recommended else options, cards
        )
        return Lobby(new_id(), name, game.options, cards=cards)

    def find(self, lobby_id: str) -> Lobby | None:
        stored = self._store.lobbies.find(lobby_id)
        return None if stored is None else Lobby.from_json(stored)

    def save(self, lobby: Lobby) -> None:
        self._store.lobbies.save(lobby.id, lobby.to_json())

    async def game(self, lobby: Lobby) -> Game:
        return await self._tables.game(lobby.game, None, lobby.options, lobby.cards)

    async def counts(self, lobby: Lobby) -> range:
        game = await self.game(lobby)
        return game.rules.player_counts(game.options)

    async def wager(self, lobby: Lobby) -> Wager:
        return Wager(lobby, await self.game(lobby), self._store.collections, self._policy)

    async def set_options(self, lobby: Lobby, options: Json) -> None:
        game = await self._tables.game(
            lobby.game, max(len(lobby.places), (await self.counts(lobby))[0]), options, lobby.cards
        )
        lobby.options = game.options
        offered = game.rules.seat_choice.choices(game) if game.rules.seat_choice else {}
        for place in lobby.places:
            if isinstance(place.choice, str) and place.choice not in offered:
                place.choice, place.choice_title = None, ""
        lobby.release_stakes()

    async def bring(self, lobby: Lobby, place: Place, choice: str | None) -> None:
        """Give a place one of the game's own decks or factions, or with None, leave it to the deal."""
        game = await self.game(lobby)
        seat_choice = game.rules.seat_choice
        if seat_choice is None:
            raise UserError(f"Players bring nothing to {game.rules.title}.")
        titles = seat_choice.choices(game)
        if choice is not None and choice not in titles:
            raise UserError(f"There is no {seat_choice.key} {choice!r} at this table.")
        for other in lobby.places:
            if seat_choice.exclusive and choice is not None and other is not place and other.choice == choice:
                raise Conflict(f"{other.name} already has {titles[choice]}.")
        place.choice, place.choice_title = choice, "" if choice is None else titles[choice]
        lobby.release_stakes()

    async def bring_saved_deck(self, lobby: Lobby, place: Place, owner: Place, name: str) -> None:
        """`owner` is the place itself, or a host who lends a deck to a bot."""
        deck = self._store.collections.decks(owner.collection, lobby.game).get(name)
        if deck is None:
            raise UserError(f"Your collection has no deck called {name!r}.")
        if faults := self.deck_faults(owner.collection, await self.game(lobby), deck):
            raise UserError(f"{name} cannot be played: {'; '.join(faults)}.")
        place.choice, place.choice_title = deck, name
        lobby.release_stakes()

    def deck_faults(self, collection: str, game: Game, deck: Json) -> list[str]:
        try:
            return deck_building(game).faults(game, deck) + self._store.collections.lacking(collection, game, deck)
        except UserError as error:  # the card set has changed since it was saved
            return [str(error).rstrip(".")]

    async def start(self, lobby: Lobby) -> None:
        cards = await self._tables.card_source.cards(lobby.game, lobby.cards)
        game, wager = await cards.game(len(lobby.places), lobby.options), await self.wager(lobby)
        choice = game.rules.seat_choice
        setup = [{choice.key: place.choice} if choice and place.choice is not None else {} for place in lobby.places]
        first = None if lobby.first is None else lobby.places.index(lobby.place(lobby.first))
        seats = [Seat(place.player, place.name, place.token_hash) for place in lobby.places]
        terms = Terms(lobby.patience, cards=lobby.cards, take_backs=lobby.take_backs)
        await self._tables.deal(lobby.id, cards, game.opening(None, first, setup), seats, terms, wager.stakes)

    async def rematch(self, table: Table, number: int) -> str:
        """Seat someone at the table that follows a finished one, under the same token. It starts when all have come."""
        if table.playing:
            raise Conflict("A rematch comes after the game.")
        if not table.heading.terms.rematch:
            lobby = self._lobby_after(table)
            lobby.host = number
            self.save(lobby)
            table.note_rematch(lobby.id)
        with table.held():
            async with self.lock(table.heading.terms.rematch):
                await self._join_rematch(table, number)
        return table.heading.terms.rematch

    async def _join_rematch(self, table: Table, number: int) -> None:
        waiting = self.find(table.heading.terms.rematch)
        if waiting is not None and waiting.awaited and number in waiting.awaited:
            counts = await self.counts(waiting)
            if len(waiting.places) >= counts[-1]:
                raise Conflict("The rematch is full.")
            waiting.awaited.remove(number)
            waiting.places = sorted([*waiting.places, self._place_after(table, number)], key=lambda place: place.key)
            self.save(waiting)
            # The Stake must be chosen afresh, so its players are given the time to.
            if not waiting.awaited and not table.heading.terms.stakes and len(waiting.places) in counts:
                await self.start(waiting)

    def _lobby_after(self, table: Table) -> Lobby:
        game, seats = table.state.game, list(enumerate(table.seats))
        return Lobby(
            new_id(),
            game.name,
            game.options,
            places=[self._place_after(table, number) for number, seat in seats if seat.player != HUMAN],
            next_key=game.players,
            patience=table.heading.terms.patience,
            cards=table.heading.terms.cards,
            take_backs=table.heading.terms.take_backs is not False,
            awaited=[number for number, seat in seats if seat.player == HUMAN],
        )

    def _place_after(self, table: Table, number: int) -> Place:
        seat, game = table.seats[number], table.state.game
        place = Place(number, seat.player, seat.name, seat.token_hash)
        choice = game.rules.seat_choice
        if choice and (brought := table.state.opening().setup[number].get(choice.key)) is not None:
            place.choice = brought
            place.choice_title = choice.choices(game)[brought] if isinstance(brought, str) else "The same deck"
        return place
