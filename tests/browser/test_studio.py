import re

import pytest
from playwright.sync_api import expect

from cardwright.press.emblems import emblem
from tests.browser.axe import serious_findings
from tests.browser.clicking import next_question
from tests.browser.test_table import MARKUP
from tests.lab import clans
from tests.sheets import edited

pytestmark = pytest.mark.browser


@pytest.mark.long
def test_a_designer_uploads_mends_measures_prints_and_plays(server, new_page, tmp_path):
    page = new_page()
    page.goto(server.url)
    page.locator("[data-game='join-the-world']").get_by_role("link", name="Design cards").click()
    page.wait_for_selector("#sets li")
    page.get_by_label("upload a sheet").set_input_files(
        edited(tmp_path / "mine.csv", "join-the-world", time_bank={"name": MARKUP, "value": 9})
    )
    expect(page.locator(".faulty")).to_contain_text("The nearest is 6.")
    expect(page.locator("#cards .card")).to_have_count(80)
    assert serious_findings(page) == []
    for version, value in ((2, "6"), (3, "1")):
        page.get_by_role("button", name=f"Change {MARKUP}").click()
        page.get_by_role("textbox", name="value").fill(value)
        page.keyboard.press("Enter")
        expect(page.locator("#version")).to_have_value(str(version))
    expect(page.locator("#verdict")).to_have_text("This set can be played.")

    page.get_by_label("Games").select_option("100")
    page.get_by_label("Bot").select_option("random")
    page.get_by_role("button", name="Compare versions").click()
    page.get_by_role("button", name="Run a report").click()
    expect(page.locator("#reports progress").first).to_be_visible()
    page.get_by_role("button", name="Print", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert (download.value.suggested_filename, download.value.path().read_bytes()[:4]) == ("mine-v3.pdf", b"%PDF")
    page.keyboard.press("Escape")

    reader = new_page()
    reader.goto(server.url + page.get_by_role("link", name="Version 2 against 3").get_attribute("href"))
    expect(reader.locator("main")).to_contain_text(f"{MARKUP}: value 6 → 1.")
    reader.goto(
        server.url + page.get_by_role("link", name="Report on version 3").get_attribute("href", timeout=120_000)
    )
    for _ in range(2):
        reader.get_by_role("button", name="Card", exact=False).first.click()
    expect(reader.locator("th.card").first).to_contain_text(MARKUP)
    assert serious_findings(reader) == []

    page.get_by_role("button", name="Start a table").click()
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.locator("#own-cards")).to_have_text("With the cards of mine.csv")
    page.get_by_role("button", name="Add a bot").click()
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_selector("#board .part")
    assert next_question(page)


def test_a_printed_emblem_is_the_one_on_screen(server, new_page):
    page = new_page()
    page.goto(server.url)
    for name in ("Seed Swap", "Repair Café", "𝔘", *(f"Card {number}" for number in range(20))):
        script = """async name => {
            const drawn = (await import("/static/shared/emblem.js")).emblem(name);
            const shape = part => part.getAttribute("r") ?? part.firstChild.getAttribute("d");
            return [...drawn.children].map(part => [part.children.length, shape(part)]);
        }"""
        rays, halo, outer, inner, heart = page.evaluate(script, name)
        printed = emblem(name)
        assert (rays[0], int(halo[1]), outer[0], inner[0], int(heart[1])) == (
            printed.rays,
            printed.halo,
            printed.outer[0],
            printed.inner[0],
            printed.heart,
        )
        assert [re.sub(r"\.0\b", "", path) for _, path in (printed.outer, printed.inner)] == [outer[1], inner[1]]


@pytest.mark.long
def test_a_designer_tunes_a_game_and_accepts_a_proposal(server, new_page, tmp_path):
    page = new_page()
    page.goto(f"{server.url}/make")
    page.locator("#upload").set_input_files(clans.written(tmp_path, clans.FIERCE_BLAZE, ("Blaze", "<i>Blaze")))
    page.get_by_role("button", name="Files and lab").click()
    asked = []

    def with_little_to_try(route):
        asked.append(route.request.post_data_json)
        route.continue_(post_data=asked[-1] | {"games": 60, "locks": clans.ALL_BUT_BLAZE})

    page.route("**/tunings", with_little_to_try)
    page.get_by_role("button", name="Tune the cards").click()
    page.get_by_label("Minutes").select_option("30")
    page.get_by_label("Each way to win").fill("off")
    page.get_by_label("Each seat wins").fill("most")
    page.get_by_text("Columns to leave alone").click()
    page.get_by_role("checkbox", name="Copies").check()
    page.get_by_role("button", name="Start tuning").click()
    expect(page.locator("#tuning .error")).to_contain_text("A goal is a name and a band")
    assert serious_findings(page) == []
    page.get_by_label("Each seat wins").fill("35-65")
    page.get_by_role("button", name="Start tuning").click()

    page.get_by_role("button", name="See 1 proposal").click(timeout=120_000)
    assert (asked[-1]["goals"], asked[-1]["locks"]) == (["seats=35-65", "endings=off"], ["Copies"])
    page.get_by_role("button", name="Accept: <i>Blaze: text").click()
    expect(page.locator("#proposals li")).to_contain_text("Accepted")
    assert serious_findings(page) == []
    expect(page.locator("#version option").first).to_have_text("2. Tuned <i>Blaze")
    assert "loses 11" not in str(page.locator("#cards-tab textarea").evaluate_all("all => all.map(each => each.value)"))
