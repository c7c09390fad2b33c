//! A solid of balls or polyhedra, seen from above its front right.
//!
//! The line between the centres of two cells crosses their common face at right angles. So a cell that hides another
//! has the nearer centre, and painting cells from back to front hides what it should.

use rustc_hash::FxHashMap;

use super::Scale;
use super::bounds::Bounds;
use super::marks::edge;
use super::marks::mean;
use super::path::{push_circle, push_line, push_polygon};
use crate::draw::canvas::{Anchor, Canvas, Paint, Point};
use crate::draw::palette::{FAINT, INK, PAPER, Rgb};
use crate::draw::scene::{BARE, Scene, Tile};
use crate::geometry::Position;
use crate::{Board, Cell};

/// In degrees. They are chosen so that no face of any grid is seen edge on.
const AZIMUTH: f64 = 17.0;
const ELEVATION: f64 = 31.0;
/// Towards the light, which comes from the upper left: to the right, down the picture, and out of it.
const LIGHT: Position = [-0.42, -0.72, 0.55];

/// To the right, down the picture, and out of it.
fn seen([right, front, up]: Position) -> Position {
    let ((sine, cosine), (rise, run)) = (AZIMUTH.to_radians().sin_cos(), ELEVATION.to_radians().sin_cos());
    let near = right * sine + front * cosine;
    [right * cosine - front * sine, near * rise - up * run, near * run + up * rise]
}

fn on_paper([x, y, _]: Position) -> Point {
    (x, y)
}

/// For telling equal positions, which differ only by rounding.
fn key(position: Position) -> [i64; 3] {
    position.map(|along| (along * 256.0 + 0.3571).floor() as i64)
}

/// The rectangle around the view of a board, in cells.
pub(super) fn bounds(board: &Board) -> Bounds {
    let (lattice, cells) = (board.lattice(), board.cells().iter());
    match board.grid().has_balls() {
        true => Bounds::around(cells.map(|&cell| on_paper(seen(lattice.centre(cell)))), 0.5),
        false => Bounds::around(cells.flat_map(|&cell| lattice.corners(cell)).map(seen).map(on_paper), 0.0),
    }
}

/// Where the centre of a cell is seen, in cells.
pub(super) fn centre(board: &Board, cell: Cell) -> Point {
    on_paper(seen(board.lattice().centre(cell)))
}

/// How little the cells of a small board hide each other: the sum of their distances in the view, each up to 1.
pub(in crate::draw) fn spread(board: &Board) -> f64 {
    let centres = Vec::from_iter(board.cells().iter().map(|&cell| seen(board.lattice().centre(cell))));
    centres.iter().flat_map(|a| centres.iter().map(move |b| (a[0] - b[0]).hypot(a[1] - b[1]).min(1.0))).sum()
}

/// A face that looks at the viewer, with nothing against it.
struct Face {
    index: usize,
    /// As seen, and of length 1.
    normal: Position,
    corners: Vec<Position>,
}

impl Face {
    fn edges(&self) -> impl Iterator<Item = (Position, Position)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }
}

pub(super) struct Bodies<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) bounds: Bounds,
    pub(super) origin: Point,
    pub(super) scale: Scale,
}

impl Bodies<'_> {
    /// Shows the tiles, or the board itself if there are none.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let board = self.scene.board;
        let shown = (0..board.area()).filter(|&index| self.is_shown(index));
        let mut cells = Vec::from_iter(shown.map(|index| (index, seen(board.lattice().centre(board.cells()[index])))));
        cells.sort_by(|a, b| a.1[2].total_cmp(&b.1[2]));
        if board.grid().has_balls() {
            return cells.into_iter().for_each(|(index, centre)| self.ball(index, centre, canvas));
        }
        self.polyhedra(
            &Vec::from_iter(cells.into_iter().flat_map(|(index, centre)| self.faces(index, centre))),
            canvas,
        );
    }

    fn is_shown(&self, index: usize) -> bool {
        self.scene.tiles.is_empty() || self.scene.owners[index] != BARE
    }

    fn tile(&self, index: usize) -> Tile {
        self.scene.tile(index).copied().unwrap_or(Tile::plain(FAINT))
    }

    fn pixel(&self, position: Position) -> Point {
        self.bounds.pixel(on_paper(position), self.origin, self.scale.cell)
    }

    fn outline(&self, fill: Rgb) -> (Rgb, f64) {
        (edge(fill).towards(INK, 0.4), (0.1 * self.scale.cell).min(1.4))
    }

    fn write_initial(&self, index: usize, centre: Point, size: f64, under: Rgb, canvas: &mut Canvas) {
        if let Some(initial) = self.tile(index).initial.filter(|_| self.scale.detailed) {
            let text = initial.to_string();
            canvas.text(centre, Anchor::Middle, size * self.scale.cell, under.lettering(), &text);
        }
    }

    fn ball(&self, index: usize, centre: Position, canvas: &mut Canvas) {
        let (fill, (x, y), cell) = (self.tile(index).fill, self.pixel(centre), self.scale.cell);
        let ((line, width), mut data) = (self.outline(fill), String::new());
        push_circle(&mut data, (x, y), cell / 2.0);
        canvas.path(data, Paint::fill(fill.towards(INK, 0.2)).outlined(line, width));
        for (shift, radius, color) in [(0.08, 0.41, fill), (0.34, 0.1, fill.towards(PAPER, 0.5))] {
            canvas.circle(
                (x + LIGHT[0] * shift * cell, y + LIGHT[1] * shift * cell),
                radius * cell,
                Paint::fill(color),
            );
        }
        self.write_initial(index, (x, y), 0.36, fill, canvas);
    }

    fn faces(&self, index: usize, centre: Position) -> impl Iterator<Item = Face> {
        let (board, lattice) = (self.scene.board, self.scene.board.lattice());
        let cell = board.cells()[index];
        let corners = Vec::from_iter(lattice.corners(cell).map(seen));
        lattice.body(cell).faces.iter().filter_map(move |face| {
            let beyond = seen(lattice.centre(cell + face.step));
            let out = [0, 1, 2].map(|axis| beyond[axis] - centre[axis]);
            let is_open = board.index(cell + face.step).is_none_or(|other| !self.is_shown(other));
            (out[2] > 0.0 && is_open).then(|| Face {
                index,
                normal: out.map(|along| along / out[0].hypot(out[1]).hypot(out[2])),
                corners: face.corners.iter().map(|&corner| corners[corner]).collect(),
            })
        })
    }

    /// An edge gets a strong line, unless the same tile goes on past it in the same plane.
    fn polyhedra(&self, faces: &[Face], canvas: &mut Canvas) {
        let owner = |face: &Face| self.scene.owners[face.index];
        let name = |face: &Face, (from, to): (Position, Position)| {
            (owner(face), key(face.normal), key([0, 1, 2].map(|axis| from[axis] + to[axis])))
        };
        let (mut sharing, mut lettered) = (FxHashMap::<_, u8>::default(), FxHashMap::default());
        for (nth, face) in faces.iter().enumerate() {
            face.edges().for_each(|own| *sharing.entry(name(face, own)).or_default() += 1);
            // A tile's letter goes on the nearest of its faces that are seen least aslant.
            let (rank, best) = (((face.normal[2] * 4.0) as u8, nth), lettered.entry(owner(face)).or_default());
            *best = rank.max(*best);
        }
        for (nth, face) in faces.iter().enumerate() {
            let (own, light) =
                (self.tile(face.index).fill, (0..3).map(|axis| face.normal[axis] * LIGHT[axis]).sum::<f64>());
            let fill = if light > 0.4 {
                own.towards(PAPER, 0.5 * (light - 0.4))
            } else {
                own.towards(INK, 0.3 * (0.4 - light))
            };
            let (corners, mut data) = (Vec::from_iter(face.corners.iter().map(|&at| self.pixel(at))), String::new());
            let (line, width) = self.outline(own);
            push_polygon(&mut data, &corners);
            canvas.path(&data, Paint::fill(fill).outlined(fill.towards(fill.lettering(), 0.2), width / 2.0));
            data.clear();
            for (from, to) in face.edges().filter(|&own| sharing[&name(face, own)] == 1) {
                push_line(&mut data, self.pixel(from), self.pixel(to), 0.0);
            }
            if !data.is_empty() {
                canvas.path(data, Paint::stroke(line, width));
            }
            if matches!(lettered[&owner(face)], (1.., best) if best == nth) {
                self.write_initial(face.index, mean(&corners), 0.32, fill, canvas);
            }
        }
    }
}
