# Not compiled: errors must pickle and subclass freely.
"""The errors Cardwright raises."""


class UserError(ValueError):
    """A mistake in what was asked for. The message names the cause."""


class IllegalMove(UserError):
    """The seat may not do that now. The state is unchanged."""


class RecordError(UserError):
    """A record cannot be made or replayed."""


class CardError(UserError):
    """A card set cannot be used. `problems` lists every fault found."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class RulesFault(RuntimeError):
    """A bug in a game's rules, never the player's doing."""


class Runaway(RulesFault):
    """A workbook's rules went on without end. `design` is the row or the card that was being carried out."""

    def __init__(self, words: str, design: object = None) -> None:
        super().__init__(words)
        self.design = design


class AgentError(UserError):
    """Somebody's own agent failed, which is no fault of the game's."""


class BotWarning(UserWarning):
    """A bot cannot play as it was asked to, and another stands in."""


class CardWarning(UserWarning):
    """Something in a card sheet was left out or had to be guessed."""


class PhraseError(UserError):
    """Card text that is not understood, or that makes no sense."""

    def __init__(self, what: str, suggestion: str = "") -> None:
        super().__init__(f"{what} {suggestion}".rstrip())
        self.what = what
        self.suggestion = suggestion
