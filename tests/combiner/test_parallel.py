import os
import socket
from functools import partial

import pytest
from distributed import Client, LocalCluster, get_task_stream

import schema_forge
from planners.errors import InputError, ServiceError
from schema_forge.combiner.counting import count_sets
from schema_forge.support import parallel
from schema_forge.support.parallel import Workers, spread
from tests.combiner.worlds import random_world
from tests.measures.worlds import GREEDY_LIFT, LIFT, write_case


def process_of(item):
    return item, os.getpid()


def square_or_die(marker, number):
    """The first worker to get 5 is killed in the midst of it."""
    if number == 5 and not marker.exists():
        marker.touch()
        os.kill(os.getpid(), 9)
    return number * number


def refuse(item):
    raise InputError("no good", "file.txt", item)


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 100}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as running:
        yield Workers(scheduler=running.scheduler_address)


@pytest.fixture(scope="module")
def worlds():
    return [world for world in map(random_world, range(12)) if len(world[1]) > 1]


def test_tiny_work_starts_no_process():
    assert spread(process_of, range(9), Workers(jobs=2)) == [(item, os.getpid()) for item in range(9)]


def test_long_work_goes_to_other_processes_and_comes_back_in_order():
    items, processes = zip(*spread(process_of, range(9), Workers(jobs=2), seconds_each=9), strict=True)
    assert items == tuple(range(9))
    assert os.getpid() not in processes


def test_counts_do_not_depend_on_where_they_are_made(worlds, cluster, monkeypatch):
    monkeypatch.setattr(parallel, "WORTH_STARTING_SECONDS", -1)
    for world in worlds:
        assert (
            count_sets(*world)
            == count_sets(*world, workers=Workers(jobs=2))
            == count_sets(*world, workers=cluster)
        )


def test_bench_measures_the_same_on_a_cluster(cluster, tmp_path):
    write_case(tmp_path / "suite" / "right")
    write_case(tmp_path / "suite" / "wrong", (GREEDY_LIFT, GREEDY_LIFT, GREEDY_LIFT, LIFT))
    bench = partial(schema_forge.bench, str(tmp_path / "suite"), methods=["schema-forge", "majority"])
    with Client(cluster.scheduler, set_as_default=False) as client, get_task_stream(client) as stream:
        there = bench(scheduler=cluster.scheduler)
    assert len(stream.data) == 4

    def scores(summary):
        return [(each.f1, each.valid) for task in summary.tasks.values() for each in task.values()]

    assert scores(there) == scores(bench(jobs=1))


def test_an_error_on_the_cluster_arrives_as_itself(cluster):
    with pytest.raises(InputError, match=r"^file\.txt:3: no good$"):
        spread(refuse, [3], cluster)


def test_a_worker_killed_midway_loses_nothing(cluster, tmp_path):
    marker = tmp_path / "killed"
    assert spread(partial(square_or_die, marker), range(12), cluster) == [each * each for each in range(12)]
    assert marker.exists()


def test_a_scheduler_that_is_not_there_is_a_clear_error(monkeypatch):
    monkeypatch.setattr(parallel, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(ServiceError, match="no Dask scheduler answers"):
            spread(abs, [1], Workers(scheduler=f"tcp://127.0.0.1:{closed.getsockname()[1]}"))
    with pytest.raises(InputError, match="not an address"):
        spread(abs, [1], Workers(scheduler="tcp://127.0.0.1:port"))
