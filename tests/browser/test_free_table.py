"""A free table on two phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_findings
from tests.browser.clicking import press
from tests.browser.seated import device, layout_faults
from tests.seeding import store_table, token
from tests.serving import Server
from tests.workbook.by_hand import PACK, table_of

pytestmark = pytest.mark.browser


def tap(page, *names):
    for name in names:
        within = page.locator("#inspector") if page.locator("#inspector[open]").count() else page
        press(within.get_by_role("button", name=name).first, touch=True)


def test_two_people_deal_play_score_and_name_a_winner(tmp_path, new_page):
    store_table(tmp_path, "t", table_of(PACK, 2), ["human"] * 2)
    with Server(tmp_path) as server:
        ann, bo = new_page(**device(360, 640)), new_page(**device(360, 640))
        for seat, page in enumerate((ann, bo)):
            page.goto(f"{server.url}/tables/t#{token(seat)}")
        tap(ann, "Deck: moves", "Deal from Deck")
        press(ann.locator("#inspector").get_by_role("button", name="13 each"), touch=True)
        for page in (ann, bo):
            expect(page.locator("#hand .playing")).to_have_count(13)
        hand = [{"target": card.get_attribute("data-target"), "label": ""} for card in bo.locator("#hand .card").all()]
        assert layout_faults(bo, hand) + serious_findings(bo) == []

        # What one has open stays open while the other moves.
        tap(bo, "Points: moves")
        press(ann.locator("#hand .card").first, touch=True)
        tap(ann, "Play ")
        expect(bo.locator(".centre .playing")).to_have_count(1)
        tap(bo, "Points +5")
        expect(bo.locator("#inspector h2")).to_have_text("Points: 5")
        expect(ann.locator(".rivals .summary")).to_contain_text("5Points")

        tap(ann, "Table: moves", "End the game")
        for name in ("Name Player 2", "End the game Player 2 won", "End the game anyway"):
            press(ann.locator("#inspector").get_by_role("button", name=name), touch=True)
        expect(bo.locator("#prompt")).to_contain_text("You win!")
