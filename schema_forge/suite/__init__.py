"""The bundled suite. Each folder beside this file is a model-written task with a reference domain."""

from pathlib import Path

FOLDER = Path(__file__).parent
