"""The record that a host is left when a table meets a fault."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import Any

from cardwright.engine import records
from cardwright.engine.history import Deed
from cardwright.engine.state import State

_log = logging.getLogger("cardwright")


def write_fault_file(folder: Path, table_id: str, state: State[Any], deed: Deed | None, error: Exception) -> None:
    path = folder / "faults" / f"{table_id}.json"
    _log.error("Table %s met a fault. Its record goes to %s.", table_id, path, exc_info=error)
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.write_text(records.write_fault(state.opening(), state.deeds(), deed, error), encoding="utf-8")
    except OSError as failure:
        _log.error("The record could not be written: %s.", failure)
