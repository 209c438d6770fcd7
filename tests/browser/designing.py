"""A designer's hands on the studio's page."""

import re

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def bring_in(page, file, *answers):
    page.locator("#upload").set_input_files(file)
    for left, answer in zip(range(len(answers), 0, -1), answers, strict=True):
        expect(page.locator(".questions li")).to_have_count(left)
        page.get_by_role("button", name=answer, exact=True).first.click()
    press(page, "Bring it in")
    expect(page.locator("#review")).to_be_hidden()
    saved(page)


def open_set(page, server, made):
    page.goto(f"{server.url}/card-sets/{made['set']}")
    saved(page)
    return page


def saved(page, words=r"Saved\. [^C]"):
    expect(page.locator("#standing")).to_contain_text(re.compile(words))


def cell(page, name, column):
    row = page.locator("#grid-body > div").filter(has=page.get_by_role("gridcell", name=name, exact=True))
    return row.locator(f"[data-column='{column}']")


def type_into(page, name, column, text):
    cell(page, name, column).click()
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def field(page, name):
    return page.locator(f"#card-fields [name='{name}']")


def names(page):
    return page.locator("#grid-body [data-column=name]")
