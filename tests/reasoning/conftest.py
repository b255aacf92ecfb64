import json

import pytest
from click.testing import CliRunner

from schema_forge.cli import main


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs the command in this process and in a scratch folder, which spares each test the slow imports."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return json.loads(result.stdout) if "--json" in arguments and code < 2 else result.output

    return run


@pytest.fixture
def write_rows(tmp_path):
    def write(name, *rows):
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return name

    return write
