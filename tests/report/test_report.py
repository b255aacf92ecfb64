import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from planners.pddl.values import Atom
from schema_forge.candidates.values import Rejection
from schema_forge.llm.replies import Reply, Tokens
from schema_forge.measures.bench.suite import load_suite
from schema_forge.pipeline import forge
from schema_forge.result.page.rendering import percent, render_report
from schema_forge.result.values import Doubt, NoPlan, RatedPlan, Solution
from schema_forge.settings import Settings
from tests.measures.worlds import write_case

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
MARKUP = '</script></style></title><img src=x onerror="document.title=1">"\'&amp; {{ 6 * 7 }}'


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="module")
def case(tmp_path_factory):
    (case,) = load_suite(write_case(tmp_path_factory.mktemp("porter")))
    broken = Reply("drop", "model-0", 9, "(:action drop :parameters (?c)", tokens=Tokens(1200, 340, 56))
    return replace(case, replies=(*case.replies, broken))


@pytest.fixture(scope="module")
def result(case):
    return forge(case.task, case.replies, Settings(without=frozenset(["encoder"])))


@pytest.fixture
def show(browser, tmp_path):
    """Opens a result's report, and holds it to no console output and no request but for the file itself."""
    file, noise, pages = tmp_path / "report.html", [], []

    def open_report(result, width=1280, **options):
        file.write_text(render_report(result), encoding="utf-8")
        page = browser.new_page(viewport={"width": width, "height": 900}, **options)
        page.on("console", lambda message: noise.append(message.text))
        page.on("pageerror", lambda error: noise.append(error))
        page.on("request", lambda request: request.url == file.as_uri() or noise.append(request.url))
        page.goto(file.as_uri())
        pages.append(page)
        return page

    yield open_report
    for page in pages:
        page.close()
    assert noise == []


def shown(page, selector):
    return [text.strip() for text in page.locator(f"{selector}:visible").all_inner_texts()]


def test_stepping_shows_what_each_step_changes(show, result):
    page = show(result)
    steps = result.plans["two-crates"].steps
    crate = next(arg for arg in steps[0].args if arg != "hall")
    assert shown(page, ".position") == ["Step 1 of 7"]
    assert shown(page, ".scene .gain") == [f"the porter holds {crate}"]
    assert set(shown(page, ".scene .loss")) == {"the porter holds nothing", f"{crate} lies in hall"}

    page.locator(".next:visible").click()
    assert shown(page, ".scene .gain") == ["the porter is in yard"]
    assert "the porter is in hall" not in shown(page, ".facts li")

    page.keyboard.press("ArrowRight")
    assert shown(page, ".goals .true") == [f"{crate} lies in yard"]

    page.locator(".steps button:visible").last.click()
    page.keyboard.press("ArrowDown")
    assert shown(page, ".position") == ["Step 7 of 7"]
    assert len(shown(page, ".goals .true")) == 2

    page.locator(".steps button:visible").nth(1).click()
    page.locator(".back:visible").click()
    assert set(shown(page, ".facts li")) == {
        "the porter is in hall",
        "the porter holds nothing",
        "red lies in hall",
        "blue lies in hall",
    }


def test_ranked_plans_take_turns(show, result):
    best = result.solutions[0]
    steps = best.plans["two-crates"].steps
    detour = Solution(best.domain, 1.0, {"two-crates": RatedPlan((*steps, steps[3]), 0.25)})
    page = show(replace(result, solutions=(best, detour)))
    page.get_by_role("button", name="Plan 2").click()
    assert shown(page, ".position") == ["Step 1 of 8"]
    assert "doubtful" in shown(page, ".rating")[0]


def test_actions_rivals_rejections_and_cost_are_there(show, result):
    page = show(result)
    lift = page.locator(".action", has=page.get_by_role("heading", name="lift"))
    for summary in lift.locator("summary").all():
        summary.click()
    expect(lift.locator("pre")).to_contain_text("(:action lift")
    expect(lift.locator(".rival .loss .words")).to_contain_text("the porter holds nothing")
    expect(lift.locator(".rated .figure").first).to_contain_text("%")
    page.locator("#rejections summary").click()
    expect(page.locator("#rejections")).to_contain_text("model-0 #9")
    expect(page.locator("#cost")).to_contain_text("1,200")
    assert len(shown(page, ".funnel .figure")) == len(result.counts)

    assert shown(page, ".pddl") == []
    page.get_by_label("Show PDDL").check()
    assert "(not (free))" in shown(page, ".pddl")


def test_no_plan_is_explained(show, case):
    problem = replace(case.task.problems[0], goal=Atom("at", ("attic",)))
    task = replace(case.task, problems=(problem,), actions={**case.task.actions, "rest": ""})
    result = forge(task, case.replies, Settings(without=frozenset(["encoder", "search"])))
    page = show(result)
    expect(page.locator(".problem .pill")).to_have_text("an action is missing")
    expect(page.locator(".problem .explanation")).to_contain_text("attic")
    expect(page.locator("#actions")).to_contain_text("left out: no usable reply")


def test_giving_up_is_not_called_a_proof(show, result):
    part = result.beliefs["walk"].likely[0]
    unsolved = {"two-crates": NoPlan(False, "out of time", (Doubt("walk", part, True, 0.9),))}
    page = show(replace(result, solutions=(Solution(result.domain, 0, {}),), unsolved=unsolved))
    expect(page.locator(".problem .pill")).to_have_text("gave up")
    expect(page.locator(".problem .rated")).to_contain_text("10%")


def test_text_from_users_and_models_stays_text(show, result):
    task = result.task
    task = replace(
        task, description=MARKUP, actions=dict.fromkeys(task.actions, MARKUP), meanings={"free": MARKUP}
    )
    library = replace(result.study.library, rejections=(Rejection(MARKUP, MARKUP, 0, MARKUP),))
    study = replace(result.study, task=task, library=library)
    page = show(replace(result, study=study, notes=(MARKUP,), tokens={MARKUP: Tokens(1, 1)}))
    assert shown(page, ".description") == shown(page, ".notes li") == [MARKUP]
    assert page.locator("img").count() == 0
    assert page.locator("script").count() == 1


@pytest.mark.parametrize("width", [320, 760, 1440])
def test_nothing_sticks_out_sideways(show, result, width):
    task = replace(result.task, description="x" * 500, meanings={"free": "y" * 200})
    long = replace(result, study=replace(result.study, task=task), counts={"sets searched": 10**400})
    page = show(long, width)
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert shown(page, ".funnel .figure") == ["1.0 \N{MULTIPLICATION SIGN} 10⁴⁰⁰"]


def test_without_scripts_every_step_is_shown(show, result):
    assert len(shown(show(result, java_script_enabled=False), ".plan:first-of-type .scene")) >= 8


def test_only_certainty_is_shown_as_certain():
    assert [percent(each) for each in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "1%", "50%", "99%", "100%"]
