"""Meshes, held against trimesh; sheets of steps; BurrTools files."""

import itertools
import math
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest
import trimesh

from pavage import InputError, Puzzle

# The volume of a cell whose longest edge is 1, with flat cells 1 high.
VOLUMES = {
    "square": 1,
    "hex": 1.5 * math.sqrt(3),
    "triangle": math.sqrt(3) / 4,
    "kite": math.sqrt(3) / 3,
    "cube": 1,
    "prism": math.sqrt(3) / 4,
    "rhombic": 1 / 24,
}
FLAT = ["square", "hex", "triangle", "kite"]


@pytest.fixture
def printed(tmp_path):
    def load(puzzle, name="pieces.stl", **lengths):
        puzzle.print(tmp_path / name, **lengths)
        mesh = trimesh.load_mesh(tmp_path / name)
        assert mesh.is_watertight and mesh.is_winding_consistent and mesh.area_faces.min() > 0
        return mesh

    return load


def cells_of(size, grid):
    one = {"rhombic": (0, 1, 2), "tetra-octa": (1, 1, 1)}.get(grid, (0,) * len(size))
    return Puzzle(size, grid=grid, shapes={"one": [one]}).cells


def random_piece(grid, seed):
    """Cells that are strewn at random meet at edges and corners in every way."""
    size = (4, 4) if grid in FLAT else {"rhombic": (1, 1, 2), "tetra-octa": (2, 2, 2)}.get(grid, (3, 3, 3))
    chance = random.Random(seed)
    cells = [cell for cell in cells_of(size, grid) if chance.random() < 0.6]
    return Puzzle(size, grid=grid, shapes={"piece": cells}), cells


@pytest.mark.parametrize("grid", [*VOLUMES, "tetra-octa", "sphere"])
def test_random_shapes_are_watertight_and_have_the_volume_of_their_cells(printed, grid):
    for seed in range(1 if grid == "sphere" else 4):
        puzzle, cells = random_piece(grid, seed)
        tight = printed(puzzle, size=20, clearance=0, bevel=0)
        assert 0 < printed(puzzle, size=20).volume < tight.volume
        if grid in VOLUMES:
            assert tight.volume == pytest.approx(len(cells) * VOLUMES[grid] * 20**3, rel=0.01)


@pytest.mark.parametrize("seed", range(4))
def test_the_clearance_takes_from_cubes_just_what_lies_near_the_outside(printed, seed):
    puzzle, cells = random_piece("cube", seed)
    # Each cell is cut into a core and the slabs, rods and corners around it, which stay if all their cells are there.
    kept = 0.0
    for cell, part in itertools.product(cells, itertools.product((-1, 0, 1), repeat=3)):
        around = itertools.product(*({at, at + way} for at, way in zip(cell, part, strict=True)))
        kept += all(other in cells for other in around) * math.prod(0.2 if way else 9.6 for way in part)
    assert printed(puzzle, clearance=0.4, bevel=0).volume == pytest.approx(kept, rel=1e-4)


def test_a_bevel_cuts_the_convex_edges(printed):
    cube = printed(Puzzle("1x1x1", once="monomino"), clearance=2, bevel=1)
    assert cube.extents == pytest.approx([8, 8, 8])
    assert cube.volume == pytest.approx(6**3 + 6 * 6**2 + 12 * 6 / 2 + 8 / 6)


@pytest.mark.parametrize("name", ["pieces.stl", "pieces.3mf"])
def test_every_copy_stands_apart_on_the_bed(printed, name):
    bodies = printed(Puzzle("3x3x3", once="soma", use={"domino": range(4), "monomino": 2}), name).split()
    assert len(bodies) == 7 + 3 + 2 and all(body.bounds[0, 2] == 0 for body in bodies)
    for a, b in itertools.combinations(bodies, 2):
        assert np.maximum(a.bounds[0] - b.bounds[1], b.bounds[0] - a.bounds[1]).max() > 3.99


def test_cells_that_meet_only_at_an_edge_part_and_balls_are_joined(printed):
    assert len(printed(Puzzle("2x2x2", shapes={"pair": "#.\n.#"}), clearance=0, bevel=0).split()) == 2
    (balls,) = printed(Puzzle("2x2x2", grid="sphere", once="domino"), clearance=1).split()
    assert sorted(balls.extents) == pytest.approx([9, 9, 19], rel=0.02)


def test_a_piece_is_not_mirrored(printed):
    mesh = printed(Puzzle("3x3", shapes={"L": "#.\n#.\n##"}, turn="rotate"))
    # The foot is in the last row, which is the front.
    assert (mesh.center_mass < mesh.bounds.mean(axis=0) - 1)[:2].all()
    hands = set()
    for name in ("soma-A", "soma-B"):
        mesh = printed(Puzzle("2x2x2", once=name), clearance=0, bevel=0)
        points = mesh.triangles_center - mesh.center_mass
        # The sign of this sum over the surface is kept by a rotation, and changed by a mirror.
        spread = np.einsum("t,ti,tj->ij", mesh.area_faces, points, points)
        turned = points @ spread
        hands.add(np.sign(mesh.area_faces @ np.einsum("ti,ti->t", np.cross(points, turned), turned @ spread)))
    assert hands == {-1, 1}


@pytest.mark.parametrize("grid", FLAT)
def test_a_piece_in_the_shape_of_the_board_has_the_clearance_in_its_tray(printed, grid):
    puzzle = Puzzle((1, 4), grid=grid, shapes={"all": cells_of((1, 4), grid)})
    mesh = printed(puzzle, clearance=0.6, thickness=5, tray=True)
    piece, tray = sorted(mesh.split(), key=lambda body: body.extents[0])
    assert (piece.extents[2], tray.extents[2]) == pytest.approx((5, 2 + 0.6 + 5))
    piece.apply_translation([*(tray.bounds.mean(axis=0) - piece.bounds.mean(axis=0))[:2], 3])
    _, distances, _ = trimesh.proximity.closest_point_naive(tray, piece.vertices)
    assert distances.min() == pytest.approx(0.6, abs=1e-3)


def test_names_stay_text_and_bad_lengths_are_refused(tmp_path):
    name = '<a href="x">&'
    puzzle = Puzzle("2x2", shapes={name: "##"}, use={name: 2}, title=name)
    puzzle.print(tmp_path / "a.3mf")
    assert list(trimesh.load_scene(tmp_path / "a.3mf").geometry) == [name]
    found = puzzle.disassemble()
    for text in (puzzle.to_xmpuzzle(), found.to_xmpuzzle(), found.picture().svg()):
        assert not ElementTree.fromstring(text).findall(".//{*}a")
    for path, lengths in [("a.obj", {}), ("b.stl", {"size": math.nan}), ("b.stl", {"clearance": 9})]:
        with pytest.raises(InputError):
            puzzle.print(tmp_path / path, **lengths)
        assert not (tmp_path / path).exists()


def test_solutions_show_in_a_notebook_and_go_back_to_burrtools():
    found = pickle.loads(pickle.dumps(Puzzle("2x2x2", any="domino").disassemble()))
    assert str(found[0].moves[0]).split()[1] in found[0]._repr_svg_() == found._repr_svg_()
    problem = ElementTree.fromstring(found.to_xmpuzzle()).find("problems/problem")
    assert (problem.get("assemblies"), len(problem.findall("solutions/solution/separation"))) == ("2", 2)
    assert Puzzle(found.to_xmpuzzle()).count() == 9
    assert Puzzle("3x3x3", any="domino").disassemble()._repr_svg_() is None
