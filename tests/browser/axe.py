from axe_playwright_python.sync_playwright import Axe

_STILL = """() => document.getAnimations().every(
    each => each.playState != "running" || each.effect.getTiming().iterations == Infinity)"""


def serious_findings(page):
    page.wait_for_function(_STILL)  # text that is fading in has too little contrast
    return [
        f"{violation['id']}: {node['target']} {node['failureSummary']}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
