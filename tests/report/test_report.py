import re
from dataclasses import replace
from math import prod
from pathlib import Path

import pytest
from playwright.sync_api import expect

from planners.pddl.literals import Role, literals_of
from planners.pddl.values import Atom
from schema_forge.candidates.values import Rejection
from schema_forge.llm.replies import Reply, Tokens
from schema_forge.measures.bench.suite import load_suite
from schema_forge.pipeline import forge
from schema_forge.result.files import result_files
from schema_forge.result.page.rendering import render_report
from schema_forge.result.record import result_record
from schema_forge.result.values import Doubt, NoPlan, RatedPlan, Solution
from schema_forge.result.wording import percent
from schema_forge.scoring.calibration import load_calibration
from schema_forge.scoring.encoder import load_encoder
from schema_forge.settings import Settings
from tests.measures.worlds import write_case
from tests.report.pages import shown, unfold, violations
from tests.review.worlds import kiln

MARKUP = '</script></style></title><img src=x onerror="document.title=1">"\'&amp; {{ 6 * 7 }}'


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
    assert f"the porter holds {crate}" in shown(page, ".facts .fresh")
    assert len(shown(page, ".goals li")) == 2


def test_an_alternative_marks_its_differences_and_explains_its_rank(show, result):
    best = result.solutions[0]
    steps = best.plans["two-crates"].steps
    first = replace(best, plans={"two-crates": RatedPlan(steps, 0.07)})
    detour = Solution(best.domain, 1.0, {"two-crates": RatedPlan((*steps, steps[3]), 0.24)})
    page = show(replace(result, solutions=(first, detour)))
    page.get_by_text("Plan 2: 8 steps, 24%").click()
    assert shown(page, ".alternative .new .number") == ["8"]
    assert len(shown(page, ".outranked")) == 1


def test_every_figure_is_that_of_the_record(show, result):
    page, record = show(result), result_record(result)
    unfold(page)
    compared = 0
    for action, literals in record["literals"].items():
        replies = sum(len(each["votes"]) for each in record["candidates"][action])
        for row in page.locator(f"#action-{action} [data-literal]").all():
            (own,) = [each for each in literals if each["literal"] == row.get_attribute("data-literal")]
            assert shown(row, ".votes") == [f"{sum(own['votes'].values())} of {replies}"]
            assert shown(row, ".figure") == [percent(own["probability"])]
            assert all(model in row.inner_text() for model in own["votes"])
            compared += 1
    assert compared >= sum(each["included"] for own in record["literals"].values() for each in own)
    top, plan = record["plans"][0], page.locator(".plan[data-rank='1']")
    assert shown(plan, ".chance") == shown(page, ".verdicts .figure") == [percent(top["confidence"])]
    risks = [abs(each["included"] - each["probability"]) for each in top["doubts"]]
    assert shown(plan, ".doubt .figure") == list(map(percent, risks))
    (rest,) = shown(plan, ".unlisted .figure")
    assert prod(1 - each for each in risks) * (1 - int(rest[:-1]) / 100) == pytest.approx(
        top["confidence"], abs=0.01
    )
    assert shown(page, ".funnel .figure") == [f"{each:,}" for each in record["counts"].values()]


def test_replies_that_the_filter_took_out_are_counted(show, case, result):
    first = result.study.library.candidates["lift"][0].schema

    class OneTrusted:
        fingerprint = "one"

        def score(self, task, schemas):
            return [float(each.name != "lift" or each == first) for each in schemas]

    calibration = replace(load_calibration(load_encoder()), scores=(0.5,) * 50)
    filtered = forge(case.task, case.replies, Settings(scorer=OneTrusted(), calibration=calibration))
    candidates = filtered.study.library.candidates["lift"]
    assert len(filtered.study.kept["lift"]) < len(candidates)
    votes = [shown(show(each), "#action-lift .votes") for each in (filtered, result)]
    replies = sum(len(each.votes) for each in candidates)
    assert sorted(votes[0]) == sorted(votes[1])
    assert f"{replies - 1} of {replies}" in votes[0]


def test_a_doubt_leads_to_its_step_and_a_step_to_its_action(show, result):
    best = result.solutions[0]
    arrival = next(each for each in literals_of(best.domain.actions["walk"]) if each.role is Role.ADDS)
    plan = RatedPlan(best.plans["two-crates"].steps, 0.7, (Doubt("walk", arrival, True, 0.8),))
    page = show(replace(result, solutions=(replace(best, plans={"two-crates": plan}),)))
    link = page.locator(".doubt a:visible").last
    number, words = re.fullmatch(r"Step (\d+), (.*)", link.inner_text()).groups()
    link.click()
    expect(page.locator(".pick:focus")).to_have_text(f"{number} {words}")
    page.locator(".scene a:visible").click()
    expect(page.locator(".action summary:focus")).to_contain_text(words.split()[0].strip(":"))


def test_many_actions_fold_into_an_index_that_can_be_searched(show, result):
    actions = {**result.task.actions, **{f"chore-{number}": f"Job {number}." for number in range(32)}}
    task = replace(result.task, actions=actions)
    page = show(replace(result, study=replace(result.study, task=task)), 390)
    assert page.locator("#actions").bounding_box()["height"] < 3 * 900
    page.get_by_label("Search the actions").fill("holds NOTHING")
    assert {each.lower() for each in shown(page, ".action h3")} == {"lift", "drop"}


def test_a_plan_is_one_tab_stop(show, result):
    page = show(result)
    page.locator(".pick:visible").first.focus()
    page.keyboard.press("End")
    expect(page.locator(".pick:focus .number")).to_have_text("7")
    assert page.locator(".plan[data-rank='1'] .pick[tabindex='0']").count() == 1


def test_print_has_the_goal_the_start_and_every_step(show, result):
    page = show(result)
    page.emulate_media(media="print")
    plan = page.locator(".plan[data-rank='1']")
    assert shown(plan, ".number") == list("1234567")
    assert (len(shown(plan, ".scene")), len(shown(plan, ".goals li"))) == (7, 2)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert "red lies in hall" in shown(page, ".start li")
    assert shown(page, ".action pre")


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
def test_the_report_is_accessible(show, result, width, scheme):
    page = show(result, width, color_scheme=scheme)
    unfold(page)
    assert violations(page) == []


def test_the_command_names_its_folder(result):
    assert "review &#39;my out&#39; --web" in result_files(result, out=Path("my out"))["report.html"]


def test_a_schedule_is_drawn_with_its_cost_and_numbers(show, tmp_path):
    page = show(kiln(tmp_path))
    assert shown(page, ".what") == ["fire: mug time 0 to 30", "cool: mug time 30 to 40"]
    assert "done at time 40, cost 7" in shown(page, ".rating")[0]
    first, second = (each.bounding_box() for each in page.locator(".span rect").all())
    assert first["width"] == pytest.approx(3 * second["width"], rel=0.02)
    assert second["x"] == pytest.approx(first["x"] + first["width"], abs=1)
    assert "at its start, the kg of wood is at least 5" in shown(page, ".scene li")


def test_actions_rivals_rejections_and_cost_are_there(show, result):
    page = show(result)
    lift = page.locator(".action", has=page.get_by_role("heading", name="lift"))
    for summary in lift.locator("details > summary:not(.action > *)").all():
        summary.click()
    expect(lift.locator("pre")).to_contain_text("(:action lift")
    expect(lift.locator(".rival .loss .words")).to_contain_text("the porter holds nothing")
    expect(lift.locator(".rated .figure").first).to_contain_text("%")
    page.locator("#rejections > summary").click()
    expect(page.locator("#rejections")).to_contain_text("model-0 #9")
    expect(page.locator("#rejections pre")).to_contain_text(["(:action drop :parameters (?c)"])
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
    unfold(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert shown(page, ".funnel .figure") == ["1.0 \N{MULTIPLICATION SIGN} 10⁴⁰⁰"]


def test_without_scripts_every_step_is_shown(show, result):
    assert len(shown(show(result, java_script_enabled=False), ".scene")) == 7


def test_only_certainty_is_shown_as_certain():
    assert [percent(each) for each in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "1%", "50%", "99%", "100%"]
