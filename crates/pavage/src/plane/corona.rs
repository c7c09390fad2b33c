//! First coronas as an exact cover of the halo, and what they show of which neighbours are possible further out.
//!
//! A tile has *depth* d in a patch if d coronas of the patch surround it. Its neighbours then have depth d - 1 at
//! least. So the neighbours that are possible at depth d lie in a corona whose tiles, wherever two of them touch, are
//! possible for each other at depth d - 1. The lists shrink with d, and in a tiling every tile has every depth.

use super::budget::{Budget, Searched};
use super::motions::Motion;
use super::tile::{Relation, Tile};
use crate::bits::{is_set, ones, set_bits, word_below};

/// A neighbour counts as possible once the search for a corona with it has taken this many steps.
const MOST_STEPS: u32 = 3000;
const WORK_PER_STEP: u64 = 20;
const WORK_PER_PAIR: u64 = 4;

/// The coronas that can be made of some neighbours, its *members*.
///
/// A *state* is a bit for each member that still fits, and then from a new word one for each bare cell of the halo.
pub(super) struct Coronas<'a> {
    pub(super) tile: &'a Tile<'a>,
    /// As indices of the tile's neighbours, and back.
    members: Vec<usize>,
    member_of: Vec<Option<u32>>,
    /// Of each member.
    pub(super) motions: Vec<Motion>,
    /// Whether two members may lie to each other in each of the tile's relations.
    is_allowed: Vec<bool>,
    member_words: usize,
    pub(super) first_state: Vec<u64>,
    /// For each cell of the halo, the members that cover it.
    users: Vec<u64>,
    /// For each member, the state that it alone leaves. It is empty until it is needed.
    states_after: Vec<Vec<u64>>,
}

impl<'a> Coronas<'a> {
    /// Two tiles may touch only if each is `possible` for the other.
    pub(super) fn new(tile: &'a Tile<'a>, possible: &[usize], budget: &Budget<'_>) -> Searched<Self> {
        let is_mutual = |&own: &usize| possible.binary_search(&tile.opposite(own)).is_ok();
        let members: Vec<usize> = possible.iter().copied().filter(is_mutual).collect();
        let words = |count: usize| (0..count.div_ceil(64)).map(move |word| word_below(count, word));
        let first_state: Vec<u64> = words(members.len()).chain(words(tile.halo.len())).collect();
        let bytes = 8 * first_state.len() as u64 * (members.len() + tile.halo.len()) as u64;
        budget.run.check_memory(bytes, message!("the table of neighbours"))?;
        let member_words = members.len().div_ceil(64);
        let (mut member_of, mut users) = (vec![None; tile.neighbours.len()], vec![0; tile.halo.len() * member_words]);
        for (member, &neighbour) in members.iter().enumerate() {
            member_of[neighbour] = Some(member as u32);
            for &cell in &tile.neighbours[neighbour].covers {
                users[cell as usize * member_words + member / 64] |= 1 << (member % 64);
            }
        }
        let states_after = vec![Vec::new(); members.len()];
        let motions = members.iter().map(|&neighbour| tile.neighbours[neighbour].motion).collect();
        let allows = |relation| match relation {
            Relation::Apart | Relation::Same => true,
            Relation::Overlaps => false,
            Relation::Touches(neighbour) => member_of[neighbour as usize].is_some(),
        };
        let is_allowed = tile.relations().map(allows).collect();
        Ok(Self { tile, members, member_of, motions, is_allowed, member_words, first_state, users, states_after })
    }

    /// The member that this neighbour is, if it fits the state. One that is placed still fits.
    #[inline]
    pub(super) fn fitting(&self, neighbour: u32, state: &[u64]) -> Option<usize> {
        self.member_of[neighbour as usize].map(|member| member as usize).filter(|&member| is_set(state, member))
    }

    #[inline]
    pub(super) fn place(&mut self, member: usize, state: &mut [u64], budget: &mut Budget<'_>) -> Searched<()> {
        if self.states_after[member].is_empty() {
            budget.spend(WORK_PER_PAIR * self.members.len() as u64)?;
            self.states_after[member] = self.state_after(member);
        }
        state.iter_mut().zip(&self.states_after[member]).for_each(|(word, kept)| *word &= kept);
        Ok(())
    }

    fn state_after(&self, member: usize) -> Vec<u64> {
        let (tile, mut state) = (self.tile, self.first_state.clone());
        let own = &tile.neighbours[self.members[member]];
        let back = tile.motions.inverse(own.motion);
        for (word, others) in state.iter_mut().zip(self.motions.chunks(64)) {
            let fits = |&other: &Motion| self.is_allowed[tile.code(tile.motions.after(back, other))];
            *word = others.iter().rfold(0, |bits, other| bits << 1 | u64::from(fits(other)));
        }
        own.covers.iter().for_each(|&cell| state[self.member_words + cell as usize / 64] ^= 1 << (cell % 64));
        state
    }

    fn users(&self, cell: usize) -> &[u64] {
        &self.users[cell * self.member_words..][..self.member_words]
    }

    /// How many members fit on the bare cell that has the fewest, and that cell. `None` for a whole corona.
    #[inline]
    pub(super) fn tightest(&self, state: &[u64], budget: &mut Budget<'_>) -> Searched<Option<(u32, usize)>> {
        let (mut tightest, mut work) = (None, WORK_PER_STEP);
        for cell in ones(&state[self.member_words..]) {
            let count = self.users(cell).iter().zip(state).map(|(users, fit)| (users & fit).count_ones()).sum();
            work += 1 + self.member_words as u64;
            if tightest.is_none_or(|(fewest, _)| count < fewest) {
                tightest = Some((count, cell));
                if count == 0 {
                    break;
                }
            }
        }
        budget.spend(work).map(|()| tightest)
    }

    /// Adds the members that fit on a cell to `choices`.
    pub(super) fn list_choices(&self, cell: usize, state: &[u64], choices: &mut Vec<usize>) {
        for (word, (users, fit)) in self.users(cell).iter().zip(state).enumerate() {
            choices.extend(set_bits(users & fit).map(|bit| 64 * word + bit));
        }
    }

    /// The neighbours that lie in a corona, and any that would take long to rule out.
    fn possible(&mut self, budget: &mut Budget<'_>) -> Searched<Vec<usize>> {
        let mut is_seen = vec![false; self.members.len()];
        let mut search = Search { states: Vec::new(), choices: Vec::new(), placed: Vec::new(), steps_left: 0 };
        let mut state = self.first_state.clone();
        for member in 0..self.members.len() {
            if is_seen[member] {
                continue;
            }
            match search.corona_with(member, &state, self, budget)? {
                Some(true) => search.placed.iter().for_each(|&own| is_seen[own] = true),
                Some(false) => state[member / 64] ^= 1 << (member % 64),
                None => {}
            }
            if let Some((0, _)) = self.tightest(&state, budget)? {
                return Ok(Vec::new());
            }
        }
        Ok(ones(&state[..self.member_words]).map(|member| self.members[member]).collect())
    }
}

struct Search {
    /// One for each member that is placed, after the one that the search began with.
    states: Vec<u64>,
    choices: Vec<usize>,
    placed: Vec<usize>,
    steps_left: u32,
}

impl Search {
    /// `None` if it takes too many steps to tell.
    fn corona_with(
        &mut self,
        member: usize,
        state: &[u64],
        coronas: &mut Coronas<'_>,
        budget: &mut Budget<'_>,
    ) -> Searched<Option<bool>> {
        state.clone_into(&mut self.states);
        self.choices.clear();
        self.placed.clear();
        self.steps_left = MOST_STEPS;
        let is_found = self.goes_on_with(member, coronas, budget)?;
        Ok((is_found || self.steps_left > 0).then_some(is_found))
    }

    fn goes_on_with(&mut self, member: usize, coronas: &mut Coronas<'_>, budget: &mut Budget<'_>) -> Searched<bool> {
        let (start, first_choice) = (self.states.len(), self.choices.len());
        self.states.extend_from_within(start - coronas.first_state.len()..);
        coronas.place(member, &mut self.states[start..], budget)?;
        self.placed.push(member);
        let Some((_, cell)) = coronas.tightest(&self.states[start..], budget)? else { return Ok(true) };
        coronas.list_choices(cell, &self.states[start..], &mut self.choices);
        for choice in first_choice..self.choices.len() {
            if self.steps_left == 0 {
                break;
            }
            self.steps_left -= 1;
            if self.goes_on_with(self.choices[choice], coronas, budget)? {
                return Ok(true);
            }
        }
        self.states.truncate(start);
        self.choices.truncate(first_choice);
        self.placed.pop();
        Ok(false)
    }
}

/// The neighbours that are possible at depth 1, 2 and so on. The last list holds for all further depths.
pub(super) struct Possible(Vec<Vec<usize>>);

impl Possible {
    /// `coronas` has all neighbours as members, and ends with those that a tiling can have.
    pub(super) fn new(coronas: &mut Coronas<'_>, budget: &mut Budget<'_>) -> Searched<Self> {
        let mut lists = Vec::new();
        loop {
            let list = coronas.possible(budget)?;
            let deeper = Coronas::new(coronas.tile, &list, budget)?;
            lists.push(list);
            if deeper.members == coronas.members {
                return Ok(Self(lists));
            }
            *coronas = deeper;
        }
    }

    pub(super) fn at_depth(&self, depth: usize) -> &[usize] {
        &self.0[depth.min(self.0.len()) - 1]
    }

    pub(super) fn in_tilings(&self) -> &[usize] {
        self.at_depth(self.0.len())
    }
}
