//! Independent and exactly uniform random solutions.
//!
//! Each sample has a random stream of its own, so neither the threads nor the size of a batch changes it.

use std::cell::LazyCell;
use std::ops::Range;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::comparison::Comparison;
use super::race::{OutOfMemory, Race, Winner};
use super::refute::is_refuted;
use super::search::Searches;
use super::{Prepared, dimers};
use crate::algebra::random_below;
use crate::cover::{Cover, Permutation};
use crate::engines::frontier::{Sampler, Sweep};
use crate::engines::search::{self, MILLISECOND};
use crate::{Engine, Error, ErrorKind, ExactCover, Puzzle, Result, Run, Tiling, UBig};

const MOST_PLANNING: u64 = 500 * MILLISECOND;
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

impl<T> Samples<T> {
    fn new(count: u64, batch_size: usize, batch: impl FnMut(Range<u64>) -> Result<Vec<T>> + Send + 'static) -> Self {
        Self { batch: Box::new(batch), batch_size: batch_size.max(1), undrawn: 0..count, ready: Default::default() }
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
        if is_refuted(self, run)? {
            return Ok(Samples::none());
        }
        let (puzzle, cells) = (self.clone(), self.board.cells().len());
        if let Some(dimers) = dimers(self, run)? {
            run.detail(
                "engine: determinant, with coupling from the past; every piece is two neighbours on a flat board",
            );
            let Some(sampler) = dimers.sampler(run)? else {
                return Ok(Samples::none());
            };
            let draw = move |random: &mut _, run: &_| Ok(puzzle.completed(sampler.sample(random, run)?));
            return Ok(one_by_one(count, seed, cells, run, draw));
        }
        let prepared = Prepared::new(self, run)?;
        match Method::choose(prepared.cover(), || prepared.group(run), run)? {
            Method::Nothing => Ok(Samples::none()),
            Method::Rank(total) => Ok(by_rank(total, count, seed, cells, run, move |run| puzzle.tilings(None, run))),
            Method::Frontier(sampler) => {
                let placements = prepared.placements;
                let draw = move |random: &mut _, _: &_| Ok(placements.tiling(&puzzle, &options(&sampler, random)));
                Ok(one_by_one(count, seed, cells, run, draw))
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
        let (problem, items) = (self.clone(), self.cover.items.len());
        match Method::choose(&Arc::new(self.cover.clone()), || Ok(Vec::new()), run)? {
            Method::Nothing => Ok(Samples::none()),
            Method::Rank(total) => Ok(by_rank(total, count, seed, items, run, move |run| problem.solutions(run))),
            Method::Frontier(sampler) => {
                let number = move |option: u32| problem.numbers[option as usize];
                let draw =
                    move |random: &mut _, _: &_| Ok(options(&sampler, random).into_iter().map(&number).collect());
                Ok(one_by_one(count, seed, items, run, draw))
            }
        }
    }
}

/// How the solutions of a cover are drawn.
enum Method {
    /// There is no solution.
    Nothing,
    Frontier(Sampler),
    /// From the search's list of this many.
    Rank(usize),
}

impl Method {
    /// Whichever engine wins the race to count them draws them.
    fn choose(cover: &Arc<Cover>, group: impl FnOnce() -> Result<Vec<Permutation>>, run: &Run) -> Result<Self> {
        let with_way_out = |stop: Error| match stop.kind() {
            ErrorKind::MemoryLimit => {
                stop.with_help("raise --memory-limit; or, if the solutions are few enough to list, try --engine sparse")
            }
            _ => stop,
        };
        if run.forced_engine() != Some(Engine::Frontier) {
            let (searches, group) = (Searches::new(cover, run)?, LazyCell::new(group));
            let mut comparison = None;
            let plan_search = &mut |effort: u64| {
                let group = group.as_ref().map_err(Clone::clone)?;
                let start = || Comparison::new(&searches, group, run);
                comparison.get_or_insert_with(start).cheapest(effort.min(MOST_PLANNING))
            };
            let out_of_memory = OutOfMemory::Stop;
            let race = Race { cover, plan_search, refutes: None, out_of_memory, patience: u64::MAX, run };
            if let Winner::Search(rival) = race.winner().map_err(with_way_out)? {
                let total = rival.tally.found + search::count(&*rival.plan.search, rival.tally.pending, run)?;
                let too_many = |_| Error::input(format!("{total} solutions are too many to list and pick from"));
                return Ok(if total == 0 { Self::Nothing } else { Self::Rank(total.try_into().map_err(too_many)?) });
            }
        }
        let sweep = Sweep::new(cover, run)?.map_err(|declined| Engine::Frontier.refusal(declined))?;
        run.detail("samples are drawn back through the frontier's states");
        let sampler = Sampler::new(&Arc::new(sweep), run).map_err(with_way_out)?;
        Ok(if sampler.count().is_zero() { Self::Nothing } else { Self::Frontier(sampler) })
    }
}

fn options(sampler: &Sampler, random: &mut ChaCha8Rng) -> Vec<u32> {
    sampler.draw(random).expect("the count is not zero")
}

fn stream(seed: u64, sample: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(sample);
    random
}

/// Calls `draw` for each sample, on all threads.
fn one_by_one<T: Send>(
    count: u64,
    seed: u64,
    cells: usize,
    run: &Run,
    draw: impl Fn(&mut ChaCha8Rng, &Run) -> Result<T> + Send + Sync + 'static,
) -> Samples<T> {
    let (run, batch_size) = (run.clone(), CELLS_PER_THREAD.div_ceil(cells.max(1)) * run.thread_count());
    Samples::new(count, batch_size, move |numbers| {
        run.check()?;
        run.check_memory((numbers.end - numbers.start) * cells as u64 * BYTES_PER_CELL, "a batch of samples")?;
        run.parallel(|| numbers.into_par_iter().map(|number| draw(&mut stream(seed, number), &run)).collect())
    })
}

/// Draws ranks below `total`, and picks the solutions with those ranks out of the list of them all.
fn by_rank<T: Clone, I: Iterator<Item = Result<T>>>(
    total: usize,
    count: u64,
    seed: u64,
    cells: usize,
    run: &Run,
    list: impl Fn(&Run) -> Result<I> + Send + 'static,
) -> Samples<T> {
    run.detail(format!("samples are picked by rank from the list of all {total} solutions"));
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
        for (rank, solution) in list(&run)?.take(wanted[wanted.len() - 1] + 1).enumerate() {
            picked.extend(Some(solution?).filter(|_| rank == wanted[picked.len()]));
        }
        Ok(ranks.iter().map(|rank| picked[wanted.partition_point(|other| other < rank)].clone()).collect())
    })
}

#[cfg(test)]
mod tests;
