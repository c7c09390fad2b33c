//! A SAT solver that counts its work, and pauses for a budget or a stopped run.

use batsat::{Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, lbool};

pub(crate) use batsat::Lit;

use crate::{Result, Run};

const WORK_PER_PROPAGATION: u64 = 70;
/// The solver is paused after this many conflicts, plus a share of those so far, to look at its budget.
const SHORTEST_STRETCH: u64 = 30;

pub(crate) struct Clauses {
    solver: Solver<Stretch>,
    clause: Vec<Lit>,
}

/// Pauses the solver after some conflicts, or when the run is stopped.
struct Stretch {
    conflicts_left: u64,
    run: Run,
}

impl Callbacks for Stretch {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.conflicts_left = self.conflicts_left.saturating_sub(u64::from(kind == ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0 || self.run.check().is_err()
    }
}

impl Clauses {
    pub(crate) fn new(run: &Run) -> Self {
        let stretch = Stretch { conflicts_left: 0, run: run.clone() };
        Self { solver: Solver::new(SolverOpts::default(), stretch), clause: Vec::new() }
    }

    pub(crate) fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// A variable that the solver always tries as true first.
    pub(crate) fn likely_variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::TRUE, true), true)
    }

    /// At least one of the literals must hold.
    pub(crate) fn add(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(literals);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// The sequential encoding: a further variable for each literal says that it or one before it holds.
    pub(crate) fn at_most_one(&mut self, literals: &[Lit]) {
        let mut before: Option<Lit> = None;
        for &literal in literals {
            let so_far = self.variable();
            self.add([!literal, so_far]);
            if let Some(before) = before.replace(so_far) {
                self.add([!before, so_far]);
                self.add([!before, !literal]);
            }
        }
    }

    /// The same for long lists, which it lays out in a square: a literal implies its row and its column.
    pub(crate) fn at_most_one_of_many(&mut self, literals: &[Lit]) {
        if literals.len() <= 5 {
            for (nth, &literal) in literals.iter().enumerate() {
                literals[..nth].iter().for_each(|&other| self.add([!literal, !other]));
            }
            return;
        }
        let side = literals.len().isqrt();
        // Propagation alone finds two true literals, so the solver need never decide on a row or a column.
        let mut line = |_| Lit::new(self.solver.new_var(lbool::UNDEF, false), true);
        let [rows, columns] =
            [literals.len().div_ceil(side), side].map(|count| Vec::from_iter((0..count).map(&mut line)));
        for (nth, &literal) in literals.iter().enumerate() {
            self.add([!literal, rows[nth / side]]);
            self.add([!literal, columns[nth % side]]);
        }
        self.at_most_one_of_many(&rows);
        self.at_most_one_of_many(&columns);
    }

    /// That of solving, so far.
    pub(crate) fn work(&self) -> u64 {
        WORK_PER_PROPAGATION * self.solver.num_propagations()
    }

    /// Whether all clauses can hold, or `None` once the work passes `limit`.
    pub(crate) fn solve(&mut self, limit: u64, run: &Run) -> Result<Option<bool>> {
        while self.work() < limit {
            self.solver.cb_mut().conflicts_left = SHORTEST_STRETCH + self.solver.num_conflicts() / 4;
            let answer = self.solver.solve_limited(&[]);
            if answer != lbool::UNDEF {
                return Ok(Some(answer == lbool::TRUE));
            }
            run.check()?;
        }
        Ok(None)
    }

    /// In the solution just found.
    pub(crate) fn holds(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }
}
