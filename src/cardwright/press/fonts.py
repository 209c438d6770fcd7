"""The fonts that Typst may use, and the characters that none of them has."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import typst
from fontTools.ttLib import TTFont, TTLibError


@cache
def fonts() -> typst.Fonts:
    """This computer's, and DejaVu, which comes with Matplotlib, so that there is always a sans serif."""
    package = find_spec("matplotlib")
    assert package is not None and package.origin is not None
    folder = Path(package.origin).parent / "mpl-data" / "fonts" / "ttf"
    # Not the whole folder, which has a font that draws a placeholder for every character.
    return typst.Fonts(font_paths=list(folder.glob("DejaVuSans*.ttf")))


def without_glyphs(text: str) -> set[str]:
    missing = {letter for letter in text if not letter.isascii() and letter.isprintable() and letter != "\ufe0f"}
    for font in sorted(fonts().fonts(), key=lambda font: font.family != "DejaVu Sans"):
        if not missing:
            break
        if font.path:
            covered = _characters(font.path, font.index)
            missing = {letter for letter in missing if ord(letter) not in covered}
    return missing


@cache
def _characters(path: str, index: int) -> frozenset[int]:
    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            return frozenset(font.getBestCmap() or ())
    except (TTLibError, OSError, KeyError):
        return frozenset()
