"""The numbers that no rulebook at hand confirms. A card set corrects one with a row of the type Rule."""

from __future__ import annotations

from typing import Final

from cardwright.games.winter.goods import MATERIAL, WORKER, Cost

#: Each figure's least value, its greatest, and the value it has in a set without its row.
FIGURES: Final[dict[str, tuple[int, int, int]]] = {
    "lookout-opening": (1, 12, 5),
    "lookout-first-pass": (1, 12, 4),
    "lookout-second-pass": (1, 12, 3),
    "lookout-draws": (0, 5, 1),
    "hand-limit": (1, 99, 10),
    "base-slots": (1, 9, 3),
    "signing-payments": (0, 1, 1),
    "redevelopment-vp": (0, 9, 2),
    "first-workers": (1, 9, 1),
    "second-workers": (1, 9, 2),
    "visit-wage": (0, 9, 1),
    "resource-workers": (1, 9, 2),
    "exchange-cards": (2, 9, 2),
    "leader-change-vp": (0, 9, 1),
    "leader-slots": (0, 9, 5),
    "location-vp": (0, 9, 1),
    "state-target": (1, 200, 30),
    "era-target": (1, 200, 33),
    "production-defence": (1, 9, 3),
    "feature-defence": (1, 9, 4),
    "action-defence": (1, 9, 5),
    "defence-token": (0, 9, 1),
    "foreign-agreements": (0, 9, 3),
    "reconstruction-material": (1, 9, 1),
    "reconstruction-vp": (0, 9, 1),
    "turn-limit": (1, 20, 20),
}


class Figures:
    def __init__(self, given: dict[str, int]) -> None:
        value = {name: given.get(name, limits[2]) for name, limits in FIGURES.items()}
        self.lookout_opening = value["lookout-opening"]
        self.lookout_first_pass = value["lookout-first-pass"]
        self.lookout_second_pass = value["lookout-second-pass"]
        self.lookout_draws = value["lookout-draws"]
        self.hand_limit = value["hand-limit"]
        self.base_slots = value["base-slots"]
        self.pays_on_signing = value["signing-payments"] == 1
        self.redevelopment_vp = value["redevelopment-vp"]
        self.workers_by_use = [value["first-workers"], value["second-workers"]]
        self.visit_wage = value["visit-wage"]
        self.resource_cost = Cost([WORKER] * value["resource-workers"])
        self.exchange_cost = Cost([], value["exchange-cards"])
        self.leader_change_vp = value["leader-change-vp"]
        self.leader_slots = value["leader-slots"]
        self.location_vp = value["location-vp"]
        self.state_target = value["state-target"]
        self.era_target = value["era-target"]
        self.production_defence = value["production-defence"]
        self.feature_defence = value["feature-defence"]
        self.action_defence = value["action-defence"]
        self.defence_token = value["defence-token"]
        self.foreign_agreements = value["foreign-agreements"]
        self.reconstruction_cost = Cost([MATERIAL] * value["reconstruction-material"])
        self.reconstruction_vp = value["reconstruction-vp"]
        self.turn_limit = value["turn-limit"]
