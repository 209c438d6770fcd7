from axe_playwright_python.sync_playwright import Axe


def serious_findings(page):
    page.wait_for_function(
        "() => document.getAnimations().every(each => each.effect.getTiming().iterations > 1e9 || each.playState != 'running')"
    )
    return [
        f"{violation['id']}: {node['target']} {node['failureSummary']}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
