"""Every Python name that the manual of 0.1.0 shows is where it says."""

import importlib

import pytest

NAMES = {
    "schema_forge": "run Result Review ModelChoice ForgeError load_task read_domain read_problem "
    "write_domain check_files validate FastDownward compare to_tarski",
    "schema_forge.examples": "FOLDER",
    "schema_forge.measures": "action_f1 domain_f1 valid_in_reference",
    "schema_forge.scoring.calibration": "calibrate",
    "schema_forge.combiner.family": "Family Option Coupling",
    "schema_forge.combiner.voted": "voted_family",
    "schema_forge.combiner.counting": "count_sets",
    "schema_forge.combiner.best": "best_sets",
    "schema_forge.combiner.planning": "find_plan",
    "schema_forge.combiner.explanation": "explain",
    "planners.pddl.reader": "read_domain read_problem",
    "planners.pddl.strict": "strict_task",
    "planners.pddl.to_tarski": "to_tarski",
    "planners.solving": "FastDownward Engine Command",
}


@pytest.mark.parametrize("module", NAMES)
def test_the_names_are_there(module):
    assert [
        name for name in NAMES[module].split() if not hasattr(importlib.import_module(module), name)
    ] == []
