"""Card sheets that cannot be used get an error that names the cause."""

import re

import pytest

import cardwright
from cardwright.engine.errors import CardError
from cardwright.games.culturecapital import RULES
from cardwright.library import package_file
from cardwright.testing.playing import play_through
from tests.culturecapital.table import Table, community, company, fact, project, strategy

STARTER = package_file(RULES, "cards.csv")


@pytest.mark.parametrize(
    ("card", "complaint"),
    [
        (company() | {"type": "Compnay"}, "column type: “Compnay” is not Company, Project"),
        (company(power=7), "column grant_power: “7” is not a whole number from 1 to 6"),
        (company() | {"value": 3}, "column value: Leave it blank: a Company has no use for it"),
        (company() | {"text": "Draw 1 card."}, "column text: Leave it blank"),
        (company() | {"founded": "long ago"}, "column founded"),
        (company(boosts=""), "column boosts: It is blank"),
        (company(boosts="Dance +1"), "two different keywords"),
        (company(boosts="Dance +1, dance +2"), "two different keywords"),
        (company(boosts="Dance +1, Edgy -2"), "each with a boost"),
        (company(boosts="Dance, Edgy"), "a number with + or -"),
        (project(needs=4), "column grants_needed"),
        (project(keywords="A, B, C, D"), "1 to 3 different keywords"),
        (project(keywords="Edgy, edgy"), "1 to 3 different keywords"),
        (project(keywords="Edgy +2"), "one or two plain words"),
        (community(points=4), "column points"),
        (community(group=""), "column group: It is blank"),
        ({"name": "E", "type": "Priority", "letter": "E"}, "“E” is not A, B, C or D"),
        (fact(name="Blank"), "column value: It is blank"),
        (fact(0), "A Fact of 0 changes nothing"),
        (fact(2, "Roll a die. 1 to 6: +1."), "the die decides this Fact"),
        (fact(text="Roll a die. 1 to 5: +1."), "exactly one outcome"),
        (fact(text="Roll a die. 1 to 4: +1. 4 to 6: -1."), "exactly one outcome"),
        (fact(text="Roll a die. 1 to 7: +1."), "the faces run from 1 up to 6"),
        (strategy(""), "column text: It is blank"),
        (strategy("Drow 2 cards."), "draw <number> cards"),
        (strategy("Draw 0 cards."), "from 1 to 7"),
        (strategy("Draw 1 card.", "forever"), "column duration"),
        (strategy("Draw 1 card.", timing="at lunch"), "column timing"),
        (strategy("Draw 1 card.", "rest of game"), "Nothing in the text lasts"),
        (strategy("A Project has +1 value this round.", "rest of game"), "Nothing in the text lasts"),
        (strategy("Draw 1 card this round."), "it happens once"),
        (strategy("A Project has +1 value."), "cannot be single use"),
        (strategy("A Project has +0 value.", "this round"), "0 changes nothing"),
        (strategy("A Project has +1 value.", "while attached"), "begins “Attach to”"),
        (strategy("Attach to a Project. It has +1 value.", "this round"), "begins “Attach to”"),
        (strategy("Draw 1 card. Attach to a Project.", "while attached"), "comes first"),
        (strategy("Attach to all Projects.", "while attached"), "one chosen card"),
        (strategy("If you are the Leader, attach to a Project.", "while attached"), "cannot have a condition"),
        (strategy("Attach to a Company. It has +1 value.", "while attached"), "a Company where only a Project"),
        (strategy("It has +1 value.", "this round"), "No card has been chosen"),
        (strategy("Discard a Company."), "only a Fact or Strategy"),
        (strategy("Discard a Fact from a Company."), "Facts lie only on Projects"),
        (strategy("Discard an Edgy Strategy."), "A Strategy has no keywords"),
        (strategy("An active Company has +1 GP.", "this round"), "Only a Project is ever active"),
        (strategy("Return 1 Grant from an active Project in development."), "is not active"),
        (strategy("Put 1 Grant on an active Project."), "only a Project in development"),
        (strategy("Move 1 Grant from all Projects to a Project."), "one Project at a time"),
        (strategy("Move 1 Grant from a Project to an active Project."), "one Project in development"),
        (strategy("Re-aim a competing Project."), "yet to compete"),
        (strategy("Edgy Projects gain the keyword Dance.", "this round"), "picked out by keyword"),
        (strategy("Nobody can gain Grants.", "rest of game"), "frozen only for “this round”"),
        (strategy("Reroll a die roll."), "only “after a roll”"),
        (strategy("Reroll a failed Fact's roll.", timing="after a roll"), "only a Grant roll succeeds or fails"),
        (strategy("Cancel a Fact.", timing="answer card, before Grants"), "never be done “before Grants”"),
        (strategy("Swap two Communities.", timing="before a result"), "never be done “before a result”"),
        (strategy("A competing Project has +1 value.", "round", "after reveal"), "never be done “after the reveal”"),
        (strategy("Draw 1 card. " * 5), "at most 4 things"),
        (strategy("Swap two Communities. " * 2), "makes 3 choices"),
        (strategy("Once per round: draw 1 card. " * 2, "rest of game"), "at most one “Once per round”"),
        (strategy("Once per round: a Project has +1 value.", "rest of game"), "end it with “this round”"),
        (strategy("Once per round: attach to a Project.", "rest of game"), "attached when it is played"),
        (strategy("Once per round: reroll a die roll.", "rest of game"), "only “after a roll”"),
    ],
)
def test_a_bad_row(card, complaint):
    with pytest.raises(CardError) as error:
        Table().design(**card)
    assert complaint in str(error.value)


@pytest.mark.parametrize(
    ("pattern", "replacement", "complaint"),
    [
        (
            r'"Comedy, Digital"',
            '"Comdy, Digital"',
            "“My Divorce, with Slides” has the keyword “Comdy”, which no Company",
        ),
        (
            r"Edgy \+3, Comedy",
            "Egdy +3, Comedy",
            "“Two Folding Chairs” boosts the keyword “Egdy”, which no Project has",
        ),
        (r"All Comedy", "All Comic", "“Satire Is Back” has the keyword “Comic”"),
        (r"keyword Musical", "keyword Songs", "“Add Some Songs” has the keyword “Songs”"),
        (r",Community,1,", ",Community,0,", "1 to 60 Communities. This one has 0."),
        (r",Fact,1,", ",Fact,30,", "1340 cards. The limit is 1000."),
        (r",Company,1,", ",Company,0,", "3 players need 6 Companies. This set has 0."),
        (
            r"Priority C,Priority,5",
            "Priority C,Priority,2",
            "3 players need 3 Priority cards of letter C. This set has 2.",
        ),
        (
            r"Sorry: An Apology,Project",
            "Sorry: An Apology,Fact",
            "cards.csv, row 66, column grants_needed: Leave it blank",
        ),
    ],
)
def test_a_bad_set(tmp_path, pattern, replacement, complaint):
    path = tmp_path / "cards.csv"
    path.write_text(re.sub(pattern, replacement, STARTER), encoding="utf-8")
    with pytest.raises(CardError) as error:
        cardwright.load("culturecapital", 3, cards=path)
    assert complaint in str(error.value)


def test_the_smallest_set_plays_to_the_end(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text(
        "name;type;copies;grant power;boosts;value;grants needed;keywords;group;points;letter\n"
        "Troupe;company;4;3;Mime +1, Opera +1\nShow;project;4;;;2;1;mime, opera\n"
        "Crowd;community;1;;Mime +1, Opera +1;;;;Town;1\n"
        + "".join(f"{letter};priority;2;;;;;;;;{letter}\n" for letter in "abcd")
    )
    game = cardwright.load("culturecapital", 2, cards=path)
    assert "communities" in {play_through(game, seed)[0].ending for seed in range(5)}


def test_every_example_in_the_manual_is_understood():
    phrases = package_file(RULES, "rules.md").partition("### Strategies\n")[2]
    examples = re.findall(r"^\| `(.*?)`", phrases, re.MULTILINE)
    assert len(examples) > 20
    for example in examples:
        assert RULES.cards.phrasebook.parse("strategy", example)
