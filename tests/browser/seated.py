"""A person at a stored table, who chooses as `greedy` would and makes each move by tapping."""

import json
from pathlib import Path

import cardwright
from cardwright.engine import records
from cardwright.engine.display.views import offers
from tests.browser.clicking import next_question, press
from tests.seeding import store_table, token
from tests.serving import Server

SCREENS = [(360, 640), (390, 720), (844, 390), (1366, 700)]
FULLEST = {"winter": {"mode": "all"}, "join-the-world": {"preset": "balanced"}}
# What a question is about, by its words, so that the check does not take the board's own word for it.
SUBJECTS = {
    "Contest ": [".contest"],
    "before contest": [".contest"],
    "choose the Community": [".organizer .card", "#about button"],
    "a deck to draw from": [".stocks"],
    "Choose the Enclosure": [".against .card", "#about button"],
    "Lookout: ": [".lookout .card"],
    "Choose a zone for": [".district .front", "#about button"],
    "May ": ["#about button"],
}
_FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
_REACHABLE = """selector => [...document.querySelectorAll(selector)].findIndex(each => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [4, height - 4].every(down => each.contains(document.elementFromPoint(x + width / 2, y + down)));
})"""
_NOTE_SAVES = """
import json
from cardwright.server.storage.tables import StoredTables
def save(store, table, heading, kept, added, *rest, save=StoredTables.save):
    with open({path!r}, "a", encoding="utf-8") as file:
        entries = [(json.loads(entry), maker) for entry, maker in added]
        print(json.dumps([heading.seats[0].decision, entries]), file=file)
    save(store, table, heading, kept, added, *rest)
StoredTables.save = save
"""


def fullest_table(name, seed):
    game = cardwright.load(name, options=FULLEST.get(name))
    return cardwright.load(name, game.rules.player_counts(game.options)[-1], FULLEST.get(name)).start(seed)


def device(width, height):
    phone = width < 1000
    return {"viewport": {"width": width, "height": height}, "has_touch": phone, "is_mobile": phone}


def layout_faults(page, offered, subjects=()):
    touch = page.viewport_size["width"] < 1000
    return page.evaluate(_FAULTS, {"subjects": list(subjects), "offers": offered, "touch": touch})


class Seated:
    """Seat 0, among bots. It follows the game through what the server stores, and so needs nothing from the page."""

    def __init__(self, folder, state):
        store_table(folder, "t", state, ["human"] + ["greedy"] * (state.players - 1))
        self.state = state.copy()
        self.taps = self.stops = 0
        self._saves, self._read, self._decision = folder / "saves.jsonl", 0, None
        self._saves.touch()
        self._bot = cardwright.bot("greedy", 1)

    def serve(self):
        return Server(self._saves.parent, prelude=_NOTE_SAVES.format(path=str(self._saves)))

    def decisions(self, page, server):
        """Yields at each of the seat's questions, and then answers it."""
        self.page, decision = page, None
        page.goto(f"{server.url}/tables/t#{token(0)}")
        while decision := next_question(page, decision):
            if self._catch_up(decision):
                self.stops += not self.state.in_chain(0)
                yield page.locator("#prompt").text_content()
                self.make(self._bot.choose(self.state, 0))

    def faults(self):
        prompt = self.page.locator("#prompt").text_content()
        subjects = [selector for words, selectors in SUBJECTS.items() if words in prompt for selector in selectors]
        return [f"{fault}, at “{prompt}”" for fault in layout_faults(self.page, offers(self.state, 0), subjects)]

    def make(self, move):
        (offer,) = [each for each in offers(self.state, 0) if each["move"] == move]
        button, thing = f"[data-move='{move}']", f"button:not(.move)[data-target='{offer['target']}']"
        if not self._tap(button):
            if not self._tap(thing):
                assert self._tap("#tray .more"), f"Nothing in sight leads to {offer['label']}."
                self._tap_in_sheet(thing)
            assert self._tap_in_sheet(button), f"The sheet does not offer {offer['label']}."
        if offer.get("warning"):
            assert self._tap_in_sheet(".move")

    @property
    def _touch(self):
        return self.page.viewport_size["width"] < 1000

    def _catch_up(self, decision):
        """Bots may still be answering a window. False if one of them has withdrawn the question."""
        while True:
            for line in self._saves.read_text(encoding="utf-8").split("\n")[self._read : -1]:
                self._read += 1
                self._decision, entries = json.loads(line)
                for entry, _ in entries:
                    self.state.redo(records.deed_for(self.state.game.rules, entry))
            if self.state.to_act in ([0], []):
                return self._decision is None or f"0:{self._decision}" == decision
            self.page.wait_for_timeout(20)

    def _tap_in_sheet(self, selector):
        found = self.page.locator(f"#inspector[open] {selector}")
        if found.count():
            found.first.scroll_into_view_if_needed()
        return self._tap(f"#inspector[open] {selector}")

    def _tap(self, selector):
        index = self.page.evaluate(_REACHABLE, selector)
        if index < 0:
            return False
        press(self.page.locator(selector).nth(index), self._touch)
        self.taps += 1
        return True
