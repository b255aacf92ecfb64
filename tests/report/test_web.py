import json
import re
import subprocess
import sys
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect

from schema_forge.review.session import Review
from schema_forge.task.answers import entries_in
from tests.report.pages import shown, violations
from tests.review.worlds import GOOD, castle, run

NO_TORCH = "it is not true that the guest carries torch"
NEEDS_LAMP = json.dumps({"rules": [{"action": "climb", "condition": "(carries ?l)", "holds": True}]})


@pytest.fixture
def serve(tmp_path):
    run(castle(tmp_path), tmp_path / "out")
    servers = []

    def start(*options):
        """Kills the server before, if there is one."""
        for each in servers:
            each.kill()
        command = [sys.executable, "-m", "schema_forge", "review", "out", "--web", *options]
        servers.append(subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True))
        return servers[-1].stdout.readline().strip()

    yield start
    for each in servers:
        each.kill()
        each.communicate()


@pytest.fixture
def visit(browser):
    pages, noise = [], []

    def open_page(url, width=1280):
        pages.append(browser.new_page(viewport={"width": width, "height": 800}))
        pages[-1].on("console", lambda message: noise.append(message.text))
        pages[-1].on("pageerror", lambda error: noise.append(error))
        pages[-1].goto(url)
        return pages[-1]

    yield open_page
    for page in pages:
        page.close()
    assert noise == []


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name)).click()


def tab_to(page, name):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("(e => (e.labels?.[0] ?? e).innerText.trim())(document.activeElement)") == name:
            return
    pytest.fail(f"the keyboard does not reach {name}")


def enter(page, name, text=""):
    tab_to(page, name)
    page.keyboard.type(text)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def saved(tmp_path):
    return len(entries_in(tmp_path / "answers.yaml"))


@pytest.mark.parametrize("width", [1280, 360])
def test_a_whole_review_by_keyboard(serve, visit, tmp_path, width):
    page = visit(serve(), width)
    enter(page, "This step cannot happen")
    assert violations(page) == []
    enter(page, "Or say it in your own words", "carries")
    assert shown(page, ".choice")[0] == NO_TORCH
    enter(page, NO_TORCH)
    expect(page.locator("#news")).to_contain_text('"climb" is possible only when the guest carries the lamp')
    expect(page.locator("#news")).to_be_in_viewport()
    assert (len(shown(page, ".step.new")), shown(page, ".dropped del")) == (4, ["climb from hall to attic"])
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    enter(page, "It works")
    assert shown(page, ".verdicts .pill") == ["verified"]
    assert (tmp_path / "out/plans/night.plan").read_text(encoding="utf-8").split() == GOOD.split()
    enter(page, "Undo")
    assert shown(page, ".answers li") == [
        f"In night, step 1 (climb from hall to attic) cannot happen, because {NO_TORCH}."
    ]


def test_tabs_reloads_other_commands_and_a_killed_server_lose_nothing(serve, visit, tmp_path):
    url = serve()
    first, second, third = visit(url), visit(url), visit(url)
    for page in (first, second):
        press(page, "This step cannot happen")
    press(first, NO_TORCH)
    first.reload()
    press(second, NO_TORCH)
    assert saved(tmp_path) == 1
    press(third, "This step cannot happen")
    expect(third.get_by_role("alert")).to_contain_text("has changed since it was shown")
    Review(tmp_path / "out").answer({"problem": "night", "works": True})
    press(first, "Undo")
    expect(first.get_by_role("alert")).to_contain_text("Nothing was undone")
    assert shown(first, ".verdicts .pill") == ["verified"]
    assert len(shown(visit(serve()), ".answers li")) == saved(tmp_path) == 2


def test_alternatives_wait_until_they_are_asked_for(serve, visit, tmp_path):
    page = visit(serve())
    press(page, "This step cannot happen")
    press(page, NO_TORCH)
    press(page, "Look for other plans")
    expect(page.get_by_role("button", name="Look for other plans")).to_have_count(0)
    assert len(shown(page, ".answers li")) == 1


def test_an_answer_that_leaves_no_result_can_be_undone(serve, visit, tmp_path):
    rule = "- {action: walk, condition: (in ?from), holds: %s}\n"
    (tmp_path / "answers.yaml").write_text(f"answers:\n{rule % 'yes'}{rule % 'no'}", encoding="utf-8")
    page = visit(serve())
    expect(page.get_by_role("alert")).to_contain_text("contradict")
    press(page, "Undo the last answer")
    assert len(shown(page, ".answers li")) == 1


@pytest.mark.parametrize("by_relay", [False, True])
def test_words_become_a_rule_to_confirm(serve, visit, scripted, tmp_path, by_relay):
    page = visit(serve(*(["--relay"] if by_relay else scripted(lambda _: NEEDS_LAMP).options)))
    page.get_by_label("Say what is wrong").fill("Nobody climbs <b>without</b> a light")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    if by_relay:
        expect(page.get_by_label("Paste this")).to_have_value(re.compile("Nobody climbs <b>without</b>"))
        assert violations(page) == []
        page.get_by_label("Paste its reply").fill(f"Here you are:\n```json\n{NEEDS_LAMP}\n```")
        press(page, "Read the reply")
    assert shown(page, ".proposal li") == ['"climb" is possible only when the guest carries some lamp']
    assert saved(tmp_path) == 0
    press(page, "Yes, save it")
    assert (tmp_path / "out/plans/night.plan").read_text(encoding="utf-8").split() == GOOD.split()


def test_only_its_own_address_and_origin_are_served(serve, tmp_path):
    url, opener = serve(), build_opener(ProxyHandler({}))
    own = f"http://{urlsplit(url).netloc}"

    def status(address, entry=None, **headers):
        data = urlencode({"entry": entry}).encode() if entry else None
        try:
            with opener.open(Request(address, data, headers)) as response:
                return response.status
        except HTTPError as error:
            return error.code

    accept = '{"problem": "night", "works": true}'
    assert urlsplit(url).hostname == "127.0.0.1"
    assert [status(url), status(f"{own}/"), status(url, Host="other.invalid")] == [200, 404, 403]
    assert {status(f"{url}answer", accept, Origin=each) for each in ("http://other.invalid", "null")} == {403}
    assert {status(f"{url}answer", each) for each in ("{", "[]", '{"problem": "day"}')} == {200}
    assert {status(f"{url}?{each}") for each in ("step=x", "step=9", "problem=day&said=a", "page=-1")} == {
        200
    }
    assert saved(tmp_path) == 0
    assert (status(f"{url}answer", accept, Origin=own), saved(tmp_path)) == (200, 1)
