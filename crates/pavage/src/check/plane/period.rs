//! Checks that a patch and two translations tile the plane, and that the tiles of each orbit are alike in it.

use rustc_hash::FxHashMap;

use super::{Plane, Tile};
use crate::check::shapes::listed;
use crate::check::{Stop, require, space};
use crate::limits::PERIOD_TILES;
use crate::{Cell, Turn};

/// A rotation or reflection, as the motions that make it, in order.
type Word = Vec<space::Motion>;

struct Tiling<'a> {
    plane: &'a Plane<'a>,
    tiles: &'a [Tile],
    translations: [Cell; 2],
    /// For each class of cells, the tile of the patch that has one, and that cell.
    owners: FxHashMap<[i64; 2], (usize, Cell)>,
}

fn cross(a: Cell, b: Cell) -> i64 {
    i64::from(a.row) * i64::from(b.column) - i64::from(a.column) * i64::from(b.row)
}

pub(super) fn check(plane: &Plane<'_>, tiles: &[Tile], translations: [Cell; 2], orbits: usize) -> Result<(), Stop> {
    PERIOD_TILES.check(tiles.len())?;
    let (places, grid) = (cross(translations[0], translations[1]).abs(), plane.grid);
    require!(translations.iter().all(|&step| plane.is_slide(step)), "a translation does not keep the grid");
    require!(places != 0, "the translations are not independent");
    let mut tiling = Tiling { plane, tiles, translations, owners: FxHashMap::default() };
    for (owner, tile) in tiles.iter().enumerate() {
        for &cell in &tile.cells {
            let is_new = tiling.owners.insert(tiling.class(cell), (owner, cell)).is_none();
            require!(is_new, "the cell {} is covered twice once the patch is repeated", cell.describe(grid));
        }
    }
    let (covered, cells) = (tiling.owners.len() as i64, places * plane.cells_of_a_block().count() as i64 / 16);
    require!(covered == cells, "the patch has {covered} cells, and a period has {cells}");

    let mut numbers = Vec::from_iter(tiles.iter().map(|tile| tile.number));
    numbers.sort_unstable();
    numbers.dedup();
    require!(numbers.len() == orbits, "its isohedral number is {orbits}, and the patch has {} orbits", numbers.len());
    let words = tiling.turns_that_keep_the_translations();
    for tile in tiles {
        plane.run.check()?;
        let first = tiles.iter().find(|first| first.number == tile.number).unwrap_or(tile);
        require!(
            words.iter().any(|word| tiling.has_symmetry(word, first, tile)),
            "no symmetry of the periodic tiling takes the first tile of orbit {} to {}",
            tile.number,
            listed(tile.cells.iter().copied(), grid)
        );
    }
    Ok(())
}

impl Tiling<'_> {
    /// It is the same for two places just if translations lead from one to the other.
    fn class(&self, place: Cell) -> [i64; 2] {
        let [u, v] = self.translations;
        [u, v].map(|own| cross(place, own).rem_euclid(cross(u, v)))
    }

    fn turned(&self, word: &Word, cell: Cell) -> Cell {
        let moved = |cell, &motion| space::moved(self.plane.grid, motion, cell).expect("a flat grid keeps its cells");
        word.iter().fold(cell, moved)
    }

    fn turns_that_keep_the_translations(&self) -> Vec<Word> {
        let [rotation, mirror] = space::motions(self.plane.grid, Turn::Flip)[..] else { unreachable!("it is flat") };
        let order = if self.plane.grid == crate::Grid::Square { 4 } else { 6 };
        let words =
            (0..order).flat_map(|times| [vec![rotation; times], [vec![rotation; times], vec![mirror]].concat()]);
        let origin = Cell::default();
        let keeps = |word: &Word, step: Cell| self.class(self.turned(word, step) - self.turned(word, origin)) == [0, 0];
        words.filter(|word| self.translations.iter().all(|&step| keeps(word, step))).collect()
    }

    /// Whether this turn, with a slide, takes one tile to the other and every tile to a tile.
    fn has_symmetry(&self, word: &Word, from: &Tile, to: &Tile) -> bool {
        let first = from.cells.iter().map(|&cell| self.turned(word, cell)).min().expect("a tile has a cell");
        let (slide, image) = (to.cells[0] - first, |cell: Cell| self.turned(word, cell));
        // A tile of the whole tiling is one of the patch after a translation.
        let tile_on = |cell: Cell| self.owners.get(&self.class(cell)).map(|&(owner, own)| (owner, cell - own));
        let is_kept = |tile: &Tile| {
            let under_first = tile_on(image(tile.cells[0]) + slide);
            tile.cells.iter().all(|&cell| tile_on(image(cell) + slide) == under_first)
        };
        self.plane.is_slide(slide) && is_kept(from) && self.tiles.iter().all(is_kept)
    }
}
