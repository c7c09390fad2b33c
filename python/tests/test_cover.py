import pickle
import random
from itertools import combinations

import pytest

from pavage import Colored, ExactCover, InputError, Puzzle


def test_any_hashable_may_be_an_item_or_a_key():
    cover = ExactCover({("a", 1): [1, "1"], None: [frozenset({2}), None], 2.5: ["1", None]})
    assert list(cover.solutions()) == [(("a", 1), None)]
    assert cover.verify([None, ("a", 1)]) and not cover.verify([2.5]) and not cover.verify(["other"])
    assert cover.sample(seed=1) == cover.solve()
    assert ExactCover.from_dlx(cover.to_dlx()).solve() == (0, 1)


def test_a_primary_item_in_no_option_leaves_no_solution():
    assert ExactCover([["a"]], primary=["a", "b"]).solve() is None


def test_indices_pass_over_an_option_that_is_never_chosen(caplog):
    assert ExactCover([["x"], ["a"]], secondary=["x"]).solve() == (1,)
    assert "options[0] has no primary item" in caplog.text


def is_solution(chosen, primary):
    uses = [use for option in chosen for use in option]
    colors = [use.color for use in uses if isinstance(use, Colored)]
    is_shared_fairly = len(set(colors)) + uses.count("x") <= 1
    return is_shared_fairly and all(uses.count(item) in counts for item, counts in primary.items())


@pytest.mark.parametrize("seed", range(20))
def test_colours_and_multiplicities_agree_with_a_brute_force(seed):
    chance = random.Random(seed)
    primary = {item: range(least := chance.randint(0, 1), least + chance.randint(2, 3)) for item in "abc"}
    extras = [[], ["x"], [Colored("x", "red")], [Colored("x", None)]]
    options = [chance.sample("abc", chance.randint(1, 2)) + chance.choice(extras) for _ in range(8)]
    subsets = (subset for size in range(9) for subset in combinations(range(8), size))
    expected = {subset for subset in subsets if is_solution([options[index] for index in subset], primary)}
    cover = ExactCover(options, primary=primary, secondary=["x"])
    assert (set(cover.solutions()), cover.count()) == (expected, len(expected))


@pytest.mark.parametrize(
    ("options", "arguments", "cause"),
    [
        ([[1, 1]], {}, "twice"),
        ([[1, 2]], {"primary": [1]}, "neither primary nor secondary"),
        ([[1]], {"primary": [1], "secondary": [1]}, "both"),
        ([[Colored(1, "red")]], {}, "cannot have a colour"),
    ],
)
def test_bad_input_names_its_cause(options, arguments, cause):
    with pytest.raises(InputError, match=cause):
        ExactCover(options, **arguments)


def test_a_files_encoding_can_be_named_and_outlives_a_pickle(tmp_path, caplog):
    # In Shift JIS, the second byte of this name is a bar.
    (tmp_path / "p.dlx").write_bytes("ポ b\nポ\nb\nポ b\n".encode("shift_jis"))
    (tmp_path / "p.toml").write_bytes('title = "Отчёт"\nboard = "1x2"'.encode("koi8-r"))
    problem = ExactCover.from_dlx(tmp_path / "p.dlx", encoding="shift_jis")
    assert pickle.loads(pickle.dumps(problem)).count() == 2
    assert Puzzle(tmp_path / "p.toml", any="domino", encoding="koi8-r").title == "Отчёт"
    assert not caplog.text
    Puzzle(tmp_path / "p.toml", any="domino")
    assert "encoding=" in caplog.text


def test_explain_names_an_item_that_nothing_covers():
    assert ExactCover.from_dlx("1 0 1\n0 0 1\n").explain() == "No option covers the item 2."
    assert "search" in ExactCover([[1, 2], [2, 3]]).explain()
    assert ExactCover([[1, 2], [3]]).explain() is None
