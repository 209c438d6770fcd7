"""What a card is, and what it can say."""

from cardwright.authoring import (
    Activated,
    Bearer,
    Cast,
    Gain,
    Language,
    Requirement,
    Row,
    Schema,
    Selection,
    Targeted,
    TextDesign,
)
from kites.state import FLYING, GUST_ENDS, KITE, LANDING, LIFT, POINTS, VOCABULARY, Festival


class Land(Targeted):
    def __init__(self, target: Selection) -> None:
        super().__init__(target, "land", helps=-1)

    def hit(self, festival: Festival, cast: Cast, card: int) -> None:
        festival.land(card)


LANGUAGE = Language(VOCABULARY, FLYING, others="rival | opponent", play_area="sky")
LANGUAGE.declare(KITE, LIFT, POINTS, LANDING, GUST_ENDS)
LANGUAGE.verb("land", "landed", Land)
LANGUAGE.phrase("deed", "score {number} points", lambda number: Gain(number, POINTS))
LANGUAGE.example("Landing", name="Snag", lift="1", text="Land a rival's kite with 3 or less lift.")
VOCABULARY.by_hand("Cards and points", "a player draws 1 card", "a player scores 1 point", "land a kite")


class Kite(TextDesign):
    def __init__(self, row: Row) -> None:
        super().__init__(row.heading)
        self.lift = row.number("lift", 0, 9)
        self.meaning = row.meaning(LANGUAGE, Bearer(KITE))
        if any(isinstance(ability, (Activated, Requirement)) for ability in self.meaning.abilities):
            row.problem("text", "A kite is flown freely, and has no ability to use afterwards.")


SCHEMA = Schema(required=("lift",), optional=(), design=Kite, language=LANGUAGE)
