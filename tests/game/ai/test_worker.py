import os
import signal
import subprocess
import sys
import time

import pytest

from game.ai import dispatcher
from game.ai.progress import checkpoint
from game.ai.worker import CancelledError, Worker, WorkerError
from tests.game.ai import jobs
from tests.processes import PATIENCE, posix_only, wait_until


@pytest.fixture(scope="module")
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def quick_ticks(monkeypatch):
    monkeypatch.setattr(dispatcher, "_TICK_SECONDS", 0.2)


def running(worker, function, *args):
    job = worker.submit(function, *args)
    wait_until(lambda: job.progress)
    return job


def test_jobs_run_in_order_in_one_other_process(worker):
    times = [worker.submit(time.perf_counter) for _ in range(5)]
    first, second = worker.submit(os.getpid), worker.submit(os.getpid)
    wait_until(lambda: second.done)
    assert all(job.done and job.progress == 1 for job in times)
    assert [job.result for job in times] == sorted(job.result for job in times)
    assert first.result == second.result != os.getpid()


def test_a_running_job_shows_its_progress_and_a_waiting_one_none(worker):
    job, waiting = running(worker, jobs.spin, 0.25), worker.submit(abs, -1)
    assert (job.progress, job.done) == (0.25, False)
    assert (waiting.progress, waiting.done) == (0, False)
    job.cancel()
    assert waiting.result == 1


def test_cancelling_stops_a_search_and_keeps_the_process(worker):
    process = worker.submit(os.getpid).result
    job = running(worker, jobs.search_for_ever)
    job.cancel()
    assert worker.submit(os.getpid).result == process
    assert not job.done
    with pytest.raises(CancelledError):
        _ = job.result


def test_a_job_cancelled_while_it_waits_never_runs(worker, tmp_path):
    first, second = running(worker, jobs.spin, 0.5), worker.submit(os.mkdir, tmp_path / "ran")
    second.cancel()
    first.cancel()
    assert not worker.submit(os.path.exists, tmp_path / "ran").result


def test_a_cancelled_job_that_never_checks_is_stopped_too(worker):
    running(worker, jobs.hang).cancel()
    following = worker.submit(abs, -2)
    wait_until(lambda: following.done)
    assert following.result == 2


def test_a_dead_worker_is_replaced_and_its_job_redone(worker, tmp_path):
    job, following = worker.submit(jobs.die_once, tmp_path / "died"), worker.submit(abs, -3)
    assert (job.result, following.result) == ("redone", 3)


@posix_only
def test_a_worker_stopped_in_a_job_is_replaced_and_the_job_redone(worker, tmp_path, quick_ticks):
    job = worker.submit(jobs.stop_once, tmp_path / "stopped")
    wait_until(lambda: job.done)
    assert job.result == "redone"


@posix_only
def test_a_stopped_worker_is_replaced_even_if_the_job_overfills_its_pipe(worker, quick_ticks):
    stopped = worker.submit(os.getpid).result
    os.kill(stopped, signal.SIGSTOP)
    job = worker.submit(len, bytes(5_000_000))
    wait_until(lambda: job.done)
    assert job.result == 5_000_000
    with pytest.raises(ProcessLookupError):
        os.kill(stopped, 0)


def test_a_long_job_without_checkpoints_keeps_its_worker(worker, quick_ticks):
    process = worker.submit(os.getpid).result
    worker.submit(time.sleep, 2)
    assert worker.submit(os.getpid).result == process


@posix_only
def test_a_computer_that_slept_keeps_its_worker(pytestconfig, tmp_path):
    """Both processes stand still for longer than the patience, and the parent wakes first."""
    script = (
        "import os, pathlib, sys, time\n"
        "from game.ai import dispatcher, worker\n"
        "from tests.game.ai import jobs\n"
        "dispatcher._TICK_SECONDS = 0.2\n"
        "worker = worker.Worker()\n"
        "first = worker.submit(os.getpid).result\n"
        "job = worker.submit(jobs.wait_for, pathlib.Path(sys.argv[1]))\n"
        "while not job.progress: time.sleep(0.01)\n"
        "print(first, flush=True)\n"
        "print(job.result)\n"
    )
    command = [sys.executable, "-c", script, tmp_path / "awake"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as parent:
        child = int(parent.stdout.readline())
        for process in (parent.pid, child):
            os.kill(process, signal.SIGSTOP)
        (tmp_path / "awake").touch()
        time.sleep(2)
        for process in (parent.pid, child):
            os.kill(process, signal.SIGCONT)
            time.sleep(0.1)
        assert int(parent.communicate(timeout=PATIENCE)[0]) == child


def test_a_job_that_kills_every_worker_fails_alone(worker):
    with pytest.raises(WorkerError, match="keeps stopping"):
        _ = worker.submit(os._exit, 1).result
    assert worker.submit(abs, -4).result == 4


def test_an_exception_is_raised_in_the_parent(worker):
    with pytest.raises(ValueError, match="invalid literal"):
        _ = worker.submit(int, "seven").result


def test_an_exception_that_cannot_travel_arrives_as_text(worker):
    with pytest.raises(WorkerError, match="StuckError: That cannot be done"):
        _ = worker.submit(jobs.refuse).result


def test_the_worker_does_not_import_pygame(worker):
    import pygame  # noqa: F401

    assert not worker.submit(jobs.has_imported, "pygame").result


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead")
def test_the_worker_gives_way_to_its_parent(worker):
    lowest = 19
    assert worker.submit(os.nice, 0).result >= min(lowest, os.nice(0) + 1)


def test_closing_ends_a_running_job_and_a_later_one_starts_afresh(worker):
    job, waiting = running(worker, jobs.hang), worker.submit(abs, -5)
    worker.close()
    assert job.cancelled
    assert waiting.cancelled
    assert worker.submit(abs, -6).result == 6


def test_a_checkpoint_does_nothing_outside_the_worker():
    assert checkpoint(0.5) is None


def test_the_worker_dies_with_a_parent_that_is_killed(pytestconfig):
    script = (
        "import time\n"
        "from game.ai.worker import Worker\n"
        "from tests.game.ai import jobs\n"
        "job = Worker().submit(jobs.hang)\n"
        "while not job.progress: time.sleep(0.01)\n"
        "print('thinking', flush=True)\n"
        "time.sleep(600)\n"
    )
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as parent:
        assert parent.stdout.readline().strip() == b"thinking"
        parent.kill()
        # The worker shares the pipe, which ends only once it is gone as well.
        assert parent.communicate(timeout=PATIENCE)[0] == b""
