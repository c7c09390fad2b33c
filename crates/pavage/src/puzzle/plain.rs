//! The narrow form of a puzzle, for the methods that work on the board itself and not on a cover.

use std::borrow::Cow;

use super::{Board, Piece, Puzzle, Seams, Statement, Supply, Symmetry, Wrap};
use crate::Error;
use crate::geometry::{Cell, Grid, Shape, Turn};
use crate::text::Message;

/// A puzzle whose tilings are just the sets of placements that do not overlap, cover every required cell, keep the
/// supplies, and leave at most [`Self::most_gaps`] cells bare. Its edges are not joined, and no piece is placed.
///
/// The determinant, the matching, the blocks, the beam, the skyline, series and packing rely on that, and see
/// nothing else of a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct PlainPuzzle<'a>(Cow<'a, Puzzle>);

/// The option that keeps a puzzle from being plain.
#[derive(Clone, Debug)]
pub(crate) struct NotPlain(pub(crate) Message);

impl NotPlain {
    /// For a command that works on plain puzzles alone.
    pub(crate) fn refusal(self, command: Message) -> Error {
        Error::input(message!("{command} cannot honour {option}", command, option = self.0))
    }
}

impl Puzzle {
    /// What the placed pieces leave, if the puzzle is plain.
    pub(crate) fn plain(&self) -> Result<PlainPuzzle<'_>, NotPlain> {
        self.check_plain().map(|()| PlainPuzzle(self.remainder()))
    }

    /// A field that the definition of [`PlainPuzzle`] has no room for must make this fail, so that each caller has to
    /// decline such a puzzle or refuse it by name.
    pub(crate) fn check_plain(&self) -> Result<(), NotPlain> {
        let Statement {
            lattice: _,
            spots: _,
            turn: _,
            pieces: _,
            placed: _,
            color_rule: _,
            most_gaps: _,
            seams,
            rules,
            total,
            groups: _,
        } = self.statement();
        Err(NotPlain(match (seams.wrap, rules.first()) {
            (Some(wrap), _) => message!("{@wrap={wrap}}", wrap),
            (_, Some((rule, _))) => message!("{@rule={rule}}", rule),
            _ if total != Supply::ANY => message!("{@total={total}}", total),
            _ => return Ok(()),
        }))
    }
}

/// A puzzle that would be plain if its edges were not joined.
pub(crate) struct WrappedPuzzle<'a> {
    whole: Cow<'a, Puzzle>,
    unwrapped: PlainPuzzle<'static>,
}

impl Puzzle {
    /// What the placed pieces leave, if the puzzle has a wrap and is otherwise plain.
    pub(crate) fn wrapped(&self) -> Option<Result<WrappedPuzzle<'_>, NotPlain>> {
        let unwrapped = self.wrap.map(|_| Self { wrap: None, ..self.clone() })?;
        Some(unwrapped.plain().map(|plain| WrappedPuzzle { whole: self.remainder(), unwrapped: plain.into_owned() }))
    }
}

impl WrappedPuzzle<'_> {
    /// Its board and its pieces.
    pub(crate) fn unwrapped(&self) -> &PlainPuzzle<'static> {
        &self.unwrapped
    }

    pub(crate) fn wrap(&self) -> Wrap {
        self.whole.wrap.expect("it has one")
    }

    pub(crate) fn seams(&self) -> Seams {
        self.whole.seams()
    }

    /// How many different pieces can lie on a cell and on the one that is a step further on in reading order.
    pub(crate) fn pieces_on(&self, first: Cell, step: Cell) -> usize {
        let pieces = self.whole.pieces_on(&[first, first + step]).into_iter();
        pieces.filter(|&piece| self.whole.pieces[piece].supply.most != Some(0)).count()
    }
}

impl PlainPuzzle<'_> {
    pub(crate) fn board(&self) -> &Board {
        &self.0.board
    }

    pub(crate) fn grid(&self) -> Grid {
        self.0.grid()
    }

    pub(crate) fn turn(&self) -> Turn {
        self.0.turn
    }

    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.0.pieces
    }

    pub(crate) fn most_gaps(&self) -> Option<u32> {
        self.0.most_gaps
    }

    /// As [`Puzzle::gaps_by_area`].
    pub(crate) fn gaps_by_area(&self) -> Option<(u64, u64)> {
        self.0.gaps_by_area()
    }

    /// As [`Puzzle::symmetries`].
    pub(crate) fn symmetries(&self) -> Vec<Symmetry> {
        self.0.symmetries()
    }

    /// As [`Puzzle::fits`].
    #[inline]
    pub(crate) fn fits(&self, shape: &Shape, first: Cell, covered: &mut Vec<u32>) -> bool {
        self.0.fits(shape, first, covered)
    }

    /// As [`Puzzle::placements_from`].
    #[inline]
    pub(crate) fn placements_from(&self, first: Cell, covered: &mut Vec<u32>, visit: impl FnMut(usize, &[u32])) {
        self.0.placements_from(first, covered, visit);
    }

    /// As [`Puzzle::narrowed`].
    pub(crate) fn narrowed(&self) -> PlainPuzzle<'_> {
        PlainPuzzle(self.0.narrowed())
    }

    pub(crate) fn into_owned(self) -> PlainPuzzle<'static> {
        PlainPuzzle(Cow::Owned(self.0.into_owned()))
    }

    /// The same pieces on a board that is made from this one, with another limit on its gaps.
    pub(crate) fn with_board(self, edit: impl FnOnce(Board) -> Board, most_gaps: Option<u32>) -> PlainPuzzle<'static> {
        let puzzle = self.0.into_owned();
        PlainPuzzle(Cow::Owned(Puzzle { board: edit(puzzle.board), most_gaps, ..puzzle }))
    }

    pub(crate) fn with_supplies(mut self, supply: impl Fn(&Piece) -> Supply) -> Self {
        self.0.to_mut().pieces.iter_mut().for_each(|piece| piece.supply = supply(piece));
        self
    }

    /// For the planner, to which any plain puzzle is a puzzle. A test keeps the methods above from calling it.
    pub(crate) fn as_puzzle(&self) -> &Puzzle {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    #[test]
    fn the_methods_for_plain_puzzles_cannot_reach_a_whole_one() {
        // These take a user's puzzle in, and hand the plain one on.
        const ENTRANCES: [&str; 2] = ["pack/mod.rs", "series/mod.rs"];
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        for folder in [
            "engines/beam",
            "engines/blocks",
            "engines/dense",
            "engines/determinant",
            "engines/matching",
            "engines/pfaffian",
            "engines/skyline",
            "engines/skyline/walk",
            "pack",
            "series",
        ] {
            for file in fs::read_dir(source.join(folder)).unwrap().map(|entry| entry.unwrap().path()) {
                if file.is_file()
                    && !file.ends_with("tests.rs")
                    && !ENTRANCES.iter().any(|entrance| file.ends_with(entrance))
                {
                    let code = fs::read_to_string(&file).unwrap();
                    let mut words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
                    assert!(!words.any(|word| word == "Puzzle" || word == "as_puzzle"), "{}", file.display());
                }
            }
        }
    }
}
