"""Learning from traces, beside AMLGym's learners, on its domains and by its measures as well as our F1.

python benchmarks/amlgym_peers.py PYTHON FOLDER [--traces 1 10] [--learners ours SAM OffLAM] [--solving 3]

PYTHON is the interpreter of an environment that has `amlgym`. It runs this file too, as a worker, so imports
stand inside the functions. FOLDER keeps the tasks, the learned domains and `rows.jsonl`; a second run goes
on from it. `ours+replies` asks the embedded model first, which sees only names, and its time is not counted.
For another model's replies, first `run` each FOLDER/DOMAIN/task with that model, into its `out`.
OLAM picks its own steps in a simulator of the first problem, and `ours+OLAM` then learns from those that ran.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import redirect_stdout
from pathlib import Path
from statistics import fmean
from typing import Any

OURS, WITH_REPLIES, ONLINE, AFTER_ONLINE = "ours", "ours+replies", "OLAM", "ours+OLAM"
PLANNER_SECONDS, ONLINE_SECONDS = 10, 6
TEST_STATES = 3


def serve() -> None:
    """Answers one request a line, in AMLGym's environment."""
    from amlgym import benchmarks, metrics
    from amlgym.algorithms import get_algorithm
    from amlgym.modeling.UPEnv import UPEnv
    from unified_planning.io import PDDLReader
    from unified_planning.shortcuts import SequentialSimulator

    def data() -> str:
        return str(Path(benchmarks.__file__).parent)

    def learn(learner: str, blank: str, traces: list[str], out: str) -> float:
        start = time.process_time()
        text = get_algorithm(learner).learn(blank, traces)
        seconds = time.process_time() - start
        Path(out).write_text(text)
        return seconds

    def explore(name: str, blank: str, out: str, trace: str) -> float:
        start = sum(os.times()[:4])

        def watch(*_: object) -> None:
            if sum(os.times()[:4]) - start > ONLINE_SECONDS:
                raise TimeoutError(f"not done in {ONLINE_SECONDS} s of processor time")

        first = sorted(benchmarks.get_problems_path(name, "learning"))[0]
        simulator = SequentialSimulator(PDDLReader().parse_problem(benchmarks.get_domain_path(name), first))
        signal.signal(signal.SIGALRM, watch)
        signal.setitimer(signal.ITIMER_REAL, 1, 1)
        try:
            learner = get_algorithm(ONLINE, input_domain_path=blank, planning_timeout=PLANNER_SECONDS)
            text, trajectory = learner.learn(simulator)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
        Path(out).write_text(text)
        trajectory.write(trace)
        return sum(os.times()[:4]) - start

    def predict(name: str, learned: str) -> dict[str, float]:
        """On a few states of the first test problem, as AMLGym tries every step in each."""
        problem, states = next(iter(benchmarks.get_test_states(name, "predictive_power_fast").items()))
        path = f"{data()}/problems/predictive_power/{name}/{problem}"
        states = list(states.values())[:: -(-len(states) // TEST_STATES)]
        possible = [defaultdict[str, set[str]](set) for _ in states]
        for own, state in zip(possible, states, strict=True):
            for action, rows in state["applicable_actions"].items():
                own[action] = {f"({' '.join([action, *row])})" for row in rows}
        simulators = (UPEnv(each, path) for each in (learned, benchmarks.get_domain_path(name)))
        found = metrics.predictive_power(*simulators, [each["fluents"] for each in states], [possible], False)
        return {f"{kind} {key[5:]}": float(each) for kind, own in found.items() for key, each in own.items()}

    def judge(name: str, learned: str, problems: int) -> dict[str, float]:
        reference = benchmarks.get_domain_path(name)
        scores = {
            "precision": float(metrics.syntactic_precision(learned, reference)["mean"]),
            "recall": float(metrics.syntactic_recall(learned, reference)["mean"]),
        }
        if problems:
            paths = benchmarks.get_problems_path(name)[:problems]
            found = metrics.problem_solving(learned, reference, paths, PLANNER_SECONDS, show_progress=False)
            scores |= {"solved": found["solving_ratio"], "false plans": found["false_plans_ratio"]}
        return scores

    jobs: dict[str, Any] = {
        "data": data,
        "learn": learn,
        "explore": explore,
        "predict": predict,
        "judge": judge,
    }
    for line in sys.stdin:
        job, *arguments = json.loads(line)
        try:
            with redirect_stdout(sys.stderr):
                answer = {"value": jobs[job](*arguments)}
        except Exception as error:  # A peer's failure is a result.
            answer = {"error": repr(error)}
        print("\nANSWER", json.dumps(answer), file=sys.__stdout__, flush=True)


class Worker:
    def __init__(self, python: str, folder: Path) -> None:
        self.process = subprocess.Popen(
            [python, "-I", str(Path(__file__).resolve()), "--serve"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            cwd=folder,
        )

    def __call__(self, *request: object) -> Any:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request, default=str), file=self.process.stdin, flush=True)
        line = next((each for each in self.process.stdout if each.startswith("ANSWER ")), None)
        if line is None:
            sys.exit("the worker stopped; is amlgym installed in that environment?")
        answer = json.loads(line.removeprefix("ANSWER "))
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer["value"]


def learn_ours(reference: Any, traces: list[Path], replies_in: Path | None, out: Path) -> float:
    """From the same input as the peers: types, predicates, signatures and the traces' files."""
    from dataclasses import replace

    import schema_forge
    from planners.pddl.writer import write_domain
    from schema_forge.llm.log import read_replies
    from schema_forge.pipeline import forge
    from schema_forge.settings import Settings
    from schema_forge.task.loading import load_task
    from schema_forge.task.logs.reading import read_logs
    from schema_forge.task.values import NO_EVIDENCE, Evidence, Task
    from schema_forge.task.writing import write_task

    signatures = {name: each.parameters for name, each in reference.actions.items()}
    task, replies = (
        Task(replace(reference, actions={}), dict.fromkeys(signatures, ""), signatures=signatures),
        [],
    )
    if replies_in:
        if not (replies_in / "out/domain.pddl").exists():
            write_task(task, NO_EVIDENCE, replies_in)
            schema_forge.run(replies_in, out=replies_in / "out")
        task, replies = load_task(replies_in), read_replies(replies_in / "out/responses.jsonl")
    settings = Settings(top=1, without=frozenset(() if replies else ["encoder"]))
    start = time.process_time()
    logs = tuple(log for path in traces for log in read_logs(path, task))
    out.write_text(write_domain(forge(task, replies, settings, Evidence(logs=logs)).domain))
    return time.process_time() - start


def measure(worker: Worker, out: Path, traces: list[Path], learner: str) -> dict[str, Any]:
    from dataclasses import replace

    from planners.pddl.reader import inspect_domain, read_domain
    from planners.pddl.values import And
    from planners.pddl.writer import write_domain
    from schema_forge.measures.f1 import action_scores

    folder, name = out.parent, out.parent.name
    reference = read_domain(Path(worker("data"), f"domains/{name}.pddl"))
    if learner in (ONLINE, AFTER_ONLINE):
        traces = [folder / "explored.trace"]
    if learner == AFTER_ONLINE and not traces[0].exists():
        raise RuntimeError(f"{ONLINE} left no trace")
    if learner.startswith(OURS):
        seconds = learn_ours(reference, traces, folder / "task" if learner == WITH_REPLIES else None, out)
    else:
        blank = {
            key: replace(each, precondition=And(), effect=And()) for key, each in reference.actions.items()
        }
        (folder / "blank.pddl").write_text(write_domain(replace(reference, actions=blank)))
        if learner == ONLINE:
            seconds = worker("explore", name, folder / "blank.pddl", out, traces[0])
        else:
            seconds = worker("learn", learner, folder / "blank.pddl", traces, out)
    if (learned := inspect_domain(out.read_text()).value) is None:
        raise RuntimeError("the learned domain cannot be read")
    scores, text = action_scores(learned, reference), "".join(path.read_text() for path in traces)
    shown = [score for action, score in scores.items() if f"(:action ({action} " in text.replace(")", " ")]
    ours = {"F1": fmean(scores.values()), "F1 of logged actions": fmean(shown), "seconds": seconds}
    return {**ours, "steps": text.count("(:action"), **worker("judge", name, out, 0)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--traces", nargs="+", type=int, default=[1, 10])
    parser.add_argument("--learners", nargs="+", default=[OURS, "SAM", "OffLAM", "NOLAM"])
    parser.add_argument("--solving", type=int, default=0, help="problems of each domain to solve")
    parser.add_argument("--predicting", action="store_true", help="also AMLGym's predictive measures")
    parser.add_argument("--domains", nargs="+", help="only these")
    options = parser.parse_args()
    root = options.folder.resolve()
    root.mkdir(parents=True, exist_ok=True)
    worker, store = Worker(str(Path(options.python).absolute()), root), root / "rows.jsonl"
    rows = {tuple(key): row for key, row in map(json.loads, store.open())} if store.exists() else {}
    domains = sorted(Path(worker("data"), "trajectories/learning").iterdir())
    domains = [each for each in domains if not options.domains or each.name in options.domains]
    for count in options.traces:
        for learner in options.learners:
            for domain in domains:
                key, folder = (domain.name, count, learner), root / domain.name
                folder.mkdir(exist_ok=True)
                out, row = folder / f"{learner}-{count}.pddl", rows.get(key, {})
                try:
                    row = row or measure(worker, out, sorted(domain.iterdir())[:count], learner)
                    if options.solving and "solved" not in row:
                        row = row | worker("judge", domain.name, out, options.solving)
                    if options.predicting and "applicability recall" not in row:
                        row = row | worker("predict", domain.name, out)
                except RuntimeError as error:
                    print(f"  {domain.name}, {learner}: {error}", flush=True)
                if row != rows.get(key, {}):
                    rows[key] = row
                    with store.open("a") as file:
                        print(json.dumps([key, row]), file=file)
            own = [row for key, row in rows.items() if key[1:] == (count, learner)]
            names = [name for name in (own[0] if own else ()) if all(name in row for row in own)]
            means = (f"{name} {fmean(row[name] for row in own):.3f}" for name in names)
            print(f"{learner}, {count} traces, mean of {len(own)} domains: {', '.join(means)}", flush=True)


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
