//! Solutions that were found before, as a BurrTools file or as a sheet of steps.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::disassemble::Disassembled;
use super::draw::{Listed, laid};
use crate::ask::{Answer, Format, Outcome, Question, Request, Shown, Subject, View};
use crate::draw::{self, Picture};
use crate::formats::SolutionsFile;
use crate::geometry::Lattice;
use crate::{Disassembly, Error, Move, Puzzle, Result, Run};

/// Far more than all the moves of any solution take, and few enough that no position overflows.
const MOST_STEPS: u64 = 1 << 28;

/// Whether the moves are possible is left to `verify`. In JSON the answer is the `text` of the file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Keep {
    /// With none, the file has the puzzle alone.
    solutions: Vec<Given>,
    /// How many there are, if these are all the solutions.
    assemblies: Option<u64>,
    /// Whether the text is the SVG of the sheet.
    sheet: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Given {
    /// In reading order.
    tiling: Listed,
    /// The pieces from 0, the step and the distance of each.
    moves: Vec<(Vec<usize>, [i8; 3], Option<u32>)>,
}

impl Request for Keep {
    fn formats(&self) -> &'static [Format] {
        Format::PLAIN
    }
}

impl Question<&Subject> for Keep {
    type Answer = Kept;

    fn ask(&self, subject: &Subject, _: Format, _: &Run) -> Result<Kept> {
        let puzzle = subject.puzzle()?.clone();
        let solutions = self.solutions.iter().map(|own| own.read(&puzzle)).collect::<Result<_>>()?;
        Ok(Kept { puzzle, solutions, assemblies: self.assemblies, is_sheet: self.sheet })
    }
}

impl Given {
    fn read(&self, puzzle: &Puzzle) -> Result<Disassembly> {
        let tiling = laid(puzzle, std::slice::from_ref(&self.tiling))?.remove(0);
        let one_move = |(pieces, step, distance): &(Vec<usize>, [i8; 3], Option<u32>)| Move {
            pieces: pieces.clone(),
            step: step.map(i32::from).into(),
            distance: *distance,
        };
        let (moves, count) = (Vec::from_iter(self.moves.iter().map(one_move)), tiling.placements().len());
        let is_move = |lattice: Lattice, Move { pieces, step, .. }: &Move| {
            let is_short = matches!(step.coordinates().map(i32::abs).iter().sum(), 1 | 2);
            is_short && lattice.is_slide(*step) && pieces.is_sorted() && pieces.last().is_some_and(|&last| last < count)
        };
        let steps: u64 = moves.iter().filter_map(|own| own.distance).map(u64::from).sum();
        let are_moves = puzzle.lattice_in_space().is_some_and(|lattice| moves.iter().all(|own| is_move(lattice, own)));
        match are_moves && count > 0 && steps <= MOST_STEPS {
            true => Ok(Disassembly { tiling, moves }),
            false => Err(Error::input(message!("these are not the moves of a solution to this puzzle"))),
        }
    }
}

/// What [`Keep`] gives.
pub struct Kept {
    puzzle: Arc<Puzzle>,
    solutions: Vec<Disassembly>,
    assemblies: Option<u64>,
    is_sheet: bool,
}

impl Answer for Kept {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        let text = match self.is_sheet {
            true => self.picture()?.svg().into(),
            false => {
                let mut file = SolutionsFile::new(&self.puzzle, view.run)?;
                self.solutions.iter().try_for_each(|solution| file.add(solution))?;
                file.finished(self.assemblies)
            }
        };
        if view.format.is_json() { view.json(&json!({"text": text})) } else { view.line(text.trim_end()) }?;
        Ok(Outcome::Answered)
    }

    fn picture(&mut self) -> Result<Picture> {
        let hardest = hardest(self.solutions.iter());
        draw::moves_sheet(&self.puzzle, hardest.ok_or_else(|| Error::input(message!("there is no solution to draw")))?)
    }
}

/// The first of the highest level.
fn hardest<S: Borrow<Disassembly>>(solutions: impl Iterator<Item = S>) -> Option<S> {
    solutions.min_by_key(|solution| Reverse(solution.borrow().level()))
}

impl Disassembled {
    /// Writes a sheet or a BurrTools file of the solutions, as far as they are found.
    pub(super) fn keep(&mut self, view: &mut View<'_>) -> Shown<()> {
        let puzzle = self.puzzle.clone();
        let mut solutions = std::iter::from_fn(|| self.next());
        if view.format == Format::Xmpuzzle {
            let mut file = SolutionsFile::new(&puzzle, view.run)?;
            solutions.try_for_each(|solution| file.add(&solution))?;
            view.line(file.finished(self.is_complete.then(|| self.assemblies())).trim_end())?;
        } else if let Some(hardest) = hardest(solutions) {
            view.picture(&draw::moves_sheet(&puzzle, &hardest)?)?;
        }
        view.remark(self.summary())
    }
}
