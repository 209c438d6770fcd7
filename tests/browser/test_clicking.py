"""The clicking player of the other tests, when the table changes between its choice and its press."""

import random

import pytest

from tests.browser.clicking import make_a_move

pytestmark = pytest.mark.browser

DRAW = """([decision, labels]) => {
    document.body.dataset.decision = decision;
    document.querySelector("#buttons").replaceChildren(...labels.map(label => Object.assign(
        document.createElement("button"),
        { className: "move", textContent: label, onclick: () => pressed.push(label) },
    )));
}"""


@pytest.mark.parametrize(
    ("then", "pressed"),
    [(("0:2", ["End turn"]), []), (("0:2", ["Allow", "Refuse"]), []), (("0:1", ["Pass", "Answer"]), ["Answer"])],
    ids=["withdrawn", "replaced", "redrawn"],
)
def test_only_the_question_that_was_read_is_answered(then, pressed, new_page):
    page = new_page()
    page.set_content("<div id='buttons'></div><script>pressed = []</script>")
    page.evaluate(DRAW, ("0:1", ["Pass", "Answer"]))

    class Overtaken(random.Random):
        def choices(self, *_):
            page.evaluate(DRAW, then)
            return [1]

    make_a_move(page, "0:1", Overtaken())
    assert page.evaluate("pressed") == pressed
