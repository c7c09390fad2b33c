//! Pieces for a 3D printer, as watertight meshes in STL or 3MF.
//!
//! ```
//! use pavage::print::{Model, PrintOptions};
//! use pavage::{Puzzle, Run, Supply};
//!
//! let soma = Puzzle::builder("3x3x3".parse()?).pieces("soma", Supply::ONCE).build()?;
//! let mut options = PrintOptions::default();
//! options.size = Some(15.0);
//! let mut file = Vec::new();
//! Model::new(&soma, &options, &Run::new())?.write_3mf(&mut file).expect("memory takes it");
//! assert!(file.starts_with(b"PK"));
//! # Ok::<(), pavage::Error>(())
//! ```

mod balls;
mod cells;
mod files;
mod flaws;
mod measures;
mod mesh;
mod polyhedra;
mod surface;
#[cfg(test)]
mod tests;
mod vector;

use std::collections::BTreeSet;

pub use measures::PrintOptions;

use self::measures::Measures;
use self::mesh::Mesh;
use self::vector::Vector;
use crate::geometry::Shape;
use crate::limits::{PRINTED_BALLS, PRINTED_CELLS, PRINTED_SIDE};
use crate::text::{Message, counted, excerpt};
use crate::{Cell, Error, Grid, Piece, Puzzle, Result, Run, Turn};

/// Between the boxes around two pieces, in millimetres, or a cell if that is less.
const SPACING: f64 = 4.0;

/// Every copy of every piece, laid out apart on a printer's bed.
#[derive(Clone, Debug)]
pub struct Model {
    title: Option<String>,
    parts: Vec<Part>,
    /// Millimetres along a cell's edge, in which all else is measured.
    size: f64,
    extent: Vector,
}

/// A piece or the tray.
#[derive(Clone, Debug)]
struct Part {
    name: String,
    mesh: Mesh,
    sides: Vector,
    /// Where each copy stands.
    places: Vec<Vector>,
}

impl Part {
    fn new(name: &str, mut mesh: Mesh, copies: u64) -> Self {
        Self { name: name.into(), sides: mesh.settle(), mesh, places: vec![Vector::default(); copies as usize] }
    }
}

impl Model {
    /// A piece whose count is a range gets as many copies as the range and the board's area allow.
    pub fn new(puzzle: &Puzzle, options: &PrintOptions, run: &Run) -> Result<Self> {
        let grid = puzzle.grid();
        let measures = Measures::new(options, grid)?;
        let copies = |piece: &Piece| u64::from(puzzle.most_copies(piece));
        let pieces = Vec::from_iter(puzzle.pieces.iter().filter(|piece| copies(piece) > 0));
        let cells: u64 = pieces.iter().map(|piece| copies(piece) * piece.size() as u64).sum();
        if grid.has_balls() { PRINTED_BALLS } else { PRINTED_CELLS }.check(cells)?;
        let mut parts = Vec::new();
        if options.tray {
            let tray = tray(puzzle)?;
            PRINTED_CELLS.check(cells + tray.len() as u64)?;
            parts.push(Part::new("tray", measures.mesh(puzzle.board.lattice(), &tray, run)?, 1));
        }
        for piece in &pieces {
            run.check()?;
            let shape = steadiest(&piece.shape, grid);
            parts.push(Part::new(
                &piece.name,
                measures.mesh(shape.lattice(grid), shape.offsets(), run)?,
                copies(piece),
            ));
        }
        if parts.is_empty() {
            return Err(Error::input(message!("this puzzle has no piece to print")));
        }
        let extent = lay_out(&mut parts, (SPACING / measures.size).min(1.0));
        PRINTED_SIDE.check(extent.0.into_iter().fold(0.0, f64::max).ceil() as u64)?;
        if let Some(piece) = pieces.iter().find(|piece| !piece.shape.is_connected(grid)) {
            let name = excerpt(&piece.name);
            run.note(message!("the cells of {name} are not all joined by faces, so it prints in parts", name));
        }
        if pieces.iter().any(|piece| piece.shape.has_colors()) {
            run.note(message!("the colours of cells are not printed"));
        }
        Ok(Self { title: puzzle.title.clone(), parts, size: measures.size, extent })
    }

    /// How many things there are to print, and how much room they take.
    pub(crate) fn summary(&self) -> Message {
        let parts = counted(self.parts.iter().map(|part| part.places.len()).sum::<usize>(), "part");
        let [width, depth, height] = (self.extent * self.size).0.map(|side| side.ceil() as u64);
        message!("{parts} within {width} x {depth} x {height} mm", parts, width, depth, height)
    }
}

/// The piece turned so that the fewest cells hang over nothing, and then so that it is lowest.
fn steadiest(shape: &Shape, grid: Grid) -> Shape {
    let fault = |shape: &Shape| {
        let cells = shape.offsets();
        let rests = |&cell: &Cell| {
            let mut below = shape.lattice(grid).neighbours(cell).filter(|other| other.layer < cell.layer);
            cell.layer == 0 || below.any(|other| cells.binary_search(&other).is_ok())
        };
        (cells.iter().filter(|cell| !rests(cell)).count(), cells.iter().map(|cell| i64::from(cell.layer)).sum::<i64>())
    };
    let turned = if grid.is_solid() { shape.orientations(grid, Turn::Rotate) } else { Vec::new() };
    [shape].into_iter().chain(&turned).min_by_key(|shape| fault(shape)).expect("there is the piece as drawn").clone()
}

/// A wall of every cell that touches the board, on a floor one layer down. They are sorted.
fn tray(puzzle: &Puzzle) -> Result<Vec<Cell>> {
    let board = &puzzle.board;
    if let Some(wrap) = puzzle.wrap {
        return Err(
            Error::input(message!("a tray cannot honour {@wrap={wrap}}", wrap)).with_help(message!("drop {@tray}"))
        );
    }
    PRINTED_CELLS.check(board.area())?;
    let touching = board.cells().iter().flat_map(|&cell| board.lattice().touching(cell));
    let wall = BTreeSet::from_iter(touching.filter(|&cell| !board.holds(cell)));
    let floor = board.cells().iter().chain(&wall).map(|&cell| Cell { layer: -1, ..cell });
    Ok(BTreeSet::from_iter(floor.chain(wall.iter().copied())).into_iter().collect())
}

/// Puts the copies in rows that make about a square, the deepest first, and gives the sides of the box around all.
fn lay_out(parts: &mut [Part], spacing: f64) -> Vector {
    let area = |part: &Part| (part.sides.0[0] + spacing) * (part.sides.0[1] + spacing) * part.places.len() as f64;
    let room =
        parts.iter().map(|part| part.sides.0[0]).fold(1.1 * parts.iter().map(area).sum::<f64>().sqrt(), f64::max);
    let mut order = Vec::from_iter(parts);
    order.sort_by(|a, b| b.sides.0[1].total_cmp(&a.sides.0[1]));
    let (mut next, mut extent) = (Vector::default(), Vector::default());
    for Part { sides, places, .. } in order {
        for place in places {
            if next.0[0] + sides.0[0] > room {
                next = Vector([0.0, extent.0[1] + spacing, 0.0]);
            }
            *place = next;
            extent = Vector([0, 1, 2].map(|axis| extent.0[axis].max(next.0[axis] + sides.0[axis])));
            next.0[0] += sides.0[0] + spacing;
        }
    }
    extent
}
