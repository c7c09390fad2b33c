"""Limits, Ctrl-C, the GIL, checkpoints and shards."""

import logging
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import pavage
from pavage import InputError, Puzzle, TimeLimitError
from pavage.classics import Queens

# A call that fails to stop fails its test with this limit, and does not hang.
BACKSTOP = 120


def test_a_limit_raises(endless):
    with pytest.raises(TimeLimitError, match="unknown"):
        endless.count(time_limit=0.1)
    with pytest.raises(pavage.MemoryLimitError):
        Puzzle("12x12", any="tetrominoes").count(engine="frontier", memory_limit="1M", time_limit=BACKSTOP)


def test_a_list_that_was_cut_short_never_looks_finished():
    solutions = Queens(20).solutions(time_limit=0.3)
    for _ in range(2):
        with pytest.raises(TimeLimitError):
            list(solutions)


def test_ctrl_c_from_a_thread_that_needs_the_gil(endless):
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            endless.count(time_limit=BACKSTOP)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)


def test_threads_may_share_a_puzzle():
    puzzle = Puzzle("4x15", once="pentominoes")
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: puzzle.count(threads=1), range(3))) == [1472] * 3


def test_progress_comes_on_the_callers_thread_and_may_stop_the_work(endless):
    heard = []

    def stop(fraction):
        heard.append((threading.current_thread(), fraction))
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        endless.count(progress=stop, time_limit=BACKSTOP)
    [(thread, fraction)] = heard
    assert thread is threading.current_thread() and 0 <= fraction <= 1


def test_the_choice_of_engine_is_logged(caplog):
    with caplog.at_level(logging.DEBUG, "pavage"):
        Puzzle("8x8", any="domino").count()
    assert "determinant" in caplog.text


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"timeout": 1}, TypeError),
        ({"threads": 1.5}, TypeError),
        ({"progress": "yes"}, TypeError),
        ({"threads": 0}, InputError),
        ({"time_limit": float("nan")}, InputError),
        ({"memory_limit": "lots"}, InputError),
        ({"engine": "steam"}, InputError),
        ({"checkpoint_every": 1}, InputError),
    ],
)
def test_bad_options_are_refused(options, error):
    with pytest.raises(error):
        Puzzle("2x2", any="domino").count(**options)


def test_shards_add_up_from_parts_and_files(tmp_path):
    soma = Puzzle("3x3x3", once="soma")
    parts = [soma.count_shard(index, 3, distinct=True) for index in range(3)]
    parts[0].save(tmp_path / "0.json")
    assert pavage.merge([tmp_path / "0.json", *parts[1:]]) == (11520, 480, 240)
    with pytest.raises(InputError, match="missing"):
        pavage.merge(parts[1:])
    with pytest.raises(InputError, match="less than shards"):
        soma.count_shard(3, 3)
    assert pavage.merge(Queens(9).count_shard(index, 2) for index in range(2)) == 352


def test_a_checkpoint_is_saved_at_a_limit_and_belongs_to_its_puzzle(tmp_path):
    file, box = tmp_path / "saved", Puzzle("5x12", once="pentominoes")
    with pytest.raises(TimeLimitError):
        box.count(checkpoint=file, time_limit=0.01)
    assert box.count(checkpoint=file) == 4040
    with pytest.raises(InputError, match="another"):
        Puzzle("4x15", once="pentominoes").count(checkpoint=file)


def test_an_estimate_has_a_range(root):
    estimate = Puzzle(root / "examples" / "tetris-cube.toml").estimate()
    assert 0 < estimate.low <= estimate.core_seconds <= estimate.high
    frontier = Puzzle("14x14", any="tetrominoes", use={"O4": "0..3"}).estimate()
    assert frontier.is_guess and 0 < frontier.memory[0] <= frontier.memory[1] < frontier.memory[2]
    assert 2**28 < Puzzle("14x14", any="tetrominoes").estimate().memory[1] < 2**28 * 1.1


def test_a_time_limit_says_how_far_the_work_got():
    with pytest.raises(TimeLimitError, match="nearest to an end was frontier, at cell") as stop:
        Puzzle("14x14", any="tetrominoes").count(engine="frontier", time_limit=2)
    assert "raise time_limit" in stop.value.help
