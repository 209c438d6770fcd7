"""Set-up, the order of a turn, and declaring and checking victory."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.display.narration import listed
from cardwright.engine.game import Opening
from cardwright.engine.moves import PASS, target_of
from cardwright.engine.shapes import ChooseCards, UntilAllPass
from cardwright.engine.steps import Decision, Step
from cardwright.engine.zones import NO_CARD
from cardwright.games.sleeper_archive.actions import Action, Develop
from cardwright.games.sleeper_archive.decks import deck_for
from cardwright.games.sleeper_archive.resolution import Aftermath
from cardwright.games.sleeper_archive.state import City
from cardwright.games.sleeper_archive.vocabulary import (
    ASIDE,
    CHOOSE_ZONE,
    DECK,
    DECLARE,
    DECLARE_ALL,
    DECLARED,
    DISCARD,
    DISTRICTS,
    ENTERED,
    HAND,
    LAPSED,
    LED,
    MOST_RESOURCES,
    PATHS,
    REPLACE,
    REPLACED,
    RESERVE,
    TURN_BEGAN,
    ZONES,
    rival_of,
)
from cardwright.games.sleeper_archive.words import (
    CONTEST_STARTS,
    DECLARING,
    DRAW_STARTS,
    HAND_SIZE,
    READY_STEP,
    READYING,
    TURN_ENDS,
    TURN_STARTS,
)
from cardwright.language.cast import Cast
from cardwright.language.words import DRAWING

OPENING_HAND: Final = 5
LAST_TURN_TO_DECLARE: Final = 60


class SleeperArchive(City):
    def after_text(self) -> None:
        self.then(Aftermath())

    def holder_of(self, card: int, /) -> int:
        return self.owners[card]


def set_up(opening: Opening) -> City:
    city = SleeperArchive(opening)
    for seat in range(city.players):
        deck = deck_for(city.game, seat, opening.setup[seat].get("deck"))
        city.add_cards(RESERVE[seat], [deck.leader])
        city.add_cards(DECK[seat], deck.cards)
        city.owners += [seat] * (1 + len(deck.cards))
        city.tell(LED, seat, city.top(RESERVE[seat]))
        city.shuffle(DECK[seat])
        for _ in range(OPENING_HAND):
            city.move(city.top(DECK[seat]), HAND[seat])
    order = city.in_turn(city.first)
    leaders = order if city.game.options["leader_start"] == "in_play" else []
    city.then(
        *[Mulligan(seat, REPLACE, 0, OPENING_HAND) for seat in order],
        *[PlaceLeader(seat) for seat in leaders],
        Turn(city.first),
    )
    return city


class Mulligan(ChooseCards[City]):
    prompt: ClassVar[str] = "Choose any cards of your opening hand to replace."
    doing: ClassVar[str] = "settle on an opening hand"

    def candidates(self, city: City) -> list[int]:
        return city.cards_in(HAND[self.seat])

    def chosen(self, city: City, cards: tuple[int, ...]) -> None:
        seat = self.seat
        city.tell(REPLACED, seat, len(cards))
        for card in cards:
            city.move(card, ASIDE[seat])
        for _ in cards:
            city.move(city.top(DECK[seat]), HAND[seat])
        if cards:
            city.move_all(ASIDE[seat], DECK[seat])
            city.shuffle(DECK[seat])


class PlaceLeader(Decision[City]):
    prompt: ClassVar[str] = "Choose the zone where your leader starts."
    doing: ClassVar[str] = "place their leader"

    def moves(self, city: City, seat: int) -> list[int]:
        return [CHOOSE_ZONE.at(district) for district in DISTRICTS]

    def choose(self, city: City, seat: int, move: int) -> None:
        leader, district = city.top(RESERVE[seat]), ZONES.all[target_of(move)]
        city.move(leader, district)
        city.turn_up(leader)
        city.tell(ENTERED, seat, leader, district, 0)
        city.keep_control_live()


class Turn(Step[City]):
    def run(self, city: City) -> None:
        seat = self.seat
        city.turn += 1
        city.active = seat
        city.then(
            CheckDeclaration(seat),
            Ready(seat),
            Draw(seat),
            Develop(seat),
            Act(seat),
            BeforeContest(seat),
            Contest(),
            End(seat),
            Turn(rival_of(seat)),
        )


class CheckDeclaration(Step[City]):
    def run(self, city: City) -> None:
        seat = self.seat
        for path in city.declared[seat]:
            if city.meets(seat, path):
                city.finish(PATHS[path].lower(), [seat])
                return
        if city.declared[seat]:
            city.declared[seat] = ()
            city.tell(LAPSED, seat)
        if city.turn > LAST_TURN_TO_DECLARE and not city.declared[rival_of(seat)]:
            city.finish("turn-limit", [], drawn=True)


class Ready(Step[City]):
    def run(self, city: City) -> None:
        seat = self.seat
        player = city.player[seat]
        city.phase = "Ready"
        city.forget_uses()
        for each in city.player:
            each.new_turn()
        player.turns += 1
        player.maximum = player.resources = min(player.turns + 1, MOST_RESOURCES)
        city.tell(TURN_BEGAN, city.turn, seat, player.resources)
        city.wear_off(TURN_STARTS, seat)
        for card in city.exhausted.copy():
            if city.owners[card] == seat and not (
                city.forbidden(READYING, seat, card) or city.forbidden(READY_STEP, seat, card)
            ):
                city.ready(seat, card, quietly=True)
        city.happen(TURN_STARTS, seat)
        city.then(Aftermath())


class Draw(Step[City]):
    def run(self, city: City) -> None:
        seat = self.seat
        city.phase = "Develop"
        city.happen(DRAW_STARTS, seat)
        city.then(Aftermath())
        if city.turn == 1 or city.forbidden(DRAWING, seat) is not None:
            return
        if city.count(DECK[seat]) == 0 and city.game.options["deck_out"] == "lose":
            city.finish("deck-out", [rival_of(seat)])
        else:
            city.draw_for(Cast(seat, NO_CARD, None), 1)


class Act(Step[City]):
    def run(self, city: City) -> None:
        city.phase = "Act"
        city.then(UntilAllPass(Action(), self.seat))


class BeforeContest(Step[City]):
    def run(self, city: City) -> None:
        city.happen(CONTEST_STARTS, self.seat)
        city.then(Aftermath())


class Contest(Step[City]):
    def run(self, city: City) -> None:
        city.contest()


class End(Step[City]):
    def run(self, city: City) -> None:
        seat = self.seat
        city.phase = "End"
        city.happen(TURN_ENDS, seat)
        city.then(Aftermath(), Declare(seat), Aftermath(), DiscardToLimit(seat), Aftermath(), Expire(seat), Aftermath())


class Declare(Decision[City]):
    prompt: ClassVar[str] = "You meet a path. Declare it, and you win if you still meet it as your next turn starts."
    doing: ClassVar[str] = "decide whether to declare"

    def moves(self, city: City, seat: int) -> list[int]:
        paths = city.paths_met(seat) if city.turn <= LAST_TURN_TO_DECLARE else []
        if not paths or city.forbidden(DECLARING, seat) is not None:
            return []
        if city.game.options["declare"] == "all":
            return [DECLARE_ALL.move, PASS.move]
        return [*[DECLARE.on(path) for path in paths], PASS.move]

    def label(self, city: City, seat: int, move: int) -> str | None:
        return "Do not declare" if move == PASS.move else None

    def choose(self, city: City, seat: int, move: int) -> None:
        if move != PASS.move:
            paths = city.paths_met(seat) if move == DECLARE_ALL.move else [target_of(move)]
            city.declared[seat] = tuple(paths)
            city.tell(DECLARED, seat, listed([PATHS[path] for path in paths], "or"))
            city.happen(DECLARING, seat)


class DiscardToLimit(Step[City]):
    def run(self, city: City) -> None:
        excess = city.count(HAND[self.seat]) - HAND_SIZE.read(city, self.seat)
        city.then(ChooseDiscards(self.seat, DISCARD, excess, excess))


class ChooseDiscards(ChooseCards[City]):
    doing: ClassVar[str] = "discard"

    def question(self, city: City, seat: int) -> str:
        return "Discard a card." if self.most == 1 else f"Discard {self.most} cards."

    def candidates(self, city: City) -> list[int]:
        return city.cards_in(HAND[self.seat])

    def chosen(self, city: City, cards: tuple[int, ...]) -> None:
        city.discard_for(Cast(self.seat, NO_CARD, None), list(cards))


class Expire(Step[City]):
    def run(self, city: City) -> None:
        city.wear_off(TURN_ENDS, self.seat)
