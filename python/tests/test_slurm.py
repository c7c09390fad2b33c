"""The job scripts, run as Slurm would run them, with stand-ins for its commands."""

import os
import signal
import subprocess
import time

import pytest

PATIENCE = 120


@pytest.fixture
def start(root, binary, tmp_path):
    scontrol = tmp_path / "scontrol"
    scontrol.write_text(f'#!/bin/sh\necho "$@" > "{tmp_path}/asked"\n')
    scontrol.chmod(0o755)
    jobs = []

    def start(script, *arguments, task=0):
        slurm = {"SLURM_ARRAY_JOB_ID": "70", "SLURM_ARRAY_TASK_ID": str(task)}
        variables = {**os.environ, **slurm, "PAVAGE": str(binary), "PATH": f"{tmp_path}:{os.environ['PATH']}"}
        command = [root / "examples" / "slurm" / script, *map(str, arguments)]
        jobs.append(subprocess.Popen(command, env=variables, start_new_session=True))
        return jobs[-1]

    yield start
    for job in jobs:
        if job.poll() is None:
            os.killpg(job.pid, signal.SIGKILL)


def test_the_merge_step_needs_every_shard(start, tmp_path):
    for task, is_complete in [(1, False), (2, True)]:
        assert start("shard.sbatch", 2, tmp_path, "queens", 10, "--count", task=task).wait(PATIENCE) == 0
        assert (start("merge.sbatch", tmp_path).wait(PATIENCE) == 0) == is_complete
        assert (tmp_path / "answer.txt").exists() == is_complete
    assert (tmp_path / "answer.txt").read_text() == "724\n"


def test_a_task_near_its_time_limit_requeues_itself_and_goes_on(start, tmp_path):
    arguments = ["shard.sbatch", 1, tmp_path, "count", "3x4x5", "--once", "pentominoes", "--checkpoint-every", 0.05]
    job, deadline = start(*arguments, task=1), time.monotonic() + PATIENCE
    while not (tmp_path / "1.checkpoint").exists():
        assert job.poll() is None and time.monotonic() < deadline
        time.sleep(0.01)
    job.send_signal(signal.SIGUSR1)
    assert job.wait(PATIENCE) == 130
    assert (tmp_path / "asked").read_text() == "requeue 70_1\n"
    assert not (tmp_path / "1.json").exists()

    assert start(*arguments, task=1).wait(PATIENCE) == 0
    assert start("merge.sbatch", tmp_path).wait(PATIENCE) == 0
    assert (tmp_path / "answer.txt").read_text() == f"{3940 * 8}\n"


def test_a_job_that_is_refused_cancels_those_before_it(start, tmp_path):
    stand_ins = {
        "scontrol": "echo 'MaxArraySize = 1001'; echo 'SchedulerParameters = max_array_tasks=2'",
        "sbatch": 'case "$*" in *"--offset 0"*) echo "70;site" ;; *"--offset 2"*) echo 71 ;; *) exit 1 ;; esac',
        "scancel": f'echo "$@" > "{tmp_path}/cancelled"',
    }
    for name, script in stand_ins.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    assert start("submit", 5, tmp_path / "run", "queens", 8, "--count").wait(PATIENCE) == 1
    assert (tmp_path / "cancelled").read_text() == "70 71\n"
