//! Many challenges of one puzzle, no two alike, in order of difficulty.

mod exhaustive;
mod random;
mod report;
mod sheet;
mod stock;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use self::stock::Stock;
use super::probe::{Probe, Table};
use super::{Challenge, Grade};
use crate::engines::search::MILLISECOND;
use crate::limits::{CHALLENGE_CELLS, LEVEL_CELLS, LEVELS};
use crate::text::counted;
use crate::{Error, ErrorKind, Puzzle, Result, Run};

/// A puzzle whose tilings can be listed with this much work is searched to the end if levels run short.
const LISTING_EFFORT: u64 = 400 * MILLISECOND;
/// A search for levels ends after this much work in vain.
const PATIENCE: u64 = 3000 * MILLISECOND;

/// Challenges that differ even up to the board's symmetry, the easiest first. It serializes as the JSON of
/// `pavage challenge --levels`.
#[derive(Clone, Debug)]
pub struct Levels {
    puzzle: Puzzle,
    challenges: Vec<Challenge>,
    seed: u64,
    asked: usize,
    is_exhaustive: bool,
    /// What ended the search for more.
    pub(crate) stop: Option<Error>,
}

impl Levels {
    /// The levels, the easiest first. There is at least one.
    pub fn challenges(&self) -> &[Challenge] {
        &self.challenges
    }

    /// Whether they are fewer than were asked for, and it is proved that there is no other with no piece to spare.
    pub fn is_exhaustive(&self) -> bool {
        self.is_exhaustive
    }
}

impl Puzzle {
    /// Makes `count` challenges, or as many as turn up, or gives `None` if there is no tiling. No rotation or
    /// reflection of the board takes the placed pieces of one onto those of another.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("2x3".parse()?).pieces("domino", Supply::ANY).build()?;
    /// let levels = puzzle.levels(10, 7, None, &Run::new())?.expect("the board has tilings");
    /// assert_eq!((levels.challenges().len(), levels.is_exhaustive()), (3, true));
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn levels(&self, count: usize, seed: u64, grade: Option<Grade>, run: &Run) -> Result<Option<Levels>> {
        match self.levels_until_stopped(count, seed, grade, run)? {
            Some(Levels { stop: Some(stop), .. }) => Err(stop),
            levels => Ok(levels),
        }
    }

    /// The same, which at a limit or an interruption keeps the levels that it has. With none, the stop is the error.
    pub(crate) fn levels_until_stopped(
        &self,
        count: usize,
        seed: u64,
        grade: Option<Grade>,
        run: &Run,
    ) -> Result<Option<Levels>> {
        if count == 0 {
            return Err(Error::input(message!("a set of levels has at least one")));
        }
        CHALLENGE_CELLS.check(self.board.area())?;
        LEVELS.check(count)?;
        LEVEL_CELLS.check(count * self.board.area())?;
        let Some(first) = self.solve(run)? else { return Ok(None) };
        let table = Table::new(self, run)?;
        let tilings = Probe::new(&table, run).all_tilings(LISTING_EFFORT)?;

        let mut stock = Stock::new(self, &table, count, grade);
        let filled = random::add_levels(&mut stock, table.placements.options_of(&first), tilings.as_deref(), seed, run)
            .and_then(|()| match &tilings {
                Some(tilings) if !stock.has_enough() => exhaustive::add_levels(&mut stock, tilings, run),
                _ => Ok(false),
            });
        let (mut chosen, answers) = stock.best();
        let (is_exhaustive, stop) = match filled {
            Ok(is_exhaustive) => (is_exhaustive, None),
            Err(stop) if chosen.is_empty() || stop.kind() == ErrorKind::Input => return Err(stop),
            Err(stop) => (false, Some(stop)),
        };
        chosen.sort_by_key(|level| (level.difficulty.dead_ends, level.difficulty.choices, Reverse(level.clues.len())));
        let level = |(number, candidate)| {
            let mut challenge = Challenge::new(self, &table, candidate, seed);
            let own = self.title().map(|title| format!("{title}. ")).unwrap_or_default();
            challenge.puzzle.title = Some(format!("{own}Level {number}"));
            challenge
        };
        let challenges = (1_usize..).zip(&chosen).map(level).collect();
        let levels = Levels { puzzle: self.clone(), challenges, seed, asked: count, is_exhaustive, stop };
        levels.note_shortfalls(grade, answers, run);
        Ok(Some(levels))
    }
}

impl Levels {
    fn note_shortfalls(&self, grade: Option<Grade>, answers: usize, run: &Run) {
        let (made, asked) = (self.challenges.len(), self.asked);
        let different = counted(made, "different level");
        if self.is_exhaustive {
            run.note(message!(
                "This puzzle has only {different} with no piece to spare, not {asked}.",
                different,
                asked
            ));
        } else if made < asked {
            run.note(message!("Only {different} turned up, not {asked}. There may be more.", different, asked));
        }
        if let Some(wanted) = grade {
            let met = self.challenges.iter().filter(|level| level.difficulty.grade() == wanted).count();
            if met < made {
                run.note(match met {
                    1 => message!("Only 1 {grade} level turned up; the others are easier.", grade = wanted.in_words()),
                    _ => message!(
                        "Only {met} {grade} levels turned up; the others are easier.",
                        met,
                        grade = wanted.in_words()
                    ),
                });
            }
        }
        if answers < made {
            run.note(message!(
                "Some levels share an answer: there are {made} levels and {answers}.",
                made,
                answers = counted(answers, "answer")
            ));
        }
        if self.challenges.iter().any(|level| level.placed() == level.solution.placements().len()) {
            run.note(message!(
                "In some levels every piece is placed: with any one taken off, there was another completion."
            ));
        }
    }
}
