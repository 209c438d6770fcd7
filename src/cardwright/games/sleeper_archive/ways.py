# Not compiled: it only declares.
"""The three paths, with the totals that a deck needs for each (S-58 to S-60)."""

from cardwright.engine.extras import Need, Way
from cardwright.games.sleeper_archive.state import (
    ARCHIVE_KNOWLEDGE,
    ARCHIVE_RECORDS,
    LEGITIMACY_EACH,
    LEGITIMACY_TOTAL,
)
from cardwright.games.sleeper_archive.vocabulary import AUTHORITY, INFLUENCE, KNOWLEDGE, Kind

WAYS = (
    Way("control", "Control"),
    Way(
        "legitimacy",
        "Legitimacy",
        (
            Need("Authority", LEGITIMACY_EACH, lambda card: card.power[AUTHORITY]),
            Need("Influence", LEGITIMACY_EACH, lambda card: card.power[INFLUENCE]),
            Need(
                "Authority and Influence", LEGITIMACY_TOTAL, lambda card: card.power[AUTHORITY] + card.power[INFLUENCE]
            ),
        ),
    ),
    Way(
        "archive",
        "the Archive",
        (
            Need("Knowledge", ARCHIVE_KNOWLEDGE, lambda card: card.power[KNOWLEDGE]),
            Need("Records", ARCHIVE_RECORDS, lambda card: card.kind is Kind.RECORD),
        ),
    ),
)
