"""The seven ways of combining the three boxes."""

from __future__ import annotations

from typing import Final

STATE_BOX: Final = "51st-state"
ERA_BOX: Final = "new-era"
WINTER_BOX: Final = "winter"
BOXES: Final = (STATE_BOX, ERA_BOX, WINTER_BOX)


class Mode:
    """`winter` says whether Winter's rules apply, as well as its cards."""

    def __init__(self, title: str, boxes: tuple[str, ...], winter: bool, seats: int) -> None:
        self.title = title
        self.boxes = boxes
        self.winter = winter
        self.seats = seats
        self.new_era = ERA_BOX in boxes
        self.first_edition = not (winter or self.new_era)  # with its hand limit, and VP for changing Leader
        self.all_boxes = len(boxes) == len(BOXES)
        self.two_leader_stacks = STATE_BOX in boxes


MODES: Final = {
    "51st-state+winter": Mode("51st State with Winter", (STATE_BOX, WINTER_BOX), True, 5),
    "new-era+winter": Mode("The New Era with Winter", (ERA_BOX, WINTER_BOX), True, 6),
    "all": Mode("All three boxes", BOXES, True, 6),
    "51st-state": Mode("51st State alone", (STATE_BOX,), False, 4),
    "new-era": Mode("The New Era alone", (ERA_BOX,), False, 5),
    "51st-state+cards": Mode("51st State with Winter’s cards only", (STATE_BOX, WINTER_BOX), False, 5),
    "new-era+cards": Mode("The New Era with Winter’s cards only", (ERA_BOX, WINTER_BOX), False, 6),
}
