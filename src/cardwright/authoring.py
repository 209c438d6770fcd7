"""All that a game in another package needs. These names are public; the modules that they come from are not."""

from cardwright.cards.rows import Row
from cardwright.cards.schema import Schema
from cardwright.engine.copying import Part
from cardwright.engine.designs import Design, every_copy
from cardwright.engine.display.board import Badge, Band, Board, Face, Obstacle
from cardwright.engine.display.kit import Kit, Mat
from cardwright.engine.errors import PhraseError
from cardwright.engine.features import Gauge, Outlook, SeatChoice
from cardwright.engine.foresight import best_outcome, one_move_ahead
from cardwright.engine.game import Game, Opening
from cardwright.engine.messages import Catalogue, Json
from cardwright.engine.moves import DONE, PASS, Aim, Verbs, target_of
from cardwright.engine.options import Option, Preset
from cardwright.engine.rules import Rules
from cardwright.engine.shapes import CarryOut, ChooseCards, Consent, SecretChoice, UntilAllPass, Window
from cardwright.engine.standings import lead_of, leaders, squashed
from cardwright.engine.state import State
from cardwright.engine.steps import Decision, Link, Step
from cardwright.engine.zones import NO_CARD, Sight, Zone, Zones
from cardwright.language.phrasebook import FreeText, Phrasebook, Several

__all__ = [
    "DONE",
    "NO_CARD",
    "PASS",
    "Aim",
    "Badge",
    "Band",
    "Board",
    "CarryOut",
    "Catalogue",
    "ChooseCards",
    "Consent",
    "Decision",
    "Design",
    "Face",
    "FreeText",
    "Game",
    "Gauge",
    "Json",
    "Kit",
    "Link",
    "Mat",
    "Obstacle",
    "Opening",
    "Option",
    "Outlook",
    "Part",
    "PhraseError",
    "Phrasebook",
    "Preset",
    "Row",
    "Rules",
    "Schema",
    "SeatChoice",
    "SecretChoice",
    "Several",
    "Sight",
    "State",
    "Step",
    "UntilAllPass",
    "Verbs",
    "Window",
    "Zone",
    "Zones",
    "best_outcome",
    "every_copy",
    "lead_of",
    "leaders",
    "one_move_ahead",
    "squashed",
    "target_of",
]
