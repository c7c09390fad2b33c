//! `solve`: one solution, or a list of them.

use std::num::NonZero;

use serde::{Deserialize, Serialize};

use crate::ask::solutions::{Boards, Choices, Tilings, Trominoes, check_room, note_first_lock};
use crate::ask::spelled::given;
use crate::ask::{Drawing, Format, Question, Request, Solutions, Spelled, Subject};
use crate::classics::queens::Queens;
use crate::{Distinct, Result, Run};

/// With neither `limit` nor `all`, it asks for the solution that is quickest to find.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Solve {
    /// List the first so many.
    pub limit: Option<NonZero<u64>>,
    /// List every one, up to any `limit`.
    pub all: bool,
    /// Keep one of those that differ by a symmetry.
    pub distinct: Option<Spelled<Distinct>>,
    /// How tilings are drawn.
    pub drawing: Drawing,
}

impl Request for Solve {
    fn formats(&self) -> &'static [Format] {
        Format::DRAWN
    }
}

impl Question<&Subject> for Solve {
    type Answer = Solutions;

    fn ask(&self, subject: &Subject, format: Format, run: &Run) -> Result<Solutions> {
        subject.check_drawable(format)?;
        subject.note_costs(run);
        let (distinct, most) = (given(&self.distinct)?, most_listed(self.limit, self.all));
        let wanted = most.map(|most| most.get().try_into().unwrap_or(usize::MAX));
        if !matches!(subject, Subject::Puzzle(_) | Subject::Queens(_)) {
            subject.refuse([(message!("{@distinct}"), distinct.is_some())])?;
        }
        // For just one there are quicker ways than to begin the list.
        Ok(match (subject, wanted.unwrap_or(usize::MAX)) {
            (Subject::Puzzle(puzzle), most) => {
                check_room(puzzle, wanted, format)?;
                let found: Box<dyn Iterator<Item = _> + Send> = match most {
                    1 => Box::new(puzzle.solve(run)?.map(Ok).into_iter()),
                    _ => Box::new(puzzle.tilings(distinct, run)?),
                };
                let mut look_at = note_first_lock(puzzle, most > 1, run);
                let found = found.inspect(move |found| found.iter().for_each(&mut look_at));
                Solutions::Tilings(Tilings::new(puzzle, found, most, &self.drawing))
            }
            (Subject::Cover(cover), 1) => {
                Solutions::Choices(Choices::new(cover, cover.solve(run)?.map(Ok).into_iter(), 1))
            }
            (Subject::Cover(cover), most) => Solutions::Choices(Choices::new(cover, cover.solutions(run)?, most)),
            (Subject::Queens(board), _) => {
                subject.refuse([(message!("{@distinct=rotation}"), distinct == Some(Distinct::Rotation))])?;
                self.queens(board.clone().distinct(distinct.is_some()), format, run)?
            }
            (Subject::PrimeGrid(grid), _) => {
                let found = if self.is_in_order() { grid.solutions(run) } else { grid.any_solution(run)? };
                Solutions::PrimeGrids(Boards { problem: *grid, found: found.limit(most) })
            }
            (Subject::Strip(strip), _) => {
                Solutions::Strips(Boards { problem: strip.clone(), found: strip.layouts(run)?.limit(most) })
            }
            (Subject::Trominoes(board), _) => {
                subject.refuse([(message!("{@limit}"), self.limit.is_some()), (message!("{@all}"), self.all)])?;
                Solutions::Trominoes(Trominoes::of(*board, run))
            }
            (Subject::Series(_) | Subject::Family(_), _) => return Err(subject.cannot_be_asked()),
        })
    }
}

impl Solve {
    fn is_in_order(&self) -> bool {
        self.all || self.limit.is_some()
    }

    fn queens(&self, board: Queens, format: Format, run: &Run) -> Result<Solutions> {
        if format.is_picture() {
            // An empty sheet refuses a board that is too large to draw, before any work.
            board.picture([])?;
        }
        let found = if self.is_in_order() { board.solutions(run)? } else { board.any_solution(run)? };
        Ok(Solutions::Queens(Boards { problem: board, found: found.limit(most_listed(self.limit, self.all)) }))
    }
}

/// `None` for all of them. With neither option it is one.
pub(super) fn most_listed(limit: Option<NonZero<u64>>, all: bool) -> Option<NonZero<u64>> {
    limit.or((!all).then_some(NonZero::<u64>::MIN))
}
