"""The wheel holds all that a user needs."""

import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
REPLAY = """
import sys
sys.modules["torch"] = None
import schema_forge
from schema_forge.examples import copy_example
from pathlib import Path
assert Path(schema_forge.__file__).resolve().is_relative_to(Path.cwd().resolve())
copy_example("ferry", Path("ferry"))
assert schema_forge.run("ferry", responses="ferry/responses.jsonl", out="out").plans
"""


def test_the_example_runs_from_the_wheel_without_torch(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
        packages = {name.split("/")[0] for name in wheel.namelist() if "dist-info" not in name}
    assert packages == {"schema_forge", "encoder_training", "planners"}
    subprocess.run([sys.executable, "-c", REPLAY], cwd=tmp_path, check=True)
    assert (tmp_path / "out/report.html").is_file()
