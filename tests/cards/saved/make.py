"""Writes an untidy workbook, and has LibreOffice save it beside this file in each format. It needs `soffice`."""

import io
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import xlsxwriter
from PIL import Image

HERE = Path(__file__).parent


def write(path):
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet("Notes").write_column(0, 0, ["Things to try", "More wolves"])
        tab = book.add_worksheet("Bosses")
        tab.write(0, 0, "Wild Woods, draft 3")
        for column, title in ((0, "Name"), (1, "Qty"), (4, "Text")):
            tab.merge_range(1, column, 2, column, title)
        tab.merge_range(1, 2, 1, 3, "Stats")
        tab.write_row(2, 2, ["Chance", "Bonus"])
        for row, name in enumerate(["Ogre", "Hidden One", "Struck One", "Troll"], 3):
            tab.write(row, 0, name, book.add_format({"font_strikeout": name == "Struck One"}))
            tab.write(row, 1, "=1+1", None, "")
            tab.write(row, 2, 0.25, book.add_format({"num_format": "0%"}))
            tab.write(row, 3, row - 4, book.add_format({"num_format": "+0;-0"}))
            tab.write(row, 4, "Roar.")
        tab.set_row(4, options={"hidden": True})
        tab.write_row(7, 0, ["Total", 8])
        Image.new("RGB", (8, 8), "red").save(picture := io.BytesIO(), "png")
        tab.insert_image(0, 7, "red.png", {"image_data": picture})
        tab = book.add_worksheet("Heroes")
        tab.write_row(0, 0, ["Name", "Price", "Serial", "Text"])
        tab.merge_range(1, 0, 2, 0, "Scout")
        tab.write(1, 1, 1.5, book.add_format({"num_format": "[$$-409]0.00"}))
        tab.write(1, 2, 7, book.add_format({"num_format": "000"}))
        tab.write_column(1, 3, ["Look.", "Run."])
        tab = book.add_worksheet("Removed Cards")
        tab.write_row(0, 0, ["Name", "Qty", "Text"])
        tab.write_row(1, 0, ["Old idea", 5])
        tab.write(1, 2, "=1/0", None, "")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        write(first := Path(folder, "untidy.xlsx"))
        for kind in ("xlsx", "ods", "xls"):
            subprocess.run(["soffice", "--headless", "--convert-to", kind, "--outdir", HERE, first], check=True)
