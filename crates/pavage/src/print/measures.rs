//! The lengths that the user asks for, checked and counted in cells.

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::mesh::Mesh;
use super::polyhedra::{Cut, LEAST_LENGTH};
use super::{balls, polyhedra};
use crate::geometry::Lattice;
use crate::text::Message;
use crate::{Cell, Error, Grid, Result, Run};

const SIZE: f64 = 10.0;
const CLEARANCE: f64 = 0.2;
/// As shares of the size.
const BEVEL: f64 = 0.03;
const FLOOR: f64 = 0.2;
/// The range of the size, in millimetres.
const SIZES: [f64; 2] = [0.1, 10_000.0];

/// How pieces are printed. Lengths are in millimetres, and `None` stands for the default.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PrintOptions {
    /// The longest edge of a cell, or the diameter of a ball. The default is 10.
    pub size: Option<f64>,
    /// The gap between neighbouring pieces, of which each gives half. The default is 0.2.
    pub clearance: Option<f64>,
    /// How much of either face is cut off along a convex edge. The default is 3% of the size, or less where it must be.
    pub bevel: Option<f64>,
    /// The height of flat pieces. The default is that of a cube: the size less the clearance.
    pub thickness: Option<f64>,
    /// Whether a flat puzzle also gets a tray in the shape of its board.
    pub tray: bool,
}

pub(super) struct Measures {
    /// In millimetres.
    pub(super) size: f64,
    cut: Cut,
    heights: [f64; 2],
}

impl Measures {
    pub(super) fn new(options: &PrintOptions, grid: Grid) -> Result<Self> {
        let PrintOptions { size, clearance, bevel, thickness, tray } = *options;
        let meaningless = [
            (message!("{@bevel}"), bevel.is_some_and(|bevel| bevel != 0.0) && grid.has_balls()),
            (message!("{@thickness}"), thickness.is_some() && grid.is_solid()),
            (message!("{@tray}"), tray && grid.is_solid()),
        ];
        if let Some((option, _)) = meaningless.into_iter().find(|&(_, is_given)| is_given) {
            return Err(Error::input(message!("{option} means nothing on the {grid} grid", option, grid))
                .with_help(message!("drop {option}", option)));
        }
        let size = within(message!("{@size}"), size.unwrap_or(SIZE), SIZES)?;
        let deepest = |height: f64| size * Cells::new(Lattice::usual(grid), [height; 2]).deepest_cut();
        let clearance = clearance.unwrap_or(CLEARANCE);
        let clearance = within(message!("{@clearance}"), clearance, [0.0, 2.0 * deepest(1.0)])?;
        let inset = (clearance / 2.0).max(LEAST_LENGTH * size);
        let thinnest = (2.0 * inset).max(size / 100.0);
        let thickness = thickness.map(|given| within(message!("{@thickness}"), given, [thinnest, 100.0 * size]));
        let height = thickness.transpose()?.map_or(1.0, |thickness| (thickness + 2.0 * inset) / size);
        let widest = (deepest(height) - inset).max(0.0);
        let bevel = within(message!("{@bevel}"), bevel.unwrap_or(widest.min(BEVEL * size)), [0.0, widest])? / size;
        let cut = Cut { inset: inset / size, bevel: if bevel < 4.0 * LEAST_LENGTH { 0.0 } else { bevel } };
        Ok(Self { size, cut, heights: [height, (FLOOR + 2.0 * cut.inset).max(4.0 * (cut.inset + cut.bevel))] })
    }

    /// `piece` is sorted.
    pub(super) fn mesh(&self, lattice: Lattice, piece: &[Cell], run: &Run) -> Result<Mesh> {
        let cells = Cells::new(lattice, self.heights);
        match lattice.grid.has_balls() {
            true => Ok(balls::mesh(cells, piece, 0.5 - self.cut.inset)),
            false => polyhedra::mesh(cells, piece, self.cut, run),
        }
    }
}

/// The ends are rounded as the message shows them.
fn within(option: Message, given: f64, ends: [f64; 2]) -> Result<f64> {
    let [least, most] = ends.map(|end| (end * 1000.0).round() / 1000.0);
    if (least.min(ends[0])..=most.max(ends[1])).contains(&given) {
        return Ok(given.clamp(ends[0], ends[1]));
    }
    let [given, least, most] =
        [given, least, most].map(|length| format!("{length:?}").trim_end_matches(".0").to_owned());
    Err(Error::input(message!(
        "{option} must be from {least} to {most} mm here, not {given}",
        option,
        least,
        most,
        given
    )))
}
