//! Drawings of copies of one shape on the open plane, coloured by a number that each has.

use super::Picture;
use super::canvas::Point;
use super::coloring::nth_fill;
use super::palette::{PAPER, Rgb};
use super::scene::{Scene, Tile};
use super::terminal::{self, TextStyle};
use super::vector::{Flat, Key, Page, Scale, Swatch, Views};
use crate::geometry::Lattice;
use crate::limits::SHEET_CELLS;
use crate::puzzle::Spot;
use crate::{Board, Cell, Grid, Result};

const LARGEST_CELL: f64 = 28.0;
/// How far towards the paper each shade of a colour lies.
const PALENESS: [f64; 5] = [0.0, 0.4, 0.2, 0.55, 0.1];
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(crate) struct Patch {
    board: Board,
    owners: Vec<u32>,
    numbers: Vec<usize>,
    /// What the numbers count, and the least that it can be.
    meaning: (&'static str, usize),
}

impl Patch {
    /// The cells lie anywhere on the usual lattice.
    pub(crate) fn new(grid: Grid, tiles: &[(Vec<Cell>, usize)], meaning: (&'static str, usize)) -> Result<Self> {
        let cells = || tiles.iter().flat_map(|(cells, _)| cells).copied();
        let least = cells().reduce(|a, b| Cell::flat(a.row.min(b.row), a.column.min(b.column))).unwrap_or_default();
        let corner = Lattice::usual(grid).corner_before(least, |lattice| lattice.phase().is_some());
        let spots = cells().map(|cell| Spot::plain(cell - corner)).collect();
        let board = Board::new(Lattice::usual(grid).seen_from(corner), Cell::default(), spots)?;
        let mut owners = vec![0; board.area()];
        for (owner, (cells, _)) in (0..).zip(tiles) {
            cells.iter().filter_map(|&cell| board.index(cell - corner)).for_each(|index| owners[index] = owner);
        }
        Ok(Self { board, owners, numbers: tiles.iter().map(|&(_, number)| number).collect(), meaning })
    }

    fn fill(&self, number: usize) -> Rgb {
        nth_fill(number - self.meaning.1)
    }

    /// With `is_numbered`, tiles show their numbers. Tiles that touch differ in their letters and, mostly, their shades.
    fn scene(&self, is_numbered: bool) -> Scene<'_> {
        let mut taken = vec![0_u64; self.numbers.len()];
        let mut by_owner: Vec<usize> = (0..self.owners.len()).collect();
        by_owner.sort_by_key(|&index| self.owners[index]);
        let tile = |cells: &[usize]| {
            let owner = self.owners[cells[0]] as usize;
            let (number, shade) = (self.numbers[owner], taken[owner].trailing_ones() as usize % LETTERS.len());
            for beside in cells.iter().flat_map(|&index| self.board.neighbours(index)) {
                taken[self.owners[beside] as usize] |= 1 << shade;
            }
            let initial = char::from_digit(number as u32, 36).filter(|_| is_numbered);
            let fill = self.fill(number).towards(PAPER, PALENESS[shade % PALENESS.len()]);
            Tile { initial, letter: LETTERS[shade].into(), ..Tile::plain(fill) }
        };
        let tiles = by_owner.chunk_by(|&a, &b| self.owners[a] == self.owners[b]).map(tile).collect();
        Scene::new(&self.board, self.owners.clone(), tiles)
    }
}

/// Lines of text, each ending in a newline. There are none if the patch is too wide for the terminal.
pub(crate) fn patch_text(patch: &Patch, style: TextStyle) -> String {
    let mut text = String::new();
    if patch.board.extent().column as usize <= style.width {
        terminal::draw(&patch.scene(true), None, style, &mut text);
    }
    text
}

/// Each patch over its caption.
pub(crate) fn patches_sheet(patches: &[Patch], captions: Vec<String>, title: &str) -> Result<Picture> {
    let cells = patches.iter().map(|patch| patch.board.area()).sum();
    SHEET_CELLS.check(cells)?;
    let size = |patch: &Patch, scale: Scale| Views::at(&patch.board, scale).size();
    let largest = |scale: Scale| {
        patches.iter().map(|patch| size(patch, scale)).fold((0.0, 0.0), |a: Point, b| (a.0.max(b.0), a.1.max(b.1)))
    };
    let (width, height) = largest(Scale::unit(cells));
    let scale = Scale::new(cells, (width + 2.0) * (height + 3.0) * patches.len() as f64, LARGEST_CELL);
    let mut keys = Vec::from_iter(patches.iter().flat_map(|own| own.numbers.iter().map(move |&number| (own, number))));
    keys.sort_by_key(|&(patch, number)| (patch.meaning, number));
    keys.dedup_by_key(|&mut (patch, number)| (patch.meaning, number));
    let key = |(patch, number): (&Patch, usize)| Key {
        swatch: Swatch::Fill(patch.fill(number), None),
        text: format!("{} {number}", patch.meaning.0),
    };
    let (panel, legend) = (largest(scale), keys.into_iter().map(key).collect());
    Ok(Page { title: Some(title), description: String::new(), panel, captions, legend }.draw(|canvas, nth, corner| {
        let own = size(&patches[nth], scale);
        let origin = (corner.0 + (panel.0 - own.0) / 2.0, corner.1 + (panel.1 - own.1) / 2.0);
        Flat::new(&patches[nth].scene(false), origin, scale).draw_without_tray(0, canvas);
    }))
}
