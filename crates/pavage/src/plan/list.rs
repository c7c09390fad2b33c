//! Listing solutions lazily.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::Prepared;
use super::comparison::Comparison;
use super::orbits::Orbits;
use super::refute::{BRIEF_ALGEBRA, is_refuted};
use super::search::{SearchPlan, Searches};
use crate::cover::{Cover, Permutation, PuzzleCover};
use crate::engines::search::{Listing, MILLISECOND, Tally};
use crate::error::parse_choice;
use crate::{Error, ExactCover, Puzzle, Result, Run, Tiling};

/// Someone may be waiting for the first solution, so planning is brief.
const MOST_PLANNING: u64 = 10 * MILLISECOND;
const TRIVIAL: u64 = MILLISECOND / 4;
/// Nobody will read a longer list to its end, so what matters then is how soon it starts.
const LONGEST_LIST: f64 = 1e14;
const CLASS_MEMORY: usize = 1 << 18;

/// Which tilings count as the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Distinct {
    /// Those that differ by a rotation.
    Rotation,
    /// Those that differ by a rotation or a reflection.
    Reflection,
}

impl fmt::Display for Distinct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rotation => "rotation",
            Self::Reflection => "reflection",
        })
    }
}

impl FromStr for Distinct {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        parse_choice(text, "symmetry", &[Self::Rotation, Self::Reflection])
    }
}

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
        if is_refuted(self, run)? {
            return Ok(Tilings(None));
        }
        let prepared = Prepared::new(self, run)?;
        let orbits = list_cover(
            prepared.cover(),
            || prepared.group(run),
            distinct,
            |item| prepared.item_name(item),
            Some(&prepared),
            run,
        )?;
        Ok(Tilings(Some(Box::new((orbits, prepared.placements, self.clone())))))
    }
}

/// The tilings of a puzzle. An error, such as a limit reached, is the last thing that it gives.
pub struct Tilings(Option<Box<(Orbits, PuzzleCover, Puzzle)>>);

impl Iterator for Tilings {
    type Item = Result<Tiling>;

    fn next(&mut self) -> Option<Self::Item> {
        let (orbits, placements, puzzle) = &mut **self.0.as_mut()?;
        let tiling = |options: Vec<u32>| placements.tiling(puzzle, &options);
        let next = orbits.next().map(|options| options.map(tiling)).transpose();
        self.0.take_if(|_| !matches!(next, Some(Ok(_))));
        next
    }
}

impl ExactCover {
    /// Every solution, as ascending option numbers. The work is done as they are asked for.
    pub fn solutions(&self, run: &Run) -> Result<Choices> {
        let item_name = |item: u32| self.names[item as usize].clone();
        let orbits = list_cover(&Arc::new(self.cover.clone()), || Ok(Vec::new()), None, item_name, None, run)?;
        Ok(Choices(Some(Box::new((orbits, self.numbers.clone())))))
    }
}

/// The solutions of an exact cover problem. An error, such as a limit reached, is the last thing that it gives.
pub struct Choices(Option<Box<(Orbits, Vec<usize>)>>);

impl Iterator for Choices {
    type Item = Result<Vec<usize>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (orbits, numbers) = &mut **self.0.as_mut()?;
        let numbered = |options: Vec<u32>| options.iter().map(|&option| numbers[option as usize]).collect();
        let next = orbits.next().map(|options| options.map(numbered)).transpose();
        self.0.take_if(|_| !matches!(next, Some(Ok(_))));
        next
    }
}

fn list_cover(
    cover: &Arc<Cover>,
    group: impl Fn() -> Result<Vec<Permutation>>,
    distinct: Option<Distinct>,
    item_name: impl Fn(u32) -> String,
    prepared: Option<&Prepared<'_>>,
    run: &Run,
) -> Result<Orbits> {
    let (plan, mut group) = plan_listing(cover, group, distinct.is_some(), run)?;
    let proving = (plan.work as u64).min(BRIEF_ALGEBRA);
    let plan = plan.unless(proving, || prepared.map_or(Ok(false), |own| own.refutes(proving, run)), run)?;
    run.detail(plan.describe(item_name));
    if distinct.is_none() && plan.breaking.lead().is_none() {
        group.clear();
    }
    Ok(Orbits::new(Listing::new(plan.search, plan.tasks, run), group, plan.breaking, distinct, CLASS_MEMORY))
}

/// The search to list with, and the group if that was worked out on the way or the caller `needs_group`.
pub(super) fn plan_listing(
    cover: &Arc<Cover>,
    group: impl Fn() -> Result<Vec<Permutation>>,
    needs_group: bool,
    run: &Run,
) -> Result<(SearchPlan, Vec<Permutation>)> {
    /// On a larger cover, working out the symmetries would hold up the first solution.
    const MOST_OPTIONS_TO_PLAN: usize = 50_000;
    let searches = Searches::new(cover, run)?;
    let mut plan = searches.plain();
    let is_trivial = |plan: &SearchPlan| Tally::new(plan.tasks.clone()).try_within(&*plan.search, TRIVIAL);
    let is_planned = cover.option_count() <= MOST_OPTIONS_TO_PLAN && !is_trivial(&plan);
    let group = if is_planned || needs_group { group()? } else { Vec::new() };
    if is_planned {
        let cheapest = Comparison::new(&searches, &group, run).cheapest(MOST_PLANNING)?;
        if cheapest.work <= LONGEST_LIST {
            plan = cheapest;
        }
    }
    Ok((plan, group))
}
