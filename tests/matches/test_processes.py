import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import billiard
import psutil
import pytest

from matches.processes.pool import CACHED_GAMES, JobFailed, PoolClosed, Priority, ProcessPool
from tests.matches import jobs
from tests.processes import PATIENCE_SECONDS, has_ended, wait_until
from tests.server import ROOT

GAME = jobs.Cards({"imp": {"name": "Imp"}})


@pytest.fixture
def pool():
    made = ProcessPool(1, Priority.LOW)
    yield made
    made.close()


def noted_pid(note):
    wait_until(lambda: note.exists() and note.read_text().endswith("\n"), "the job to start")
    return int(note.read_text())


def test_one_light_process_of_low_priority_serves_every_call(pool):
    first = pool.call(jobs.report, GAME)
    assert first.pop("pid") == pool.call(jobs.report, GAME)["pid"] != os.getpid()
    niceness = min(os.nice(0) + 10, 19)
    assert first == {
        "niceness": niceness,
        "django": False,
        "cards": GAME.definitions,
        "compiled": 1,
    }
    assert pool.call(jobs.chatter, GAME) == 7


def test_only_the_games_used_longest_ago_are_compiled_again(pool):
    games = [jobs.Cards({"number": number}) for number in range(CACHED_GAMES + 1)]
    order = [0, 1, 2, 3, 0, 4, 0, 1]
    reports = [pool.call(jobs.report, games[number]) for number in order]
    assert [report["cards"]["number"] for report in reports] == order
    assert [report["compiled"] for report in reports] == [1, 2, 3, 4, 4, 5, 5, 6]


@pytest.mark.parametrize(
    ("job", "seconds", "cause"),
    [
        (jobs.fail, None, "KeyError: 'no such card'"),
        (jobs.die, None, "lost its process"),
        (jobs.hang, 0.01, "took over 0.01 s"),
    ],
)
def test_a_failure_is_named_and_its_process_replaced(pool, job, seconds, cause):
    before = pool.call(jobs.report, GAME)["pid"]
    with pytest.raises(JobFailed, match=cause):
        pool.call(job, GAME, seconds=seconds)
    assert has_ended(before)
    assert pool.call(jobs.report, GAME)["cards"] == GAME.definitions


def test_a_process_that_died_while_idle_costs_no_job(pool):
    pid = pool.call(jobs.report, GAME)["pid"]
    psutil.Process(pid).kill()
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    assert pool.call(jobs.report, GAME)["pid"] != pid


def test_closing_ends_the_job_under_way_and_refuses_more(pool, tmp_path):
    with ThreadPoolExecutor() as threads:
        call = threads.submit(pool.call, jobs.hang, GAME, tmp_path / "pid")
        pid = noted_pid(tmp_path / "pid")
        pool.close()
        assert isinstance(call.exception(PATIENCE_SECONDS), PoolClosed)
    assert has_ended(pid)
    with pytest.raises(PoolClosed):
        pool.call(jobs.report, GAME)


def test_a_busy_worker_does_not_outlive_a_killed_parent(tmp_path):
    script = (
        "import sys; from matches.processes.pool import *; from tests.matches import jobs;"
        "ProcessPool(1, Priority.NORMAL).call(jobs.hang, jobs.Cards({}), sys.argv[1])"
    )
    with subprocess.Popen([sys.executable, "-c", script, tmp_path / "pid"], cwd=ROOT) as parent:
        try:
            pid = noted_pid(tmp_path / "pid")
        finally:
            parent.kill()
    assert wait_until(lambda: has_ended(pid), "the worker to end")


def test_a_daemonic_celery_process_does_the_job_itself(pool, monkeypatch):
    # What billiard does in each child of a prefork worker.
    for module in ("billiard.process", "multiprocessing.process"):
        monkeypatch.setattr(f"{module}._current_process", billiard.Process(daemon=True))
    assert pool.call(jobs.report, GAME)["pid"] == os.getpid()
    with pytest.raises(JobFailed, match="no such card"):
        pool.call(jobs.fail, GAME)
