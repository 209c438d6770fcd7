"""Running Typst. Everything that a designer wrote reaches it as data, and never as source."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from cardwright.cards.art import find_art
from cardwright.cards.icons import Icon
from cardwright.cards.pictures import Picture, for_print
from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.press.emblems import emblem_svg
from cardwright.press.fonts import fonts, without_glyphs
from cardwright.press.icons import icon_svg
from cardwright.press.layout import Format
from cardwright.press.proofs import Deck

MOST_CARDS = 5000
_INK = "currentColor"  # card.typ puts the card's own colour in its place


class Typesetter:
    """Its cards are the deck's fronts in order, and then each kind of back."""

    def __init__(self, deck: Deck, form: Format) -> None:
        copies = sum(proof.copies for proof in deck.proofs)
        if not 0 < copies <= MOST_CARDS:
            raise UserError(f"That makes {copies:,} cards to print. It takes from 1 to {MOST_CARDS:,} at a time.")
        backs = dict.fromkeys(proof.back for proof in deck.proofs)
        self.backs = {name: len(deck.proofs) + place for place, name in enumerate(backs)}
        art, notes = find_art((proof.art for proof in deck.proofs), deck.folder, for_print, anywhere=True)
        self.warnings = deck.warnings + notes
        pictures = {cell: each for cell, each in art.items() if isinstance(each, Picture)}
        names = {cell: f"art-{number}.{picture.ending}" for number, (cell, picture) in enumerate(pictures.items())}
        self._files = {names[cell]: picture.data for cell, picture in pictures.items()}
        self._deck = deck
        self._form = form
        self._cards = [deck.front(proof) for proof in deck.proofs] + [deck.back(name) for name in backs]
        for proof, card in zip(deck.proofs, self._cards, strict=False):
            if missing := without_glyphs(json.dumps(card, ensure_ascii=False)):
                self.warnings.append(f"{proof.name}: no font on this computer has {' '.join(sorted(missing))}.")
            if isinstance(icon := art.get(proof.art), Icon):
                card["emblem"] = icon_svg(icon, _INK, form.low_ink)
            else:
                card["emblem"] = emblem_svg(proof.name, _INK, form.low_ink)
            card["art"] = names.get(proof.art)
        for card in self._cards[len(deck.proofs) :]:
            card["emblem"] = emblem_svg(deck.title, _INK, form.low_ink)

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
