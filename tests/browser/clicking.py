"""Playing by clicking, as somebody who does not know the game might."""

import random

from playwright.sync_api import Error

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
MOST_MOVES = 5_000
LIT = ":is(#board, #purse, #hand, #tray) button.lit, :is(#buttons, #tray) .move"
IN_DIALOG = "#inspector[open] :is(.move, button.lit)"
DOUBLE_TAP = 320  # milliseconds within which the table ignores a second tap on one spot

_ASKED_ANEW = """last => {
    const { classList, dataset } = document.body;
    return (classList.contains("over") || classList.contains("asked") && dataset.decision !== last) && dataset.decision;
}"""
# Buttons mostly end things, so they are favoured. The tray's count as one, or the way out would seldom be found.
# They are found and weighed in one call, since a snapshot may redraw them between two.
_WEIGHTS = """([lit, wanted]) => [...document.querySelectorAll(lit)].map(element => !element.offsetWidth ? 0 :
    element.matches(wanted) ? 1000 : element.matches('#tray > *') ? 3 / element.parentNode.children.length :
    element.matches('.move') ? 3 : 1)"""
_MIDDLE = """element => {
    element.scrollIntoViewIfNeeded();
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def next_question(page, last=None):
    """Wait to be asked something new. Gives the decision, or None when the game is over."""
    decision = page.wait_for_function(_ASKED_ANEW, arg=last).json_value()
    return None if page.locator("body.over").count() else decision


def make_a_move(page, decision, rng, touch=False, wanted=":not(*)"):
    """Press something lit, and nearly always one that is `wanted` if there is any.

    In a window, somebody else's answer can withdraw the question at any moment. Nothing is pressed after that.
    """
    asked = f"body[data-decision='{decision}']"
    lit, in_dialog = f"{asked} :is({LIT})", page.locator(asked).locator(IN_DIALOG)
    while not in_dialog.count() and (weights := page.evaluate(_WEIGHTS, [lit, wanted])):
        assert any(weights), "Nothing that answers the question can be seen."
        (index,) = rng.choices(range(len(weights)), weights)
        if _press_if_there(page.locator(lit).nth(index), touch):
            break
    while in_dialog.count():
        _press_if_there(in_dialog.first, touch)


def press(thing, touch=False):
    thing.wait_for()
    while not _press_if_there(thing, touch):
        thing.wait_for()


def _press_if_there(thing, touch):
    """A deliberate press, and so never the second half of a double tap. False if a snapshot redrew it first."""
    page = thing.page
    for element in thing.element_handles():
        x, y = element.evaluate(_MIDDLE)
        last_x, last_y = getattr(page, "last_press", (-99, -99))
        if abs(x - last_x) + abs(y - last_y) < 50:
            page.wait_for_timeout(DOUBLE_TAP)
        try:
            (element.tap if touch else element.click)()
        except Error:
            if element.evaluate("element => element.isConnected"):
                raise
        else:
            page.last_press = (x, y)
            return True
    return False


def choose(page, card, use=""):
    """Look at a card, press one of its uses, and wait for the table, which ignores taps until it has moved on."""
    press(card)
    decision = page.evaluate("document.body.dataset.decision")
    press(page.locator("#inspector .move", has_text=use).first)
    page.wait_for_function("last => document.body.dataset.decision !== last", arg=decision)


def play_to_the_end(page, seed=0, touch=False):
    rng, moves, decision = random.Random(seed), 0, None
    while decision := next_question(page, decision):
        make_a_move(page, decision, rng, touch)
        moves += 1
        assert moves < MOST_MOVES, "The game is going round in circles."
    return moves
