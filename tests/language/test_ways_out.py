"""`plays as` and `by hand`, played through the public moves of Sleeper Archive."""

from cardwright.games.sleeper_archive.vocabulary import SPINE
from tests.sleeper_archive.table import event, figure, system


def test_plays_as_is_what_the_card_does(table):
    table.ann.holds(event("The presses roll all night.", plays_as="Draw 2 cards."))
    table.ann.acts("Play Event")
    assert len(table.ann.hand) == 2


def test_a_card_by_hand_is_paid_for_and_logged(table):
    ann, bo = table.seats
    bo.has(figure("Clerk"), zone=SPINE)
    ann.holds(event("Outwit the censors.", "Ruse", plays_as="by hand", cost=1))
    ann.acts("Play Ruse", "Change a status", "Exhaust a card", "Look or reveal", "Look at the top card of your deck")
    ann.does("Done with this card")
    assert (ann.resources, table.statuses("Clerk")) == (1, {"Exhausted"})
    assert "carried out Ruse by hand: look at the top card of your deck" in table.story(bo.seat)


def test_a_card_in_play_can_be_called_on_by_its_holder_alone(table):
    ann, bo = table.seats
    ann.has(system("Engine", text="It hums.", plays_as="by hand"), zone=SPINE)
    assert not bo.gets_a_go().can("by hand")
    table.next_turn(2)
    ann.does("Carry out Engine by hand", "Resources", "Gain 1 Resource", "Done with this card")
    assert ann.resources == 4
    assert ann.can("End Develop")
