//! The search for a puzzle's assemblies, and the test of each that it finds.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::explain::is_refuted;
use super::list::{Origin, Walk};
use super::methods::{Goal, Method, Searching};
use super::shares::LEAST_SHARE;
use super::{Portfolio, Prepared, Problem};
use crate::cover::{Cover, PuzzleCover};
use crate::engines::Declined;
use crate::engines::search::MILLISECOND;
use crate::engines::sliding::{Disassembler, Laid, Verdict};
use crate::{Counts, Disassembly, Distinct, Puzzle, Result, Run};

/// The choice of a tree may take a small share of what the shortest seems to need, within these bounds.
const LEAST_CHOOSING: u64 = 2 * MILLISECOND;
const MOST_CHOOSING: u64 = 200 * MILLISECOND;
const WORK_PER_IMAGE: u64 = 50;

/// A number of assemblies: in all, up to rotation, and up to reflection too. They are met one class at a time, so
/// the numbers cannot overflow in any lifetime.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Classes(pub(crate) [u64; 3]);

impl Classes {
    pub(crate) fn of(self, distinct: Option<Distinct>) -> u64 {
        self.0[distinct.map_or(0, |distinct| if distinct == Distinct::Rotation { 1 } else { 2 })]
    }

    fn add(&mut self, other: Self) {
        self.0 = [0, 1, 2].map(|nth| self.0[nth] + other.0[nth]);
    }

    pub(crate) fn counts(self) -> Counts {
        let [all, rotation, reflection] = self.0.map(Into::into);
        Counts { all, rotation, reflection }
    }
}

/// The assemblies that have been tried, and those of them that come apart.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Census {
    pub(crate) assemblies: Classes,
    pub(crate) solutions: Classes,
}

impl Census {
    pub(super) fn add(&mut self, other: &Self) {
        self.assemblies.add(other.assemblies);
        self.solutions.add(other.solutions);
    }
}

/// A tree that has an assembly of every class. Its options are those that the presolve leaves.
pub(crate) struct Assemblies {
    puzzle: Puzzle,
    placements: PuzzleCover,
    origin: Origin,
    pub(crate) cover: Arc<Cover>,
    pub(crate) walk: Walk,
    pub(crate) likely_work: f64,
    /// The options of the tree's first assembly, if that was quick to find.
    pub(crate) first: Vec<u32>,
}

impl Assemblies {
    /// `None` if a brief look proves that there is none.
    pub(super) fn new(puzzle: &Puzzle, run: &Run) -> Result<Option<Self>> {
        puzzle.check_disassembly()?;
        if is_refuted(puzzle, run)? {
            return Ok(None);
        }
        let puzzle = puzzle.with_buildable();
        let prepared = Prepared::of_assemblies(&puzzle, run)?;
        let problem = Problem::Puzzle(&prepared);
        let Some((forced, rest)) = problem.presolved(run) else { return Ok(None) };
        let (origin, subject) = (Origin { forced, options: rest.options.clone() }, problem.subject(rest));
        let searches = Searching::all(&subject, Goal::RepeatableCount, None, run);
        if let Some(engine) = run.forced_engine().filter(|_| searches.is_empty()) {
            return Err(engine.refusal(Declined(message!("it does not meet the assemblies one by one"))));
        }
        let (mut portfolio, quiet) = (Portfolio::new(Goal::RepeatableCount, searches), run.unobserved());
        loop {
            let left = portfolio.leader().and_then(|nth| portfolio.entries[nth].outlook.left).unwrap_or(f64::INFINITY);
            let affordable = ((4.0 * LEAST_SHARE * left) as u64).clamp(LEAST_CHOOSING, MOST_CHOOSING);
            if portfolio.budget > affordable || portfolio.turn(&quiet)?.is_some() {
                break;
            }
        }
        let Method::Search(searching) = portfolio.into_leader() else { unreachable!("it has only searches") };
        run.detail(message!("engine: {engine}, with each assembly taken apart", engine = searching.engine));
        let tree = searching.shortest_tree();
        let likely_work = tree.work().or(tree.least_work()).unwrap_or(0.0);
        let walk = Walk { group: subject.group(run)?.to_vec(), ..Walk::new(&searching, tree, &subject, run)? };
        let (cover, first) = (subject.cover.clone(), first_solution(&walk, (likely_work * LEAST_SHARE) as u64, run)?);
        drop((searching, subject));
        let placements = prepared.placements;
        Ok(Some(Self { puzzle, placements, origin, cover, walk, likely_work, first }))
    }

    pub(super) fn tester(&self, sharing: usize) -> Tester {
        Tester::new(&self.puzzle, &self.placements, sharing)
    }

    /// The size of this assembly's class, and a mirror image that no rotation gives. It is `None` unless this is the
    /// least member that the tree has, so each class is counted once, and with no memory of the others.
    ///
    /// Those that are most like the first assembly count as least, so that a search of a huge tree soon meets some.
    fn class(&self, options: &[u32], image: &mut Vec<u32>) -> Option<(Classes, Option<Vec<u32>>)> {
        let (group, mut fixing, mut is_own_mirror_image) = (&self.walk.group, 0, false);
        let likeness = |options: &[u32]| options.iter().filter(|own| self.first.binary_search(own).is_ok()).count();
        let own_likeness = likeness(options);
        for symmetry in group {
            image.clear();
            image.extend(options.iter().map(|&option| symmetry.options[option as usize]));
            if !self.walk.breaking.admits(image) {
                continue;
            }
            let order = own_likeness.cmp(&likeness(image)).then_with(|| {
                image.sort_unstable();
                image[..].cmp(options)
            });
            match order {
                Ordering::Less => return None,
                Ordering::Equal => {
                    (fixing, is_own_mirror_image) = (fixing + 1, is_own_mirror_image || symmetry.reflects)
                }
                Ordering::Greater => {}
            }
        }
        let mirror = group.iter().find(|symmetry| symmetry.reflects && !is_own_mirror_image);
        let classes = Classes([(group.len() / fixing) as u64, 1 + u64::from(mirror.is_some()), 1]);
        Some((classes, mirror.map(|mirror| mirror.image(options))))
    }
}

/// It is empty if it takes over `budget` to find.
fn first_solution(walk: &Walk, budget: u64, run: &Run) -> Result<Vec<u32>> {
    let (mut pending, mut work) = (Vec::from_iter(walk.tasks.iter().rev().cloned()), 0);
    while let Some(task) = pending.pop().filter(|_| work < budget.min(MOST_CHOOSING)) {
        run.check()?;
        let progress = task.advance(&*walk.search, (MILLISECOND / 10).max(task.retracing()), true);
        if let Some(first) = progress.solutions.into_iter().next() {
            return Ok(first);
        }
        work += progress.work + task.retracing();
        pending.extend(progress.rest.into_iter().rev());
    }
    Ok(Vec::new())
}

/// A disassembler for the solutions of one cover.
pub(crate) struct Tester {
    disassembler: Disassembler,
    placed: Vec<Laid>,
    /// For each option, once it has been met: its piece, if it is one.
    of_options: Vec<Option<Option<Laid>>>,
    laid: Vec<Laid>,
    image: Vec<u32>,
}

impl Tester {
    pub(crate) fn new(puzzle: &Puzzle, placements: &PuzzleCover, sharing: usize) -> Self {
        let mut disassembler = Disassembler::new(puzzle, sharing);
        let placed = puzzle.placed.iter().map(|own| disassembler.laid(own.piece, &own.cells)).collect();
        let of_options = vec![None; placements.cover.option_count()];
        Self { disassembler, placed, of_options, laid: Vec::new(), image: Vec::new() }
    }

    pub(crate) fn work(&self) -> u64 {
        self.disassembler.work
    }

    /// Whether the assembly with these options of the whole cover comes apart.
    pub(crate) fn comes_apart(&mut self, placements: &PuzzleCover, options: &[u32], run: &Run) -> Result<bool> {
        self.laid.clone_from(&self.placed);
        for &option in options {
            let lay = || placements.placement(option).map(|own| self.disassembler.laid(own.piece, &own.cells));
            self.laid.extend(*self.of_options[option as usize].get_or_insert_with(lay));
        }
        // In one order, so that a pair of pieces is always looked up the same way round.
        self.laid.sort_unstable_by_key(Laid::shape);
        Ok(matches!(self.disassembler.take_apart(&mut self.laid, u64::MAX, run)?, Verdict::Apart(_)))
    }

    /// Counts the class of an assembly of the tree, unless another member does, and gives its wanted solutions.
    pub(super) fn test(
        &mut self,
        assemblies: &Assemblies,
        options: &[u32],
        distinct: Option<Distinct>,
        census: &mut Census,
        run: &Run,
    ) -> Result<Vec<Disassembly>> {
        let Assemblies { puzzle, placements, origin, walk, .. } = assemblies;
        self.disassembler.work += walk.group.len() as u64 * WORK_PER_IMAGE;
        let Some((classes, mirror_image)) = assemblies.class(options, &mut self.image) else { return Ok(Vec::new()) };
        census.assemblies.add(classes);
        let whole = origin.solution(options.to_vec());
        if !self.comes_apart(placements, &whole, run)? {
            return Ok(Vec::new());
        }
        census.solutions.add(classes);
        let mirror_image = mirror_image.filter(|_| distinct == Some(Distinct::Rotation));
        let with_moves = |options: Vec<u32>| {
            let tiling = placements.tiling(puzzle, &options);
            let verdict = self.disassembler.of_tiling(&tiling, u64::MAX, run)?;
            let Verdict::Apart(moves) = verdict else { unreachable!("its class comes apart") };
            Ok(Disassembly { tiling, moves })
        };
        distinct
            .map(|_| whole)
            .into_iter()
            .chain(mirror_image.map(|own| origin.solution(own)))
            .map(with_moves)
            .collect()
    }
}
