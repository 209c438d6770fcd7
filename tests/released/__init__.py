"""What the first release made and promised. The files in `data` are added to, and never made again."""

import json
import lzma
from pathlib import Path

DATA = Path(__file__).with_name("data")
GAMES = ("commons", "culturecapital", "join-the-world", "sleeper-archive", "winter")


def unpacked(name):
    return lzma.decompress((DATA / f"{name}.xz").read_bytes())


def stored(name):
    return json.loads(unpacked(f"{name}.json"))


def store(name, value):
    """Refuses to replace a file."""
    with (DATA / f"{name}.json.xz").open("xb") as file:
        file.write(lzma.compress(json.dumps(value, separators=(",", ":")).encode(), preset=9 | lzma.PRESET_EXTREME))


def starter_sheet(game, folder):
    """The path of a game's released starter sheet, written into `folder`."""
    path = Path(folder) / f"{game}.csv"
    path.write_bytes(unpacked(f"starter-{game}.csv"))
    return path
