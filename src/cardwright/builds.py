"""In a checkout: using a compiled engine that was built from exactly the source that is there now.

Builds lie beside the source, each in a folder named by a digest of what it was built from. So after any edit there is
simply no build, and the source runs.
"""

from __future__ import annotations

import os
import sys
from functools import cached_property
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent.parent
BUILDS = CHECKOUT / "build" / "engine"
# The compiled packages, and those whose constants and types they build in.
_PACKAGES = ("engine", "language", "cards", "workbook", "observing", "games", "bots")


def in_a_checkout() -> bool:
    return Path(__file__).parent.parent.name == "src" and (CHECKOUT / "setup.py").is_file()


def is_switched_off() -> bool:
    return os.environ.get("CARDWRIGHT_COMPILE") == "0"


def build_of(checkout: Path) -> Path:
    """Where the build of this source is, or would be."""
    import hashlib

    source, digest = checkout / "src" / "cardwright", hashlib.sha256(EXTENSION_SUFFIXES[0].encode())
    for path in [checkout / "setup.py", *sorted(path for each in _PACKAGES for path in (source / each).rglob("*.py"))]:
        if path.is_file():  # an editor's lock may be a broken link
            digest.update(f"\0{path.relative_to(checkout).as_posix()}\0".encode() + path.read_bytes())
    return BUILDS / digest.hexdigest()[:16]


class _Finder:
    @cached_property
    def modules(self) -> dict[str, Path]:
        """Settled once, since the compiled modules need one another."""
        build = build_of(CHECKOUT)
        files = build.rglob(f"*{EXTENSION_SUFFIXES[0]}")
        return {".".join(file.relative_to(build).parts).removesuffix(EXTENSION_SUFFIXES[0]): file for file in files}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("cardwright.") or name not in self.modules:
            return None
        return spec_from_file_location(name, self.modules[name])


def use_any_build() -> None:
    """Before any of the engine is imported."""
    if BUILDS.is_dir() and in_a_checkout() and not is_switched_off():
        sys.meta_path.insert(0, _Finder())


def is_compiled() -> bool:
    """In this process."""
    from cardwright.engine import flow

    return not str(flow.__file__).endswith(".py")
