//! Listing solutions lazily.

use std::sync::Arc;

use super::explain::is_refuted;
use super::methods::{Answer, Goal, Method, Searching, Tree};
use super::shares::FEASIBLE;
use super::skyline::Start;
use super::{Portfolio, Problem, Subject, Tester};
use crate::cover::Permutation;
use crate::engines::search::{Listing, MILLISECOND, Search, Task};
use crate::engines::symmetry::{Breaking, Distinct, Orbits, Solutions};
use crate::{Error, ExactCover, Puzzle, Result, Run, Tiling};

/// Someone may be waiting for the first solution, so the choice of a tree to list from is brief.
const MOST_CHOOSING: u64 = 16 * MILLISECOND;
const CLASS_MEMORY: usize = 1 << 18;

impl Puzzle {
    /// Every tiling, or one of each class. The work is done as they are asked for, in bounded memory, and their
    /// order is the same on every machine and for any number of threads.
    ///
    /// ```
    /// use pavage::{Distinct, Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("3x20".parse()?).pieces("pentominoes", Supply::ONCE).build()?;
    /// let tilings = puzzle.tilings(Some(Distinct::Reflection), &Run::new())?;
    /// assert_eq!(tilings.collect::<Result<Vec<_>, _>>()?.len(), 2);
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn tilings(&self, distinct: Option<Distinct>, run: &Run) -> Result<Tilings> {
        if let Some(wrap) = self.wrap.filter(|_| distinct == Some(Distinct::Rotation) && !self.has_two_sides()) {
            let cause = message!(
                "{@wrap={wrap}} makes rotations and reflections alike, so {@distinct=rotation} means nothing",
                wrap
            );
            return Err(Error::input(cause));
        }
        if is_refuted(self, run)? {
            return Ok(Tilings(None));
        }
        let mut whole = Portfolio::new(Goal::List, self.skyline_method(Goal::List, run)?);
        let prepared = match self.start(&mut whole, run)? {
            Start::Answered(Answer::Impossible) => return Ok(Tilings(None)),
            Start::Answered(_) => return Ok(self.listed_by(whole.into_leader(), distinct, run)),
            Start::Prepared(prepared) => prepared,
        };
        let mut list = match Settled::with(Problem::Puzzle(&prepared), whole.with_new_budget(), run)? {
            None => return Ok(Tilings(None)),
            Some(Settled { winner: winner @ Method::Skyline(_), .. }) => {
                return Ok(self.listed_by(winner, distinct, run));
            }
            Some(settled) => List::new(settled, distinct, run)?,
        };
        let (placements, puzzle) = (Arc::new(prepared.placements), self.clone());
        if self.must_come_apart() {
            let (mut tester, origin) = (Tester::new(self, &placements, 1), list.origin.clone());
            let (placements, run) = (placements.clone(), run.clone());
            let comes_apart = move |own: &[u32]| tester.comes_apart(&placements, &origin.solution(own.to_vec()), &run);
            list.orbits = list.orbits.only(comes_apart);
        }
        Ok(Tilings(Some(Box::new(move || Ok(list.next()?.map(|options| placements.tiling(&puzzle, &options)))))))
    }

    fn listed_by(&self, winner: Method<'_>, distinct: Option<Distinct>, run: &Run) -> Tilings {
        let Method::Skyline(method) = winner else { unreachable!("no other lists without a cover") };
        let (skyline, puzzle) = (Arc::new(method.skyline), self.clone());
        let (mut listing, own) = (Listing::new(skyline.clone(), vec![Task::whole()], run), skyline.clone());
        let solutions = Box::new(move || Ok(listing.next()?.map(|options| own.without_gaps(options))));
        let mut orbits = Orbits::of_classes(solutions, Some(Box::new(skyline.afresh())), distinct, CLASS_MEMORY);
        Tilings(Some(Box::new(move || {
            Ok(orbits.next()?.map(|options| puzzle.completed(skyline.placements(&options))))
        })))
    }
}

/// The tilings of a puzzle. An error, such as a limit reached, is the last thing that it gives.
pub struct Tilings(Option<Box<NextTiling>>);

type NextTiling = dyn FnMut() -> Result<Option<Tiling>> + Send + Sync;

impl Iterator for Tilings {
    type Item = Result<Tiling>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.0.as_mut()?().transpose();
        self.0.take_if(|_| !matches!(next, Some(Ok(_))));
        next
    }
}

impl ExactCover {
    /// Every solution, as ascending option numbers. The work is done as they are asked for.
    pub fn solutions(&self, run: &Run) -> Result<Choices> {
        let list = self.as_problem(|problem| {
            Settled::new(problem, Goal::List, run)?.map(|settled| List::new(settled, None, run)).transpose()
        })?;
        Ok(Choices(list.map(|list| Box::new((list, self.numbers.clone())))))
    }
}

/// The solutions of an exact cover problem. An error, such as a limit reached, is the last thing that it gives.
pub struct Choices(Option<Box<(List, Vec<usize>)>>);

impl Iterator for Choices {
    type Item = Result<Vec<usize>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (list, numbers) = &mut **self.0.as_mut()?;
        let numbered = |options: Vec<u32>| options.iter().map(|&option| numbers[option as usize]).collect();
        let next = list.next().map(|options| options.map(numbered)).transpose();
        self.0.take_if(|_| !matches!(next, Some(Ok(_))));
        next
    }
}

/// The solutions of a problem, as ascending options.
pub(super) struct List {
    orbits: Orbits,
    origin: Origin,
}

/// The way back from what the presolve left of a problem.
#[derive(Clone)]
pub(super) struct Origin {
    pub(super) forced: Vec<u32>,
    pub(super) options: Vec<u32>,
}

impl Origin {
    pub(super) fn solution(&self, options: Vec<u32>) -> Vec<u32> {
        let mut all = self.forced.clone();
        all.extend(options.into_iter().map(|option| self.options[option as usize]));
        all.sort_unstable();
        all
    }
}

/// What the presolve leaves of a problem, unsplit, with the method that answered first and its answer.
pub(super) struct Settled<'a> {
    pub(super) subject: Arc<Subject<'a>>,
    pub(super) origin: Origin,
    pub(super) winner: Method<'a>,
    pub(super) answer: Answer,
    budget: u64,
}

impl<'a> Settled<'a> {
    /// `None` if there is no solution.
    pub(super) fn new(problem: Problem<'a>, goal: Goal, run: &Run) -> Result<Option<Self>> {
        Self::with(problem, Portfolio::new(goal, []), run)
    }

    /// The methods on the cover join those in `portfolio`.
    fn with(problem: Problem<'a>, mut portfolio: Portfolio<'a>, run: &Run) -> Result<Option<Self>> {
        let Some((forced, rest)) = problem.presolved(run) else { return Ok(None) };
        let (origin, subject) = (Origin { forced, options: rest.options.clone() }, problem.subject(rest));
        let goal = portfolio.goal;
        portfolio.add(Method::all(&subject, goal, run)?.into_iter().chain(problem.algebra(goal, run)));
        let answer = portfolio.turns_within(u64::MAX, run)?.expect("one engine always applies");
        let (budget, winner) = (portfolio.budget, portfolio.into_leader());
        Ok((!matches!(answer, Answer::Impossible)).then_some(Self { subject, origin, winner, answer, budget }))
    }
}

/// All that it takes to list from a tree, as often as needed.
#[derive(Clone)]
pub(crate) struct Walk {
    pub(crate) search: Arc<dyn Search>,
    pub(crate) tasks: Vec<Task>,
    pub(super) breaking: Breaking,
    pub(super) group: Vec<Permutation>,
}

impl Walk {
    pub(super) fn new(searching: &Searching<'_>, tree: &Tree, subject: &Subject<'_>, run: &Run) -> Result<Self> {
        let group = if tree.breaking.lead().is_some() { subject.group(run)?.to_vec() } else { Vec::new() };
        Ok(Self { search: searching.search().clone(), tasks: tree.tasks(), breaking: tree.breaking.clone(), group })
    }

    pub(super) fn list(self, origin: Origin, distinct: Option<Distinct>, run: &Run) -> List {
        let mut listing = Listing::new(self.search, self.tasks, run);
        let solutions = Box::new(move || listing.next());
        List { orbits: Orbits::new(solutions, self.group, self.breaking, distinct, CLASS_MEMORY), origin }
    }
}

impl List {
    /// The method that finds the first solution lists them, unless that was easy: then the shortest tree does.
    fn new(settled: Settled<'_>, distinct: Option<Distinct>, run: &Run) -> Result<Self> {
        let Settled { subject, origin, winner, budget, .. } = settled;
        let group = if distinct.is_some() { subject.group(run)?.to_vec() } else { Vec::new() };
        let finder = match winner {
            Method::Search(finder) => finder,
            Method::Frontier(method) => {
                let (mut trace, run) = (method.into_trace(), run.clone());
                let solutions: Solutions = Box::new(move || run.check().map(|()| trace.next()));
                let orbits = Orbits::new(solutions, group, Breaking::none(), distinct, CLASS_MEMORY);
                return Ok(Self { orbits, origin });
            }
            _ => unreachable!("the others on a cover only refute here"),
        };
        let searches = Searching::all(&subject, Goal::RepeatableCount, None, run);
        let choose = || Portfolio::new(Goal::RepeatableCount, searches).choose(1, MOST_CHOOSING, &run.unobserved());
        let shortest = (budget < MOST_CHOOSING).then(choose).transpose()?;
        let mut walk = match &shortest {
            Some(Method::Search(own)) if own.shortest_tree().work().is_some_and(|work| work < FEASIBLE) => {
                Walk::new(own, own.shortest_tree(), &subject, run)?
            }
            _ => Walk::new(&finder, finder.walked_tree(), &subject, run)?,
        };
        if distinct.is_some() {
            walk.group = group;
        }
        Ok(walk.list(origin, distinct, run))
    }

    pub(super) fn next(&mut self) -> Result<Option<Vec<u32>>> {
        Ok(self.orbits.next()?.map(|options| self.origin.solution(options)))
    }
}
