"""The pottery as it really is, as a checker: python simulator.py PROBLEM PLAN"""

import json
import re
import sys
from pathlib import Path

# For each action: the facts that it needs, those that stop it, and the one that it makes true.
# The task's description leaves out that a pot is glazed only once it is dry.
RULES = {
    "shape": ([], ["shaped {0}"], "shaped {0}"),
    "air": (["shaped {0}"], [], "dry {0}"),
    "glaze": (["shaped {0}", "dry {0}"], [], "glazed {0}"),
    "sweep": ([], ["hot {0}"], "swept {0}"),
    "light": ([], ["hot {0}"], "hot {0}"),
    "fire": (["glazed {0}", "hot {1}"], [], "fired {0}"),
}


def facts(text: str) -> list[str]:
    return [" ".join(each.split()) for each in re.findall(r"\(([\w\s-]+)\)", text)]


def objection(problem: str, plan: str) -> dict[str, object]:
    start, goal = problem.split("(:init")[1].split("(:goal")
    state = set(facts(start))
    for number, step in enumerate(facts(plan), 1):
        action, *objects = step.split()
        needed, stopping, made = RULES[action]
        lacks = any(each.format(*objects) not in state for each in needed)
        if lacks or any(each.format(*objects) in state for each in stopping):
            return {"step": number, "message": f"the potter will not {action} {objects[0]} now"}
        state.add(made.format(*objects))
    return {} if state.issuperset(facts(goal)) else {"step": "end"}


if __name__ == "__main__":
    said = objection(*(Path(each).read_text(encoding="utf-8") for each in sys.argv[1:]))
    print(json.dumps(said))
    sys.exit(1 if said else 0)
