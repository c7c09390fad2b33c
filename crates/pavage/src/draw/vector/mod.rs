//! Drawings made of SVG shapes.

mod bodies;
mod bounds;
mod flat;
mod isometric;
mod marks;
mod page;
mod path;
mod plan;
mod seams;
mod step;

pub(super) use bodies::spread;
pub(super) use flat::Flat;
pub(super) use isometric::Isometric;
pub(super) use page::{Key, Page, Swatch};
pub(super) use step::StepPanel;

use self::bodies::Bodies;
use self::bounds::Bounds;
use self::plan::Plan;
use super::canvas::{Anchor, Canvas, Point};
use super::palette::MUTED;
use super::scene::Scene;
use super::unrolled::Frame;
use crate::geometry::{Body, Form};
use crate::{Board, Cell};

/// Pixels across a cell when there are few.
const LARGEST_CELL: f64 = 48.0;
/// Cells shrink to keep a picture near this many pixels, but stay legible while it is under the second figure.
const PLEASANT_PIXELS: f64 = 1.2e6;
const MOST_PIXELS: f64 = 16e6;
const LEGIBLE_CELL: f64 = 18.0;
/// Past this many cells in one picture, rounded corners and letters would make the file large for little gain.
const MOST_DETAILED_CELLS: usize = 8_000;
/// Balls and polyhedra take hundreds of bytes each. Past this many, only their places in each layer are drawn.
const MOST_BODIES: usize = 100_000;
const LAYERS_IN_A_ROW: i32 = 6;
const LAYER_NAME_SIZE: f64 = 12.0;

/// How large and how finely cells are drawn.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// Pixels across a cell.
    pub(super) cell: f64,
    pub(super) detailed: bool,
    has_few_cells: bool,
}

impl Scale {
    /// For a picture of `cells` cells that has room for `area` of them.
    pub(super) fn new(cells: usize, area: f64, largest: f64) -> Self {
        let fitting = |pixels: f64| (pixels / area).sqrt().floor();
        let cell = fitting(PLEASANT_PIXELS).clamp(LEGIBLE_CELL, largest).min(fitting(MOST_PIXELS)).max(1.0);
        Self { cell, detailed: cell >= LEGIBLE_CELL && cells <= MOST_DETAILED_CELLS, ..Self::unit(cells) }
    }

    /// For measuring, in cells, a picture of `cells` cells.
    pub(super) fn unit(cells: usize) -> Self {
        Self { cell: 1.0, detailed: false, has_few_cells: cells <= MOST_BODIES }
    }
}

/// A solid seen from a corner.
#[derive(Clone, Copy)]
pub(super) struct Solid {
    pub(super) size: Point,
    /// Cubes need none.
    bounds: Option<Bounds>,
}

impl Solid {
    /// `None` for a flat board, and for one that is too large.
    pub(super) fn of(board: &Board, scale: Scale) -> Option<Self> {
        match board.grid().description().form {
            Form::Flat(_) => None,
            Form::Layered(_, Body::Cube) => Some(Self { size: Isometric::size(board.extent(), scale)?, bounds: None }),
            _ => {
                let bounds = scale.has_few_cells.then(|| bodies::bounds(board))?;
                Some(Self { size: bounds.size(scale.cell), bounds: Some(bounds) })
            }
        }
    }

    /// Where a cell's centre is seen, from the top left corner. It need not be on the board.
    fn centre(self, board: &Board, cell: Cell, scale: Scale) -> Point {
        match self.bounds {
            Some(bounds) => bounds.pixel(bodies::centre(board, cell), (0.0, 0.0), scale.cell),
            None => Isometric::centre(board.extent(), cell, scale),
        }
    }

    pub(super) fn draw(self, scene: &Scene<'_>, origin: Point, scale: Scale, canvas: &mut Canvas) {
        match self.bounds {
            Some(bounds) => Bodies { scene, bounds, origin, scale }.draw(canvas),
            None => Isometric::new(scene).draw(origin, scale, canvas),
        }
    }
}

/// Where the views of one board stand: a solid seen from a corner, if it is one, and then each layer.
pub(super) struct Views {
    scale: Scale,
    solid: Option<Solid>,
    /// Of the layers, if they are drawn as plans.
    plan: Option<Bounds>,
    layer: Point,
    first_layer: i32,
    layers: i32,
    layers_in_a_row: i32,
    /// For a board that wraps, which is flat.
    frame: Option<Frame>,
}

impl Views {
    /// For a picture that shows the board `copies` times.
    pub(super) fn new(board: &Board, frame: Option<Frame>, copies: usize) -> Self {
        let cells = board.area().saturating_mul(copies);
        let (width, height) = match frame.map(Frame::outer_extent) {
            Some(extent) => (extent.column.into(), extent.row.into()),
            None => Self::at(board, Scale::unit(cells)).size(),
        };
        let area = (width + 1.0) * (height + 1.0) * copies as f64;
        let largest = if board.grid().is_solid() { 0.75 * LARGEST_CELL } else { LARGEST_CELL };
        Self { frame, ..Self::at(board, Scale::new(cells, area, largest)) }
    }

    pub(super) fn at(board: &Board, scale: Scale) -> Self {
        let (grid, extent) = (board.grid(), board.extent());
        let has_plans = matches!(grid.description().form, Form::Interwoven | Form::Layered(_, Body::Ball));
        let plan = (has_plans && scale.has_few_cells).then(|| plan::bounds(board));
        let (first_layer, layers) = match plan.and_then(|_| board.cells().first().zip(board.cells().last())) {
            Some((first, last)) => (first.layer, last.layer - first.layer + 1),
            None => (0, extent.layer),
        };
        let (width, height) = grid.outlines().size(extent);
        let pixels = |units: i32| f64::from(units) * scale.cell / grid.paper().span;
        let layer = plan.map_or((pixels(width), pixels(height)), |bounds| bounds.size(scale.cell));
        let (width, height) = match plan {
            Some(bounds) => bounds.size(1.0),
            None => (f64::from(width) / grid.paper().span, f64::from(height) / grid.paper().span),
        };
        let squarish = (f64::from(layers) * (height + 1.0) / (width + 1.0)).sqrt().ceil() as i32;
        let wide_allowance = ((40.0 / (width + 1.0)) as i32).clamp(1, LAYERS_IN_A_ROW);
        let rows = (layers as u32).div_ceil(squarish.max(wide_allowance) as u32);
        let layers_in_a_row = (layers as u32).div_ceil(rows) as i32;
        Self { scale, solid: Solid::of(board, scale), plan, layer, first_layer, layers, layers_in_a_row, frame: None }
    }

    pub(super) fn is_detailed(&self) -> bool {
        self.scale.detailed
    }

    fn gap(&self) -> f64 {
        (0.7 * self.scale.cell).ceil()
    }

    fn names_layers(&self) -> bool {
        self.layers > 1 && self.scale.cell >= LEGIBLE_CELL
    }

    /// From one layer to the next.
    fn pitch(&self) -> Point {
        let (width, name) =
            if self.names_layers() { (4.0 * LAYER_NAME_SIZE, 2.0 * LAYER_NAME_SIZE) } else { (0.0, 0.0) };
        (self.layer.0.max(width) + self.gap(), self.layer.1 + name + self.gap())
    }

    fn layers_size(&self) -> Point {
        let rows = (self.layers as u32).div_ceil(self.layers_in_a_row as u32);
        (f64::from(self.layers_in_a_row) * self.pitch().0 - self.gap(), f64::from(rows) * self.pitch().1 - self.gap())
    }

    pub(super) fn size(&self) -> Point {
        if let Some((x, y)) = self.frame.map(|frame| seams::padding(frame, self.scale)) {
            return (self.layer.0 + 2.0 * x, self.layer.1 + 2.0 * y);
        }
        let layers = self.layers_size();
        self.solid.map_or(layers, |Solid { size, .. }| (size.0 + 1.5 * self.gap() + layers.0, size.1.max(layers.1)))
    }

    pub(super) fn draw(&self, scene: &Scene<'_>, (left, top): Point, canvas: &mut Canvas) {
        if let Some(frame) = self.frame {
            let (x, y) = seams::padding(frame, self.scale);
            return seams::draw(scene, frame, (left + x, top + y), self.scale, canvas);
        }
        let (whole, layers, pitch) = (self.size(), self.layers_size(), self.pitch());
        if let Some(solid) = self.solid {
            solid.draw(scene, (left, top + (whole.1 - solid.size.1) / 2.0), self.scale, canvas);
        }
        let left = left + whole.0 - layers.0 + (pitch.0 - self.gap() - self.layer.0) / 2.0;
        let top = top + (whole.1 - layers.1) / 2.0;
        for (nth, layer) in (0..self.layers).zip(self.first_layer..) {
            let x = (left + f64::from(nth % self.layers_in_a_row) * pitch.0).round();
            let y = (top + f64::from(nth / self.layers_in_a_row) * pitch.1).round();
            match self.plan {
                Some(bounds) => Plan { scene, bounds, origin: (x, y), scale: self.scale }.draw(layer, canvas),
                None => Flat::new(scene, (x, y), self.scale).draw(layer, canvas),
            }
            if self.names_layers() {
                let under = (x + self.layer.0 / 2.0, y + self.layer.1 + 1.4 * LAYER_NAME_SIZE);
                canvas.text(under, Anchor::Middle, LAYER_NAME_SIZE, MUTED, &format!("Layer {}", layer + 1));
            }
        }
    }
}
