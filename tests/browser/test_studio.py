import re

import pytest
from playwright.sync_api import expect

from cardwright.press.emblems import emblem
from tests.browser.axe import serious_findings
from tests.browser.clicking import next_question
from tests.browser.designing import bring_in, cell, field, open_set, press, saved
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
    sheet = edited(tmp_path / "mine.csv", "join-the-world", time_bank={"name": MARKUP, "value": 9})
    sheet.write_text(sheet.read_text(encoding="utf-8").replace("value", "valeu", 1) + "Later,?,?\n", encoding="utf-8")
    page.locator("#upload").set_input_files(sheet)
    expect(page.get_by_role("button", name="Bring it in")).to_be_disabled()
    assert serious_findings(page) == []
    press(page, "Yes")
    expect(page.get_by_label("valeu").last).to_have_value("value")
    page.get_by_text("Untick any that is not one").click()
    page.get_by_label("Later").click()
    expect(page.locator(".found")).to_contain_text("80 rows")
    press(page, "Bring it in")
    press(page, "Make it 6")
    saved(page, "can be played")
    field(page, "value").fill("1")
    page.keyboard.press("Enter")
    saved(page, "can be played")
    press(page, "Versions and files")
    expect(page.locator("#differences")).to_contain_text(f"{MARKUP} Changedvalue: 6 → 1")
    assert serious_findings(page) == []

    press(page, "Lab")
    page.get_by_label("Games").select_option("100")
    page.get_by_label("Bot").select_option("random")
    page.get_by_role("button", name="Compare versions").click()
    page.get_by_role("button", name="Run a report").click()
    expect(page.locator("#reports progress").first).to_be_visible()
    page.route("**/card-sets/*?after=*", lambda route: route.abort())
    expect(page.locator("#lab-standing")).to_contain_text("Trying again")
    page.unroute("**/card-sets/*?after=*")
    press(page, "Print")
    expect(page.locator("#printing .told")).to_contain_text("80 cards")
    page.get_by_label("Which cards").select_option("changed")
    expect(page.locator("#printing .told")).to_contain_text("1 card. 2 pages.")
    assert serious_findings(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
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
    expect(reader.locator("#way-back")).to_have_attribute("href", "/")
    page.goto(reader.url)
    page.get_by_role("link", name="Back to the set").click()

    page.get_by_role("button", name="Start a table").click()
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.locator("#own-cards")).to_have_text("With the cards of mine")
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
    page.wait_for_selector("#sets li")
    bring_in(page, clans.written(tmp_path, clans.FIERCE_BLAZE, ("Blaze", "<i>Blaze")))
    press(page, "Lab")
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
    expect(page.locator("#version option").first).to_contain_text("2. Tuned <i>Blaze")
    page.keyboard.press("Escape")
    press(page, "Cards")
    expect(cell(page, "<i>Blaze", "text")).to_contain_text(re.compile(r"loses (?!11)"))


@pytest.mark.long
def test_a_deck_is_built_from_a_designers_set_at_its_table(server, new_page):
    page = new_page()
    open_set(page, server, page.request.post(f"{server.url}/api/games/sleeper-archive/card-sets").json())
    field(page, "name").fill("Zeppelin")
    press(page, "Start a table")
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Build a deck").click()
    builder = opened.value
    expect(builder.locator("#pool")).to_contain_text("Zeppelin")
    builder.get_by_label("Name", exact=True).fill("Air")
    press(builder, "Save")
    expect(builder.locator("#save")).to_have_text("Saved")
    page.reload()
    page.get_by_label("Ann’s deck").select_option(label="Air")
    press(page, "Add a bot")
    press(page, "Start the game")
    page.wait_for_selector("#board .part")
