"""Taking solids apart."""

import pickle
from dataclasses import replace
from pathlib import Path

import pytest

import pavage
from pavage import InputError, Puzzle

BURR = Path(__file__).parents[2] / "examples" / "burr.toml"
CHAIN = "....\n.###\n....\n\n###.\n####\n###.\n\n....\n.###\n...."
RING = {"ring": "###\n#.#\n###"}


def test_the_moves_of_a_burr_pass_the_checker_and_fewer_do_not() -> None:
    burr = Puzzle(BURR)
    found = burr.disassemble()
    (solution,) = found
    assert found.levels == [solution.level] and solution.level > 1 and found.assemblies
    assert list(burr.disassemblies()) == [solution] == [pickle.loads(pickle.dumps(solution))]
    assert str(solution.moves[0]).startswith("Slide") and solution.moves[solution.level - 1].distance is None
    assert burr.verify(found) and burr.verify(solution)
    assert "stop short" in str(burr.verify(replace(solution, moves=solution.moves[:-1])))


def test_groups_decide_and_survive_a_pickle() -> None:
    locked = Puzzle(CHAIN, grid="cube", shapes=RING, use={"ring": 2}, rules="buildable")
    assert (locked.count(), locked.solve(), len(locked.disassemble())) == (0, None, 0)
    for group in (1, {3: 2}):
        grouped = Puzzle(CHAIN, grid="cube", shapes=RING, use={"ring": 2}, groups={"ring": group})
        again = pickle.loads(pickle.dumps(grouped))
        assert again.to_toml() == grouped.to_toml() and again.disassemble().levels == [0]
        assert again.to_toml().startswith("version = 3")


def test_shards_and_a_checkpoint_give_the_same_solutions(tmp_path: Path) -> None:
    burr = Puzzle(BURR)
    whole = burr.disassemble(distinct="rotation")
    assert pavage.merge(burr.disassemble_shard(index, 3, distinct="rotation") for index in range(3)) == whole
    for _ in range(2):
        assert burr.disassemble(distinct="rotation", checkpoint=tmp_path / "burr") == whole


def test_a_limit_leaves_the_number_of_assemblies_unknown() -> None:
    found = Puzzle("3x3x3", once="soma").disassemble(limit=2)
    assert (len(found), found.assemblies) == (2, None)
    with pytest.raises(InputError, match="hex"):
        Puzzle("2x2", grid="hex", any="2-hexes").disassemble()


def test_a_design_is_made_again_by_its_seed() -> None:
    soma = Puzzle("3x3x3", once="soma")
    design = soma.design(seed=1, tries=16)
    assert design is not None and design == soma.design(seed=1, tries=16, threads=1)
    assert len(design.puzzle.disassemble()) == design.count and design.puzzle.verify(design.solution)
