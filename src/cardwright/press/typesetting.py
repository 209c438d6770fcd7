"""Running Typst. Everything that a designer wrote reaches it as data, and never as source."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.press.emblems import emblem_svg
from cardwright.press.fonts import fonts, without_glyphs
from cardwright.press.layout import Format
from cardwright.press.proofs import Deck

MOST_CARDS = 5000


class Typesetter:
    """Its cards are the deck's fronts in order, and then each kind of back."""

    def __init__(self, deck: Deck, form: Format) -> None:
        copies = sum(proof.copies for proof in deck.proofs)
        if not 0 < copies <= MOST_CARDS:
            raise UserError(f"That makes {copies:,} cards to print. It takes from 1 to {MOST_CARDS:,} at a time.")
        backs = dict.fromkeys(proof.back for proof in deck.proofs)
        self.backs = {name: len(deck.proofs) + place for place, name in enumerate(backs)}
        self.warnings = deck.warnings.copy()
        self._deck = deck
        self._form = form
        self._cards = [deck.front(proof) for proof in deck.proofs] + [deck.back(name) for name in backs]
        for place, (proof, card) in enumerate(zip(deck.proofs, self._cards, strict=False)):
            if missing := without_glyphs(json.dumps(card, ensure_ascii=False)):
                self.warnings.append(f"{proof.name}: no font on this computer has {' '.join(sorted(missing))}.")
            card["emblem"] = emblem_svg(proof.name, card["frame" if form.low_ink else "glow"][:7], form.low_ink)
            card["art"] = f"art-{place}{proof.art.suffix.lower()}" if proof.art else None
        for card in self._cards[len(deck.proofs) :]:
            card["emblem"] = emblem_svg(deck.title, card["frame" if form.low_ink else "glow"][:7], form.low_ink)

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
            for proof, card in zip(self._deck.proofs, self._cards, strict=False):
                if proof.art:
                    shutil.copyfile(proof.art, folder / card["art"])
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
