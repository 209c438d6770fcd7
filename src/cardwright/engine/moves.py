"""A move is one integer: a verb and its one target."""

from __future__ import annotations

from enum import Enum
from typing import Final

from cardwright.engine.zones import Zone

_VERB_BITS: Final = 9
_VERB_MASK: Final = (1 << _VERB_BITS) - 1
# The engine's own verbs take the first numbers, with room for more.
_FIRST_GAME_VERB: Final = 16


class Aim(Enum):
    NOTHING = "nothing"
    CARD = "card"
    ZONE = "zone"
    SEAT = "seat"
    NUMBER = "number"


class Verb:
    """`label` says the move in words, with `{}` for its target."""

    def __init__(
        self,
        number: int,
        name: str,
        label: str,
        aim: Aim,
        words: tuple[str, ...],
        plays: bool = False,
        by_hand: bool = False,
    ) -> None:
        self.name = name
        self.label = label
        self.aim = aim
        self.words = words
        self.plays = plays
        self.by_hand = by_hand  # it carries a card out by hand, which only people do
        # The lowest bit marks a card, so that handles are swapped in without looking the verb up.
        self.move = number << 1 | (1 if aim is Aim.CARD else 0)

    def on(self, target: int) -> int:
        """The move with this card, seat or number as its target."""
        return target << _VERB_BITS | self.move

    def at(self, zone: Zone) -> int:
        return self.on(zone.index)

    def matches(self, move: int) -> bool:
        return move & _VERB_MASK == self.move


def target_of(move: int) -> int:
    return move >> _VERB_BITS


def aims_at_card(move: int) -> bool:
    return move & 1 == 1


def same_verb(move: int, other: int) -> bool:
    return move & _VERB_MASK == other & _VERB_MASK


def retargeted(move: int, target: int) -> int:
    return target << _VERB_BITS | move & _VERB_MASK


PASS: Final = Verb(0, "pass", "Pass", Aim.NOTHING, ())
DONE: Final = Verb(1, "done", "Done", Aim.NOTHING, ())
ALLOW: Final = Verb(2, "allow", "Allow", Aim.NOTHING, ())
REFUSE: Final = Verb(3, "refuse", "Refuse", Aim.NOTHING, ())


class Verbs:
    """All of one game's verbs. Records name a verb by its name, so names must not change."""

    def __init__(self) -> None:
        self.named: dict[str, Verb] = {verb.name: verb for verb in (PASS, DONE, ALLOW, REFUSE)}
        self._coded: dict[int, Verb] = {verb.move: verb for verb in self.named.values()}

    def add(
        self,
        name: str,
        label: str,
        aim: Aim = Aim.NOTHING,
        words: tuple[str, ...] = (),
        *,
        plays: bool = False,
        by_hand: bool = False,
    ) -> Verb:
        """`words` names the targets of a verb that aims at a number: ("Scrap", "Fuel") for 0 and 1.

        `plays` marks what the lab counts as playing a card. If no verb has it, every verb that aims at a card counts.
        """
        if name in self.named:
            raise ValueError(f"There is already a verb called {name!r}.")
        verb = Verb(_FIRST_GAME_VERB + len(self.named), name, label, aim, words, plays, by_hand)
        self.named[name] = self._coded[verb.move] = verb
        return verb

    def playing(self) -> list[Verb]:
        at_cards = [verb for verb in self.named.values() if verb.aim is Aim.CARD and not verb.by_hand]
        return [verb for verb in at_cards if verb.plays] or at_cards

    def of(self, move: int) -> Verb:
        return self._coded[move & _VERB_MASK]
