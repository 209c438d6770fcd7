"""One engine for card games: play them, measure them and learn from them.

The names in `__all__` are the public interface. They load on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cardwright import builds

if TYPE_CHECKING:
    from cardwright.bots.roster import bot
    from cardwright.engine.errors import (
        BotWarning,
        CardError,
        CardWarning,
        IllegalMove,
        RecordError,
        RulesFault,
        UserError,
    )
    from cardwright.library import game_names, load, restore
    from cardwright.observing.layout import FEATURES_VERSION
    from cardwright.observing.reading import feature_names, features

__all__ = [
    "FEATURES_VERSION",
    "BotWarning",
    "CardError",
    "CardWarning",
    "IllegalMove",
    "RecordError",
    "RulesFault",
    "UserError",
    "bot",
    "feature_names",
    "features",
    "game_names",
    "load",
    "restore",
]

_HOMES = {
    "bot": "bots.roster",
    "game_names": "library",
    "load": "library",
    "restore": "library",
    "FEATURES_VERSION": "observing.layout",
    "feature_names": "observing.reading",
    "features": "observing.reading",
}

builds.use_any_build()


def __getattr__(name: str) -> Any:
    if name == "adapters":
        return import_module("cardwright.adapters")
    if name not in __all__:
        raise AttributeError(f"module 'cardwright' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"cardwright.{_HOMES.get(name, 'engine.errors')}"), name)
    return value
