//! Drawings made of SVG shapes.

mod flat;
mod isometric;
mod page;
mod path;

pub(super) use flat::Flat;
pub(super) use isometric::Isometric;
pub(super) use page::{Key, Page, Swatch};

use super::canvas::{Anchor, Canvas, Point};
use super::palette::MUTED;
use super::plane::Measures;
use super::scene::Scene;
use crate::{Board, Grid};

/// Pixels across a cell when there are few.
const LARGEST_CELL: f64 = 48.0;
/// Cells shrink to keep a picture near this many pixels, but stay legible while it is under the second figure.
const PLEASANT_PIXELS: f64 = 1.2e6;
const MOST_PIXELS: f64 = 16e6;
const LEGIBLE_CELL: f64 = 18.0;
/// Past this many cells in one picture, rounded corners and letters would make the file large for little gain.
const MOST_DETAILED_CELLS: usize = 8_000;
const LAYERS_IN_A_ROW: i32 = 6;
const LAYER_NAME_SIZE: f64 = 12.0;

/// How large and how finely cells are drawn.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// Pixels across a cell.
    pub(super) cell: f64,
    pub(super) detailed: bool,
}

impl Scale {
    /// For a picture of `cells` cells that has room for `area` of them.
    pub(super) fn new(cells: usize, area: f64, largest: f64) -> Self {
        let fitting = |pixels: f64| (pixels / area).sqrt().floor();
        let cell = fitting(PLEASANT_PIXELS).clamp(LEGIBLE_CELL, largest).min(fitting(MOST_PIXELS)).max(1.0);
        Self { cell, detailed: cell >= LEGIBLE_CELL && cells <= MOST_DETAILED_CELLS }
    }
}

/// Where the views of one board stand: a solid seen from a corner, if it is one, and then each layer.
pub(super) struct Layout {
    scale: Scale,
    solid: Option<Point>,
    layer: Point,
    layers: i32,
    layers_in_a_row: i32,
}

impl Layout {
    /// For a picture that shows the board `copies` times.
    pub(super) fn new(board: &Board, copies: usize) -> Self {
        let (width, height) = Self::at(board, Scale { cell: 1.0, detailed: false }).size();
        let area = (width + 1.0) * (height + 1.0) * copies as f64;
        let largest = if board.grid() == Grid::Cube { 0.75 * LARGEST_CELL } else { LARGEST_CELL };
        Self::at(board, Scale::new(board.area().saturating_mul(copies), area, largest))
    }

    pub(super) fn at(board: &Board, scale: Scale) -> Self {
        let (extent, measures) = (board.extent(), Measures::of(board.grid()));
        let (width, height) = measures.size(extent);
        let pixels = |units: i32| f64::from(units) * scale.cell / measures.span;
        let squarish = (f64::from(extent.layer) * f64::from(height + 1) / f64::from(width + 1)).sqrt().ceil() as i32;
        let wide_allowance = (40 / (width + 1)).clamp(1, LAYERS_IN_A_ROW);
        let rows = (extent.layer as u32).div_ceil(squarish.max(wide_allowance) as u32);
        Self {
            scale,
            solid: (board.grid() == Grid::Cube).then(|| Isometric::size(extent, scale)).flatten(),
            layer: (pixels(width), pixels(height)),
            layers: extent.layer,
            layers_in_a_row: (extent.layer as u32).div_ceil(rows) as i32,
        }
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
        let layers = self.layers_size();
        self.solid.map_or(layers, |solid| (solid.0 + 1.5 * self.gap() + layers.0, solid.1.max(layers.1)))
    }

    pub(super) fn draw(&self, scene: &Scene<'_>, (left, top): Point, canvas: &mut Canvas) {
        let (whole, layers, pitch) = (self.size(), self.layers_size(), self.pitch());
        if let Some(solid) = self.solid {
            Isometric::new(scene).draw((left, top + (whole.1 - solid.1) / 2.0), self.scale, canvas);
        }
        let left = left + whole.0 - layers.0 + (pitch.0 - self.gap() - self.layer.0) / 2.0;
        let top = top + (whole.1 - layers.1) / 2.0;
        for layer in 0..self.layers {
            let x = (left + f64::from(layer % self.layers_in_a_row) * pitch.0).round();
            let y = (top + f64::from(layer / self.layers_in_a_row) * pitch.1).round();
            Flat::new(scene, (x, y), self.scale).draw(layer, canvas);
            if self.names_layers() {
                let under = (x + self.layer.0 / 2.0, y + self.layer.1 + 1.4 * LAYER_NAME_SIZE);
                canvas.text(under, Anchor::Middle, LAYER_NAME_SIZE, MUTED, &format!("Layer {}", layer + 1));
            }
        }
    }
}
