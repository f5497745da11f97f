import os
import random
import subprocess
import sys

import pytest

from mteval import spool
from mteval.errors import MtevalError
from mteval.metrics import measure as measuring
from mteval.metrics import workers
from mteval.metrics.catalogue import METRICS
from tests.support.metrics import measure


@pytest.fixture
def run(monkeypatch):
    """Measure some fifteen shards of Japanese, and return every statistic to the last bit."""
    monkeypatch.setattr(measuring, "SHARD_SIZE", 200)
    chance = random.Random(2)
    words = ["猫", "が", "好き", "です", "。", "学校", "へ", "行く", "USB"]
    columns = [["".join(chance.choices(words, k=chance.randint(1, 12))) for _ in range(50)] for _ in range(4)]
    references, systems = list(zip(*columns[:2], strict=True)), {"A": columns[2], "B": columns[3]}

    def run(**options):
        found = measure(references, systems, language="ja", metrics=METRICS, **options)
        return {metric: values.tobytes() for metric, values in found.statistics.items()}

    return run


@pytest.fixture
def cluster():
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "protocol": "tcp", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, threads_per_worker=1, **options) as cluster:
        yield cluster


def test_joblib_gives_identical_results(run, monkeypatch):
    monkeypatch.setattr(workers, "_LONG", 0)
    assert run(jobs=2) == run(jobs=1)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_forks_give_identical_results(inputs):
    """In a process of its own, since one with threads never forks."""
    script = f"""
import sys, mteval, mteval.metrics.measure
mteval.metrics.measure.SHARD_SIZE = 500
one, two = (mteval.score({str(inputs / "story-ref.txt")!r}, {str(inputs / "slipped.txt")!r}, jobs=n) for n in (1, 2))
assert "concurrent.futures.process" in sys.modules and "joblib" not in sys.modules
assert one.to_dict()["systems"] == two.to_dict()["systems"]
"""
    subprocess.run([sys.executable, "-c", script], check=True, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})


def test_spooling_gives_identical_results(run, monkeypatch):
    in_memory = run(jobs=1)
    monkeypatch.setattr(spool, "LARGE", 10)
    assert run(jobs=1) == in_memory


def test_a_dask_cluster_gives_identical_results(run, cluster):
    cluster.scale(2)
    cluster.wait_for_workers(2)
    assert run(scheduler=cluster.scheduler_address) == run(jobs=1)
    assert cluster.scheduler.n_tasks > 10


def test_a_worker_of_another_version_is_refused(run, cluster, monkeypatch):
    cluster.scale(1)
    cluster.wait_for_workers(1)
    monkeypatch.setattr(workers, "__version__", "0.0.1")
    with pytest.raises(MtevalError, match=r"every worker need mteval 0\.0\.1"):
        run(scheduler=cluster.scheduler_address)


def test_a_cluster_that_is_idle_or_gone_is_refused(run, cluster, monkeypatch):
    address = cluster.scheduler_address
    monkeypatch.setattr(workers, "_CLUSTER_PATIENCE", 2)
    with pytest.raises(MtevalError, match="has no workers"):
        run(scheduler=address)
    cluster.close()
    monkeypatch.setattr(workers, "_CLUSTER_PATIENCE", 0.2)
    with pytest.raises(MtevalError, match="No Dask scheduler answers"):
        run(scheduler=address)


def test_a_scheduler_without_dask_names_the_remedy(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(MtevalError, match=r"dask\[distributed\]"):
        run(scheduler="never-reached")


def test_no_jobs_is_refused(run):
    with pytest.raises(MtevalError, match="1 or more"):
        run(jobs=0)


def test_progress_rises_to_the_last_segment(run):
    steps = []
    run(jobs=1, progress=lambda task, done, total: steps.append((done, total)) if task == "Measuring" else None)
    assert len(steps) > 10
    assert steps == sorted(set(steps))
    assert steps[-1] == (50, 50)
