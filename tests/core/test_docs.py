"""The manual's commands and code really run, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RUNNERS = {"sh": [shutil.which("bash"), "-euc"], "python": [sys.executable, "-c"]}


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def page_name(page):
    return page.name


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(blocks(page, each) for each in RUNNERS)], ids=page_name
)
def test_the_page_runs(page, tmp_path, request):
    """The shell blocks run first, as one script, and then the Python blocks in the same folder."""
    scripts = {language: "\n".join(blocks(page, language)) for language in RUNNERS}
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "SCHEMA_FORGE_LOCAL_MODEL": "HuggingFaceTB/SmolLM2-135M-Instruct",
    }
    if any("BASE_URL" in script for script in scripts.values()):
        server = request.getfixturevalue("real_server")
        environment |= {"BASE_URL": server.url, "MODEL": server.model}
    for language, script in scripts.items():
        command = [*RUNNERS[language], script]
        done = subprocess.run(
            command,
            cwd=tmp_path,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_the_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
