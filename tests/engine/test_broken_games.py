"""The conformance suite passes a sound game, and catches each way of breaking it."""

import random
from dataclasses import replace

import pytest

from cardwright.engine.extras import Numbers
from cardwright.engine.moves import target_of
from cardwright.testing import ConformanceError, check_game, check_hash_seeds
from tests.engine import bazaar
from tests.engine.bazaar import DECK, HAND, STALL, Bazaar, ForWhom, Round, game


class Endless(Bazaar):
    def finish(self, ending, winners, drawn=False):
        self.then(Round(), bazaar.Score())


class RunsDry(Bazaar):
    def finish(self, ending, winners, drawn=False):
        pass


class Stuck(Bazaar):
    def legal(self, seat):
        return [] if self.count(STALL) > 4 else super().legal(seat)


class LosesACard(Bazaar):
    def lay(self, seat, card):
        super().lay(seat, card)
        self.cards_in(STALL).pop()


class PointsAtHiddenCards(Bazaar):
    def interjections(self, seat):
        return [bazaar.PAWN.on(card) for card in self.cards_in(HAND[self.left_of(seat)])]


class TakesAnyMove(Bazaar):
    def play(self, seat, move):
        if move in self.moves(seat):
            super().play(seat, move)


class ChargesForMistakes(Bazaar):
    def play(self, seat, move):
        self.points[seat] -= move not in self.moves(seat)
        super().play(seat, move)


class SharesASet(Bazaar):
    def __init__(self, opening):
        super().__init__(opening)
        self.laid = set()

    def lay(self, seat, card):
        self.laid.add(self.count(STALL))
        super().lay(seat, card)


class UsesOutsideChance(Bazaar):
    outside = random.Random(0)

    def roll(self, seat, sides=6):
        return self.outside.randrange(1000)


class ForgetsHistory(Bazaar):
    def record(self):
        return Bazaar.record(self.game.start(self.opening().seed))


class UndoesNothing(Bazaar):
    def undo(self, seat):
        pass


class AddsAFieldLate(Bazaar):
    def lay(self, seat, card):
        self.last_layer = seat
        super().lay(seat, card)


class NeverRedeals(Bazaar):
    def __init__(self, opening):
        super().__init__(opening)
        self.truth = []

    def could_be(self, card, design):
        return not self.truth or self.truth[card] is design

    def resample(self, seat, seed=None):
        world = self.copy()
        world.truth = [self.design(card) for card in range(40)]
        return Bazaar.resample(world, seat, seed)


class AsksOnlyHolders(Bazaar):
    def can_answer(self, seat):
        return any(self.design(card).value % 3 == 0 for card in self.cards_in(HAND[seat]))


class RemembersAHiddenFace(Bazaar):
    """The next card of the deck is noted at every lay, and scored at the following one."""

    def __init__(self, opening):
        super().__init__(opening)
        self.noted = 0

    def lay(self, seat, card):
        self.points[seat] += self.noted if seat == 0 else 0
        self.noted = self.design(self.top(DECK)).value if self.count(DECK) else 0
        super().lay(seat, card)


class ShowsAChain(Bazaar):
    def interject(self, seat, move):
        self.reveal(target_of(move))
        self.then(ForWhom(seat, target_of(move)))


class TellsOnlyTheBots(Bazaar):
    def lay(self, seat, card):
        super().lay(seat, card)
        if self.count(DECK) > 1:
            self.show(self.cards_in(DECK)[0], seat)


class InterjectsCarelessly(Bazaar):
    def interject(self, seat, move):
        self._agenda.clear()


def peeking_board(state, board):
    return board.page("", [board.note(state.design(card).name) for card in state.cards_in(DECK)[-2:]])


def board_of_tuples(state, board):
    return board.page("", [{"points": tuple(state.points)}])


def peeking_numbers(state, seat):
    return {"hand": sum(state.design(card).index for card in state.cards_in(HAND[seat]))}


@pytest.mark.parametrize("players", [2, 3])
def test_a_sound_game_passes(players):
    check_game(game(players), seeds=range(6), samples=20)
    assert game(players).start(1).to_act


@pytest.mark.parametrize(
    ("changes", "check"),
    [
        ({"state": Endless}, "ends"),
        ({"state": RunsDry}, "ends"),
        ({"state": InterjectsCarelessly}, "ends"),
        ({"state": Stuck}, "moves"),
        ({"state": PointsAtHiddenCards}, "moves"),
        ({"state": LosesACard}, "cards"),
        ({"state": TakesAnyMove}, "illegal"),
        ({"state": ChargesForMistakes}, "illegal"),
        ({"state": SharesASet}, "copy"),
        ({"state": AddsAFieldLate}, "copy"),
        ({"state": UsesOutsideChance}, "replay"),
        ({"state": ForgetsHistory}, "record"),
        ({"state": UndoesNothing}, "undo"),
        ({"state": NeverRedeals}, "resample-varies"),
        ({"state": RemembersAHiddenFace}, "resample-independent"),
        ({"state": AsksOnlyHolders}, "asking"),
        ({"state": ShowsAChain}, "chain"),
        ({"state": TellsOnlyTheBots}, "knowledge"),
        ({"numbers": Numbers(lambda state: {}, peeking_numbers)}, "resample-features"),
        ({"board": peeking_board}, "resample-view"),
        ({"board": board_of_tuples}, "view"),
    ],
    ids=lambda value: value if isinstance(value, str) else getattr(next(iter(value.values())), "__name__", "numbers"),
)
def test_a_broken_game_is_caught(changes, check):
    with pytest.raises(ConformanceError) as caught:
        check_game(game(**changes), seeds=range(10), samples=30)
    assert caught.value.check == check
    assert "In bazaar, 3 players, seed" in caught.value.__notes__[-1]


def test_a_game_that_depends_on_hash_order_is_caught(tmp_path, monkeypatch):
    package = tmp_path / "hashed_bazaar"
    package.mkdir()
    (package / "cards.csv").write_text(bazaar.CARDS)
    (package / "__init__.py").write_text(
        "from dataclasses import replace\n"
        "from tests.engine import bazaar\n"
        "class Hashed(bazaar.Bazaar):\n"
        "    def __init__(self, opening):\n"
        "        super().__init__(opening)\n"
        "        self.points = [ord(letter) for letter in set('abcdefgh')][: self.players]\n"
        "HASHED = replace(bazaar.RULES, name='hashed', package=__name__, state=Hashed)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ConformanceError, match="depends on the order of a set"):
        check_hash_seeds(replace(bazaar.RULES, name="hashed", package="hashed_bazaar"))
