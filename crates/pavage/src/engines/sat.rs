//! Finds one solution, or that there is none, with a SAT solver: a variable for each option, clauses for each item.
//!
//! Where rigid pieces force a pattern outwards from the edges of a large board, a search meets the same small
//! contradictions in endless combinations, and a solver that learns clauses meets each once. On nearly everything
//! else the searches are faster.

use super::Declined;
use super::clauses::{Clauses, Lit};
use super::search::Outcome;
use crate::cover::{ColorClasses, Cover, NO_COLOR};
use crate::{Result, Run};

/// What it takes to state the clauses, for each use of an item.
pub(crate) const WORK_PER_USE: u64 = 200;
/// For the clauses of each use of an item, and as many learnt ones.
const BYTES_PER_USE: u64 = 600;
const MOST_USES: usize = 1 << 20;

pub(crate) struct Sat {
    solver: Clauses,
    options: Vec<Lit>,
    uses: u64,
}

impl Sat {
    pub(crate) fn new(cover: &Cover, run: &Run) -> Result<Result<Self, Declined>> {
        if cover.items.iter().any(|item| item.most != 1) {
            return Ok(Err(Declined(message!("a piece or the gaps must be counted past one"))));
        }
        if cover.use_count() > MOST_USES {
            return Ok(Err(Declined(message!("the problem is too large"))));
        }
        run.check_memory(BYTES_PER_USE * cover.use_count() as u64, message!("the SAT solver"))?;
        let mut solver = Clauses::new(run);
        // Deciding that an option is taken says far more than that it is not.
        let options: Vec<Lit> = cover.options().map(|_| solver.likely_variable()).collect();
        for group in ColorClasses::of(cover).by_item() {
            run.check()?;
            // The options of one colour imply a variable of their own, which stands for them all as one use.
            let mut uses = Vec::new();
            for class in group {
                let users = class.options.iter().map(|&option| options[option as usize]);
                if class.color == NO_COLOR {
                    uses.extend(users);
                } else {
                    let color = solver.variable();
                    for user in users {
                        solver.add([!user, color]);
                    }
                    uses.push(color);
                }
            }
            solver.at_most_one(&uses);
        }
        let items = cover.items.iter().zip(cover.options_by_item()).zip(cover.colored_items());
        for ((item, users), _) in items.filter(|&(_, is_colored)| !is_colored) {
            run.check()?;
            let users: Vec<Lit> = users.into_iter().map(|option| options[option as usize]).collect();
            solver.at_most_one(&users);
            if item.least > 0 {
                solver.add(users);
            }
        }
        Ok(Ok(Self { solver, options, uses: cover.use_count() as u64 }))
    }

    pub(crate) fn work(&self) -> u64 {
        WORK_PER_USE * self.uses + self.solver.work()
    }

    pub(crate) fn bytes(&self) -> u64 {
        BYTES_PER_USE * self.uses
    }

    /// Goes on until the work so far passes `limit`.
    pub(crate) fn advance(&mut self, limit: u64, run: &Run) -> Result<Outcome> {
        Ok(match self.solver.solve(limit.saturating_sub(WORK_PER_USE * self.uses), run)? {
            Some(true) => {
                let taken = (0..).zip(&self.options).filter(|&(_, &own)| self.solver.holds(own));
                Outcome::Found(taken.map(|(option, _)| option).collect())
            }
            Some(false) => Outcome::Impossible,
            None => Outcome::Open,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::testing::random::{self, Case};
    use crate::testing::{brute, for_all};
    use crate::{Engine, ErrorKind, Puzzle, Supply};

    #[test]
    fn it_agrees_with_the_brute_force() {
        let (run, answers) = (Run::new().engine(Engine::Sat), [Cell::new(0), Cell::new(0)]);
        let note = |is_solvable: bool| answers[usize::from(is_solvable)].update(|count| count + 1);
        for_all(600, random::covers(), |cover| {
            if let Ok(mut sat) = Sat::new(&cover, &run).unwrap() {
                let (all, found) = (brute::cover_solutions(&cover), sat.advance(u64::MAX, &run).unwrap().solution());
                assert!(found.map_or(all.is_empty(), |options| all.contains(&options)));
                note(!all.is_empty());
            }
        });
        for_all(200, random::puzzles(12), |Case(puzzle)| match puzzle.solve(&run) {
            Ok(found) => {
                let all = brute::tilings(&puzzle);
                assert!(found.map_or(all.is_empty(), |tiling| all.contains(&tiling)));
                note(!all.is_empty());
            }
            Err(error) => assert!(error.message().contains("does not apply"), "{error}"),
        });
        assert!(answers.iter().all(|count| count.get() >= 20), "{answers:?}");
    }

    fn t_tetrominoes(size: &str) -> Puzzle {
        Puzzle::builder(size.parse().unwrap()).pieces("T4", Supply::ANY).build().unwrap()
    }

    /// Walkup (1965): T tetrominoes tile a rectangle only if both sides are multiples of 4.
    #[test]
    fn the_planner_turns_to_it_where_no_colouring_or_search_would_do() {
        let puzzle = t_tetrominoes("24x26");
        assert_eq!(puzzle.solve(&Run::new()).unwrap(), None);
        assert!(puzzle.tilings(None, &Run::new()).unwrap().next().is_none());
    }

    #[test]
    fn a_stopped_run_is_no_refutation() {
        let run = Run::new();
        let cover = crate::cover::PuzzleCover::new(&t_tetrominoes("24x26"), &run).unwrap().cover;
        let mut sat = Sat::new(&cover, &run).unwrap().unwrap();
        assert_eq!(sat.advance(1, &run).unwrap(), Outcome::Open);
        run.cancel();
        assert_eq!(sat.advance(u64::MAX, &run).unwrap_err().kind(), ErrorKind::Interrupted);
    }
}
