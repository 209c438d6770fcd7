"""All that a game in another package needs. These names are public; the modules that they come from are not."""

from cardwright.cards.rows import Row
from cardwright.cards.schema import Schema
from cardwright.engine.copying import Part
from cardwright.engine.designs import Design, every_copy
from cardwright.engine.display.board import Board
from cardwright.engine.display.faces import Badge, Band, Explanation, Face, Now, Obstacle
from cardwright.engine.display.kit import Kit, Mat
from cardwright.engine.errors import PhraseError
from cardwright.engine.extras import Gauge, Numbers, Outlook, SeatChoice, Shortcut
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
from cardwright.language.abilities import (
    Ability,
    Activated,
    Immediate,
    Requirement,
    Script,
    Standing,
    Text,
    TextDesign,
    Triggered,
)
from cardwright.language.advice import advice, foreseen
from cardwright.language.amounts import Amount, Measure
from cardwright.language.cast import Cast, Pick
from cardwright.language.conditions import Condition
from cardwright.language.cues import Cue, Happening
from cardwright.language.effects import Effect, Targeted
from cardwright.language.language import Language
from cardwright.language.lasting import Impose, Lasting, Modifier
from cardwright.language.number_verbs import Gain, Lose
from cardwright.language.phrasebook import FreeText, Phrasebook, Several
from cardwright.language.players import Players
from cardwright.language.resolving import Aimed, Due, Sequel, aim, can_be_aimed, resolve
from cardwright.language.scope import Bearer, Scope
from cardwright.language.selections import Selection
from cardwright.language.state import TextState
from cardwright.language.traits import Trait
from cardwright.language.vocabulary import TextVerbs, Vocabulary
from cardwright.language.words import (
    DISCARDING,
    DRAWING,
    CardNumber,
    Duration,
    Keyword,
    Moment,
    Noun,
    Place,
    PlayerNumber,
    Status,
)

__all__ = [
    "DISCARDING",
    "DONE",
    "DRAWING",
    "NO_CARD",
    "PASS",
    "Ability",
    "Activated",
    "Aim",
    "Aimed",
    "Amount",
    "Badge",
    "Band",
    "Bearer",
    "Board",
    "CardNumber",
    "CarryOut",
    "Cast",
    "Catalogue",
    "ChooseCards",
    "Condition",
    "Consent",
    "Cue",
    "Decision",
    "Design",
    "Due",
    "Duration",
    "Effect",
    "Explanation",
    "Face",
    "FreeText",
    "Gain",
    "Game",
    "Gauge",
    "Happening",
    "Immediate",
    "Impose",
    "Json",
    "Keyword",
    "Kit",
    "Language",
    "Lasting",
    "Link",
    "Lose",
    "Mat",
    "Measure",
    "Modifier",
    "Moment",
    "Noun",
    "Now",
    "Numbers",
    "Obstacle",
    "Opening",
    "Option",
    "Outlook",
    "Part",
    "PhraseError",
    "Phrasebook",
    "Pick",
    "Place",
    "PlayerNumber",
    "Players",
    "Preset",
    "Requirement",
    "Row",
    "Rules",
    "Schema",
    "Scope",
    "Script",
    "SeatChoice",
    "SecretChoice",
    "Selection",
    "Sequel",
    "Several",
    "Shortcut",
    "Sight",
    "Standing",
    "State",
    "Status",
    "Step",
    "Targeted",
    "Text",
    "TextDesign",
    "TextState",
    "TextVerbs",
    "Trait",
    "Triggered",
    "UntilAllPass",
    "Verbs",
    "Vocabulary",
    "Window",
    "Zone",
    "Zones",
    "advice",
    "aim",
    "best_outcome",
    "can_be_aimed",
    "every_copy",
    "foreseen",
    "lead_of",
    "leaders",
    "one_move_ahead",
    "resolve",
    "squashed",
    "target_of",
]
