"""The refusal that only a server makes."""

from cardwright.engine.errors import UserError

OUTDATED = "The game has moved on since that question. Fetch the view again."
VOID = "This game was stopped before its end."


class Conflict(UserError):
    """The request is sound, but the table is not at a point where it can be met."""
