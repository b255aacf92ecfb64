from axe_playwright_python.sync_playwright import Axe


def shown(page, selector):
    return [text.strip() for text in page.locator(f"{selector}:visible").all_inner_texts()]


def violations(page):
    """What axe-core finds against WCAG and its own best practices."""
    found = Axe().run(page).response["violations"]
    return [(each["id"], [node["html"] for node in each["nodes"][:2]]) for each in found]


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
