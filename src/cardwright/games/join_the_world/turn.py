"""Set-up, the turn with its four actions, and the end of the game."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.display.narration import listed
from cardwright.engine.errors import CardError
from cardwright.engine.game import Game, Opening
from cardwright.engine.messages import PASSED
from cardwright.engine.moves import PASS, target_of
from cardwright.engine.steps import Decision, Link, Step
from cardwright.games.join_the_world.designs import COLOURS, HAND_SIZE
from cardwright.games.join_the_world.state import World
from cardwright.games.join_the_world.vocabulary import (
    BEGAN,
    DECK,
    DEVELOP,
    DEVELOPED,
    DOGMA,
    DRAW_FOR,
    GAVE_IN,
    GRAVEYARD,
    HAND,
    LABORATORY,
    PUBLISH,
    PUBLISHED,
    RESEARCH,
    RESEARCHED,
)

RESEARCH_COST: Final = 2


def check_table(game: Game) -> None:
    total = sum(card.copies for card in game.cards.designs)
    if total <= HAND_SIZE * game.players:
        raise CardError(
            f"{game.players} players need more than {HAND_SIZE * game.players} cards. This set has {total}."
        )


def set_up(opening: Opening) -> World:
    world = World(opening)
    world.shuffle(DECK)
    for seat in world.in_turn(world.first) * HAND_SIZE:
        world.move(world.top(DECK), HAND[seat])
    world.tell(BEGAN, world.first)
    world.then(Turn(world.first))
    return world


class Turn(Step[World]):
    def run(self, world: World) -> None:
        world.turn += 1
        world.then(Act(self.seat), CheckDeck(), Turn(world.left_of(self.seat)))


class Act(Decision[World]):
    doing: ClassVar[str] = "take a turn"

    def moves(self, world: World, seat: int) -> list[int]:
        moves = []
        for card in world.cards_in(HAND[seat]):
            design = world.design(card)
            if not design.positive:
                moves.append(DOGMA.on(card))
            elif world.can_publish(seat):
                moves.append(PUBLISH.on(card))
            elif world.can_develop(seat, design.colour):
                moves.append(DEVELOP.on(card))
        if world.count(HAND[seat]) > 0 and not world.must_give_in(seat):
            for card in world.cards_in(LABORATORY[seat]):
                if world.pawns[card] >= RESEARCH_COST:
                    moves.append(RESEARCH.on(card))
        return moves or [PASS.move]

    def question(self, world: World, seat: int) -> str:
        moves = self.moves(world, seat)
        if moves == [PASS.move]:
            return "You have no action to take, so you pass."
        ways = [
            way
            for verb, way in (
                (PUBLISH, "Publish an idea"),
                (DEVELOP, "Develop an idea"),
                (RESEARCH, "Research with a Laboratory card"),
                (DOGMA, "give in to a dogma"),
            )
            if any(verb.matches(move) for move in moves)
        ]
        return f"Your turn: {listed(ways, 'or')}."

    def choose(self, world: World, seat: int, move: int) -> None:
        card = target_of(move)
        if move == PASS.move:
            pass_turn(world, seat)
        elif RESEARCH.matches(move):
            world.then(Research(seat, card))
        else:
            world.passes = 0
            world.reveal(card)
            if DEVELOP.matches(move):
                develop(world, seat, card)
            elif PUBLISH.matches(move):
                publish(world, seat, card)
            else:
                give_in(world, seat, card)
            world.then(CheckRoutes(), Replace(seat))


class Research(Link[World]):
    prompt: ClassVar[str] = "Research with {card}: choose who draws the card."

    def moves(self, world: World, seat: int) -> list[int]:
        drawers = world.in_turn(seat) if world.game.options["research_for"] == "anyone" else [seat]
        return [DRAW_FOR.on(drawer) for drawer in drawers]

    def choose(self, world: World, seat: int, move: int) -> None:
        world.passes = 0
        world.tell(RESEARCHED, seat, self.card)
        world.spend(self.card, RESEARCH_COST)
        world.draw(DECK, HAND[target_of(move)])


def develop(world: World, seat: int, card: int) -> None:
    design = world.design(card)
    pawns = min(design.strength, world.supply[design.colour])
    world.move(card, LABORATORY[seat])
    world.supply[design.colour] -= pawns
    world.pawns[card] = pawns
    world.tell(DEVELOPED, seat, card, pawns, COLOURS[design.colour])


def publish(world: World, seat: int, card: int) -> None:
    value = world.design(card).strength
    world.tell(PUBLISHED, seat, card, value)
    for idea in world.cards_in(LABORATORY[seat]).copy():
        world.spend(idea, 1)
    world.move(card, GRAVEYARD, shown=True)
    world.strengthen(world.free, value)


def give_in(world: World, seat: int, card: int) -> None:
    value = world.design(card).strength
    world.tell(GAVE_IN, seat, card, value)
    world.move(card, GRAVEYARD, shown=True)
    world.strengthen(world.current, value)


def pass_turn(world: World, seat: int) -> None:
    world.tell(PASSED, seat)
    world.passes += 1
    if world.passes == world.players:
        compare_progress(world, "stalemate")


class CheckRoutes(Step[World]):
    def run(self, world: World) -> None:
        if world.free.position == world.route:
            world.finish("free-route", list(range(world.players)))
        elif world.current.position == world.route:
            world.finish("current-route", [])


class Replace(Step[World]):
    def run(self, world: World) -> None:
        if world.game.options["draw"] == "replace":
            world.draw(DECK, HAND[self.seat])


class CheckDeck(Step[World]):
    def run(self, world: World) -> None:
        if world.count(DECK) == 0:
            compare_progress(world, "deck")


def compare_progress(world: World, ending: str) -> None:
    lead = world.free.position - world.current.position
    if lead == 0 and world.game.options["tie"] == "meters":
        lead = world.free.meter - world.current.meter
    world.finish(ending, list(range(world.players)) if lead > 0 else [], drawn=lead == 0)
