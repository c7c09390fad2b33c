import json
import pickle
from pathlib import Path

import pytest

import pavage
from pavage import ExactCover, InputError, Puzzle, classics


def again(thing):
    return pickle.loads(pickle.dumps(thing))


def countables():
    return [
        Puzzle("4x4", any="domino", placed=[[(0, 0), (0, 1)]]),
        ExactCover({"a": {1, 2}, "b": {1}, "c": {2}}),
        ExactCover.from_dlx("a b\na\nb\na b\n"),
        classics.Queens(6, blocked=[(1, 0)]),
        classics.PrimeGrid(3, 10),
        classics.Strip(5, [2, 3, 4]),
    ]


def answers():
    odd, even = Puzzle("3x3", any="domino"), Puzzle("2x3", any="domino")
    return [
        *(even.solve(), even.count_distinct(), even.challenge(seed=1), even.count_shard(0, 1)),
        *(odd.pack(), odd.explain(), odd.sweep(1), odd.verify(odd.explain()), pavage.pieces("domino")),
        *(pavage.Series(2, any="domino").formula(), classics.schedule([2, 1]), classics.flowers([[1]])),
        *(classics.closest([(0, 0), (1, 1)]), even.levels(2, seed=1), odd.sweep(1, solvable=True)),
    ]


def test_problems_keep_their_solutions():
    for problem in countables():
        assert list(again(problem).solutions()) == list(problem.solutions()) != []
    assert again(pavage.Series(3, any="domino", step=2)).terms(3) == [1, 3, 11]
    assert again(classics.Trominoes(2, (0, 0))).solve() == [[-1, 1], [1, 1]]


def test_answers_keep_their_values_and_pictures():
    for answer in answers():
        loaded = again(answer)
        assert loaded == answer and str(loaded) == str(answer)
        if hasattr(answer, "picture"):
            assert loaded.picture().png() == answer.picture().png()


@pytest.mark.parametrize("name", ["soma", "checkerboard", "half-played", "hexiamonds", "tetrahexes"])
def test_a_puzzle_and_its_copy_are_one_problem_to_merge(root, name):
    puzzle = Puzzle(root / "examples" / f"{name}.toml")
    assert pavage.merge([puzzle.count_shard(0, 2), again(puzzle).count_shard(1, 2)]) == puzzle.count()


def test_exceptions_keep_their_parts():
    error = again(InputError("wrong", "drop gaps=True", 3))
    assert (type(error), error.message, error.help, error.line) == (InputError, "wrong", "drop gaps=True", 3)


def test_pickles_of_version_1_load():
    """The file holds `countables()`, a series and a tiling as release 0.1 pickled them. Never write it again."""
    problems, series, tiling = pickle.loads((Path(__file__).parent / "version-1.pickle").read_bytes())
    assert [problem.count() for problem in problems] == [18, 2, 2, 3, 128, 15]
    assert series.terms(3) == [1, 3, 11]
    assert tiling.puzzle.verify(tiling)


@pytest.fixture(scope="module")
def stored():
    """Problems and answers as release 1 pickled them. Never write the file again."""
    return pickle.loads((Path(__file__).parent / "release-1.pickle").read_bytes())


def test_stored_problems_keep_their_counts(stored):
    assert [stored[name].count() for name in ("puzzle", "cover", "queens")] == [9356, 1, 92]
    assert stored["series"].terms(5) == [1, 3, 11, 41, 153]
    assert stored["counts"] == stored["queens"].count_distinct() == pavage.Counts(92, 24, 12)


def test_stored_shards_merge(stored):
    assert pavage.merge(stored["shards"]) == 9356


def test_stored_answers_are_whole(stored):
    tiling, packing, explanation = stored["tiling"], stored["packing"], stored["explanation"]
    assert len(tiling.placements) == 12 and stored["puzzle"].verify(tiling)
    assert (packing.covered, packing.bound, packing.optimal) == (30, 30, True)
    assert Puzzle("7x7", any="X5").verify(packing)
    assert "chessboard" in explanation.reason and len(explanation.proof.cells) == 62
    assert Puzzle("8x8", any="domino", holes=[(0, 0), (7, 7)]).verify(explanation)
    for answer, status in [(tiling, "solved"), (packing, "solved"), (explanation, "impossible")]:
        assert json.loads(answer.to_json())["status"] == status
        assert answer.picture().png().startswith(b"\x89PNG")
        assert again(answer) == answer and str(again(answer)) == str(answer)


def test_what_release_2_added_is_whole(tmp_path):
    """The file holds the problems and answers that came with release 2, as it pickled them. Never write it again."""
    stored = pickle.loads((Path(__file__).parent / "release-2.pickle").read_bytes())
    assert stored["torus"].count() == 148 and pavage.merge(stored["shards"]) == [4, 0, 144]
    assert (stored["best"].best, stored["best"].count) == (-24, 4) and stored["torus"].verify(stored["best"].solution)
    assert stored["cover"].best(maximize="value").best == 5
    assert stored["family"].smallest().board == stored["smallest"].board == (5, 10)
    assert (stored["disassembled"].assemblies, stored["disassembled"][0].levels) == (9, (7,))
    assert stored["design"].puzzle.verify(stored["design"].solution)
    assert sum(stored["solvable"].solvable.values()) == 5
    assert stored["census"].summary.tilers == 2 and stored["census"].verify("U5,X5")
    stored["levels"].save(tmp_path)
    assert Puzzle(tmp_path / "level-001.toml").count() == 1
    for name in ("disassembled", "levels", "solvable", "census"):
        assert str(stored[name]) and stored[name].picture().png().startswith(b"\x89PNG")


def test_a_later_version_is_refused():
    with pytest.raises(InputError, match="upgrade"):
        Puzzle.__new__(Puzzle).__setstate__((3, ""))
