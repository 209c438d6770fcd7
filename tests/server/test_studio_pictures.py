"""A designer's pictures, from their upload to the table and the printed page."""

import base64
import io
import re
import sqlite3
import time

import pypdfium2
from PIL import Image

from tests.cards.books import zipped
from tests.server.conftest import serve
from tests.server.designing import picture, sound, starter, unzipped, uploaded

SHEET = "name,colour,value,copies,art\nOld Garden,green,3,20,\nDoubt,red,-2,10,art\\Bad.JPG\nSchool,blue,2,1,book\n"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def colour_of(data):
    image = Image.open(io.BytesIO(data)).convert("RGB")
    return tuple(255 * (part > 127) for part in image.getpixel((image.width // 2, image.height // 2)))


def colours(client, faces):
    addresses = [face.get("art", {}).get("picture") for face in faces]
    return [address and colour_of(client.get(address).content) for address in addresses]


def shown(tab):
    return colours(tab.client, [card["face"] for card in tab.check()["cards"]])


def test_pictures_find_their_cards_and_reach_the_table_the_page_and_the_download(client):
    tab = uploaded(client, SHEET)
    assert "has not been uploaded" in tab.check()["notes"][0]
    files = {"07_old-garden.png": picture(GREEN), "bad.webp": picture(RED, "webp"), "../../stray.png": picture(BLUE)}
    assert tab.add_pictures(files)["spare"] == ["stray.png"]
    assert (shown(tab), tab.check()["notes"]) == ([GREEN, RED, None], [])

    table = sound(
        client.post("/api/tables", json={"game": "join-the-world", "cards": tab.cards, "seats": ["human"] * 2})
    )
    assert colours(client, client.get(f"/api/tables/{table['id']}/cards").json().values()) == [GREEN, RED, None]
    page = pypdfium2.PdfDocument(client.post(f"{tab.path}/print", json={}).content)[0].render().to_pil()
    assert GREEN in {colour for _, colour in page.convert("RGB").getcolors(10**6)}
    cards = unzipped(client.post(f"{tab.path}/print", json={"kind": "png"}).content)
    assert colour_of(cards["doubt.png"]) == RED

    archive = client.get(f"{tab.path}/file?kind=zip").content
    assert sorted(unzipped(archive)) == ["07_old-garden.png", "bad.png", "mine (version 2).xlsx", "stray.png"]
    assert shown(uploaded(client, archive, name="again.zip")) == [GREEN, RED, None]


def test_each_version_keeps_its_own_pictures(tmp_path):
    with serve(tmp_path) as client:
        tab = uploaded(client, SHEET)
        tab.add_pictures({"any.png": picture(GREEN)}, place=2)
        earlier = tab.another()
        for _ in range(2):
            tab.add_pictures({"any.png": picture(BLUE)})
        assert tab.summaries()[1:] == ["Changed School: art", "Added 1 picture"]
    with serve(tmp_path) as client:
        tab.client = earlier.client = client
        assert (shown(earlier)[2], shown(tab)[2]) == (GREEN, BLUE)
        (change,) = sound(client.get(f"{tab.path}/differences?since=2"))["changes"]
        assert change["cells"][0]["column"] == "picture"
        assert (earlier.post("restore")["version"], shown(earlier)[2]) == (4, GREEN)


def test_a_zip_brings_a_sheet_with_its_pictures_and_names_those_that_cannot_be_read(client):
    sheet = "name,colour,value,copies,art\nA,red,1,9,red/1.png\nB,blue,1,9,blue/1.png\nC,red,1,9,green/1.png\n"
    members = {"set/cards.csv": sheet, "set/red/1.png": picture(RED), "set/blue/1.png": picture(BLUE)}
    members |= {"set/c.png": b"not a picture", "__MACOSX/set/._1.png": b"", "set/read me.docx": b""}
    tab = starter(client, "join-the-world")
    review, made = tab.bring_in(zipped(members), "set.zip")
    assert (review["pictures"], "read me.docx" in review["notes"][0]) == (3, True)
    assert (shown(tab), made["unread"][0].startswith("set/c.png cannot be read")) == ([RED, BLUE, None], True)
    tab.bring_in(zipped({"c.png": picture(GREEN)}), "more.zip")
    assert shown(tab) == [RED, BLUE, GREEN]


def test_an_upload_is_written_afresh_or_refused_by_name(client):
    tab = uploaded(client, SHEET)
    shapes = b'<script>alert(1)</script><rect width="9" height="9" fill="red"/>'
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">%s</svg>' % shapes
    tab.add_pictures({"doubt.svg": drawing, "school.png": picture(BLUE) + b"<script>"})
    files = unzipped(client.get(f"{tab.path}/file?kind=zip").content)
    assert [(colour_of(files[name]), b"script" in files[name]) for name in ("doubt.png", "school.png")] == [
        (RED, False),
        (BLUE, False),
    ]
    Image.new("1", (9000, 8000)).save(vast := io.BytesIO(), "png")
    refusal = client.post(f"{tab.home}/picture?file=vast.png", content=vast.getvalue())
    assert refusal.json()["detail"] == "vast.png has more than 64 million pixels."


def test_a_deleted_sets_pictures_are_cleared_but_for_a_tables(tmp_path):
    with serve(tmp_path) as client:
        tab = uploaded(client, SHEET)
        tab.add_pictures({"school.png": picture(GREEN)})
        sound(client.post("/api/tables", json={"game": "join-the-world", "cards": tab.cards, "seats": ["human"] * 2}))
        tab.add_pictures({"doubt.png": picture(RED)})
        kept = uploaded(client, SHEET)
        kept.add_pictures({"doubt.png": picture(BLUE)})
        gone, *others = [
            each.check()["cards"][at]["face"]["art"]["picture"] for each, at in ((tab, 1), (tab, 2), (kept, 1))
        ]
        client.post(f"{tab.home}/delete")
    with sqlite3.connect(next(tmp_path.glob("*.sqlite*"))) as db:
        db.executescript("UPDATE new_pictures SET touched = 0; UPDATE blob_sizes SET touched = 0")
    db.close()
    with serve(tmp_path) as client:
        while client.get(gone).status_code == 200:
            time.sleep(0.02)
        assert [client.get(address).status_code for address in others] == [200, 200]
        assert colour_of(unzipped(client.get(f"{kept.path}/file?kind=zip").content)["doubt.png"]) == BLUE


def test_icons_are_found_by_any_of_the_words(client):
    assert sound(client.get("/api/icons?words=sword"))[0]["name"] == "sword"
    assert "school" in [each["name"] for each in sound(client.get("/api/icons?words=Zzyzx School"))]


def test_only_what_has_changed_is_printed(client):
    tab = uploaded(client, SHEET)

    def words(**order):
        document = pypdfium2.PdfDocument(client.post(f"{tab.path}/print", json=order | {"backs": "none"}).content)
        text = " ".join(page.get_textpage().get_text_range() for page in document)
        return [text.count(name) for name in ("Old Garden", "Doubt", "School")]

    tab.change(0, copies="22", Notes="Too strong?")
    tab.change(2, value="3")
    assert words(since=1) == [2, 0, 1]
    tab.add_pictures({"bad.png": picture(RED)})
    assert (words(since=3), words(places=[2])) == ([0, 10, 0], [0, 0, 1])
    assert "No card looks different" in client.post(f"{tab.path}/print", json={"since": 4}).json()["detail"]


def test_a_page_is_previewed_with_the_chosen_columns_even_of_a_set_with_problems(client):
    tab = uploaded(client, "name,colour,value,Rarity\nOven,grey,3,Rare\n")
    assert "cannot be played yet" in tab.post("preview")["refusal"]
    usual, chosen = tab.post("preview", plain=True), tab.post("preview", plain=True, columns=["name", "Rarity"])
    assert [each["column"] for each in usual["columns"] if each["shown"]] == ["name", "value"]
    assert (chosen["pages"], chosen["summary"], chosen["image"] == usual["image"]) == (2, "1 card.", False)
    assert Image.open(io.BytesIO(base64.b64decode(chosen["image"].partition(",")[2]))).size == (827, 1169)
    printed = client.post(f"{tab.path}/print", json={"plain": True, "columns": ["name", "Rarity"]}).content
    assert "Rarity: Rare" in pypdfium2.PdfDocument(printed)[0].get_textpage().get_text_range()


def test_a_large_printout_comes_in_parts(client):
    tab = uploaded(client, "name,art\n" + "".join(f"Card {number},{number}.png\n" for number in range(181)), "workbook")
    assert tab.post("preview", plain=True)["parts"] == 2
    (page,) = pypdfium2.PdfDocument(
        client.post(f"{tab.path}/print?part=2", json={"plain": True, "backs": "none"}).content
    )
    assert re.findall(r"Card \d+", page.get_textpage().get_text_range()) == ["Card 180"]


def test_winter_says_how_many_of_its_cards_a_mode_leaves_out(client):
    tab = starter(client, "winter")
    copies = sum(int(count or 1) for (count,) in tab.cells("copies"))
    used, rest = map(int, re.findall(r"\d+", tab.post("preview")["summary"]))
    assert (used + rest, rest > 0, tab.post("preview", whole_set=True)["summary"]) == (copies, True, f"{copies} cards.")
