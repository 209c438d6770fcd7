"""A player's collection, and the decks built from it."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import APIRouter, Depends

from cardwright.engine.messages import Json
from cardwright.server.collection import deck_building
from cardwright.server.faces import faces_with_art
from cardwright.server.routes.access import CREATES, REFUSALS, Body, Server, Services, Token, unauthorised
from cardwright.server.seats import checked_name

LONGEST_DECK_NAME = 40

router = APIRouter(prefix="/api", responses=REFUSALS)


class Deck(Body):
    leader: str
    cards: dict[str, int]


class DeckName(Body):
    name: str


class NamedDeck(DeckName):
    deck: Deck


async def find_owner(server: Server, key: Token) -> str:
    owner = None if key is None else server.hall.store.collections.find(key)
    if owner is None:
        raise unauthorised("That needs the key of a collection on this server, as 'Authorization: Bearer KEY'.")
    return owner


Owner = Annotated[str, Depends(find_owner)]


@router.get("/games/{name}/cards")
async def cards(server: Server, name: str) -> dict[str, dict[str, Any]]:
    """What is printed on each design that new tables are dealt, by id."""
    game = server.hall.game(name)
    return faces_with_art(game, await server.hall.pictures.of_game(game))


@router.post("/collections", dependencies=CREATES)
async def new_collection(server: Server) -> dict[str, str]:
    """Begin a collection. Its key cannot be fetched again."""
    return {"key": server.hall.store.collections.create()}


@router.get("/collections/{name}")
async def collection(server: Server, owner: Owner, name: str) -> dict[str, Any]:
    """Your cards and decks for one game."""
    return _collection(server, owner, name)


@router.post("/collections/{name}/check")
async def check_deck(server: Server, owner: Owner, name: str, deck: Deck) -> dict[str, list[str]]:
    """Why you could not play this deck. No faults means that you can."""
    return {"faults": server.foyer.deck_faults(owner, server.hall.game(name), deck.model_dump())}


@router.post("/collections/{name}/decks")
async def save_deck(server: Server, owner: Owner, name: str, body: NamedDeck) -> dict[str, Any]:
    """Save a deck, finished or not, in place of any with its name."""
    game, deck = server.hall.game(name), body.deck.model_dump()
    deck_building(game).faults(game, deck)  # refuses what is no deck at all
    server.hall.store.collections.save_deck(owner, name, checked_name(body.name, LONGEST_DECK_NAME), deck)
    return _collection(server, owner, name)


@router.post("/collections/{name}/decks/delete")
async def delete_deck(server: Server, owner: Owner, name: str, body: DeckName) -> dict[str, Any]:
    """Delete a deck. Its cards stay in the collection."""
    server.hall.store.collections.delete_deck(
        owner, server.hall.game(name).name, checked_name(body.name, LONGEST_DECK_NAME)
    )
    return _collection(server, owner, name)


def _collection(server: Services, owner: str, name: str) -> Json:
    game, collections = server.hall.game(name), server.hall.store.collections
    building, designs = deck_building(game), game.cards.designs
    owned, locked = collections.owned(owner, game), collections.locked(owner, game)
    starters = game.rules.seat_choice.choices(game) if game.rules.seat_choice else {}
    return {
        "size": building.size,
        "rule": building.rule,
        "most_of_a_name": building.most_of_a_name,
        "cards": {
            design.id: {"owned": owned[design.id], "locked": locked[design.id], "rarity": building.rarity(design)}
            for design in designs
        },
        "leaders": {
            leader.id: [design.id for design in designs if building.suits(leader, design)]
            for leader in designs
            if building.is_leader(leader)
        },
        "starters": [{"name": title, "deck": building.listed(game, 0, value)} for value, title in starters.items()],
        "decks": [
            {"name": title, "deck": deck, "faults": server.foyer.deck_faults(owner, game, deck)}
            for title, deck in collections.decks(owner, name).items()
        ],
    }
