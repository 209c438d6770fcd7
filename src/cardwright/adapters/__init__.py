"""Every game for PettingZoo, Gymnasium and OpenSpiel. They need the extra `rl`."""

from importlib import import_module
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    if name not in ("gymnasium", "openspiel", "pettingzoo"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return import_module(f"{__name__}.{name}")
    except ModuleNotFoundError as error:
        error.add_note("The adapters need: pip install 'cardwright[rl]'")
        raise
