"""Playing by clicking, as somebody who does not know the game might."""

import random

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
MOST_MOVES = 5_000
LIT = "#board button.lit, #hand button.lit, #buttons .move"
IN_DIALOG = "#inspector[open] :is(.move, button.lit)"

_ASKED_ANEW = """last => {
    const { classList, dataset } = document.body;
    return (classList.contains("over") || classList.contains("asked") && dataset.decision !== last) && dataset.decision;
}"""
# Buttons mostly end things, so they are favoured. A menu's options count as one, or its way out would seldom be found.
_WEIGHTS = f"""wanted => [...document.querySelectorAll({LIT!r})].map(element => element.matches(wanted) ? 1000 :
    element.matches('.options > *') ? 3 / element.parentNode.children.length : element.matches('.move') ? 3 : 1)"""
_WITHDRAWN_OR_LIT = f"() => !document.body.matches('.asked') || document.querySelector({LIT!r}) !== null"


def next_question(page, last=None):
    """Wait to be asked something new. Gives the decision, or None when the game is over."""
    decision = page.wait_for_function(_ASKED_ANEW, arg=last).json_value()
    return None if page.locator("body.over").count() else decision


def make_a_move(page, rng, touch=False, wanted=":not(*)"):
    """Press something lit, and nearly always one that is `wanted` if there is any."""
    weights = page.evaluate(_WEIGHTS, wanted)
    if not weights:  # in a window, somebody else's answer can withdraw the question
        page.wait_for_function(_WITHDRAWN_OR_LIT)
        if not (weights := page.evaluate(_WEIGHTS, wanted)):
            return
    (index,) = rng.choices(range(len(weights)), weights)
    target = page.locator(LIT).nth(index)
    # A lit zone may have lit cards lying on it, but its corner is always free.
    corner = {"x": 8, "y": 8} if "cover" in (target.get_attribute("class") or "") else None
    (target.tap if touch else target.click)(position=corner)
    while page.locator(IN_DIALOG).count():
        page.locator(IN_DIALOG).first.click()


def play_to_the_end(page, seed=0, touch=False):
    rng, moves, decision = random.Random(seed), 0, None
    while decision := next_question(page, decision):
        make_a_move(page, rng, touch)
        moves += 1
        assert moves < MOST_MOVES, "The game is going round in circles."
    return moves
