//! What a picture shows of a certificate: a window on the tiling, or the most coronas.

use super::Census;
use super::judgement::{Class, Judgement, Laid, Pair};
use crate::draw::{self, Patch, Picture};
use crate::geometry::Lattice;
use crate::limits::PLANE_PICTURES;
use crate::text::shortened;
use crate::{Cell, Grid, Result};

/// The width of a window over its height.
const ASPECT: f64 = 1.5;
/// About how many tiles a window shows: alone, and on a sheet.
const TILES_ALONE: usize = 100;
const TILES_AMONG_OTHERS: usize = 24;
/// A longer name would crowd the verdict out of its caption.
const MOST_NAME_CHARACTERS: usize = 24;

impl Census {
    /// Each tiler coloured by orbit, and each other shape by corona.
    pub fn picture(&self) -> Result<Picture> {
        PLANE_PICTURES.check(self.shapes().len())?;
        if let [shape] = self.shapes() {
            let tiles = TILES_ALONE.max(4 * shape.certificate.patch.len());
            return draw::patches_sheet(&[shape.patch(self.grid, tiles)?], vec![String::new()], &shape.sentence());
        }
        let patches = self.shapes().iter().map(|shape| shape.patch(self.grid, TILES_AMONG_OTHERS));
        let caption = |own: &Judgement| format!("{}: {}", shortened(&own.name, MOST_NAME_CHARACTERS), own.verdict());
        let captions = self.shapes().iter().map(caption).collect();
        draw::patches_sheet(&patches.collect::<Result<Vec<_>>>()?, captions, &self.summary().sentence())
    }
}

impl Judgement {
    /// Of a tiling it has about this many tiles.
    pub(super) fn patch(&self, grid: Grid, tiles: usize) -> Result<Patch> {
        let copies = self.certificate.patch_with_holes.as_ref().unwrap_or(&self.certificate.patch);
        let tile = |Laid { class: Class::Orbit(number) | Class::Corona(number), cells }: &Laid| {
            (Vec::from_iter(cells.iter().map(|&[row, column]| Cell::flat(row - 1, column - 1))), *number)
        };
        let copies = Vec::from_iter(copies.iter().map(tile));
        match self.certificate.translations {
            Some(translations) => Patch::new(grid, &window(&copies, translations, grid, tiles), ("orbit", 1)),
            None => Patch::new(grid, &copies, ("corona", 0)),
        }
    }
}

/// The tiles whose middles lie in a rectangle around the first.
fn window(period: &[(Vec<Cell>, usize)], translations: [Pair; 2], grid: Grid, tiles: usize) -> Vec<(Vec<Cell>, usize)> {
    let middle = |cells: &[Cell]| {
        let centres = || cells.iter().map(|&cell| Lattice::usual(grid).centre(cell));
        [0, 1].map(|axis| centres().map(|centre| centre[axis]).sum::<f64>() / cells.len() as f64)
    };
    let from = |start: [f64; 2], end: [f64; 2]| [end[0] - start[0], end[1] - start[1]];
    let (first, origin) = (period[0].0[0], middle(&period[0].0));
    let [u, v] =
        translations.map(|[rows, columns]| from(middle(&[first]), middle(&[first + Cell::flat(rows, columns)])));
    let area = (u[0] * v[1] - u[1] * v[0]).abs();
    let half_height = (area * tiles as f64 / period.len() as f64 / ASPECT).sqrt() / 2.0;
    let mut shown = Vec::new();
    for (cells, orbit) in period {
        let own = from(origin, middle(cells));
        // Steps of one translation leave the line of the other at this rate.
        let reach = own[0].hypot(own[1]) + half_height * ASPECT.hypot(1.0);
        let [most_u, most_v] = [v, u].map(|other| (reach * other[0].hypot(other[1]) / area).ceil() as i32);
        for (i, j) in (-most_u..=most_u).flat_map(|i| (-most_v..=most_v).map(move |j| (i, j))) {
            let [x, y] = [0, 1].map(|axis| own[axis] + f64::from(i) * u[axis] + f64::from(j) * v[axis]);
            if x.abs() <= ASPECT * half_height && y.abs() <= half_height {
                let [rows, columns] = [0, 1].map(|axis| i * translations[0][axis] + j * translations[1][axis]);
                shown.push((cells.iter().map(|&cell| cell + Cell::flat(rows, columns)).collect(), *orbit));
            }
        }
    }
    shown
}
