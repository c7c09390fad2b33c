//! A puzzle as an exact cover problem with named items, ready to be written for another solver.

use super::write::NAME_BYTES;
use crate::cover::{Item, PuzzleCover};
use crate::{ExactCover, Puzzle, Result, Run, Supply};

impl Puzzle {
    /// An exact cover problem with one solution for each tiling.
    ///
    /// Its items are the cells, named as in `3,4`, and the pieces whose counts matter. Each option is a placement,
    /// or a single cell that stays uncovered. Placements that plainly lead nowhere may be left out.
    pub fn to_cover(&self, run: &Run) -> Result<ExactCover> {
        let source = PuzzleCover::new(self, run)?;
        let (cover, mut problem) = (&source.cover, ExactCover::new());
        let is_optional_cell = |item: usize| item < cover.cells && cover.items[item] == Item::AT_MOST_ONCE;
        // An option with no primary item would be dropped.
        let can_be_secondary = cover.options().all(|items| !items.iter().all(|&item| is_optional_cell(item as usize)));
        for (item, &Item { least, most }) in cover.items.iter().enumerate() {
            let name = if item < cover.cells {
                source.cell_of_item(item as u32).describe(self.grid())
            } else {
                source.piece_of_item(item as u32).map_or_else(|| "(gaps)".into(), |piece| self.item_name(piece))
            };
            if can_be_secondary && is_optional_cell(item) {
                problem.secondary(name);
            } else {
                problem.primary(name, Supply::between(least, most)?);
            }
        }
        for placement in &self.placed {
            let item = |cell: &crate::Cell| (problem.primary(cell.describe(self.grid()), Supply::ONCE), None);
            let uses: Vec<_> = placement.cells.iter().map(item).collect();
            problem.option(&uses)?;
        }
        for items in cover.options() {
            run.check()?;
            problem.option(&items.iter().map(|&item| (item as usize, None)).collect::<Vec<_>>())?;
        }
        Ok(problem)
    }

    /// The piece's name if it is short and plain, and otherwise the start of it and the piece's number.
    fn item_name(&self, piece: usize) -> String {
        let name = &self.pieces[piece].name;
        let is_plain = |character: &char| character.is_ascii_alphanumeric() || matches!(character, '-' | '_');
        if (1..=NAME_BYTES).contains(&name.len()) && name.chars().all(|character| is_plain(&character)) {
            return name.clone();
        }
        let number = format!(".{}", piece + 1);
        name.chars().filter(is_plain).take(NAME_BYTES.saturating_sub(number.len())).chain(number.chars()).collect()
    }
}
