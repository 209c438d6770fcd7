"""A print-and-play document: cards, boards, tokens and a rules aid."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cardwright.cards.markup import Run
from cardwright.engine.messages import Json
from cardwright.press.layout import PAPERS, Format, impose
from cardwright.press.proofs import Deck
from cardwright.press.typesetting import Typesetter

_PREVIEW_DOTS_AN_INCH = 100
_MARGIN = 10.0
_TOKEN = 17.0
_SPACE = 22.0
_MAT_HEADING = 15.0


def print_and_play(deck: Deck, form: Format) -> tuple[bytes, list[str]]:
    """The document, and warnings about it."""
    setter = Typesetter(deck, form)
    return setter.pdf(pages_of(deck, form)), setter.warnings


def page_picture(deck: Deck, form: Format, page: Json) -> tuple[bytes, list[str]]:
    """One of the document's pages as a PNG, and warnings about it."""
    setter = Typesetter(deck, form, {place.card for place in page.get("places", ())})
    return setter.pictures([page], form.margin, _PREVIEW_DOTS_AN_INCH)[0], setter.warnings


def pages_of(deck: Deck, form: Format) -> list[Json]:
    backs = deck.backs()
    copies = [(place, backs[proof.back]) for place, proof in enumerate(deck.proofs) for _ in range(proof.copies)]
    pages = [dict(vars(page)) for page in impose(form, copies)]
    for extra in [*_mats(deck, form), *_tokens(deck, form), *_aid(deck, form)]:
        # These are cut up or handed round, so each needs a leaf of its own.
        pages += [extra, {"size": extra["size"]}] if form.backs == "duplex" else [extra]
    return pages[:-1] if pages and len(pages[-1]) == 1 else pages


def _mats(deck: Deck, form: Format) -> Iterator[Json]:
    size = PAPERS[form.paper][::-1]
    width, height = (side - 2 * _MARGIN for side in size)
    mats: list[Json] = []
    used = 0.0
    for mat in deck.kit.mats:
        space = form.card if mat.for_cards else (min(_SPACE, width / len(mat.spaces)), _SPACE)
        columns = min(len(mat.spaces), int(width / space[0] + 0.01))
        tall = _MAT_HEADING + space[1] * -(-len(mat.spaces) // columns)
        if mats and used + tall > height:
            yield {"size": size, "mats": mats}
            mats, used = [], 0.0
        mats.append(asdict(mat) | {"space": space, "columns": columns})
        used += tall
    if mats:
        yield {"size": size, "mats": mats}


def _tokens(deck: Deck, form: Format) -> Iterator[Json]:
    size = PAPERS[form.paper]
    columns, rows = (int((side - 2 * _MARGIN) // _TOKEN) for side in size)
    tokens = [deck.badge(badge, first=False) for badge, count in deck.kit.tokens for _ in range(count)]
    for start in range(0, len(tokens), columns * rows):
        yield {"size": size, "tokens": tokens[start : start + columns * rows], "columns": columns, "side": _TOKEN}


def _aid(deck: Deck, form: Format) -> Iterator[Json]:
    if deck.aid:
        tree = SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).enable("table").parse(deck.aid))
        foot = f"{deck.kit.also} {deck.credit}".strip()
        yield {"size": PAPERS[form.paper], "aid": [_block(node) for node in tree.children], "foot": foot}


def _block(node: SyntaxTreeNode) -> Json:
    if node.type == "table":
        rows = [[_runs(cell) for cell in row.children] for part in node.children for row in part.children]
        return {"kind": "table", "rows": rows}
    if node.type.endswith("_list"):
        return {"kind": node.type, "items": [_runs(item) for item in node.children]}
    return {"kind": node.tag if node.type == "heading" else "p", "runs": _runs(node)}


def _runs(node: SyntaxTreeNode, bold: bool = False, italic: bool = False) -> list[Run]:
    if not node.children:
        return [Run(" " if node.type == "softbreak" else node.content if node.token else "", bold, italic)]
    return [
        run
        for child in node.children
        for run in _runs(child, bold or node.type == "strong", italic or node.type == "em")
    ]
