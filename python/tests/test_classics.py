from decimal import Decimal

import numpy as np
import pytest

from pavage import InputError, classics
from pavage.classics import PrimeGrid, Queens, Strip, Trominoes


def test_queens():
    assert Queens(8).count() == Queens(8).count(engine="bitmask") == 92
    assert list(Queens(4).solutions()) == [(1, 3, 0, 2), (2, 0, 3, 1)]
    assert len(list(Queens(8).solutions(distinct=True))) == 12
    assert Queens(4, placed=[(2, 0)]).solve() == Queens("....\n*...\n....\n....").solve() == (2, 0, 3, 1)
    assert Queens(4, blocked=[(1, 0), (2, 0)]).solve() is None


def test_prime_grid():
    grid = PrimeGrid(3, max=10)
    assert grid.count() == len(set(grid.solutions())) == 128
    assert PrimeGrid(3, max=9).solve() is None


def test_strip():
    # Project Euler's problems 117, 116 and 114 state these for short strips.
    assert Strip(5, range(2, 5)).count() == 15
    assert Strip(5, [2, 3, 4], unmixed=True).count() == 12
    assert Strip(7, "3..", spacing=1).count(modulus=10) == 7
    assert set(Strip(3, [2]).solutions()) == {(), ((0, 2),), ((1, 2),)}


def test_trominoes():
    board = Trominoes(8, hole=(5, 1))
    grid = np.array(board.solve())
    assert grid[5, 1] == -1 and board.verify(grid) and not board.verify(grid.T)
    assert [list(cell) for cell in board.tile_at((0, 7))] == np.argwhere(grid == grid[0, 7]).tolist()
    assert Trominoes(3, hole=(0, 0)).solve() is None and Trominoes(3, hole=(0, 0)).obstacle
    huge = Trominoes(2**60, hole=(0, 0))
    assert (10**15, 7) in huge.tile_at((10**15, 7))
    with pytest.raises(InputError, match="tile_at"):
        huge.solve()


@pytest.mark.parametrize("method", ["merge", "quick"])
def test_sorting_is_exact_and_stable(method):
    values = [2**70 + 1, 1.0, Decimal("0.5"), 2**70, 1, -3]
    assert classics.sort(values, method=method, reverse=True) == sorted(values, reverse=True)
    assert classics.argsort(values, method=method) == [5, 2, 1, 4, 3, 0]


def test_selection_agrees_with_numpy():
    values = np.random.default_rng(1).normal(size=100)
    assert classics.select(values, 0) == values.min()
    assert classics.quantile(values, 0.3) == pytest.approx(np.quantile(values, 0.3))
    with pytest.raises(InputError, match="no rank 100"):
        classics.select(values, 100)
    with pytest.raises(InputError, match="not a number"):
        classics.median([1.0, float("nan")])


def test_results_are_of_the_kind_that_was_given():
    medians = [classics.median(values) for values in ([1, 3], [1, 2], [1, 2.0])]
    assert [(type(value), value) for value in medians] == [(int, 2), (Decimal, 1.5), (float, 1.5)]


def test_closest():
    pair = classics.closest(np.array([[0, 0], [50, 50], [3, 4]]))
    assert (pair.indices, pair.distance, pair.distance_squared) == ((0, 2), 5.0, 25)


def test_flowers():
    best = classics.flowers([[1, 5, 2], [9, 3, 4]])
    assert (best.vases, best.total) == ((1, 2), 9)
    assert classics.flowers([[1], [2]]) is None


def test_schedule():
    quickest = classics.schedule([3, 1, 2])
    assert (quickest.order, quickest.weighted_completion, quickest.max_lateness) == ((1, 2, 0), 10, None)
    punctual = classics.schedule([3, 1], due=[3, 9], minimize="lateness")
    assert (punctual.slots, punctual.late_jobs) == (((0, 0, 0, 3), (1, 0, 3, 4)), 0)
    with pytest.raises(InputError, match='minimize="lateness"'):
        classics.schedule([3, 1], minimize="lateness")


def test_every_problem_has_a_picture():
    things = [Queens(6), PrimeGrid(3, 10), Strip(4, [2]), Trominoes(4, (0, 0)), classics.schedule([1], names=["a"])]
    things += [classics.closest([(0, 0), (1, 1)]), classics.flowers([[1]])]
    assert all("<svg" in thing.picture()._repr_svg_() for thing in things)


def test_jobs_that_arrive_over_time():
    assert classics.schedule([8, 5, 2], arrivals=[0, 4, 3]).weighted_completion == 33
    best = classics.schedule([8, 4, 9, 5], arrivals=[0, 1, 2, 3], preemptive=True)
    assert (best.order, [slot.job for slot in best.slots]) == ((0, 1, 3, 2), [0, 1, 3, 0, 2])
    assert (best.waits.waiting, best.waits.mean_turnaround, best.first_come.mean_waiting) == ((9, 0, 15, 2), 13, 8.75)
    with pytest.raises(InputError, match="preemptive=True"):
        classics.schedule([2, 1], arrivals=[0, 1], weights=[1, 2], preemptive=True)
