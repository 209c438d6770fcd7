"""Making the lab's batches from its flags."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardwright.cli.arguments import bot_names
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.lab.batch import STAND_IN, Batch
from cardwright.lab.deck_lists import named_deck, named_decks, offered_decks

DECK_SIDE = "deck="
_COMPARED = "The deck"


def batch_of(game: Game, bots: str, games: int, seed: int, decks: Sequence[str] | None) -> Batch:
    return Batch(game, bot_names(bots), games, seed, decks=named_decks(game, decks or []))


def batches_of_decks(usual: Batch, sides: Sequence[str], rivals: Sequence[str]) -> list[Batch]:
    """Two decks under one name, so that each takes the same seat against the same rivals."""
    game = usual.game
    if not all(side.startswith(DECK_SIDE) for side in sides):
        raise UserError(f"A deck is compared with another, as in {DECK_SIDE}old.txt {DECK_SIDE}new.txt.")
    decks = [named_deck(game, side.removeprefix(DECK_SIDE))[1] for side in sides]
    others = dict(named_deck(game, each, rivals) for each in rivals)
    if not others:
        others = {name: name for name in offered_decks(game) if name not in decks}
        others = others or {name: name for name in offered_decks(game)}
    return [replace(usual, decks={_COMPARED: deck, **others}) for deck in decks]


def check_matched(before: Batch, after: Batch, old: str, new: str) -> None:
    if before.bots != after.bots:
        lacking = old if STAND_IN in before.bots else new
        raise UserError(
            f"Only one side has a network, so the bots would differ too. Train one for {lacking}, or use other bots."
        )
