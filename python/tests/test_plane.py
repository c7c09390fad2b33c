import pickle
from pathlib import Path

import pytest

import pavage
from pavage import Census, InputError, Puzzle, plane

NINE = ".....#\n#....#\n######"


def test_a_set_gives_the_published_census() -> None:
    census = plane("heptominoes")
    assert census.summary == pavage.CensusSummary(108, 104, 4, 0, 0, 1, [1, 2], [0, 3])
    assert census.reason is None
    assert census.verify("heptominoes")
    assert not census.verify("hexominoes")


def test_a_shape_may_be_drawn_listed_read_or_taken_from_a_puzzle(tmp_path: Path) -> None:
    cells = [(row, at) for row, line in enumerate(NINE.split()) for at, mark in enumerate(line) if mark == "#"]
    (tmp_path / "nine.txt").write_text(NINE)
    ways = [NINE, cells, {"nine": cells}, tmp_path / "nine.txt", Puzzle("9x9", shapes={"nine": NINE})]
    assert [plane(way).shapes[0].heesch for way in ways] == [(2, 2)] * 5


def test_a_patch_and_its_translations_count_from_zero() -> None:
    census = plane("X5")
    [cross] = census.shapes
    assert cross.patch == ((0, ((0, 1), (1, 0), (1, 1), (1, 2), (2, 1))),)
    assert cross.translations is not None
    (a, b), (c, d) = cross.translations
    assert abs(a * d - b * c) == 5
    assert "orbit 1" in census.picture().svg()
    assert str(census).endswith("X5 tiles the plane, with isohedral number 1.")
    assert pickle.loads(pickle.dumps(census)).shapes == census.shapes


def test_shards_merge_into_the_whole(tmp_path: Path) -> None:
    first, second = (plane("heptiamonds", shard=(index, 2)) for index in range(2))
    second.save(tmp_path / "2.json")
    assert Census.merge([tmp_path / "2.json", first]).to_json() == plane("heptiamonds").to_json()
    with pytest.raises(InputError, match="shard 2 of 2 is missing"):
        Census.merge([first])


def test_a_limit_leaves_a_shape_undecided() -> None:
    census = plane("hat", memory_limit="1M")
    assert census.shapes[0].tiles is None
    assert "memory limit" in (census.reason or "")


def test_what_the_plane_cannot_honour_is_refused() -> None:
    with pytest.raises(InputError, match="soma-V is a solid"):
        plane("soma")
    with pytest.raises(InputError, match="apart is not connected"):
        plane({"apart": "#.#"})
    with pytest.raises(InputError, match="wrap"):
        plane(Puzzle("4x4", any="T4", wrap="torus"))
