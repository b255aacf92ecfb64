"""The command reference says what the help says."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from schema_forge.cli import COMMANDS, main
from schema_forge.cli.reference import reference

PAGE = Path(__file__).parents[2] / "docs/commands.md"


def flags_in(text, indent):
    return re.findall(rf"^{indent}(--[\w-]+)", text, re.MULTILINE)


def test_the_page_is_current():
    remedy = "run: python -m schema_forge.cli.reference > docs/commands.md"
    assert PAGE.read_text(encoding="utf-8") == reference(), remedy


@pytest.mark.parametrize("name", [*COMMANDS, "reason answer", "reason train"])
def test_a_section_names_each_option_of_its_command(name):
    shown = CliRunner().invoke(main, [*name.split(), "--help"]).output
    section = reference().partition(f"\n## {name}\n")[2].partition("\n## ")[0]
    assert section
    shared = flags_in(reference().partition("\n## Shared options\n")[2], "- `")
    named = flags_in(section, "- `") + re.findall(r"`(--[\w-]+)`", section.partition("[Shared]")[2])
    for first, last in re.findall(r"`(--[\w-]+)` to `(--[\w-]+)`", section):
        named += shared[shared.index(first) : shared.index(last)]
    assert set(named) == set(flags_in(shown, "  "))


def test_an_option_that_commands_share_stands_once():
    lines = [line for line in reference().splitlines() if line.startswith("- ")]
    assert len(lines) == len(set(lines))
    assert sum(line.startswith("- `--base-url ") for line in lines) == 1
