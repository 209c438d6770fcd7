# Not compiled: it runs once a page view or less.
"""The board: the turn and the scores, the Lookout and the Frozen City, and each player's Base, goods and territory."""

from __future__ import annotations

from collections import Counter

from cardwright.engine.display.board import Badge, Board
from cardwright.engine.display.narration import listed
from cardwright.engine.messages import Json
from cardwright.engine.moves import Verb, aims_at_card, target_of
from cardwright.engine.shapes import UntilAllPass
from cardwright.engine.zones import NO_CARD
from cardwright.games.winter.board_faces import KIND_SYMBOLS, good_symbol
from cardwright.games.winter.board_obstacles import obstacle
from cardwright.games.winter.goods import (
    BASICS,
    FACTION_ACTIONS,
    FIRST_CONTACT_TOKEN,
    GOODS,
    KINDS,
    MATERIAL,
    NAMES,
    UNIVERSAL,
    WORKER,
    kind_of,
    range_of,
)
from cardwright.games.winter.state import LEADER_VP, Wasteland
from cardwright.games.winter.turn import standing
from cardwright.games.winter.turn_die import TURN_DIE
from cardwright.games.winter.vocabulary import (
    AGREEMENTS,
    BASE,
    BUY,
    CITY,
    CONTACT,
    DEBRIS,
    DECK,
    DISCARDS,
    DISPLAY,
    DRAWN,
    EXCHANGE,
    HAND,
    LEADER,
    RESOLVING,
    SECOND_LEADER_STACK,
    SPEND,
    SPOILS,
    STACKS,
    STORE,
    TERRITORY,
    Category,
    Phase,
)

# A phone shows only the top of a territory, so the row that is tapped comes first.
_TIERS = (Category.ACTION, Category.PRODUCTION, Category.FEATURE)
_ACTION_SYMBOLS = (*KIND_SYMBOLS[:-1], "redevelopment")
_SHORT_NAMES = {MATERIAL: "BM", UNIVERSAL: "Universal", WORKER: "Workers"}


def draw(land: Wasteland, board: Board) -> Json:
    return _Painter(land, board).page()


class _Painter:
    def __init__(self, land: Wasteland, board: Board) -> None:
        self.land = land
        self.board = board
        self.viewer = board.viewer
        self.moves = [] if self.viewer is None else land.legal(self.viewer)
        self.lit = {target_of(move) for move in self.moves if aims_at_card(move)}
        self.on_go = self.viewer is not None and isinstance(land.question_for(self.viewer), UntilAllPass)
        self.round = next((step for step in land.pending() if isinstance(step, UntilAllPass)), None)

    def page(self) -> Json:
        land, board = self.land, self.board
        length = f" of {land.last_turn}" if land.mode.winter else ""
        seats = board.seats()
        mine = seats[:1] if self.viewer is not None else []
        return board.page(
            f"Turn {land.turn}{length} · {land.phase.value}",
            table=[
                self._scores(),
                self._passing(),
                *(self._player(seat) for seat in mine),
                self._commons(),
                board.group("", *(self._player(seat) for seat in seats[len(mine) :]), style="rivals"),
            ],
            hand=[] if self.viewer is None else self._hand(self.viewer),
            result=[self._result(), self._tie()] if land.over else [],
        )

    def _card(self, card: int, badges: list[Badge] | None = None, style: str = "") -> Json:
        land = self.land
        explain = self.viewer is not None and self.on_go and card not in self.lit
        why = obstacle(land, self.viewer or 0, card) if explain else None
        tucked = [self.board.card(under, style="attached") for under in land.attached_to(card)]
        return self.board.card(card, badges=badges or [], tucked=tucked, style=style, why=why)

    def _scores(self) -> Json:
        land, board = self.land, self.board
        best = max(land.score(seat) for seat in range(land.players))
        scores = [
            board.counter(
                board.narrator.names[seat],
                land.score(seat),
                "vp",
                style="score" + " leading" * (land.score(seat) == best > 0) + " passed" * self._has_passed(seat),
            )
            for seat in land.in_turn(land.starter)
        ]
        goal = f"most VP after turn {land.last_turn} wins" if land.mode.winter else f"{land.target} VP ends the game"
        die = board.die("Turn Die", land.turn) if land.mode.winter else None
        return board.group(f"Scores in turn order: {goal}", die, *scores, style="scores")

    def _passing(self) -> Json | None:
        """Cards that are on the table only for a moment."""
        land, board = self.land, self.board
        for zone in (DISPLAY, RESOLVING):
            if land.count(zone):
                return board.row(zone.title, board.cards(zone), size="large", style="lookout")
        return None

    def _commons(self) -> Json:
        land, board = self.land, self.board
        piles = board.group("", board.pile(DECK), board.pile(DISCARDS), style="piles")
        if not land.mode.winter:
            return board.group("", piles, style="commons")
        stacks = [stack for stack in STACKS if stack is not SECOND_LEADER_STACK or land.mode.two_leader_stacks]
        left = ", ".join(f"{stack.title} {land.count(stack)}" for stack in stacks if land.count(stack)) or "nothing"
        coming = f" Next turn: {TURN_DIE[land.turn].words()}." if land.turn < land.last_turn else ""
        return board.group(
            "",
            board.row(CITY.title, board.cards(CITY, self._card), slots=len(stacks), style="city"),
            board.note(f"Still frozen: {left}. The Turn Die gives {TURN_DIE[land.turn - 1].words()}.{coming}"),
            piles,
            style="commons",
        )

    def _has_passed(self, seat: int) -> bool:
        if self.round is None:
            return self.land.phase is Phase.ACTIONS
        return self.round.has_passed(seat)

    def _player(self, seat: int) -> Json:
        land, board = self.land, self.board
        mine, passed = seat == self.viewer, self._has_passed(seat)
        facts = [land.faction(seat).name, f"{land.score(seat)} VP"]
        facts += ["first player"] * (seat == land.starter) + ["passed"] * passed
        return board.player(
            seat,
            board.group("", *self._goods(seat), style="goods"),
            board.group("", *self._contacts(seat), self._exchange() if mine else None, style="contacts"),
            self._base(seat),
            board.group("", *self._territory(seat), style="territory"),
            board.fan(HAND[seat]),
            subtitle=" · ".join(facts),
            style="mine" if mine else "rival",
        )

    def _offered(self, seat: int, target: int, *verbs: Verb) -> int | None:
        """The viewer's move on one of their own counters."""
        moves = [verb.on(target) for verb in verbs if seat == self.viewer and verb.on(target) in self.moves]
        return moves[0] if moves else None

    def _goods(self, seat: int) -> list[Json]:
        held = self.land.player[seat].goods
        always = BASICS if seat == self.viewer else ()
        others = [good for good in range(GOODS) if good != WORKER and (held[good] or good in always)]
        return [self._good(seat, good, held[good]) for good in (WORKER, *others)]

    def _good(self, seat: int, good: int, count: int) -> Json:
        symbol, move = good_symbol(good), self._offered(seat, good, BUY, SPEND, STORE)
        if good >= FIRST_CONTACT_TOKEN:
            value = f"{count} × " * (count > 1) + f"Range {range_of(good)}"
            return self.board.counter(KINDS[kind_of(good)], value, symbol, move=move, style=symbol)
        title = "Buy " * (move == BUY.on(good)) + _SHORT_NAMES.get(good, NAMES[good].removesuffix(" token"))
        style = symbol + " supply" * (good <= WORKER) + " none" * (count == 0)
        return self.board.counter(title, count, symbol, move=move, style=style)

    def _contacts(self, seat: int) -> list[Json]:
        player = self.land.player[seat]
        counters = []
        for action, contact in enumerate(self.land.faction(seat).contacts):
            ready = self.land.may_use(seat, action)
            words = contact.words.replace(" for Range", " →").replace("Building Material", "BM").replace(" and ", " + ")
            again = " again" if ready and action in player.used else ""
            counters.append(
                self.board.counter(
                    FACTION_ACTIONS[action] + again,
                    words if ready else "used",
                    _ACTION_SYMBOLS[action],
                    move=self._offered(seat, action, CONTACT),
                    style=_ACTION_SYMBOLS[action] + ("" if ready else " used"),
                )
            )
        return counters

    def _exchange(self) -> Json:
        cards = self.land.figures.exchange_cost.cards
        return self.board.counter("Swap cards", f"{cards} → 1", "draw", move=EXCHANGE.move, style="exchange")

    def _base(self, seat: int) -> Json:
        land, board = self.land, self.board
        player, leader = land.player[seat], land.top(LEADER[seat])
        heads = [self._card(land.top(BASE[seat]), [Badge("VP on the Base", player.points, "vp", "vp")])]
        if leader != NO_CARD:
            kept = [
                Badge(NAMES[good], count, good_symbol(good), good_symbol(good))
                for good, count in sorted(Counter(player.on_leader).items())
                if count
            ]
            heads.append(self._card(leader, self._slots(leader) + kept))
        under = [
            self._card(card, [Badge("Agreement", land.design(card).agreement_text, "cooperation", "field")], "signed")
            for card in land.cards_in(AGREEMENTS[seat])
        ] + [
            self._card(card, [Badge("Spoils", land.design(card).spoils_text, "conquest", "field")], "looted")
            for card in land.cards_in(SPOILS[seat])
        ]
        abroad = [f"{board.narrator.whose(land.owner(card))} {land.design(card).name}" for card in player.treaties]
        return board.group(
            "",
            board.row("", heads, size="strip", style="heads"),
            board.row(f"Base {len(under)}/{land.base_slots(seat)}", under, size="strip", style="under")
            if under or seat == self.viewer
            else None,
            board.note(f"Agreements with {listed(abroad)}.", style="treaties") if abroad else None,
            style="base",
        )

    def _territory(self, seat: int) -> list[Json]:
        land, board = self.land, self.board
        rows = []
        for category in _TIERS:
            cards = [card for card in land.cards_in(TERRITORY[seat]) if land.design(card).category is category]
            if cards or seat == self.viewer:
                shown = [self._location(card) for card in cards]
                rows.append(board.row(category.value, shown, style="tier"))
        if land.count(DEBRIS[seat]):
            rows.append(board.counter("Debris", land.count(DEBRIS[seat]), "debris", style="debris"))
        return rows

    def _slots(self, card: int) -> list[Badge]:
        tokens = self.land.tokens.get(card, ())
        if not (tokens or self.land.design(card).earns_vp):
            return []
        slots = [str(value) for value in tokens] + ["○"] * self.land.free_slots(card)
        return [Badge("VP slots", " ".join(slots), "vp", "vp")]

    def _location(self, card: int) -> Json:
        land = self.land
        design = land.design(card)
        badges = self._slots(card)
        if design.production is not None and design.production.open:
            badges.append(Badge("Open to visits", "", "open"))
        workers = sum(land.figures.workers_by_use[: land.uses.get(card, 0)])
        if workers:
            badges.append(Badge("Workers on it", workers, "worker", "worker"))
        if card in land.disabled:
            badges.append(Badge("Disabled", "", "disabled", "disabled"))
        if land.mode.new_era:
            badges.append(Badge("Defence Distance", land.defence(card), "defence", "defence"))
            partners = sum(card in player.treaties for player in land.player)
            if partners:
                badges.append(Badge("Opponents’ Agreements", partners, "cooperation", "cooperation"))
        return self._card(card, badges, "halted" if card in land.disabled else "")

    def _hand(self, seat: int) -> list[Json | None]:
        board = self.board
        drawn = [board.row("Keep one", board.cards(DRAWN[seat]), size="large")] if self.land.count(DRAWN[seat]) else []
        return [*drawn, board.hand(HAND, self._card)]

    def _tie(self) -> Json | None:
        scores = [self.land.score(seat) for seat in range(self.land.players)]
        tied = scores.count(max(scores)) > 1
        return self.board.note("A tie goes to more Locations, and then to more cards in hand.") if tied else None

    def _result(self) -> Json:
        land = self.land
        rows: list[list[int | str]] = [
            [
                self.board.narrator.names[seat],
                land.score(seat),
                land.player[seat].points,
                land.points_on_cards(seat),
                land.count(TERRITORY[seat]) * land.figures.location_vp,
                land.count(LEADER[seat]) * LEADER_VP,
            ]
            for seat in sorted(range(land.players), key=lambda seat: standing(land, seat), reverse=True)
        ]
        return self.board.sums("Victory Points", ["", "Total", "Base", "On cards", "Locations", "Leader"], rows)
