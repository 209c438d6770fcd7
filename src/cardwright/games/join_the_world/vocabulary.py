"""The game's zones, verbs and messages."""

from typing import Final

from cardwright.engine.messages import Catalogue
from cardwright.engine.moves import Aim, Verbs
from cardwright.engine.zones import Sight, Zones

ZONES: Final = Zones(seats=4)
DECK: Final = ZONES.shared("deck", "Deck", Sight.BLIND)
GRAVEYARD: Final = ZONES.shared("graveyard", "Graveyard", Sight.BLIND)
HAND: Final = ZONES.each("hand", "Hand", Sight.PRIVATE)
LABORATORY: Final = ZONES.each("laboratory", "Laboratory of Ideas", Sight.OPEN)

VERBS: Final = Verbs()
DEVELOP: Final = VERBS.add("develop", "Develop {}", Aim.CARD, plays=True)
PUBLISH: Final = VERBS.add("publish", "Publish {}", Aim.CARD, plays=True)
DOGMA: Final = VERBS.add("dogma", "Give in to {}", Aim.CARD, plays=True)
RESEARCH: Final = VERBS.add("research", "Research with 2 pawns from {}", Aim.CARD)
DRAW_FOR: Final = VERBS.add("draw-for", "Draw for {}", Aim.SEAT)

MESSAGES: Final = Catalogue()
BEGAN: Final = MESSAGES.add("began", "The cards were dealt, and {seat} went first.")
DEVELOPED: Final = MESSAGES.add("developed", "{seat} developed {card} and took {pawns} {colour} from the supply.")
PUBLISHED: Final = MESSAGES.add("published", "{seat} published {card}: Hope +{value}.")
GAVE_IN: Final = MESSAGES.add("dogma", "{seat} gave in to {card}: Resignation +{value}.")
RESEARCHED: Final = MESSAGES.add("researched", "{seat} spent 2 pawns from {card} on Research.")
SPENT: Final = MESSAGES.add("spent", "{card} ran out of pawns and went to the Graveyard.")
ADVANCED: Final = MESSAGES.add("advanced", "The {society} advanced to step {step} of {steps}.", befalls="all")
