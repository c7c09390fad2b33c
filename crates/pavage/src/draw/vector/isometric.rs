//! A solid seen from above its front right corner, with layer 1 at the bottom.
//!
//! From there each face of a cube covers two cells of a triangle grid, turned on its side. So hiding faces is a
//! matter of painting cubes from back to front, and outlines are traced as on any flat board.

use rustc_hash::FxHashMap;

use super::Scale;
use super::marks::edge;
use super::path::TightPath;
use crate::draw::canvas::{Anchor, Canvas, Paint, Point};
use crate::draw::palette::{FAINT, INK, PAPER, Rgb};
use crate::draw::scene::{BARE, Scene, Tile};
use crate::draw::tracer::Tracer;
use crate::{Board, Cell, Grid};

/// A long thin solid needs a view far larger than itself, so past this many triangles it gets none.
const MOST_TRIANGLES: i64 = 1 << 20;
/// Units along the edge of a cube.
const EDGE: f64 = 8.0;
const TOP: usize = 0;
/// The triangles of a cube's top, front and right face, from the corner of the box around them.
const FACES: [[Cell; 2]; 3] =
    [[Cell::flat(0, 0), Cell::flat(1, 0)], [Cell::flat(0, 1), Cell::flat(0, 2)], [Cell::flat(1, 1), Cell::flat(1, 2)]];

/// One face of the cube with this index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Face {
    cube: usize,
    facing: usize,
}

pub(in crate::draw) struct Isometric<'a> {
    scene: &'a Scene<'a>,
    /// The triangles that show something, and the face that each shows.
    view: Option<Board>,
    faces: Vec<Face>,
}

fn triangle(extent: Cell, cube: Cell, offset: Cell) -> Cell {
    let depth = 2 * (extent.layer - 1 - cube.layer);
    // Triangles point up where row + column is even, and every cube must start on such a one.
    let shift = (extent.row - 1) % 2;
    Cell::flat(extent.row - 1 - cube.row + cube.column, depth + cube.row + cube.column + shift) + offset
}

impl<'a> Isometric<'a> {
    /// The width and height in pixels of the view of a box, if it is worth drawing.
    pub(in crate::draw) fn size(extent: Cell, scale: Scale) -> Option<Point> {
        let across = i64::from(extent.row) + i64::from(extent.column);
        let (down, unit) = (across + 2 * i64::from(extent.layer), scale.cell / EDGE);
        (across * down <= MOST_TRIANGLES).then_some((7.0 * across as f64 * unit, 4.0 * down as f64 * unit))
    }

    /// Where the centre of a cube is seen, from the top left corner of the view of a box.
    pub(super) fn centre(extent: Cell, Cell { layer, row, column }: Cell, scale: Scale) -> Point {
        let (across, down) = (extent.row - row + column, 2 * (extent.layer - layer) + row + column);
        (7.0 * f64::from(across) * scale.cell / EDGE, 4.0 * f64::from(down) * scale.cell / EDGE)
    }

    /// Shows the tiles, or the board itself if there are none. The board must have a [`Self::size`].
    pub(in crate::draw) fn new(scene: &'a Scene<'a>) -> Self {
        let mut nearest = FxHashMap::default();
        // Reading order runs from back to front.
        for (cube, &cell) in scene.board.cells().iter().enumerate() {
            if scene.tiles.is_empty() || scene.owners[cube] != BARE {
                for (facing, offset) in (0..3).flat_map(|facing| FACES[facing].map(|offset| (facing, offset))) {
                    nearest.insert(triangle(scene.board.extent(), cell, offset), Face { cube, facing });
                }
            }
        }
        let view = Board::from_cells(Grid::Triangle, nearest.keys().copied()).ok();
        let faces = view.iter().flat_map(Board::cells).map(|triangle| nearest[triangle]).collect();
        Self { scene, view, faces }
    }

    /// How many cubes show, and then how many triangles.
    pub(in crate::draw) fn visible(&self) -> (usize, usize) {
        let mut cubes: Vec<usize> = self.faces.iter().map(|face| face.cube).collect();
        cubes.sort_unstable();
        cubes.dedup();
        (cubes.len(), self.faces.len())
    }

    pub(in crate::draw) fn draw(&self, (left, top): Point, scale: Scale, canvas: &mut Canvas) {
        let Some(view) = &self.view else { return };
        let unit = scale.cell / EDGE;
        let origin = (left, top - 4.0 * unit * f64::from((self.scene.board.extent().row - 1) % 2));
        let line = |pixels: f64| pixels.min(0.1 * scale.cell) / unit;
        canvas.scaled(origin, unit, |canvas| {
            if scale.detailed {
                self.for_each_group(
                    view,
                    |face| face,
                    |face, data| {
                        let fill = self.fill(face);
                        canvas.path(data, Paint::fill(fill).outlined(fill.towards(fill.lettering(), 0.2), line(0.8)));
                    },
                );
            }
            self.for_each_group(
                view,
                |face| self.facet(face),
                |face, data| {
                    let (fill, edge) = (self.fill(face), edge(self.tile(face).fill).towards(INK, 0.4));
                    let paint = if scale.detailed { Paint::default() } else { Paint::fill(fill) };
                    canvas.path(data, paint.outlined(edge, line(1.4)));
                },
            );
        });
        if scale.detailed {
            self.write_initials(view, origin, scale, canvas);
        }
    }

    fn tile(&self, face: Face) -> Tile {
        self.scene.tile(face.cube).copied().unwrap_or(Tile::plain(FAINT))
    }

    /// Lit from the upper left.
    fn fill(&self, face: Face) -> Rgb {
        let fill = self.tile(face).fill;
        [fill.towards(PAPER, 0.2), fill, fill.towards(INK, 0.22)][face.facing]
    }

    /// What the faces of one tile that lie in one plane have in common.
    fn facet(&self, face: Face) -> (u32, usize, i32) {
        (self.scene.owners[face.cube], face.facing, self.scene.board.cells()[face.cube].coordinates()[face.facing])
    }

    /// Calls `visit` with one face, and the outline, of each group of triangles whose faces have the same `key`.
    fn for_each_group<K: Ord>(&self, view: &Board, key: impl Fn(Face) -> K, mut visit: impl FnMut(Face, &str)) {
        let key = |triangle: usize| key(self.faces[triangle]);
        let mut triangles: Vec<usize> = (0..self.faces.len()).collect();
        triangles.sort_by_cached_key(|&triangle| key(triangle));
        let mut tracer = Tracer::new(view, 0..self.faces.len());
        for group in triangles.chunk_by(|&a, &b| key(a) == key(b)) {
            let (mut path, own) = (TightPath::default(), key(group[0]));
            let add = |corners: &[(i32, i32)]| path.push(corners.iter().map(|&(down, across)| (across, down)));
            tracer.trace(group.iter().copied(), |triangle| key(triangle) == own, add);
            visit(self.faces[group[0]], &path.data);
        }
    }

    /// Each tile's letter goes on one face that shows whole, and on a top if there is one.
    fn write_initials(&self, view: &Board, origin: Point, scale: Scale, canvas: &mut Canvas) {
        let (board, unit) = (self.scene.board, scale.cell / EDGE);
        let place = |face: Face, offset| triangle(board.extent(), board.cells()[face.cube], offset);
        let shows = |face: Face, offset| view.index(place(face, offset)).is_some_and(|at| self.faces[at] == face);
        let mut faces = self.faces.clone();
        faces.retain(|&face| FACES[face.facing].iter().all(|&offset| shows(face, offset)));
        faces.sort_by_key(|face| (self.scene.owners[face.cube], face.facing != TOP, std::cmp::Reverse(face.cube)));
        faces.dedup_by_key(|face| self.scene.owners[face.cube]);
        for face in faces {
            let Some(initial) = self.tile(face).initial else { continue };
            let (corner, (x, y)) = (place(face, Cell::default()), [(7.0, 4.0), (3.5, 10.0), (10.5, 10.0)][face.facing]);
            let (x, y) = (f64::from(7 * corner.row) + x, f64::from(4 * corner.column) + y);
            let (centre, color) = ((origin.0 + x * unit, origin.1 + y * unit), self.fill(face).lettering());
            canvas.text(centre, Anchor::Middle, 0.4 * scale.cell, color, initial.encode_utf8(&mut [0; 4]));
        }
    }
}
