"""The shared parts from which a game describes its board. The browser and the terminal draw them and know no rules.

`style` arguments are CSS classes for the game's own stylesheet. `icon` names a symbol in its `icons.svg`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, SupportsInt

from mypy_extensions import mypyc_attr

from cardwright.engine.display.faces import Badge, Now, Obstacle, Words
from cardwright.engine.display.narration import Narrator
from cardwright.engine.messages import Json
from cardwright.engine.moves import Aim, target_of
from cardwright.engine.zones import SPECTATOR, Sight, Zone

if TYPE_CHECKING:
    from cardwright.engine.state import State

Size = Literal["large", "small", "strip"]


def target_name(state: State[Any], move: int) -> str:
    """What joins a move to the part of the board that makes it."""
    verb = state.game.rules.verbs.of(move)
    target = target_of(move)
    if verb.aim is Aim.CARD:
        return f"card:{state._handle(target)}"
    if verb.aim is Aim.ZONE:
        return f"zone:{state.game.rules.zones.all[target].key}"
    return f"seat:{target}" if verb.aim is Aim.SEAT else f"{verb.name}:{target}"


@mypyc_attr(allow_interpreted_subclasses=True)
class Board:
    """Builds one viewer's board. Show cards only through `card` and `cards`, which keep unknown faces back."""

    def __init__(self, state: State[Any], narrator: Narrator, all_faces: bool = False) -> None:
        self._state = state
        self._all_faces = all_faces
        self._eyes = SPECTATOR if narrator.viewer is None else narrator.viewer
        self._tappable: set[int] = set()
        self.narrator = narrator
        self.viewer = narrator.viewer
        question = None if self.viewer is None else state.question_for(self.viewer)
        self._picked = question.picked(self._eyes) if question else ()
        #: The viewer's own moves so far in a secret choice.
        self.sealed = state.asking.sealed(self.viewer) if state.asking and self.viewer is not None else ()

    def seats(self) -> list[int]:
        """Every seat in turn order, the viewer's first."""
        return self._state.in_turn(self.viewer or 0)

    def sees(self, card: int) -> bool:
        return self._all_faces or self._state.knows(self._eyes, card)

    def page(
        self,
        status: Words,
        table: Iterable[Json | None],
        hand: Iterable[Json | None] = (),
        result: Iterable[Json | None] = (),
        purse: Iterable[Json | None] = (),
        *,
        by_hand: bool = False,
    ) -> Json:
        """The whole board. `hand` and `purse`, what the viewer pays with, stay in sight. `result` explains the end.

        At a table played `by_hand` nearly everything can always be moved, so the choices are not pointed out.
        """
        table, hand = _present(table), _present(hand)
        return {
            "status": status,
            "table": table,
            "hand": _present([self._laid_out(), *hand]),
            "result": _present(result),
            "purse": _present(purse),
        } | _given(by_hand=by_hand)

    def subject(self, part: Json | None, when: object = True) -> Json | None:
        """Marks the part as what the present question is about, which the table then brings into view."""
        return part | {"subject": True} if part is not None and when else part

    def menu(self, part: Json, moves: Iterable[int] = (), quick: int | None = None, label: Words = "") -> Json:
        """A tap on the part lists these moves, with any that aim at it. `quick` also has a button, with that label."""
        return part | {"menu": list(moves)} | ({} if quick is None else {"quick": {"move": quick, "label": label}})

    def _laid_out(self) -> Json | None:
        """Cards on offer that no part of the board lets the viewer tap, such as those of a pile being searched."""
        question = None if self.viewer is None else self._state.question_for(self.viewer)
        offered = [] if question is None else question.laid_out(self._state, self._eyes)
        cards = [card for card in offered if card not in self._tappable]
        shown = [self.card(card) | {"target": f"card:{self._state._handle(card)}"} for card in cards]
        return self.row("Choose from", shown, size="large", style="laid-out") if shown else None

    def card(
        self,
        card: int,
        *,
        badges: Iterable[Badge] = (),
        tucked: Iterable[Json] = (),
        turned: object = False,
        style: Words = "",
        why: Obstacle | None = None,
        closed: Iterable[Obstacle] = (),
        now: Now | None = None,
    ) -> Json:
        """`tucked` cards are strips beneath it, and a `turned` one lies sideways. `closed` lists uses not open now."""
        shown = self._plain(card)
        if "target" in shown:
            self._tappable.add(card)
        # Every board is mostly cards, so this spends nothing on what a card lacks.
        marks = [vars(badge).copy() for badge in badges]
        for label, count in self._state.marks_on(card):
            marks.append(vars(Badge(label, count, style="status")))
        if marks:
            shown["badges"] = marks
        if tucked := list(tucked):
            shown["tucked"] = tucked
        if turned:
            shown["turned"] = True
        if card in self._picked:
            shown["picked"] = True
        if style:
            shown["style"] = style
        if why:
            shown["why"] = {"text": why.text, "rule": why.rule}
        if uses := [vars(each).copy() for each in closed]:
            shown["closed"] = uses
        return shown | {"now": _as_it_stands(now)} if now else shown

    def _plain(self, card: int) -> Json:
        state = self._state
        design = state.design(card)
        seen = self._all_faces or state.knows(self._eyes, card)
        shown: Json = {"design": design.id, "name": design.name} if seen else {"back": design.back}
        if state.zone_of(card).audience >> self._eyes & 1:
            shown["target"] = f"card:{state._handle(card)}"
        return shown

    def back(self, name: Words, *, style: Words = "") -> Json:
        """A face-down card that stands for something sealed, and is no card of the state."""
        return {"back": name} | _given(style=style)

    def cards(self, zone: Zone, show: Callable[[int], Json] | None = None) -> list[Json]:
        """A zone's cards, each through `show`. Another seat's hand comes sorted, since its order is not public."""
        cards = self._state.cards_in(zone)
        if zone.sight is Sight.PRIVATE and zone.owner != self.viewer:
            return sorted(map(self.card, cards), key=lambda shown: (shown.get("back", ""), shown.get("design", "")))
        return [(show or self.card)(card) for card in cards]

    def row(
        self,
        title: Words,
        cards: Iterable[Json],
        *,
        zone: Zone | None = None,
        size: Size = "small",
        slots: SupportsInt = 0,
        style: Words = "",
    ) -> Json:
        """Cards side by side, with outlines for the empty ones of `slots`. Strips are stacked, one line a card."""
        return _part("row", title, style, _zone_target(zone), cards=list(cards), size=size, slots=slots)

    def hand(
        self,
        hands: Sequence[Zone],
        show: Callable[[int], Json] | None = None,
        order: Callable[[int], Any] | None = None,
    ) -> Json | None:
        """The viewer's own, for the foot of the page, sorted by `order`. A spectator has none."""
        if self.viewer is None:
            return None
        cards = self._state.cards_in(hands[self.viewer])
        return self.row(
            "Your hand", map(show or self.card, sorted(cards, key=order) if order else cards), size="large", slots=1
        )

    def fan(self, zone: Zone, title: Words = "Hand") -> Json | None:
        """Another seat's hand in little space: a count of each back, and any faces known. None for the viewer's own."""
        return None if zone.owner == self.viewer else _part("fan", title, "", None, cards=self.cards(zone))

    def pile(self, zone: Zone, title: Words = "", *, peek: object = False, style: Words = "") -> Json:
        """A stack with its size. An open one can be looked through; `peek` shows a blind one's known top cards."""
        from_top = self._state.cards_in(zone)[::-1]
        shown = []
        for card in from_top:
            if zone.sight is not Sight.OPEN and not self._all_faces and not (peek and self.sees(card)):
                break
            shown.append(self.card(card) if card in self._picked else self._plain(card))
            self._tappable.discard(card)  # a pile must be opened first
        back = self._state.design(from_top[0]).back if from_top else ""
        return _part(
            "pile", title or zone.title, style, _zone_target(zone), count=len(from_top), back=back, cards=shown
        )

    def group(
        self, title: Words, *parts: Json | None, zone: Zone | None = None, move: int | None = None, style: Words = ""
    ) -> Json:
        """A panel of parts. It is lit when a move aims at `zone`, or when `move` is on offer."""
        return _part("group", title, style, _zone_target(zone) or self._move_target(move), parts=_present(parts))

    def player(
        self,
        seat: int,
        *parts: Json | None,
        subtitle: Words = "",
        style: Words = "",
        summary: Iterable[Json | None] = (),
    ) -> Json:
        """A seat's panel. A phone shows only a rival's `summary` until it is tapped; by default, its numbers."""
        title = self.narrator.names[seat]
        panel = _part("player", title, style, f"seat:{seat}", seat=seat, subtitle=subtitle, parts=_present(parts))
        return panel | _given(summary=_present(summary))

    def counter(
        self,
        title: Words,
        value: object,
        icon: Words = "",
        *,
        move: int | None = None,
        style: Words = "",
        about: Words = "",
    ) -> Json:
        """`about` says what it means, to whoever taps it."""
        part = _part("counter", title, style, self._move_target(move), value=value, icon=icon)
        return part | {"about": about} if about else part

    def meter(
        self,
        title: Words,
        value: SupportsInt,
        limit: SupportsInt,
        icon: Words = "",
        *,
        style: Words = "",
        about: Words = "",
    ) -> Json:
        """`value` out of `limit`, as pips or, when long, a bar."""
        return _part("meter", title, style, None, value=value, limit=limit, icon=icon) | _given(about=about)

    def track(
        self, title: Words, position: SupportsInt, spaces: Sequence[str], icon: Words = "", *, style: Words = ""
    ) -> Json:
        """A pawn on one of several named spaces."""
        return _part("track", title, style, None, position=position, spaces=list(spaces), icon=icon)

    def die(self, title: Words, value: SupportsInt, *, style: Words = "") -> Json:
        return _part("die", title, style, None, value=value)

    def note(self, text: Words, *, style: Words = "") -> Json:
        """A sentence. The style `alert` makes it hard to miss."""
        return _part("note", "", style, None, text=text)

    def invitation(self, text: Words, opener: Words = "") -> Json:
        """A chance to tell a story, which is tapped to tell it. `opener` is said then, so that the game can wait."""
        return self.note(text, style="invitation") | {"opener": opener}

    def sums(
        self, title: Words, headings: Sequence[str], rows: Iterable[Sequence[int | str]], *, style: Words = ""
    ) -> Json:
        """A small table, such as a score breakdown."""
        return _part("sums", title, style, None, headings=list(headings), rows=[list(row) for row in rows])

    def _move_target(self, move: int | None) -> str | None:
        return None if move is None else target_name(self._state, move)


def _part(kind: str, title: Words, style: Words, target: str | None, **fields: object) -> Json:
    fields["part"], fields["title"] = kind, title
    if style:
        fields["style"] = style
    if target:
        fields["target"] = target
    return fields


def _as_it_stands(now: Now) -> Json:
    numbers = {"cost": now.cost, "stats": now.stats}
    shown = {name: [vars(badge).copy() for badge in badges] for name, badges in numbers.items() if badges is not None}
    return shown | {"reasons": list(now.reasons)}


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}


def _present(parts: Iterable[Json | None]) -> list[Json]:
    return [part for part in parts if part is not None]


def _zone_target(zone: Zone | None) -> str | None:
    return None if zone is None else f"zone:{zone.key}"
