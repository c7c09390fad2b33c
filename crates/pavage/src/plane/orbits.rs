//! Looks for a tiling with so many orbits, by deciding the neighbours of one tile from each.
//!
//! A *link* of an orbit says that its tile has a tile of some orbit at some motion. Links are kept closed: each comes
//! with its inverse, and two links of an orbit whose tiles touch give a link between those. A tile that the tiling maps
//! onto itself is linked to itself by that symmetry. Once every halo is covered, the links agree around every corner,
//! and so fit together over the whole plane. Every tiling with at most that many orbits is met in this way.

use super::budget::{Budget, Searched};
use super::corona::Coronas;
use super::motions::Motion;
use super::tile::Relation;

const WORK_PER_LINK: u64 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) motion: Motion,
    pub(super) orbit: usize,
}

/// The links of each orbit of a tiling that has at most `most` orbits.
pub(super) fn tiling(
    coronas: &mut Coronas<'_>,
    most: usize,
    budget: &mut Budget<'_>,
) -> Searched<Option<Vec<Vec<Link>>>> {
    let (states, links) = (coronas.first_state.repeat(most), vec![Vec::new(); most]);
    let mut search =
        Search { coronas, budget, links, states, added: Vec::new(), pending: Vec::new(), choices: Vec::new() };
    Ok(search.completes(1)?.then_some(search.links))
}

struct Search<'a, 'tile, 'run> {
    coronas: &'a mut Coronas<'tile>,
    budget: &'a mut Budget<'run>,
    links: Vec<Vec<Link>>,
    /// For each decision so far, the state of each orbit's corona.
    states: Vec<u64>,
    /// The orbit of each link, in the order that they came.
    added: Vec<usize>,
    pending: Vec<(usize, Link)>,
    choices: Vec<usize>,
}

impl Search<'_, '_, '_> {
    fn state(&self, orbit: usize) -> std::ops::Range<usize> {
        let width = self.coronas.first_state.len();
        let start = self.states.len() - (self.links.len() - orbit) * width;
        start..start + width
    }

    /// `orbits` have a tile so far.
    fn completes(&mut self, orbits: usize) -> Searched<bool> {
        let mut tightest = None;
        for orbit in 0..orbits {
            match self.coronas.tightest(&self.states[self.state(orbit)], self.budget)? {
                Some((0, _)) => return Ok(false),
                Some(own) if tightest.is_none_or(|(least, _)| own < least) => tightest = Some((own, orbit)),
                _ => {}
            }
        }
        let Some(((_, cell), orbit)) = tightest else { return Ok(true) };
        let (tile, first_choice) = (self.coronas.tile, self.choices.len());
        self.coronas.list_choices(cell, &self.states[self.state(orbit)], &mut self.choices);
        for choice in first_choice..self.choices.len() {
            let motion = self.coronas.motions[self.choices[choice]];
            for other in 0..orbits {
                for &symmetry in &tile.symmetries {
                    let link = Link { motion: tile.motions.after(motion, symmetry), orbit: other };
                    if self.completes_with(orbit, link, orbits)? {
                        return Ok(true);
                    }
                }
            }
            // The first tile of an orbit may as well lie in any of the ways that give this copy.
            if orbits < self.links.len() && self.completes_with(orbit, Link { motion, orbit: orbits }, orbits + 1)? {
                return Ok(true);
            }
        }
        self.choices.truncate(first_choice);
        Ok(false)
    }

    fn completes_with(&mut self, orbit: usize, link: Link, orbits: usize) -> Searched<bool> {
        self.pending.clear();
        self.budget.spend(WORK_PER_LINK)?;
        if !self.proposes(link.orbit, Link { motion: self.coronas.tile.motions.inverse(link.motion), orbit }) {
            return Ok(false);
        }
        let (states, added) = (self.states.len(), self.added.len());
        self.states.extend_from_within(self.state(0).start..);
        if self.closes()? && self.completes(orbits)? {
            return Ok(true);
        }
        self.states.truncate(states);
        for orbit in self.added.drain(added..) {
            self.links[orbit].pop();
        }
        Ok(false)
    }

    /// Queues a link that follows, if its tiles meet. False if they cannot lie so.
    #[inline]
    fn proposes(&mut self, orbit: usize, link: Link) -> bool {
        let fits = match self.coronas.tile.relation(link.motion) {
            Relation::Apart => return true,
            Relation::Overlaps => false,
            Relation::Same => link.orbit == orbit,
            Relation::Touches(neighbour) => self.coronas.fitting(neighbour, &self.states[self.state(orbit)]).is_some(),
        };
        self.pending.push((orbit, link));
        fits
    }

    /// Adds the pending links and all that follow from them. False at a contradiction.
    fn closes(&mut self) -> Searched<bool> {
        let (tile, mut next) = (self.coronas.tile, 0);
        while let Some(&(orbit, link)) = self.pending.get(next) {
            next += 1;
            if self.links[orbit].contains(&link) {
                continue;
            }
            self.budget.spend(WORK_PER_LINK * (4 + self.links[orbit].len() as u64))?;
            if let Relation::Touches(neighbour) = tile.relation(link.motion) {
                let state = self.state(orbit);
                let Some(member) = self.coronas.fitting(neighbour, &self.states[state.clone()]) else {
                    return Ok(false);
                };
                self.coronas.place(member, &mut self.states[state], self.budget)?;
            }
            let back = tile.motions.inverse(link.motion);
            if !self.proposes(link.orbit, Link { motion: back, orbit }) {
                return Ok(false);
            }
            for known in 0..self.links[orbit].len() {
                let known = self.links[orbit][known];
                if !self.proposes(link.orbit, Link { motion: tile.motions.after(back, known.motion), ..known }) {
                    return Ok(false);
                }
            }
            self.links[orbit].push(link);
            self.added.push(orbit);
        }
        Ok(true)
    }
}
