"""The numbers of a position, for `features`. A change to their names or meanings is a new version of those."""

from __future__ import annotations

from typing import Final

from cardwright.games.winter.goods import FACTION_ACTIONS, FIRST_CONTACT_TOKEN, GOODS, KINDS, NAMES, kind_of, range_of
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import LEADER, TERRITORY, Phase
from cardwright.games.winter.worth import turns_left

_RANGES: Final = [f"{kind} Range" for kind in KINDS]
_USED: Final = [f"used {action}" for action in FACTION_ACTIONS]


def of_table(land: Wasteland) -> dict[str, int]:
    return {
        "turn": land.turn,
        "turns left": turns_left(land),
        "last turn": int(turns_left(land) == 0),
        "lookout": int(land.phase is Phase.LOOKOUT),
        "production": int(land.phase is Phase.PRODUCTION),
        "actions": int(land.phase is Phase.ACTIONS),
    }


def of_seat(land: Wasteland, seat: int) -> dict[str, int]:
    player, cards = land.player[seat], land.cards_in(TERRITORY[seat]) + land.cards_in(LEADER[seat])
    numbers = {
        "score": land.score(seat),
        "starts": int(land.starter == seat),
        "free VP slots": sum([land.free_slots(card) for card in cards if land.design(card).earns_vp]),
        "free Base slots": land.base_slots(seat) - len(land.under_base(seat)),
        "used Locations": len([card for card in cards if card in land.uses]),
        "disabled Locations": len([card for card in cards if card in land.disabled]),
        "foreign Agreements": len(player.treaties),
        "goods on Leader": len(player.on_leader),
    }
    for good in range(FIRST_CONTACT_TOKEN):
        numbers[NAMES[good]] = player.goods[good]
    ranges = [0] * len(KINDS)
    for token in range(FIRST_CONTACT_TOKEN, GOODS):
        ranges[kind_of(token)] += player.goods[token] * range_of(token)
    for kind, name in enumerate(_RANGES):
        numbers[name] = ranges[kind]
    for action, name in enumerate(_USED):
        numbers[name] = int(action in player.used)
    return numbers
