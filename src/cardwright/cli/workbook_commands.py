"""The commands for a game in a workbook, and their flags."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cardwright.cli.flags import Force


def new(
    file: Annotated[Path, Argument(metavar="FILE", help="Ending in .xlsx, .csv or .tsv.")],
    start: Annotated[
        str | None, Option("--from", metavar="NAME", help="A game of the library, or a workbook or sheet of your own.")
    ] = None,
    force: Force = False,
) -> None:
    """Write a workbook of rules and cards, to make into a game of your own."""
    from cardwright.cli.workbooks import new_workbook

    new_workbook(file, start, force)
