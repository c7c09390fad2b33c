"""The memory limit of a call that is a task on a Dask worker, whose nanny kills it past a limit of its own."""

import sys

from pavage import _native


def task_limit() -> int | None:
    """Four fifths of what the worker has left, shared among its threads. None outside a worker that has a limit."""
    # A worker has loaded this module, and no other process should have to.
    module = sys.modules.get("distributed.worker")
    if module is None:
        return None
    try:
        worker = module.get_worker()
    except ValueError:
        return None
    if not worker.memory_manager.memory_limit:
        return None
    left: int = worker.memory_manager.memory_limit - worker.monitor.get_process_memory()
    threads: int = worker.state.nthreads
    return max(1, min(left * 4 // 5, _native.Run.default_memory_limit()) // threads)
