"""Arguments and flags that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

GameName = Annotated[str, Argument(metavar="GAME", help="One of those that `cardwright games` lists.")]
Players = Annotated[int | None, Option(metavar="P", help="Default: the fewest that the game allows.")]
Bots = Annotated[str, Option(metavar="A,B,..", help="One name fills every seat; several take turns.")]
Cards = Annotated[Path | None, Option(metavar="FILE", help="A card sheet to use in place of the starter set.")]
Settings = Annotated[
    list[str] | None, Option("--option", metavar="K=V", help="A table option, or preset=NAME. May be repeated.")
]
Games = Annotated[int, Option(metavar="N", min=1)]
Seed = Annotated[int, Option(metavar="S", help="The same seed gives the same results, wherever the games are played.")]
Jobs = Annotated[int | None, Option(metavar="J", min=1, max=256, help="Default: one for each core.")]
Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")]
Csv = Annotated[
    Path | None, Option(metavar="FILE", help="Also write the raw results, one row for each seat of each game.")
]
AsJson = Annotated[bool, Option("--json", help="Print the results as JSON.")]
