"""A designer at work, through the studio's requests."""

import io
import zipfile

from PIL import Image

from tests.server.conftest import Seat


def picture(colour, kind="png", size=(40, 30)):
    Image.new("RGB", size, colour).save(output := io.BytesIO(), kind)
    return output.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def sound(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


class Tab:
    """A page that has one version of a set open."""

    def __init__(self, client, made):
        made = made if isinstance(made, dict) else sound(made)
        self.client, self.set, self.version = client, made["set"], made["version"]

    @property
    def home(self):
        return f"/api/card-sets/{self.set}"

    @property
    def path(self):
        return f"{self.home}/versions/{self.version}"

    @property
    def cards(self):
        return {"set": self.set, "version": self.version}

    def another(self):
        return Tab(self.client, self.cards)

    def check(self):
        return sound(self.client.get(f"{self.path}?trials=false"))

    def cells(self, *columns):
        return [tuple(card["cells"].get(column, "") for column in columns) for card in self.check()["cards"]]

    def summaries(self):
        return [each["summary"] for each in self.client.get(self.home).json()["versions"]]

    def post(self, what, **body):
        made = sound(self.client.post(f"{self.path}/{what}", json=body))
        self.version = made.get("version", self.version)
        return made

    def change(self, place, **cells):
        return self.post("changes", cards={"changed": [{"place": place, "cells": cells}]})

    def add_pictures(self, files, **body):
        ids = {
            name: sound(self.client.post(f"{self.home}/picture", content=data))["id"] for name, data in files.items()
        }
        return self.post("pictures", files=ids, **body)

    def bring_in(self, content, name="mine.csv", **acceptance):
        waiting = sound(self.client.post(f"{self.path}/imports", params={"file": name}, content=content))
        acceptance.setdefault("choices", waiting["review"]["choices"])
        made = sound(self.client.post(f"/api/imports/{waiting['id']}/acceptance", json=acceptance))
        self.version = made["version"]
        return waiting["review"], made

    def lobby(self, game):
        opened = sound(self.client.post("/api/lobbies", json={"game": game, "name": "Ann", "cards": self.cards}))
        return Seat(self.client, opened["id"], opened["token"])


def uploaded(client, content, game="join-the-world", name="mine.csv"):
    path = "workbooks" if game == "workbook" else f"games/{game}/card-sets"
    return Tab(client, client.post(f"/api/{path}/uploads", params={"file": name}, content=content))


def starter(client, game):
    return Tab(client, client.post(f"/api/games/{game}/card-sets"))
