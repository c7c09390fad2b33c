//! Looks for so many coronas with a SAT solver.
//!
//! A variable says that a copy lies in a given corona or in one further in. Copies do not overlap, an inner one has
//! its halo covered by the next corona, and each touches the corona before. Holes are too many to list, so each gets
//! its clause when a solution shows it.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::budget::{Budget, Halt, Searched};
use super::holes::{Hole, holes};
use super::motions::{Motion, Site};
use super::tile::{Relation, Tile};
use crate::engines::clauses::{Clauses, Lit};

const WORK_PER_LITERAL: u64 = 40;
const WORK_PER_USE: u64 = 200;
/// For the clauses that are stated, and as many learnt ones.
const BYTES_PER_WORK: u64 = 2;

/// Copies, each with its corona, from the shape outwards.
pub(super) type Patch = Vec<(Motion, usize)>;

pub(super) struct Patches<'a> {
    tile: &'a Tile<'a>,
    clauses: Clauses,
    /// Those that may lie in each corona come before the rest. The shape is the first.
    copies: IndexSet<Motion, FxBuildHasher>,
    /// For each corona, the variable of each copy that may lie in it or further in.
    within: Vec<Vec<Lit>>,
    /// The copies on each cell.
    users: BTreeMap<Site, Vec<usize>>,
}

impl<'a> Patches<'a> {
    /// `possible` has the neighbours that a tile of the patch may have, for each corona but the last.
    pub(super) fn new(tile: &'a Tile<'a>, possible: &[&[usize]], budget: &mut Budget<'_>) -> Searched<Self> {
        let (mut clauses, start) = (Clauses::new(budget.run), budget.spent());
        let shape = clauses.variable();
        clauses.add([shape]);
        let copies = IndexSet::from_iter([Motion::default()]);
        let mut this = Self { tile, clauses, copies, within: vec![vec![shape]], users: BTreeMap::new() };
        let mut spend = |work: usize| {
            budget.run.check_memory(BYTES_PER_WORK * (budget.spent() - start), message!("the SAT solver"))?;
            budget.spend(work as u64)
        };
        for neighbours in possible {
            this.add_corona(neighbours, &mut spend)?;
        }
        for (copy, &motion) in this.copies.iter().enumerate() {
            spend(WORK_PER_LITERAL as usize * tile.cells.len())?;
            tile.copy(motion).for_each(|site| this.users.entry(site).or_default().push(copy));
        }
        let is_present = &this.within[possible.len()];
        for users in this.users.values().filter(|users| users.len() > 1) {
            spend(WORK_PER_USE as usize * users.len())?;
            this.clauses.at_most_one_of_many(&Vec::from_iter(users.iter().map(|&copy| is_present[copy])));
        }
        Ok(this)
    }

    fn add_corona(&mut self, neighbours: &[usize], spend: &mut dyn FnMut(usize) -> Searched<()>) -> Searched<()> {
        let (tile, inner) = (self.tile, self.within.last().expect("the shape is corona 0"));
        let mut outer: Vec<Lit> = inner.iter().map(|_| self.clauses.variable()).collect();
        // A copy lies within a corona only if it or one that it touches lies within the one before.
        let mut reasons: Vec<Vec<Lit>> = inner.iter().map(|&own| vec![own]).collect();
        let mut covers = vec![Vec::new(); tile.halo.len()];
        for (copy, &is_inner) in inner.iter().enumerate() {
            self.clauses.add([!is_inner, outer[copy]]);
            for neighbour in neighbours.iter().map(|&neighbour| &tile.neighbours[neighbour]) {
                let motion = tile.canonical(tile.motions.after(self.copies[copy], neighbour.motion));
                // Only the first corona touches the shape.
                let other = match self.copies.get_index_of(&motion) {
                    Some(known) => known,
                    None if copy > 0 && tile.relation(motion) != Relation::Apart => continue,
                    None => {
                        outer.push(self.clauses.likely_variable());
                        reasons.push(Vec::new());
                        self.copies.insert_full(motion).0
                    }
                };
                reasons[other].push(is_inner);
                neighbour.covers.iter().for_each(|&cell| covers[cell as usize].push(outer[other]));
            }
            spend(WORK_PER_LITERAL as usize * (neighbours.len() + covers.iter().map(Vec::len).sum::<usize>()))?;
            covers.iter_mut().for_each(|users| self.clauses.add(users.drain(..).chain([!is_inner])));
        }
        for (&is_outer, reasons) in outer.iter().zip(reasons) {
            self.clauses.add(reasons.into_iter().chain([!is_outer]));
        }
        self.within.push(outer);
        Ok(())
    }

    /// A patch that has no hole after any of its first `whole` coronas. That number may only grow from call to call.
    pub(super) fn find(&mut self, whole: usize, budget: &mut Budget<'_>) -> Searched<Option<Patch>> {
        loop {
            let before = self.clauses.work();
            let answer = self.clauses.solve(before.saturating_add(budget.left()), budget.run)?;
            if answer == Some(false) {
                return Ok(None);
            }
            budget.spend(self.clauses.work() - before)?;
            answer.ok_or(Halt::OutOfWork)?;
            let (mut patch, mut covered, mut found) = (Patch::new(), Vec::new(), Vec::new());
            for (corona, within) in self.within.iter().enumerate() {
                let holds = |copy: usize| self.clauses.holds(within[copy]);
                let inner = corona.checked_sub(1).map_or(&[][..], |before| &self.within[before]);
                let is_inner = |copy: usize| inner.get(copy).is_some_and(|&own| self.clauses.holds(own));
                for copy in (0..within.len()).filter(|&copy| holds(copy) && !is_inner(copy)) {
                    patch.push((self.copies[copy], corona));
                    covered.extend(self.tile.copy(self.copies[copy]).map(|site| (site, copy)));
                }
                if (1..=whole).contains(&corona) {
                    budget.spend(WORK_PER_LITERAL * covered.len() as u64)?;
                    found.extend(holes(self.tile.motions, &covered).into_iter().map(|hole| (corona, hole)));
                }
            }
            if found.is_empty() {
                return Ok(Some(patch));
            }
            found.iter().for_each(|(corona, hole)| self.forbid(hole, *corona));
        }
    }

    /// If all its walls lie within this corona, then so does a copy inside the hole.
    fn forbid(&mut self, hole: &Hole, corona: usize) {
        let within = &self.within[corona];
        let is_inside = |copy: usize| self.tile.copy(self.copies[copy]).all(|site| hole.cells.contains(&site));
        let users = self.users.get(&hole.cells[0]).filter(|_| hole.cells.len() >= self.tile.cells.len());
        let fillers = users.into_iter().flatten().filter(|&&copy| copy < within.len() && is_inside(copy));
        self.clauses.add(fillers.map(|&copy| within[copy]).chain(hole.walls.iter().map(|&wall| !within[wall])));
    }
}
