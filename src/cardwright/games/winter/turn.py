"""Set-up, the five phases of a turn, and the end of the game."""

from __future__ import annotations

from typing import Final

from cardwright.engine.designs import every_copy
from cardwright.engine.errors import CardError, UserError
from cardwright.engine.game import Game, Opening
from cardwright.engine.standings import leaders
from cardwright.engine.steps import Step
from cardwright.engine.zones import NOBODY, Zone
from cardwright.games.winter.actions import Actions
from cardwright.games.winter.clean_up import CleanUp
from cardwright.games.winter.designs import Card
from cardwright.games.winter.lookout import Lookout
from cardwright.games.winter.modes import MODES, WINTER_BOX
from cardwright.games.winter.production import Produce
from cardwright.games.winter.resolution import Announce
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import (
    BASE,
    BOXED,
    CONQUEST_STACK,
    COOPERATION_STACK,
    COUNTED,
    DECK,
    FOUNDED,
    HAND,
    LEADER_STACK,
    SECOND_LEADER_STACK,
    TERRITORY,
    TURN_BEGAN,
    Kind,
    Phase,
)
from cardwright.games.winter.words import GAME_ENDS, TURN_ENDS, TURN_STARTS

OPENING_HAND: Final = 4
STACK_SIZE: Final = 6


def in_the_boxes(game: Game) -> list[Card]:
    boxes = MODES[str(game.options["mode"])].boxes
    designs: list[Card] = game.cards.designs
    return [design for design in designs if design.copies > 0 and any(box in boxes for box in design.boxes)]


def faction_titles(game: Game) -> dict[str, str]:
    return {design.id: design.name for design in in_the_boxes(game) if design.kind is Kind.FACTION}


def _start_of(design: Card, winter: bool) -> Zone:
    return design.stack if winter and design.stack is not None else DECK


def check_table(game: Game) -> None:
    mode = MODES[str(game.options["mode"])]
    factions = len(faction_titles(game))
    cards = [design for design in in_the_boxes(game) if design.kind is not Kind.FACTION]
    deck = sum(design.copies for design in cards if _start_of(design, mode.winter) is DECK)
    if factions < game.players:
        raise CardError(f"{game.players} players need a faction each. For {mode.title}, this set has {factions}.")
    if deck < OPENING_HAND * game.players:
        raise CardError(
            f"{game.players} players need a deck of at least {OPENING_HAND * game.players} cards. "
            f"For {mode.title}, this set has {deck}."
        )


def set_up(opening: Opening) -> Wasteland:
    land = Wasteland(opening)
    designs = in_the_boxes(land.game)
    factions = _deal_factions(land, opening, [design for design in designs if design.kind is Kind.FACTION])
    for seat, faction in enumerate(factions):
        land.add_cards(BASE[seat], [faction])
        land.enter_play(land.top(BASE[seat]), BASE[seat])
        land.tell(FOUNDED, seat, land.top(BASE[seat]))
    cards = [design for design in designs if design.kind is not Kind.FACTION]
    for pile in (DECK, CONQUEST_STACK, COOPERATION_STACK, LEADER_STACK):
        land.add_cards(pile, every_copy([design for design in cards if _start_of(design, land.mode.winter) is pile]))
        land.shuffle(pile)
    _arrange_city(land)
    for seat in land.in_turn(land.first):
        land.deal(HAND[seat], OPENING_HAND)
    land.then(Turn())
    return land


def _deal_factions(land: Wasteland, opening: Opening, factions: list[Card]) -> list[Card]:
    by_id = {faction.id: faction for faction in factions}
    wishes: list[object] = [entry.get("faction") for entry in opening.setup]
    left = [faction for faction in factions if faction.id not in wishes]
    dealt: list[Card] = []
    for wish in wishes:
        if isinstance(wish, str):
            dealt.append(by_id[wish])
        elif wish is None:
            # Without Winter's rules its faction is optional: it is dealt only when no other is left.
            pool = [faction for faction in left if land.mode.winter or faction.boxes != [WINTER_BOX]] or left
            dealt.append(pool[land.draw_lots(len(pool))])
            left.remove(dealt[-1])
        else:
            raise UserError(f"A faction is given by its name, not as {wish!r}.")
    return dealt


def _arrange_city(land: Wasteland) -> None:
    if land.mode.two_leader_stacks:
        for _ in range(land.count(LEADER_STACK) // 2):
            land.move(land.top(LEADER_STACK), SECOND_LEADER_STACK)
    if land.mode.all_boxes:
        for stack in (CONQUEST_STACK, COOPERATION_STACK):
            while land.count(stack) > STACK_SIZE:
                land.move(land.top(stack), BOXED)


class Turn(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        land.turn += 1
        land.tell(TURN_BEGAN, land.turn, land.starter)
        land.then(Announce(NOBODY, (TURN_STARTS,)), Lookout(), Produce(), Actions(), Count(), CleanUp(), Turn())


def standing(land: Wasteland, seat: int) -> list[int]:
    """The score, and then what breaks ties."""
    return [land.score(seat), land.count(TERRITORY[seat]), land.count(HAND[seat])]


class Count(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        land.phase = Phase.COUNT
        land.then(Announce(NOBODY, (TURN_ENDS,)), Totals())


class Totals(Step[Wasteland]):
    """If they end the game, cards that wait for that take effect, and the totals are taken again."""

    def run(self, land: Wasteland) -> None:
        standings = [standing(land, seat) for seat in range(land.players)]
        reached = not land.mode.winter and max(standings)[0] >= land.target
        if (reached or land.turn >= land.last_turn) and not land.in_final_count:
            land.in_final_count = True
            land.then(Announce(NOBODY, (GAME_ENDS,)), self)
            return
        for seat in land.in_turn(land.starter):
            land.tell(COUNTED, seat, standings[seat][0])
        if land.in_final_count:
            limit = "six-turns" if land.mode.winter else "turn-limit"
            land.finish("target" if reached or land.turn < land.last_turn else limit, leaders(standings))
