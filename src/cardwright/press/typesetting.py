"""Running Typst. Everything that a designer wrote reaches it as data, and never as source."""

from __future__ import annotations

import json
import shutil
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from math import sqrt
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from cardwright.cards.art import find_art, names_a_file
from cardwright.cards.icons import Icon
from cardwright.cards.pictures import PRINT_SIDE, for_print
from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.press.emblems import emblem_svg
from cardwright.press.fonts import fonts, without_glyphs
from cardwright.press.icons import icon_svg
from cardwright.press.layout import Format
from cardwright.press.proofs import Deck

MOST_CARDS = 5000
_SHARP_SIDE = 550  # pixels, which are 240 to the inch across a poker card
_INK = "currentColor"  # card.typ puts the card's own colour in its place


class Typesetter:
    """Its cards are the deck's fronts in order, and then each kind of back."""

    def __init__(self, deck: Deck, form: Format, drawn: Collection[int] | None = None) -> None:
        """`drawn` are the only cards that will be asked for."""
        copies = sum(proof.copies for proof in deck.proofs)
        if not 0 < copies <= MOST_CARDS:
            raise UserError(f"That makes {copies:,} cards to print. It takes from 1 to {MOST_CARDS:,} at a time.")
        self.backs = deck.backs()
        self.warnings = deck.warnings.copy()
        self._deck = deck
        self._form = form
        self._files: dict[str, bytes] = {}
        fronts = {place: proof for place, proof in enumerate(deck.proofs) if drawn is None or place in drawn}
        backs = {place: name for name, place in self.backs.items() if drawn is None or place in drawn}
        art = self._find_art(
            {proof.art: None for proof in fronts.values()} | dict.fromkeys(filter(names_a_file, backs.values()))
        )
        self._cards: list[Json | None] = [None] * (len(deck.proofs) + len(self.backs))
        for place, proof in fronts.items():
            card = deck.front(proof)
            if missing := without_glyphs(json.dumps(card, ensure_ascii=False)):
                self.warnings.append(f"{proof.name}: no font on this computer has {' '.join(sorted(missing))}.")
            self._cards[place] = card | self._pictured(art.get(proof.art), proof.name)
        for place, name in backs.items():
            self._cards[place] = deck.back(name) | self._pictured(
                art.get(name) if names_a_file(name) else None, deck.title
            )

    def _find_art(self, cells: Collection[str]) -> dict[str, Icon | str]:
        """Each cell's icon, or the name of its file in the job."""
        count = max(sum(map(names_a_file, cells)), 1)
        side = int(min(sqrt(self._deck.most_pixels / count), PRINT_SIDE))
        if side < _SHARP_SIDE:
            self.warnings.append(
                f"So many pictures had to be made smaller, to {side} pixels. Print fewer at a time for sharper ones."
            )

        def filed(cell: str) -> str:
            picture = for_print(self._deck.fetch(cell), side)
            self._files[name := f"art-{len(self._files)}.{picture.ending}"] = picture.data
            return name

        art, notes = find_art(cells, filed)
        self.warnings += notes
        return art

    def _pictured(self, art: Icon | str | None, name: str) -> Json:
        low_ink = self._form.low_ink
        emblem = icon_svg(art, _INK, low_ink) if isinstance(art, Icon) else emblem_svg(name, _INK, low_ink)
        return {"emblem": emblem, "art": art if isinstance(art, str) else None}

    def pdf(self, pages: Sequence[Json]) -> bytes:
        with self._compiler(pages, self._form.margin) as compiler:
            document = compiler.compile(format="pdf", pdf_tags=False)
        assert isinstance(document, bytes)
        return document

    def pictures(self, pages: Sequence[Json], bleed: float, dots_an_inch: float) -> list[bytes]:
        with self._compiler(pages, bleed) as compiler:
            drawn = compiler.compile(format="png", ppi=dots_an_inch)
        return drawn if isinstance(drawn, list) else [drawn or b""]

    @contextmanager
    def _compiler(self, pages: Sequence[Json], bleed: float) -> Iterator[typst.Compiler]:
        job = {"title": self._deck.title, "size": self._form.card, "bleed": bleed, "low_ink": self._form.low_ink}
        with TemporaryDirectory() as name:
            folder = Path(shutil.copytree(Path(__file__).with_name("templates"), Path(name, "job")))
            folder.chmod(0o700)
            (folder / "job.json").write_text(json.dumps(job | {"cards": self._cards, "pages": pages}), encoding="utf-8")
            for file, data in self._files.items():
                (folder / file).write_bytes(data)
            compiler = typst.Compiler(folder / "document.typ", folder, fonts())
            try:
                yield compiler
                overflowing = json.loads(compiler.query("<overflow>", field="value"))
            except typst.TypstError as error:
                if "image" not in error.message and "SVG" not in error.message:
                    raise
                raise UserError(f"A picture in the art column cannot be used: {error.message}.") from None
        told = [f"{name}: the text does not fit, even at the smallest size." for name in overflowing]
        self.warnings = list(dict.fromkeys(self.warnings + told))
