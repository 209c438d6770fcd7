"""The game's terms, zones, verbs and messages."""

from enum import Enum
from typing import Final

from cardwright.engine.messages import Catalogue
from cardwright.engine.moves import Aim, Verbs
from cardwright.engine.zones import Sight, Zones

MOST_PLAYERS: Final = 5
HAND_SIZE: Final = 7
MOST_COMPANIES: Final = 4
GRANT_TOKENS: Final = 24
STARTING_PURSE: Final = 20
DIE_FACES: Final = 6
IDLE_WARNING: Final = 9
IDLE_LIMIT: Final = 12

LETTERS: Final = ("A", "B", "C", "D")
NO_LETTER: Final = -1


class Kind(Enum):
    COMPANY = "Company"
    PROJECT = "Project"
    STRATEGY = "Strategy"
    FACT = "Fact"
    COMMUNITY = "Community"
    PRIORITY = "Priority"


class Lifetime(Enum):
    SINGLE = "single use"
    ROUND = "this round"
    ATTACHED = "while attached"
    GAME = "rest of game"


class Timing(Enum):
    """The windows of K-66."""

    BEFORE_GRANTS = "before Grants"
    AFTER_ROLL = "after a roll"
    BEFORE_PRIORITIES = "before Priorities"
    AFTER_REVEAL = "after the reveal"
    ANSWER_CARD = "in answer to a card"
    BEFORE_RESULT = "before a result"


class Phase(Enum):
    SET_UP = "Set-up"
    DISCARD = "Discard"
    DRAW = "Draw"
    PLACE = "Place"
    GRANTS = "Grants"
    PRIORITIES = "Priorities"
    CONTESTS = "Contests"


def signed(amount: int) -> str:
    return f"−{-amount}" if amount < 0 else f"+{amount}"


def figure(amount: int) -> str:
    return signed(amount) if amount < 0 else str(amount)


ZONES: Final = Zones(seats=MOST_PLAYERS)


class Stock:
    """One of the four decks that players draw from, with its discards."""

    def __init__(self, kind: Kind, plural: str) -> None:
        self.kind = kind
        self.plural = plural
        self.deck = ZONES.shared(f"{kind.value.lower()}-deck", plural, Sight.BLIND)
        self.discards = ZONES.shared(f"{kind.value.lower()}-discards", f"{kind.value} discards", Sight.OPEN)


COMPANY_STOCK: Final = Stock(Kind.COMPANY, "Companies")
PROJECT_STOCK: Final = Stock(Kind.PROJECT, "Projects")
STRATEGY_STOCK: Final = Stock(Kind.STRATEGY, "Strategies")
FACT_STOCK: Final = Stock(Kind.FACT, "Facts")
STOCKS: Final = [COMPANY_STOCK, PROJECT_STOCK, STRATEGY_STOCK, FACT_STOCK]

COMMUNITY_DECK: Final = ZONES.shared("community-deck", "Communities", Sight.BLIND)
ORGANIZER: Final = [ZONES.shared(f"slot-{letter.lower()}", letter, Sight.OPEN) for letter in LETTERS]
BOX: Final = ZONES.shared("box", "The box", Sight.OPEN)
PENDING: Final = ZONES.shared("pending", "Being played", Sight.OPEN)
FACTS: Final = ZONES.shared("facts", "Facts in play", Sight.OPEN)
HAND: Final = ZONES.each("hand", "Hand", Sight.PRIVATE)
COMPANIES: Final = ZONES.each("companies", "Companies", Sight.OPEN)
PROJECTS: Final = ZONES.each("projects", "Projects", Sight.OPEN)
STRATEGIES: Final = ZONES.each("strategies", "Strategies in force", Sight.OPEN)
FREE_PRIORITIES: Final = ZONES.each("free-priorities", "Priority cards", Sight.OPEN)
LAID_PRIORITIES: Final = ZONES.each("laid-priorities", "Priorities laid", Sight.OPEN)
WON: Final = ZONES.each("won", "Communities won", Sight.OPEN)
ASIDE: Final = ZONES.each("aside", "Being put in order", Sight.PRIVATE)

VERBS: Final = Verbs()
DISCARD: Final = VERBS.add("discard", "Discard {}", Aim.CARD)
DRAW: Final = VERBS.add("draw", "Draw from the {}", Aim.ZONE)
GIVE_UP: Final = VERBS.add("make-a-sacrifice", "Make a sacrifice")
SACRIFICE: Final = VERBS.add("sacrifice", "Sacrifice {}", Aim.CARD)
PLACE: Final = VERBS.add("place", "Place {}", Aim.CARD, plays=True)
PRODUCE: Final = VERBS.add("produce", "Give it to {}", Aim.CARD)
ROLL: Final = VERBS.add("roll", "Roll for {}", Aim.CARD)
ROLL_ALL: Final = VERBS.add("roll-all", "Roll for them all")
SIT_OUT: Final = VERBS.add("sit-out", "Let {} sit out", Aim.CARD)
AIM: Final = VERBS.add("aim", "Aim at {}", Aim.CARD)
PLAY: Final = VERBS.add("play", "Play {}", Aim.CARD, plays=True)
USE: Final = VERBS.add("use", "Use {}", Aim.CARD)
CHOOSE: Final = VERBS.add("choose", "Choose {}", Aim.CARD)
CHOOSE_RIVAL: Final = VERBS.add("choose-rival", "Choose {}", Aim.SEAT)

MESSAGES: Final = Catalogue()
DEALT: Final = MESSAGES.add("dealt", "Everyone was dealt 2 Companies and 2 Projects.")
ROUND_BEGAN: Final = MESSAGES.add("round", "Round {round} began, with {seat} as Leader.")
TURNED_UP: Final = MESSAGES.add("turned-up", "{card} turned up at {zone}.")
DISCARDED: Final = MESSAGES.add("discarded", "{seat} discarded {card}.")
RESHUFFLED: Final = MESSAGES.add("reshuffled", "The discarded {zone} were shuffled into a new deck.")
SACRIFICED: Final = MESSAGES.add("sacrificed", "{seat} sacrificed {card}.")
FOUNDED: Final = MESSAGES.add("placed-company", "{seat} placed {card}.")
PRODUCED: Final = MESSAGES.add("placed-project", "{seat} gave {card} to {company:card}.")
PITCHED: Final = MESSAGES.add("pitched", "{seat} pitched {card} for {company:card}: “{text}”")
FUNDED: Final = MESSAGES.add("funded", "{seat} got a Grant for {card}, making {held} of {needed}.")
DECLINED: Final = MESSAGES.add("declined", "{seat} got no Grant for {card}: {why}.", befalls="seat")
OPENED: Final = MESSAGES.add("opened", "{seat} finished funding {card}, which became active.", befalls="seat")
STALLED: Final = MESSAGES.add("stalled", "{seat} had to take {card} back into development.", befalls="seat")
GRANTS_RETURNED: Final = MESSAGES.add("grants-returned", "{seat} lost {n:Grant|Grants} from {card}.", befalls="seat")
GRANTS_MOVED: Final = MESSAGES.add("grants-moved", "{n:Grant|Grants} moved from {card} to {other:card}.")
NO_COMPETITION: Final = MESSAGES.add("no-competition", "No Project was active, so there was no Competition.")
AIMED: Final = MESSAGES.add("aimed", "{seat} aimed {card} at {zone}, {community:card}.")
SAT_OUT: Final = MESSAGES.add("sat-out", "{seat} let {card} sit out.")
CONTEST_BEGAN: Final = MESSAGES.add("contest", "Contest {zone} began, for {card}.")
PRESENTED: Final = MESSAGES.add("presented", "{seat} presented {card} at a value of {value}.")
PLAYED: Final = MESSAGES.add("played", "{seat} played {card}.")
PLAYED_ON: Final = MESSAGES.add("played-on", "{seat} played {card} on {target:card}.")
USED: Final = MESSAGES.add("used", "{seat} used {card}.")
SWUNG: Final = MESSAGES.add("swung", "{card} gave {project:card} {amount}, making {value}.")
CANCELLED: Final = MESSAGES.add("cancelled", "{card} cancelled {other:card}, which {seat} had played.", befalls="seat")
REMOVED: Final = MESSAGES.add("removed", "{card} got rid of {other:card}.")
SWAPPED: Final = MESSAGES.add("swapped", "{card} and {other:card} changed places.")
FIZZLED: Final = MESSAGES.add("fizzled", "{card} had lost its target.")
TOOK_EFFECT: Final = MESSAGES.add("took-effect", "{seat} brought {card} into force.")
EXPIRED: Final = MESSAGES.add("expired", "{card} ran its course.")
WON_OVER: Final = MESSAGES.add("won", "{seat} won {card} with {project:card}, at {value}.", befalls="all")
ROLLED_OFF: Final = MESSAGES.add("rolled-off", "Chance settled the tie at {value}.")
STOOD_OFF: Final = MESSAGES.add("stood-off", "The contest was tied at {value}, so {card} stayed.", befalls="all")
UNMOVED: Final = MESSAGES.add("unmoved", "No Project was left at 0 or more, so {card} stayed.")
COLLAPSED: Final = MESSAGES.add(
    "collapsed", "{seat} lost the contest with {card} at {value}, and {company:card} collapsed.", befalls="seat"
)
BAILED_OUT: Final = MESSAGES.add(
    "bailed-out",
    "{seat} lost the contest with {card} at {value}, but {strategy:card} saved {company:card}.",
    befalls="seat",
)
TOOK_COINS: Final = MESSAGES.add("took-coins", "{seat} took {n:coin|coins} from {card}.")
TOOK_BADGE: Final = MESSAGES.add("took-badge", "{seat} took the Leader Badge with {card}.")
WARNED: Final = MESSAGES.add("warned", "No Community was won for {n} rounds in a row. The game ends at {limit}.")
SCORED: Final = MESSAGES.add("scored", "{seat} scored {total}: {points} from Communities and {bonus} from groups.")
REMINDED: Final = MESSAGES.add("reminded", "Drunkcore was turned on. Any drink will do. Please drink responsibly.")
SIP: Final = MESSAGES.add("sip", "Take a sip: {seat} {got} a Grant.")
TURNED_DIE: Final = MESSAGES.add("turned-die", "{card} changed the roll to {face}.")
FACT_MOVED: Final = MESSAGES.add("fact-moved", "{card} moved {other:card} to {project:card}.")
REHOUSED: Final = MESSAGES.add("rehoused", "{card} handed {project:card} to {company:card}.")
REPLACED: Final = MESSAGES.add("replaced", "{card} sent {other:card} to the bottom of its deck.")
NAMED: Final = MESSAGES.add("named", "{seat} named the keyword {keyword} for {card}.")
GAINED_POINTS: Final = MESSAGES.add("gained-points", "{seat} gained {n:point|points}.")
LOST_POINTS: Final = MESSAGES.add("lost-points", "{seat} lost {n:point|points}.", befalls="seat")
SWAPPED_HANDS: Final = MESSAGES.add("swapped-hands", "{seat} swapped hands with {other:seat}.")
