"""Dealing afresh all that one seat cannot see. The result depends only on what it knows and on the seed."""

from __future__ import annotations

from typing import Any

from cardwright.engine.chance import Rng, Seed
from cardwright.engine.designs import Design
from cardwright.engine.errors import RulesFault
from cardwright.engine.flow import Flow
from cardwright.engine.tabletop import ABILITIES_PER_CARD
from cardwright.engine.zones import NOBODY, Sight


def redeal(world: Flow[Any], viewer: int, seed: Seed) -> None:
    rng = Rng(seed)
    world._seed = (rng.word(), rng.word(), rng.word(), rng.word())
    world._stream_uses.clear()
    _withdraw_chain(world, viewer)
    _forget_glimpses(world, viewer)
    _tidy_hands(world, viewer)
    for slots in _unknown_by_deck(world, viewer):
        _deal(world, slots, rng)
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


def _look(world: Flow[Any], viewer: int, card: int) -> tuple[int, tuple[int, str], int]:
    design: Design = world.design(card)
    face = design.index if world.knows(viewer, card) else -1
    return (face, world.deck_of(card), world._knowers(card))


def _unknown_by_deck(world: Flow[Any], viewer: int) -> list[list[int]]:
    decks: dict[tuple[int, str], list[int]] = {}
    last_origin, last_back = -1, ""
    slots: list[int] = []
    for cards in world._contents:
        for card in cards:
            if not world.knows(viewer, card):
                origin, back = world.deck_of(card)
                if origin != last_origin or back != last_back:
                    slots = decks.setdefault((origin, back), [])
                    last_origin, last_back = origin, back
                slots.append(card)
    return list(decks.values())


def _deal(world: Flow[Any], slots: list[int], rng: Rng) -> None:
    box = world._box
    used = {key // ABILITIES_PER_CARD for key in world._uses}
    total = len(box.designs)
    # Sorted by face, so that where the cards really are has no say in where they go.
    ranks: list[int] = []
    for slot in slots:
        design: Design = box.designs[slot]
        ranks.append((2 * design.index + (1 if used and box.identities[slot] in used else 0)) * total + slot)
    ranks.sort()
    rng.shuffle(ranks)
    world._box = box.redealt(slots, [rank % total for rank in ranks])
    for slot in slots:
        if not world.could_be(slot, world.design(slot)):
            _refit(world, slot, slots, rng)


def _refit(world: Flow[Any], misfit: int, slots: list[int], rng: Rng) -> None:
    """Give `misfit` a face it could have, by the shortest ring of exchanges that makes no new misfit."""
    others = slots.copy()
    rng.shuffle(others)
    unwanted = world.design(misfit)
    taker_of = {misfit: misfit}
    queue = [misfit]
    for taker in queue:
        for giver in others:
            if giver in taker_of or not world.could_be(taker, world.design(giver)):
                continue
            taker_of[giver] = taker
            queue.append(giver)
            if world.could_be(giver, unwanted) or not world.could_be(giver, world.design(giver)):
                _pass_round(world, giver, misfit, taker_of)
                return
    raise RulesFault(f"{world.game.rules.title}: could_be leaves no way to deal the unseen cards.")


def _pass_round(world: Flow[Any], last: int, misfit: int, taker_of: dict[int, int]) -> None:
    """Each card of the ring goes to the slot that wanted it, and the misfit's to the last."""
    ring = [last]
    while ring[-1] != misfit:
        ring.append(taker_of[ring[-1]])
    world._box = world._box.redealt(ring, [misfit] + ring[:-1])
