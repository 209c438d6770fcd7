"""Dealing afresh all that one seat cannot see. The result depends only on what it knows and on the seed."""

from __future__ import annotations

from typing import Any

from cardwright.engine.chance import Rng, Seed
from cardwright.engine.dealing import deal_unseen
from cardwright.engine.designs import Design
from cardwright.engine.flow import Flow
from cardwright.engine.zones import NOBODY, Sight


def redeal(world: Flow[Any], viewer: int, seed: Seed) -> None:
    rng = Rng(seed)
    world._seed = (rng.word(), rng.word(), rng.word(), rng.word())
    world._stream_uses.clear()
    _withdraw_chain(world, viewer)
    _forget_glimpses(world, viewer)
    _tidy_hands(world, viewer)
    deal_unseen(world, viewer, rng)
    if world._asking is not None:
        world._ask_later(world._asking.redrawn(world, viewer, rng))


def _withdraw_chain(world: Flow[Any], viewer: int) -> None:
    """Another seat's chain goes back to its start. It keeps the floor only if the viewer can tell that it has it."""
    root = world._chain_root
    if world._floor == viewer:
        return
    if world._floor == NOBODY or root is None:
        world._chain_root = None
        world._chain_base = 0
        return
    del world._agenda[world._chain_base :]
    world._asking = root
    if root.seats() == [world._floor] and not root.interruptible():
        world._floor = NOBODY
        world._chain_root = None
        world._chain_base = 0


def _forget_glimpses(world: Flow[Any], viewer: int) -> None:
    """Which cards of a hand a third player has seen depends on which were played since, and the viewer cannot tell."""
    for zone in world._zones:
        if zone.sight is Sight.PRIVATE:
            for card in world.cards_in(zone):
                if not world.is_public(card):
                    world._forget(card, but_for=zone.audience | 1 << viewer)


def _tidy_hands(world: Flow[Any], viewer: int) -> None:
    """The order and the handles in another seat's hand tell when its cards came, so they are replaced."""
    handle = 0
    for zone in world._zones:
        cards = world.cards_in(zone)
        if zone.sight is Sight.PRIVATE and zone.owner != viewer and cards:
            looks = [(_look(world, viewer, card), card) for card in cards]
            looks.sort()
            cards = world._to_change(zone)
            for place, (_, card) in enumerate(looks):
                cards[place] = card
                world._set_handle(card, handle)
                handle += 1


def _look(world: Flow[Any], viewer: int, card: int) -> tuple[int, str, int]:
    design: Design = world.design(card)
    face = design.index if world.knows(viewer, card) else -1
    return (face, design.back, world._knowers(card))
