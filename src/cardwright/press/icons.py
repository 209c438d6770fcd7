"""A card's icon, drawn on the same canvas as an emblem, and a playing card's pips."""

from __future__ import annotations

from cardwright.cards.icons import Icon
from cardwright.engine.display.faces import Index
from cardwright.engine.messages import Json

_RAYS = 18
_SCALE = 3.9  # from an icon's 24 units to the 100 in the middle of the canvas


def icon_svg(icon: Icon, colour: str, low_ink: bool) -> str:
    def shape(paint: str) -> str:
        return f'<path d="{icon.path}" transform="scale({_SCALE}) translate(-12 -12)" {paint}/>'

    if low_ink:
        drawn = shape(
            f'fill="{colour}" fill-opacity=".12" stroke="{colour}" stroke-width=".26" stroke-linejoin="round"'
        )
    else:
        rays = "".join(
            f'<path d="M0 0L-17 -200H17Z" transform="rotate({at * 360 / _RAYS:.0f})"/>' for at in range(_RAYS)
        )
        # A blur would be a bitmap in the PDF, so the shadow's soft edge is made of widening outlines.
        shadow = "".join(shape(f'stroke-width="{width}" stroke-opacity=".05"') for width in (0.3, 0.6, 0.9, 1.2))
        drawn = (
            f'<g fill="{colour}" fill-opacity=".08">{rays}</g>'
            f'<g transform="translate(2 2.8)" fill-opacity=".09" stroke="#000" stroke-linejoin="round">{shadow}</g>'
        ) + shape(f'fill="{colour}"')
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-200 -200 400 400">{drawn}</svg>'


def index_drawn(index: Index) -> Json:
    """As the browser's cards.js draws it."""
    paint = f'fill-opacity=".08" stroke="{index.colour}" stroke-width=".4"'
    court = f'<rect x="16" y="11" width="31" height="66" rx="2" {paint}/>'
    pips = court * bool(index.figure) + "".join(
        f'<path d="{index.figure or index.shape}" '
        f'transform="translate({x} {y}) rotate({180 * (y > 44)}) scale({size / 24:.3f}) translate(-12 -12)"/>'
        for x, y, size in index.pips
    )
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88" fill="{index.colour}">{pips}</svg>'
    return vars(index) | {"shape": index.shape and f'<path d="{index.shape}"/>', "pips": pips and drawing}
