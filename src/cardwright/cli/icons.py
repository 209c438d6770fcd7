"""The cards icons command."""

from __future__ import annotations

import json

from cardwright.cards.icons import names_near, names_with
from cardwright.cli.drawing import show
from cardwright.engine.display.narration import listed


def list_icons(words: str, as_json: bool) -> None:
    names = names_with(words)
    if as_json:
        print(json.dumps(names))
    elif names:
        print(*names, sep="\n")
    else:
        near = names_near(words, 8)
        show(f"No icon has “{words}” in its name. Try {listed(near, 'or') if near else 'another word, in English'}.")
