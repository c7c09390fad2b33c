//! Independent and exactly uniform random solutions.
//!
//! Each sample has a random stream of its own, so neither the threads nor the size of a batch changes it.

use std::ops::Range;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::list::{Settled, Walk};
use super::{Goal, Method, Prepared, Problem, Shortcut};
use crate::algebra::random_below;
use crate::engines::Declined;
use crate::engines::frontier::Sampler;
use crate::{Engine, Error, ErrorKind, ExactCover, Puzzle, Result, Run, Tiling, UBig};

/// The cells in a batch of samples that one pass through all the solutions gives.
const CELLS_PER_PASS: usize = 1 << 21;
/// The cells in each thread's part of a batch, where samples are drawn one by one.
const CELLS_PER_THREAD: usize = 1 << 10;
const BYTES_PER_CELL: u64 = 64;

/// Gives the samples with these numbers.
type Batch<T> = dyn FnMut(Range<u64>) -> Result<Vec<T>> + Send;

/// Random solutions, drawn as they are asked for. An error, such as a limit reached, is the last thing that it gives.
pub struct Samples<T> {
    batch: Box<Batch<T>>,
    batch_size: usize,
    undrawn: Range<u64>,
    ready: std::vec::IntoIter<T>,
}

impl<T: 'static> Samples<T> {
    fn new(count: u64, batch_size: usize, batch: impl FnMut(Range<u64>) -> Result<Vec<T>> + Send + 'static) -> Self {
        Self { batch: Box::new(batch), batch_size: batch_size.max(1), undrawn: 0..count, ready: Default::default() }
    }

    fn mapped<U: 'static>(self, convert: impl Fn(T) -> U + Send + 'static) -> Samples<U> {
        let Self { mut batch, batch_size, undrawn, .. } = self;
        Samples::new(undrawn.end, batch_size, move |numbers| Ok(batch(numbers)?.into_iter().map(&convert).collect()))
    }

    fn none() -> Self {
        Self::new(0, 1, |_| Ok(Vec::new()))
    }
}

impl<T> Iterator for Samples<T> {
    type Item = Result<T>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 && !self.undrawn.is_empty() {
            let Range { start, end } = self.undrawn;
            self.undrawn.start = end.min(start.saturating_add(self.batch_size as u64));
            match (self.batch)(start..self.undrawn.start) {
                Ok(samples) => self.ready = samples.into_iter(),
                Err(stop) => {
                    self.undrawn.start = end;
                    return Some(Err(stop));
                }
            }
        }
        self.ready.next().map(Ok)
    }
}

impl Puzzle {
    /// `count` tilings, each drawn from all of them with exactly equal chances, so some may repeat. There are none
    /// if the puzzle has no tiling. A seed gives the same ones on every machine, and a larger count only adds more.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("8x8".parse()?).pieces("domino", Supply::ANY).build()?;
    /// let tilings = puzzle.samples(3, 2026, &Run::new())?.collect::<Result<Vec<_>, _>>()?;
    /// assert!(tilings.len() == 3 && tilings.iter().all(|tiling| tiling.placements().len() == 32));
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn samples(&self, count: u64, seed: u64, run: &Run) -> Result<Samples<Tiling>> {
        let (puzzle, cells) = (self.clone(), self.board.cells().len());
        match Shortcut::of(self, run)? {
            Some(Shortcut::Refuted) => Ok(Samples::none()),
            Some(Shortcut::Determinant(dimers)) => {
                run.detail(message!("engine: determinant, with coupling from the past; every piece is two neighbours"));
                let Some(sampler) = dimers.sampler(run)? else { return Ok(Samples::none()) };
                let draw = move |random: &mut _, run: &_| Ok(puzzle.completed(sampler.sample(random, run)?));
                Ok(one_by_one(count, seed, cells, run, draw))
            }
            Some(Shortcut::Pfaffians(_)) if run.forced_engine().is_some() => {
                Err(Engine::Determinant.refusal(Declined(message!("it only counts on a board that wraps"))))
            }
            Some(Shortcut::Planar(_)) if run.forced_engine().is_some() => {
                Err(Engine::Determinant.refusal(Declined(message!("it only counts on this grid"))))
            }
            Some(Shortcut::Planar(_) | Shortcut::Pfaffians(_) | Shortcut::Cuts(_)) | None => {
                let prepared = Prepared::new(self, run)?;
                let samples = of_problem(Problem::Puzzle(&prepared), count, seed, run)?;
                let placements = prepared.placements;
                Ok(samples.mapped(move |options| placements.tiling(&puzzle, &options)))
            }
        }
    }
}

impl ExactCover {
    /// `count` solutions, as ascending option numbers, drawn as [`Puzzle::samples`] draws tilings.
    ///
    /// ```
    /// use pavage::{ExactCover, Run, Supply};
    ///
    /// let mut problem = ExactCover::new();
    /// let item = problem.primary("a", Supply::ONCE);
    /// problem.option(&[(item, None)])?;
    /// assert_eq!(problem.samples(2, 7, &Run::new())?.collect::<Result<Vec<_>, _>>()?, [[0], [0]]);
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn samples(&self, count: u64, seed: u64, run: &Run) -> Result<Samples<Vec<usize>>> {
        let (samples, whole) = (self.as_problem(|problem| of_problem(problem, count, seed, run))?, self.clone());
        Ok(samples.mapped(move |options| whole.numbered(options)))
    }
}

/// The method that is first to count the solutions draws them.
fn of_problem(problem: Problem<'_>, count: u64, seed: u64, run: &Run) -> Result<Samples<Vec<u32>>> {
    let Some(Settled { subject, origin, winner, answer, .. }) = Settled::new(problem, Goal::RepeatableCount, run)?
    else {
        return Ok(Samples::none());
    };
    let (total, cells) = (answer.into_count(), problem.cover().items.len());
    match winner {
        Method::Search(searching) => {
            let walk = Walk::new(&searching, searching.walked_tree(), &subject, run)?;
            let too_many = |_| Error::input(message!("{total} solutions are too many to list and pick from", total));
            Ok(by_rank((&total).try_into().map_err(too_many)?, count, seed, cells, run, move |run| {
                let mut list = walk.clone().list(origin.clone(), None, run);
                std::iter::from_fn(move || list.next().transpose())
            }))
        }
        Method::Frontier(method) => {
            run.detail(message!("samples are drawn back through the frontier's states"));
            let keyed = method.frontier.expect("it has counted").keyed().clone();
            let sampler = Sampler::new(&keyed, run).map_err(|stop| match stop.kind() {
                ErrorKind::MemoryLimit => stop.with_help(message!(
                    "raise {@memory-limit}; or, if the solutions are few enough to list, try {@engine=sparse}"
                )),
                _ => stop,
            })?;
            let draw =
                move |random: &mut _, _: &_| Ok(origin.solution(sampler.draw(random).expect("the count is not zero")));
            Ok(one_by_one(count, seed, cells, run, draw))
        }
        _ => unreachable!("the others on a cover only refute here"),
    }
}

fn stream(seed: u64, sample: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(sample);
    random
}

/// Calls `draw` for each sample, on all threads.
fn one_by_one<T: Send + 'static>(
    count: u64,
    seed: u64,
    cells: usize,
    run: &Run,
    draw: impl Fn(&mut ChaCha8Rng, &Run) -> Result<T> + Send + Sync + 'static,
) -> Samples<T> {
    let (run, batch_size) = (run.clone(), CELLS_PER_THREAD.div_ceil(cells.max(1)) * run.thread_count());
    Samples::new(count, batch_size, move |numbers| {
        run.check()?;
        run.check_memory(
            (numbers.end - numbers.start) * cells as u64 * BYTES_PER_CELL,
            message!("a batch of samples"),
        )?;
        run.parallel(|| numbers.into_par_iter().map(|number| draw(&mut stream(seed, number), &run)).collect())
    })
}

/// Draws ranks below `total`, and picks the solutions with those ranks out of the list of them all.
fn by_rank<T: Clone + 'static, I: Iterator<Item = Result<T>>>(
    total: usize,
    count: u64,
    seed: u64,
    cells: usize,
    run: &Run,
    list: impl Fn(&Run) -> I + Send + 'static,
) -> Samples<T> {
    run.detail(message!("samples are picked by rank from the list of all {total} solutions", total));
    let room = (run.memory_allowed() / (4 * BYTES_PER_CELL)).min(CELLS_PER_PASS as u64) as usize;
    let run = run.clone();
    Samples::new(count, room / cells.max(1), move |numbers| {
        let rank = |number| {
            usize::try_from(random_below(&UBig::from(total), &mut stream(seed, number))).expect("it is below the total")
        };
        let ranks: Vec<usize> = numbers.map(rank).collect();
        let mut wanted = ranks.clone();
        wanted.sort_unstable();
        wanted.dedup();
        let mut picked = Vec::with_capacity(wanted.len());
        for (rank, solution) in list(&run).take(wanted[wanted.len() - 1] + 1).enumerate() {
            picked.extend(Some(solution?).filter(|_| rank == wanted[picked.len()]));
        }
        Ok(ranks.iter().map(|rank| picked[wanted.partition_point(|other| other < rank)].clone()).collect())
    })
}

#[cfg(test)]
mod tests;
