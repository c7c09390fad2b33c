"""Running a command and measuring it."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Measure(NamedTuple):
    status: int
    output: str
    cpu: float
    wall: float
    megabytes: float


def once(command: list[str], environment: dict[str, str] | None = None) -> Measure:
    """A child starts with its parent's peak memory, so a small process of its own starts the command."""
    with tempfile.TemporaryFile() as out:
        launcher = [sys.executable, "-IS", str(Path(__file__).with_name("launch.py")), *command]
        done = subprocess.run(
            launcher, stdout=out, stderr=subprocess.PIPE, env=os.environ | (environment or {}), check=True
        )
        out.seek(0)
        status, cpu, wall, kilobytes = map(float, done.stderr.split())
        return Measure(int(status), out.read().decode().strip(), cpu, wall, kilobytes / 1024)


def median(command: list[str], *, may_vary: bool = False) -> Measure:
    """The median of up to five runs, and of fewer once they have taken 1.5 s. Only a peer's output may vary."""
    runs = [once(command)]
    while len(runs) < 5 and sum(run.wall for run in runs) < 1.5:
        runs.append(once(command))
    if not may_vary and any((run.status, run.output) != (runs[0].status, runs[0].output) for run in runs):
        raise SystemExit(f"{' '.join(command)} gave different answers on different runs")
    cpu, wall = statistics.median(run.cpu for run in runs), statistics.median(run.wall for run in runs)
    return runs[0]._replace(cpu=cpu, wall=wall)


@contextmanager
def on_one_core() -> Iterator[None]:
    """Holds the threads and commands that start within to one core, where the system offers that."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
