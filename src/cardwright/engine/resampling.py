"""Dealing afresh all that one seat cannot see. The result depends only on what it knows and on the seed."""

from __future__ import annotations

from typing import Any, Final

from cardwright.engine.chance import Rng, Seed
from cardwright.engine.dealing import deal_unseen
from cardwright.engine.flow import Flow
from cardwright.engine.moves import aims_at_card, target_of
from cardwright.engine.zones import NOBODY, Sight, Zone

_LOOKS_STREAM: Final = 1


def redeal(world: Flow[Any], viewer: int, seed: Seed) -> None:
    rng = Rng(seed)
    world._seed = (rng.word(), rng.word(), rng.word(), rng.word())
    world._stream_uses.clear()
    hands = _other_hands(world, viewer)
    pointed_at = _pointed_at(world, viewer, hands)
    _withdraw_chain(world, viewer)
    _forget_glimpses(world, viewer)
    _tidy_hands(world, viewer, hands, pointed_at)
    deal_unseen(world, viewer, rng)
    if world._looks:
        _look_afresh(world, viewer, pointed_at, Rng(seed, _LOOKS_STREAM))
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


def _pointed_at(world: Flow[Any], viewer: int, hands: list[Zone]) -> list[int]:
    """The cards of hands that the viewer's moves aim at. Listing moves is costly, so none if that cannot matter."""
    if not world._looks and not [card for hand in hands for card in world.cards_in(hand) if world.knows(viewer, card)]:
        return []
    sealed = () if world._asking is None else world._asking.sealed(viewer)
    return [target_of(move) for move in [*world.legal(viewer), *sealed] if aims_at_card(move)]


def _other_hands(world: Flow[Any], viewer: int) -> list[Zone]:
    return [zone for zone in world._zones if zone.sight is Sight.PRIVATE and zone.owner != viewer and world.count(zone)]


def _tidy_hands(world: Flow[Any], viewer: int, hands: list[Zone], pointed_at: list[int]) -> None:
    """The order and the handles in another seat's hand tell when its cards came, so they are replaced.

    Of cards that look alike, a step is likeliest to hold those just drawn or looked at. They come last in every world.
    """
    looked_at = [look.card for look in world._looks]
    kept = [world._handle(card) for card in pointed_at]
    handle = 0
    for hand in hands:
        cards = world._to_change(hand)
        keyed: list[tuple[int, str, bool, int, int]] = []
        for place, card in enumerate(cards):
            design = world.printed(card)
            face = design.index if world.knows(viewer, card) else -1
            age = len(cards) + looked_at.index(card) if card in looked_at else place
            keyed.append((face, design.back, world.is_public(card), age, card))
        keyed.sort()
        for place, key in enumerate(keyed):
            card = cards[place] = key[-1]
            if card not in pointed_at:
                while handle in kept:
                    handle += 1
                world._set_handle(card, handle)
                handle += 1


def _look_afresh(world: Flow[Any], viewer: int, pointed_at: list[int], rng: Rng) -> None:
    """A card that another seat has just looked at could be any of that hand, even one that the viewer knows."""
    settled = [look.card for look in world._looks if look.seat == viewer]
    if world.asking is not None and "{card}" in world.asking.voice().doing:
        settled.append(world.asking.voice().card)
    for look in world._looks:
        hand = world.zone_of(look.card)
        cards = world.cards_in(hand)
        chose_it = hand.owner == viewer and (not look.by_lot or world.in_chain(viewer))
        if not (chose_it or look.card in settled or any(card in pointed_at for card in cards)):
            others = [card for card in cards if card not in settled and _could_swap(world, look.card, card)]
            _exchange_slots(world, hand, look.card, rng.pick(others))
            settled.append(look.card)


def _could_swap(world: Flow[Any], one: int, other: int) -> bool:
    return one == other or (
        world.printed(one).back == world.printed(other).back
        and world.could_be(one, world.design(other))
        and world.could_be(other, world.design(one))
    )


def _exchange_slots(world: Flow[Any], hand: Zone, one: int, other: int) -> None:
    """The hand stays just as it is, but a step that held either card now holds the other."""
    cards, marks = world._to_change(hand), world._marks
    first, second = cards.index(one), cards.index(other)
    cards[first], cards[second] = other, one
    marks[one], marks[other] = marks[other], marks[one]
    world._box = world._box.redealt([one, other], [other, one])
