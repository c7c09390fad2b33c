//! Meshes of random shapes on every grid. The Python tests hold the files against another library.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;

use super::cells::{Cells, around};
use super::flaws::{gap, is_tangled};
use super::measures::Measures;
use super::polyhedra::LEAST_LENGTH;
use super::*;
use crate::geometry::Lattice;

/// Some of the cells around one, so that they meet in every way.
fn random_shape(grid: Grid, seed: u64) -> Vec<Cell> {
    let (lattice, mut random) = (Lattice::usual(grid), ChaCha8Rng::seed_from_u64(seed));
    let cells = Vec::from_iter(grid.period().places_within().filter(|&place| lattice.holds(place)));
    let (first, density) = (cells[random.random_range(0..cells.len())], random.random_range(0.2..0.9));
    let mut shape = Vec::from_iter(lattice.touching(first).filter(|_| random.random_bool(density)).chain([first]));
    shape.sort_unstable();
    shape
}

fn corners(mesh: &Mesh) -> Vec<[Vector; 3]> {
    mesh.triangles.iter().map(|triangle| triangle.map(|nth| mesh.points[nth])).collect()
}

/// As one who reads an STL file sees it: points are the same if their coordinates are.
fn is_watertight(mesh: &Mesh) -> bool {
    let name = |point: Vector| (point + Vector([900.0; 3])).0.map(|along| (along as f32).to_bits());
    let (triangles, mut edges) = (corners(mesh), FxHashSet::default());
    triangles.iter().flat_map(|own| around(own)).all(|(a, b)| name(a) != name(b) && edges.insert((name(a), name(b))))
        && edges.iter().all(|&(a, b)| edges.contains(&(b, a)))
        && triangles.iter().all(|&own| Vector::across(own).length() > 1e-10)
}

fn mesh_of(grid: Grid, shape: &[Cell], clearance: f64, bevel: f64) -> Mesh {
    let bevel = Some(bevel).filter(|_| !grid.has_balls());
    let options = PrintOptions { clearance: Some(clearance), bevel, ..PrintOptions::default() };
    Measures::new(&options, grid).unwrap().mesh(Lattice::usual(grid), shape, &Run::new()).unwrap()
}

#[test]
fn every_grid_is_watertight_and_keeps_to_its_own_cells() {
    for grid in Grid::ALL {
        let cells = Cells::new(Lattice::usual(grid), [1.0; 2]);
        let deepest = 10.0 * cells.deepest_cut();
        let cuts = [(0.0, 0.0), (0.2, 0.3), (0.4, 0.1), (2.0 * deepest, 0.0), (deepest, deepest / 2.0)];
        let rounds = if grid.has_balls() || grid.kinds() > 6 { 1 } else { 4 };
        for (seed, &(clearance, bevel)) in (0..).zip(cuts.iter().cycle().take(rounds * cuts.len())) {
            let shape = random_shape(grid, seed);
            let mesh = mesh_of(grid, &shape, clearance, bevel);
            assert!(is_watertight(&mesh), "{grid}, seed {seed}");
            let others = BTreeSet::from_iter(shape.iter().flat_map(|&cell| cells.lattice.neighbours(cell)));
            // A flat piece has no corner that tapers. The gap is measured square to the sides of the other cell.
            let least = if grid.is_solid() { -2.0 * LEAST_LENGTH } else { clearance / 40.0 - 1e-9 };
            for other in others.into_iter().filter(|other| !shape.contains(other)) {
                assert!(gap(&corners(&mesh), &cells.faces(other)) >= least, "{grid}, seed {seed}");
            }
        }
    }
}

#[test]
fn points_of_two_sheets_do_not_fall_together() {
    for (grid, seed) in [(Grid::Rhombic, 1024), (Grid::TetraOcta, 1016)] {
        assert!(is_watertight(&mesh_of(grid, &random_shape(grid, seed), 0.0, 0.0)), "{grid}");
    }
}

#[test]
fn no_way_for_cubes_to_meet_at_a_corner_tangles() {
    for bits in 1..=u8::MAX {
        let cubes = Cell::solid(2, 2, 2).places_within().zip(0..).filter(|(_, nth)| bits >> nth & 1 == 1);
        let bevel = [0.0, 0.1, 0.3][usize::from(bits) % 3];
        let mesh = mesh_of(Grid::Cube, &Vec::from_iter(cubes.map(|(cube, _)| cube)), 0.4, bevel);
        assert!(is_watertight(&mesh) && !is_tangled(&corners(&mesh), 1e-6), "{bits:08b}");
    }
}

#[test]
fn crossing_and_folded_triangles_are_tangled() {
    let [o, x, y] = [[0.0, 0.0, 0.0], [4.0, 0.0, 0.0], [0.0, 4.0, 0.0]].map(Vector);
    let [above, below] = [[1.0, 1.0, 1.0], [1.0, 1.0, -1.0]].map(Vector);
    assert!(!is_tangled(&[[o, x, y], [x, o, below]], 1e-6));
    assert!(is_tangled(&[[o, x, y], [o, above, below]], 1e-6));
    assert!(is_tangled(&[[o, x, y], [x, o, y * 0.5]], 1e-6));
}

#[test]
fn a_piece_is_laid_on_its_steadiest_side() {
    let cells = [[0, 0, 1], [1, 0, 0], [1, 0, 1], [1, 0, 2]].map(Cell::from);
    let laid = steadiest(&Shape::new(Lattice::usual(Grid::Cube), cells), Grid::Cube);
    assert!(laid.offsets().iter().all(|cell| cell.layer == 0));
}
