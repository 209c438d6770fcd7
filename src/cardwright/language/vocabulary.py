"""What playing needs to know of a game's language: its verbs, its usual places, its periods and its steps by hand."""

from __future__ import annotations

import re
from collections.abc import Callable

from cardwright.engine.messages import Catalogue
from cardwright.engine.moves import Aim, Verb, Verbs
from cardwright.engine.zones import Zone
from cardwright.language.abilities import Script
from cardwright.language.by_hand import Instruction
from cardwright.language.messages import MESSAGES
from cardwright.language.words import FOR_GOOD, Duration, Place


class TextVerbs:
    """The verbs of the language's questions. One that the game has already declared by the same name is used."""

    def __init__(self, verbs: Verbs, choose_player: Verb | None = None) -> None:
        self.choose = _verb(verbs, "choose", "Choose {}", Aim.CARD)
        self.choose_player = choose_player or _verb(verbs, "choose-player", "Choose {}", Aim.SEAT)
        self.choose_area = _verb(verbs, "choose-zone", "Choose {}", Aim.ZONE)
        self.discard = verbs.named.get("discard", self.choose)
        self.put_back = _verb(verbs, "put-back", "Put back {}", Aim.CARD)
        self.option = _verb(verbs, "option", "Option {}", Aim.NUMBER)
        self.call = verbs.add("call", "Carry out {} by hand", Aim.CARD, by_hand=True)
        self.by_hand = verbs.add("by-hand", "By hand: kind of step {}", Aim.NUMBER, by_hand=True)
        self.instruction = verbs.add("by-hand-step", "By hand: step {}", Aim.NUMBER, by_hand=True)


def _verb(verbs: Verbs, name: str, label: str, aim: Aim) -> Verb:
    return verbs.named.get(name) or verbs.add(name, label, aim)


class Vocabulary:
    """`aside` is a private zone for each seat, for cards being put in order. `periods` go from shortest to longest.

    `play_area` is each seat's zone of cards in play. A deck that `restocks` is made anew from the discards.
    """

    def __init__(
        self,
        verbs: TextVerbs,
        messages: Catalogue,
        *,
        hand: Place,
        deck: Place,
        discards: Place,
        aside: list[Zone],
        periods: list[Duration],
        areas: list[Zone] | None = None,
        area_word: str = "zone",
        play_area: list[Zone] | None = None,
        restocks: bool = False,
    ) -> None:
        self.verbs = verbs
        self.hand = hand
        self.deck = deck
        self.discards = discards
        self.aside = aside
        self.periods = periods
        # For a trigger that sleeps until the period under way is over.
        self.waiting_out = {each.period_name: Duration(each.name, each.ends, then=FOR_GOOD) for each in periods}
        self.areas = areas or []
        self.area_word = area_word
        self.play_area = play_area or []
        self.restocks = restocks
        self.instructions: list[Instruction] = []
        self.groups: list[str] = []
        self.read_instruction: Callable[[str], Script] | None = None  # set by the game's Language
        self._messages = messages
        self._scripts: dict[int, Script] = {}
        for message in MESSAGES:
            messages.messages[message.kind] = message

    def by_hand(self, group: str, *sentences: str) -> None:
        """Offer these instructions to players who carry out a card by hand. Records number them, so only append."""
        if group not in self.groups:
            self.groups.append(group)
        for sentence in sentences:
            kind = "by-hand-" + "-".join(re.findall(r"[+-]?\w+", sentence.casefold()))
            message = self._messages.add(kind, "{seat} carried out {card} by hand: " + sentence + ".")
            self.instructions.append(Instruction(group, sentence, message))

    def script_of(self, place: int) -> Script:
        if place not in self._scripts:
            assert self.read_instruction is not None
            self._scripts[place] = self.read_instruction(self.instructions[place].sentence)
        return self._scripts[place]
