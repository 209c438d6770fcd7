import pytest
from playwright.sync_api import expect

import cardwright
from tests.browser.clicking import PHONE, choose, next_question, play_to_the_end
from tests.seeding import store_table, token
from tests.serving import Server

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"


def sit(page, server, seat=0):
    page.goto(f"{server.url}/tables/here#{token(seat)}")
    page.locator("#board .part").first.wait_for()
    return page


def test_on_a_phone_a_card_is_read_before_it_is_played_and_an_unlit_one_says_why(tmp_path, new_page):
    sheet = tmp_path / "cards.csv"
    sheet.write_text(f"name,colour,value,copies\n{MARKUP},green,3,20\nDogma,red,-5,20\n")
    state = cardwright.load("join-the-world", cards=sheet).start(1, first=0)
    store_table(tmp_path, "here", state, ["human", "greedy"])
    with Server(tmp_path) as server:
        page = sit(new_page(**PHONE), server)
        first = next_question(page)
        assert "#" not in page.url
        page.get_by_role("button", name="Hint").tap()
        expect(page.locator("#hand .pointed")).to_have_count(1)
        choose(page, page.locator("#hand .card").first, f"Develop {MARKUP}")
        next_question(page, first)
        page.locator("#hand .card:not(.lit)").first.tap()
        expect(page.locator(".why")).to_contain_text("already has a green card")
        expect(page.get_by_role("link", name="Rule J-14")).to_have_attribute("href", "/games/join-the-world/rules#J-14")
        page.get_by_role("button", name="Close", exact=True).tap()
        expect(page.locator("#log")).to_contain_text(f"You developed {MARKUP}")
        assert page.locator("img").count() == 0
        assert play_to_the_end(page, touch=True) > 0


def test_two_people_see_each_others_moves_across_a_restart(tmp_path, new_page):
    store_table(tmp_path, "here", cardwright.load("sleeper-archive").start(1, first=0), ["human", "human"])
    with Server(tmp_path) as server:
        ann, bo = (sit(new_page(speed="fast"), server, seat) for seat in (0, 1))
        choose(ann, ann.locator("#hand .lit").first)
        expect(ann.locator(".picked")).to_have_count(1)
        ann.get_by_role("button", name="Back").click()
        expect(ann.locator(".picked")).to_have_count(0)
    expect(bo.locator("#notice")).to_contain_text("connection is lost")
    with Server(tmp_path, server.port):
        expect(ann.locator("#notice")).to_be_hidden()
        ann.get_by_role("button", name="Done").press("Enter")
        expect(bo.locator("#prompt")).to_contain_text("opening hand to replace")
        expect(bo.locator("#log .new")).to_have_text("Player 1 replaced 0 cards of the opening hand.")
        bo.get_by_role("button", name="Menu").click()
        bo.get_by_role("button", name="Concede").click()
        bo.get_by_role("button", name="Concede").click()
        expect(ann.locator("#result h2")).to_contain_text("You win!")
