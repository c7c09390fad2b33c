//! The sets `squares` and `rectangles`, whose members are the sizes that fit the board.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::catalogue::Shelf;
use super::{Board, Entry, Origin, Puzzle, PuzzleBuilder, Room, Supply};
use crate::geometry::{Grid, Turn};
use crate::limits::{FITTED_CELLS, SERIES_WIDTH};
use crate::{Error, Result};

/// Rows and columns.
type Size = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FittedSet {
    Squares,
    Rectangles,
}

/// What a board stands for, which decides what fits it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Setting {
    #[default]
    Alone,
    /// A member of a family. A size that fits only larger members may be named all the same.
    Member,
    /// The first column of a strip with no end.
    Strip,
}

impl FittedSet {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let sets = [("squares", Self::Squares), ("rectangles", Self::Rectangles)];
        sets.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, set)| set)
    }

    fn holds(self, [rows, columns]: Size) -> bool {
        self == Self::Rectangles || rows == columns
    }

    /// The members that fit, each with its shorter side first if it may turn.
    fn sizes(self, room: &Room, turn: Turn) -> Result<BTreeSet<Size>> {
        let (mut sizes, mut cells) = (BTreeSet::new(), 0);
        for size in room.sizes().filter(|&size| self.holds(size)).map(|size| usual(size, turn)) {
            cells += if sizes.insert(size) { size[0] as u64 * size[1] as u64 } else { 0 };
            if cells > FITTED_CELLS.most {
                return Err(FITTED_CELLS
                    .exceeded()
                    .with_help(message!("list the sizes that you need, as in 1x1,2x2,3x3")));
            }
        }
        Ok(sizes)
    }
}

fn usual([rows, columns]: Size, turn: Turn) -> Size {
    if turn == Turn::Fixed { [rows, columns] } else { [rows.min(columns), rows.max(columns)] }
}

/// The size of the one piece that a name in the catalogue means, if that is a rectangle.
fn size_called(name: &str, grid: Grid, turn: Turn) -> Option<Size> {
    let mut shelf = Shelf::new(grid, turn);
    shelf.measure(name).ok().filter(|&(members, _)| members == 1)?;
    shelf.look_up(name).ok()?[0].1.as_rectangle().map(|size| usual(size, turn))
}

impl PuzzleBuilder {
    /// The set that an entry names. A drawn piece may have taken that name.
    pub(crate) fn fitted_set(&self, entry: &Entry) -> Option<FittedSet> {
        let has_taken_it = |own: &Entry| own.shape.is_some() && own.name.eq_ignore_ascii_case(&entry.name);
        FittedSet::named(&entry.name).filter(|_| !self.entries.iter().any(has_taken_it))
    }

    pub(crate) fn has_fitted_set(&self) -> bool {
        self.entries.iter().any(|entry| self.fitted_set(entry).is_some())
    }

    /// The entries, with one for each member of these sets on `board`. A later count for a member replaces the
    /// set's, under any name of that shape: `3x2` is `2x3`, and `monomino` is `1x1`.
    pub(super) fn fitted_entries(&self, board: &Board, turn: Turn) -> Result<Vec<Entry>> {
        let (mut entries, mut places) = (Vec::<Entry>::new(), FxHashMap::<Size, usize>::default());
        let mut add = |entry: Entry, size: Option<Size>, is_member: bool| match size
            .and_then(|size| places.get(&size))
            .map(|&place| &mut entries[place])
        {
            Some(member) if matches!(entry.origin, Origin::File { .. }) => {
                *member = Entry { name: member.name.clone(), ..entry };
            }
            Some(member) if entry.origin != Origin::Added || member.origin != Origin::Added => {
                (member.supply, member.origin) = (entry.supply, entry.origin);
            }
            _ => {
                places.extend(size.filter(|_| is_member).map(|size| (size, entries.len())));
                entries.push(entry);
            }
        };
        for entry in &self.entries {
            let Some(set) = self.fitted_set(entry) else {
                let size = entry.shape.is_none().then(|| size_called(&entry.name, board.grid(), turn)).flatten();
                add(entry.clone(), size, false);
                continue;
            };
            let sizes = entry.locate(self.members(set, entry, board, turn))?;
            if sizes.is_empty() {
                // The empty member of a family needs no piece, but a puzzle must list one.
                add(Entry { name: "1x1".into(), supply: Supply::exactly(0), ..entry.clone() }, Some([1, 1]), true);
            }
            for [rows, columns] in sizes {
                add(Entry { name: format!("{rows}x{columns}"), ..entry.clone() }, Some([rows, columns]), true);
            }
        }
        Ok(entries)
    }

    fn members(&self, set: FittedSet, entry: &Entry, board: &Board, turn: Turn) -> Result<BTreeSet<Size>> {
        let (name, grid) = (&entry.name, board.grid());
        if !matches!(grid, Grid::Square | Grid::Cube) {
            return Err(Error::input(message!(
                "the set {name} needs squares or cubes, not the {grid} grid",
                name,
                grid
            )));
        }
        if entry.mark.is_some() {
            return Err(Error::input(message!("{name} is a set, and a mark stands for one piece", name)));
        }
        let room = match (self.setting, set) {
            (Setting::Strip, FittedSet::Rectangles) => {
                return Err(Error::input(message!("the set {name} has no end on a strip", name))
                    .with_help(message!("list the sizes that you need; or count each length with {$sequence}")));
            }
            (Setting::Strip, FittedSet::Squares) => {
                SERIES_WIDTH.check(board.extent().layer * board.extent().row)?;
                Room::of_strip(board, self.wrap, turn)
            }
            _ => Room::of(board, self.wrap, turn),
        };
        set.sizes(&room, turn)
    }
}

impl Puzzle {
    /// The same puzzle as the first column of a strip, which larger squares fit.
    pub(crate) fn as_first_column(&self) -> Result<Cow<'_, Self>> {
        let Some(stated) = &self.fitted_from else { return Ok(Cow::Borrowed(self)) };
        let mut builder = PuzzleBuilder::clone(stated);
        builder.setting = Setting::Strip;
        builder.build().map(Cow::Owned)
    }

    /// The pieces that `name` means, if it is one of these sets or a member of one that the puzzle has.
    pub(super) fn fitted_pieces_named(&self, name: &str) -> Option<Vec<usize>> {
        let with_size = |is_wanted: &dyn Fn(Size) -> bool| {
            let size = |piece: usize| self.pieces[piece].shape.as_rectangle().map(|size| usual(size, self.turn));
            Vec::from_iter((0..self.pieces.len()).filter(|&piece| size(piece).is_some_and(is_wanted)))
        };
        if let Some(set) = FittedSet::named(name).filter(|_| matches!(self.grid(), Grid::Square | Grid::Cube)) {
            return Some(with_size(&|size| set.holds(size))).filter(|found| !found.is_empty());
        }
        let (stated, size) = (self.fitted_from.as_ref()?, size_called(name, self.grid(), self.turn)?);
        let found = with_size(&|own| own == size);
        // Any one column may yet be made the first of a strip.
        let may_grow = match stated.setting {
            Setting::Alone => self.board.extent().column == 1,
            setting => setting == Setting::Member,
        };
        let is_member = stated.entries.iter().filter_map(|entry| stated.fitted_set(entry)).any(|set| set.holds(size));
        (!found.is_empty() || (may_grow && is_member)).then_some(found)
    }
}

#[cfg(test)]
mod tests {
    use crate::series::Series;
    use crate::testing::puzzle;
    use crate::{Puzzle, PuzzleBuilder, Run, Supply, Turn};

    fn on(board: &str, set: &str) -> PuzzleBuilder {
        Puzzle::builder(board.parse().unwrap()).pieces(set, Supply::ANY)
    }

    fn listed(puzzle: &Puzzle) -> String {
        puzzle
            .pieces
            .iter()
            .map(|piece| format!("{}={}", piece.name, piece.supply))
            .collect::<Vec<_>>()
            .join(" ")
            .replace("=any", "")
    }

    #[test]
    fn the_members_are_the_sizes_that_fit_and_follow_the_turn() {
        let members = |builder: PuzzleBuilder| listed(&builder.build().unwrap());
        assert_eq!(members(on("3x5", "Squares")), "1x1 2x2 3x3");
        assert_eq!(members(on("3x2", "rectangles")), "1x1 1x2 1x3 2x2 2x3");
        assert_eq!(members(on("3x2", "rectangles").turn(Turn::Fixed)), "1x1 1x2 2x1 2x2 3x1 3x2");
        assert_eq!(members(on("staircase:4", "rectangles")), "1x1 1x2 1x3 1x4 2x2 2x3");
        assert_eq!(members(on("3x3", "squares").hole(crate::Cell::flat(1, 1))), "1x1");
        assert_eq!(members(on("3x1x3", "squares")), "1x1 2x2 3x3");
        assert_eq!(members(on("3x1x3", "squares").turn(Turn::Fixed)), "1x1");
    }

    #[test]
    fn a_later_count_replaces_the_sets_under_any_name_of_the_shape() {
        let builder = on("2x3", "rectangles").use_pieces("3x2", Supply::exactly(0)).use_pieces("domino", Supply::ONCE);
        let built = builder.build().unwrap();
        assert_eq!(listed(&built), "1x1 1x2=1 1x3 2x2 2x3=0");
        assert_eq!([built.pieces_named("squares").unwrap(), built.pieces_named("I3").unwrap()], [vec![0, 3], vec![2]]);
        assert!(built.pieces_named("3x3").is_err());
        let file = "board = '2x2'\n[[piece]]\nname = 'squares'\ncount = 'any'\n[[piece]]\nname = '2x2'\ncount = 0";
        assert_eq!(listed(&puzzle(file)), "1x1 2x2=0");
        assert!(on("2x2", "squares").pieces("2x2", Supply::ONCE).build().unwrap_err().message().contains("twice"));
    }

    #[test]
    fn a_drawn_piece_keeps_the_name_of_a_set() {
        let drawn = Puzzle::builder("2x2".parse().unwrap()).pictured_piece("squares", "##", Supply::ONCE).unwrap();
        assert_eq!(listed(&drawn.use_pieces("squares", Supply::ANY).build().unwrap()), "squares");
    }

    #[test]
    fn too_many_members_and_other_grids_are_refused() {
        assert!(on("1000x1000", "rectangles").build().unwrap_err().message().contains("past the limit"));
        assert!(on("triangle:3", "squares").build().unwrap_err().message().contains("triangle grid"));
        assert!(crate::PieceSet::new(&["squares"], None, None).unwrap_err().message().contains("needs a board"));
    }

    /// OEIS A002478.
    #[test]
    fn a_strip_takes_every_square_up_to_its_width() {
        let series = Series::new(&on("3x1", "squares").build().unwrap(), 1).unwrap();
        assert_eq!(series.terms(7, None, &Run::new()).unwrap(), [1_u8, 1, 3, 6, 13, 28, 60].map(Into::into));
        let endless = Series::new(&on("3x1", "rectangles").build().unwrap(), 1);
        assert!(endless.unwrap_err().message().contains("rectangles has no end"));
    }
}
