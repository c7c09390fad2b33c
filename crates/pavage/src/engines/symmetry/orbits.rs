//! From the solutions that a search with broken symmetry finds, to all solutions or one of each class.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::Distinct;
use super::breaking::Breaking;
use crate::Result;
use crate::cover::Permutation;

/// Solutions as ascending options.
pub(crate) type Solutions = Box<dyn FnMut() -> Result<Option<Vec<u32>>> + Send + Sync>;

/// The symmetries of a search's solutions, and how it breaks them.
pub(crate) trait Classes: Send + Sync {
    /// What each symmetry makes of a solution, with whether it reflects.
    fn images(&self, solution: &[u32]) -> Vec<(Vec<u32>, bool)>;

    /// Whether the search meets this solution.
    fn admits(&self, solution: &[u32]) -> bool;
}

impl Classes for (Vec<Permutation>, Breaking) {
    fn images(&self, solution: &[u32]) -> Vec<(Vec<u32>, bool)> {
        self.0.iter().map(|symmetry| (symmetry.image(solution), symmetry.reflects)).collect()
    }

    fn admits(&self, solution: &[u32]) -> bool {
        self.1.admits(solution)
    }
}

/// Gives each class of solutions once, in bounded memory.
///
/// A class is given when the search meets its least member that the breaking admits. That alone could keep a
/// reader waiting for ages, so while memory lasts a class is given when first met, and remembered.
pub(crate) struct Orbits {
    solutions: Solutions,
    classes: Option<Box<dyn Classes>>,
    distinct: Option<Distinct>,
    /// The most options, in all, of the classes that are remembered, and of the turned copies that are held back.
    memory: usize,
    remembered: FxHashSet<Vec<u32>>,
    remembered_size: usize,
    /// Turned copies wait here, so that the first solutions shown really differ.
    copies: VecDeque<Vec<u32>>,
    copies_size: usize,
}

impl Orbits {
    /// With no symmetry in `group`, solutions pass straight through.
    pub(crate) fn new(
        solutions: Solutions,
        group: Vec<Permutation>,
        breaking: Breaking,
        distinct: Option<Distinct>,
        memory: usize,
    ) -> Self {
        Self::of_classes(solutions, (group.len() > 1).then(|| Box::new((group, breaking)) as _), distinct, memory)
    }

    pub(crate) fn of_classes(
        solutions: Solutions,
        classes: Option<Box<dyn Classes>>,
        distinct: Option<Distinct>,
        memory: usize,
    ) -> Self {
        let (remembered, copies) = Default::default();
        Self { solutions, classes, distinct, memory, remembered, remembered_size: 0, copies, copies_size: 0 }
    }

    /// Drops the solutions that fail a test, which must judge all members of a class alike.
    pub(crate) fn only(self, mut passes: impl FnMut(&[u32]) -> Result<bool> + Send + Sync + 'static) -> Self {
        let mut all = self.solutions;
        let solutions = Box::new(move || {
            while let Some(solution) = all()? {
                if passes(&solution)? {
                    return Ok(Some(solution));
                }
            }
            Ok(None)
        });
        Self { solutions, ..self }
    }

    pub(crate) fn next(&mut self) -> Result<Option<Vec<u32>>> {
        while self.copies_size < self.memory
            && let Some(solution) = (self.solutions)()?
        {
            if self.opens_a_class(&solution) {
                return Ok(Some(solution));
            }
        }
        let copy = self.copies.pop_front();
        self.copies_size -= copy.as_ref().map_or(0, Vec::len);
        Ok(copy)
    }

    /// Whether to give this solution. If so, the other members of its class that are wanted are queued.
    fn opens_a_class(&mut self, solution: &[u32]) -> bool {
        let Some(classes) = &self.classes else { return true };
        let mut images = classes.images(solution);
        images.sort_unstable();
        // An image that a rotation gives too is kept as that.
        images.dedup_by(|later, earlier| later.0 == earlier.0);
        let (least, _) = images.iter().find(|(image, _)| classes.admits(image)).expect("the solution is admitted");
        if self.remembered.contains(least) || (self.remembered_size >= self.memory && least != solution) {
            return false;
        }
        if self.remembered_size < self.memory {
            self.remembered_size += least.len() + 1;
            self.remembered.insert(least.clone());
        }
        let others = images.into_iter().filter(|(image, _)| image != solution);
        let copies: Vec<_> = match self.distinct {
            None => others.collect(),
            Some(Distinct::Rotation) => others.filter(|&(_, only_by_reflection)| only_by_reflection).take(1).collect(),
            Some(Distinct::Reflection) => Vec::new(),
        };
        self.copies_size += copies.len() * solution.len();
        self.copies.extend(copies.into_iter().map(|(copy, _)| copy));
        true
    }
}
