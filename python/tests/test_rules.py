"""Wraps, rules, totals, counts by piece and best tilings."""

import pickle

import numpy as np
import pytest

import pavage
from pavage import Best, Counts, ExactCover, InputError, Placement, Puzzle, Series


def again(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize(
    ("board", "keywords", "count"),
    [
        ("4x4", {"wrap": "torus"}, 272),  # OEIS A335586
        ("4x6", {"wrap": "mobius"}, 539),  # A103997
        ("2x7", {"rules": "tatami"}, 13),  # A068920
        ("4x4", {"rules": ["maximal"], "gaps": True}, 400),  # A287595
        ("4x4", {"total": 6, "gaps": True}, 2150),  # A242861
        ("4x4", {"total": range(7, 9), "gaps": True}, 552 + 36),
    ],
)
def test_a_puzzle_and_its_pickle_have_the_published_count(board, keywords, count):
    puzzle = Puzzle(board, any="domino", **keywords)
    assert puzzle.count() == again(puzzle).count() == count
    assert pavage.merge([puzzle.count_shard(0, 2), again(puzzle).count_shard(1, 2)]) == count


def test_a_puzzle_keeps_what_it_was_given():
    given = Puzzle("3x4", any="domino,I3", wrap="tube", rules="apart=domino,I3", total="2..", values={"I3": -4})
    for puzzle in (given, again(given), Puzzle(given.to_toml())):
        assert (puzzle.wrap, puzzle.rules) == ("tube", ("apart=domino,I3",))
        assert 'total = "2.."' in puzzle.to_toml() and "value = -4" in puzzle.to_toml()
    plain = Puzzle("2x2", any="domino")
    assert (plain.wrap, plain.rules) == (None, ())


def test_placements_on_the_same_cells_differ_by_how_they_cross_the_seam():
    torus = Puzzle("2x2", any="domino", wrap="torus")
    tilings = list(torus.solutions())
    assert len(set(tilings)) == len(set(again(tilings))) == len({str(tiling) for tiling in tilings}) == 8
    assert again(tilings) == tilings
    for tiling in tilings:
        assert torus.verify(tiling) and torus.verify(list(tiling))
        for placement in tiling:
            piece, cells = placement
            assert (piece, cells) == ("domino", tuple(sorted((r % 2, c % 2) for r, c in placement.unrolled)))
            (top, left), (bottom, right) = placement.unrolled
            assert abs(top - bottom) + abs(left - right) == 1


def test_without_a_wrap_a_placement_is_a_plain_pair():
    placement = Puzzle("1x2", any="domino").solve()[0]
    assert placement == ("domino", placement.unrolled) == Placement("domino", ((0, 0), (0, 1)))
    assert repr(placement) == "Placement(piece='domino', cells=((0, 0), (0, 1)))"


def test_a_placed_piece_may_run_on_past_the_edge():
    puzzle = Puzzle("1x2", any="domino", wrap="cylinder", placed=[[(0, -1), (0, 0)]])
    assert again(puzzle).solve()[0].unrolled == ((0, -1), (0, 0))
    with pytest.raises(InputError, match="not a cell of the board"):
        Puzzle("1x2", any="domino", placed=[[(0, -1), (0, 0)]])


def test_a_wrap_joins_the_edges_of_the_whole_array():
    assert Puzzle(np.array([[1, 1]]), any="domino", wrap="cylinder").count() == 2
    assert again(Puzzle(np.array([[1, 1, 0]]), any="domino", wrap="cylinder")).count() == 1


def test_counts_by_piece():
    puzzle = Puzzle("3x3", any="monomino,domino")
    assert puzzle.count(by="domino") == [1, 12, 44, 56, 18]  # A242861
    assert puzzle.count(by="pieces") == [0, 0, 0, 0, 0, 18, 56, 44, 12, 1]
    assert puzzle.count_distinct(by="domino")[:2] == [Counts(1, 1, 1), Counts(12, 3, 2)]
    assert Puzzle("3x3", any="domino").count(by="domino") == []


def test_a_board_with_one_side_has_no_count_up_to_rotation():
    band = Puzzle("2x3", any="domino", wrap="mobius")
    counts = band.count_distinct()
    assert (counts.all, counts.rotation) == (6, None)
    assert band.count_distinct(by="domino")[3] == counts


@pytest.mark.parametrize("wrap", ["torus", "klein"])
def test_counts_by_piece_can_be_saved_and_shared_out(tmp_path, wrap):
    puzzle = Puzzle("3x3", any="monomino,domino", wrap=wrap)
    assert puzzle.count(by="domino", checkpoint=tmp_path / "saved") == puzzle.count(by="domino")
    for distinct, count in [(False, puzzle.count), (True, puzzle.count_distinct)]:
        for by in ["domino", None]:
            parts = [puzzle.count_shard(index, 2, distinct=distinct, by=by) for index in range(2)]
            assert pavage.merge(parts) == count(by=by)


def test_the_best_tiling():
    puzzle = Puzzle("4x4", any="monomino,2x2,3x3", values={"2x2": 2, "3x3": 9})
    most = puzzle.best(maximize="value", count=True)
    assert (most.best, most.bound, most.optimal, most.count) == (9, 9, True, 4)
    assert puzzle.verify(most.solution) and again(most) == most and "Its value is 9" in str(most)
    fewest = puzzle.best(minimize="pieces")
    assert (fewest.best, len(fewest.solution), fewest.count) == (4, 4, None)
    assert Puzzle("3x3", any="domino").best(minimize="pieces") is None


def test_the_best_exact_cover():
    options = {"idle": ["spare"], "both": [1, 2], "first": [1], "second": [2]}
    cover = ExactCover(options, secondary=["spare"], values={"idle": -9, "both": 5, "first": 7})
    for problem in (cover, again(cover)):
        assert problem.best(minimize="value", count=True) == Best(("both",), 5, 5, 1, "")
        assert problem.best(maximize="pieces").solution == ("first", "second")
    assert ExactCover.from_dlx(cover.to_dlx()).best(maximize="value").best == 7
    assert ExactCover([[1]], primary=[1, 2], values=[1]).best(minimize="value") is None


def test_series_take_wraps_and_rules():
    assert again(Series(2, any="domino", wrap="cylinder")).terms(6)[1:] == [1, 5, 4, 9, 11]  # A068397
    assert Series(3, any="monomino,domino", rules="tatami").terms(5) == [1, 3, 13, 22, 44]  # A180970


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: Puzzle("2x2", any="domino", wrap="sphere"), "sphere"),
        (lambda: Puzzle("2x2", any="domino", rules="futon"), "futon"),
        (lambda: Puzzle("2x2", any="L4", wrap="klein", turn="rotate"), 'turn="flip"'),
        (lambda: Puzzle("2x2", any="domino", values={"L3": 1}), "L3"),
        (lambda: Puzzle("2x2", any="domino", values={"domino": 10**10}), "limit"),
        (lambda: Puzzle("2x2", any="domino").count(by="L3"), "L3"),
        (lambda: ExactCover([[1]]).count_shard(0, 1, by="pieces"), "by"),
        (lambda: Puzzle("2x2", any="domino").best(), "minimize="),
        (lambda: ExactCover([[1]], values=[1, 2]), "2 values for 1"),
        (lambda: ExactCover({"A": [1]}, values={"B": 1}), "'B'"),
        (lambda: Series(Puzzle("2x1", any="domino"), total=0), "already"),
    ],
)
def test_faults_are_named(ask, words):
    with pytest.raises(InputError, match=words):
        ask()
