"""All of a study's findings, with those that matter most first."""

from __future__ import annotations

from cardwright.lab.findings.cards import card_findings
from cardwright.lab.findings.fairness import fairness_findings
from cardwright.lab.findings.finding import Finding
from cardwright.lab.findings.shape import shape_findings
from cardwright.lab.study import Study


def findings(study: Study) -> list[Finding]:
    found = [*fairness_findings(study), *card_findings(study), *shape_findings(study)]
    return sorted(found, key=lambda finding: (finding.tone != "alarm", -finding.weight))
