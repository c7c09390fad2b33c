//! One pass of the beam over the board: how wide each level is, and its threads.

use super::Model;
use super::level::{Candidate, Expansion, Level, State, TILED, keep_best};
use super::order::Order;
use super::position::{Branch, Move, Position};
use super::scores::Scores;
use super::trie::Trie;
use crate::engines::search::MILLISECOND;
use crate::{Result, Run};

const LEAST_WIDTH: u64 = 3;
/// A guess for the first level.
const FIRST_WORK_PER_STATE: u64 = 20_000;
/// Less is not worth a thread.
const WORK_PER_THREAD: u64 = MILLISECOND / 4;

pub(super) enum Ending {
    Tiled(Vec<Move>),
    /// With the moves of the best state that got furthest. If no level was full, no other pass can do better.
    Stuck {
        best: Vec<Move>,
        is_exhaustive: bool,
    },
}

pub(super) struct Pass {
    scores: Scores,
    budget: u64,
    /// The branches of each level, in the order of their parents, so that the way from one to the next is short.
    tree: Vec<Vec<Branch>>,
    branches: u64,
    /// One for each branch of the last level.
    states: Vec<State>,
    /// One for each thread.
    positions: Vec<Position>,
    /// The model's, without the pieces that no state has any more.
    tries: Vec<Trie>,
    pieces: Vec<usize>,
    /// How many of the order's cells are full in every state.
    full: usize,
    /// The cells that the best state has left.
    area: u32,
    work_per_state: u64,
    is_exhaustive: bool,
    pub(super) work: u64,
}

impl Pass {
    pub(super) fn new(model: &Model<'_>, scores: Scores, budget: u64) -> Self {
        Self {
            work: (4 * scores.room.len() + model.layout.patterns.len()) as u64,
            scores,
            budget,
            tree: Vec::new(),
            branches: 0,
            states: vec![State::default()],
            positions: vec![Position::new(model)],
            tries: model.tries.clone(),
            pieces: (0..model.stock.pieces.len()).collect(),
            full: 0,
            area: model.layout.cells.len() as u32,
            work_per_state: FIRST_WORK_PER_STATE,
            is_exhaustive: true,
        }
    }

    pub(super) fn next_level(&self) -> u64 {
        self.states.len() as u64 * self.work_per_state
    }

    pub(super) fn bytes(&self) -> u64 {
        self.branches * size_of::<Branch>() as u64 + size_of_val(&self.states[..]) as u64
    }

    /// The budget is spread once evenly, and once by a curve that falls from the last five levels with the square of
    /// the pieces to go. The sum of that curve is about 15.
    fn width(&self, model: &Model<'_>) -> usize {
        let pieces_in = |area: usize| area.div_ceil(model.stock.usual_size) as u64;
        let to_go = pieces_in(self.area as usize).max(5);
        let share = self.budget / pieces_in(model.layout.cells.len()) + self.budget * 100 / (to_go + 5).pow(2) / 15;
        (share / self.work_per_state).max(LEAST_WIDTH) as usize
    }

    /// Lays one more piece.
    pub(super) fn advance(
        &mut self,
        model: &Model<'_>,
        order: &Order,
        scarce: &[usize],
        run: &Run,
    ) -> Result<Option<Ending>> {
        let width = self.width(model);
        let Expansion { mut candidates, is_left, full, work } = self.expand(model, order, scarce, width, run)?;
        self.work_per_state = (self.work_per_state + work / self.states.len() as u64) / 2;
        (self.work, self.full) = (self.work + work, self.full + full);
        self.is_exhaustive &= candidates.len() < width;
        let position = &mut self.positions[0];
        let Some(&Candidate { rank, branch: best, .. }) = candidates.first() else {
            let best = (0..self.states.len()).max_by_key(|&nth| self.states[nth].score).expect("a level has a state");
            position.go_to(best as u32, &self.tree, model);
            return Ok(Some(Ending::Stuck { best: position.moves(), is_exhaustive: self.is_exhaustive }));
        };
        position.go_to(best.parent, &self.tree, model);
        if rank == TILED {
            return Ok(Some(Ending::Tiled([position.moves(), vec![best.laid]].concat())));
        }
        self.area = position.rest_after(&model.stock.forms[best.laid.form as usize], best.laid.at, model).area;
        candidates.sort_by_key(|candidate| candidate.branch.parent);
        self.states = candidates.iter().map(|candidate| candidate.state).collect();
        self.tree.push(candidates.iter().map(|candidate| candidate.branch).collect());
        self.branches += candidates.len() as u64;
        self.drop_spent_pieces(&is_left, model);
        Ok(None)
    }

    fn expand(
        &mut self,
        model: &Model<'_>,
        order: &Order,
        scarce: &[usize],
        width: usize,
        run: &Run,
    ) -> Result<Expansion> {
        let count = self.states.len();
        let threads = (self.next_level() / WORK_PER_THREAD).clamp(1, run.thread_count().min(count) as u64) as usize;
        // A thread holds up to twice the width, and sorting takes as much again.
        let for_a_thread = Position::bytes(&model.layout) + 4 * width as u64 * size_of::<Candidate>() as u64;
        run.check_memory(self.bytes() + threads as u64 * for_a_thread, message!("the beam"))?;
        while self.positions.len() < threads {
            self.positions.push(self.positions[0].clone());
        }
        let level = Level {
            model,
            scores: &self.scores,
            tries: &self.tries,
            order: &order.0[self.full..],
            tree: &self.tree,
            states: &self.states,
            pieces: &self.pieces,
            scarce: scarce.get(self.tree.len()).copied(),
            width,
        };
        if threads == 1 {
            return level.expand(0..count, &mut self.positions[0], run);
        }
        let length = count.div_ceil(threads);
        let shares = Vec::from_iter((0..count).step_by(length).zip(&mut self.positions));
        let expand = |(start, position)| level.expand(start..count.min(start + length), position, run);
        let mut expansions = run.map(shares, expand)?.into_iter();
        let mut all = expansions.next().expect("there is a state")?;
        for expansion in expansions {
            let Expansion { candidates, is_left, full, work } = expansion?;
            all.candidates.extend(candidates);
            all.is_left.iter_mut().zip(is_left).for_each(|(any, own)| *any |= own);
            (all.full, all.work) = (all.full.min(full), all.work + work);
        }
        keep_best(&mut all.candidates, width);
        Ok(all)
    }

    /// The states differ in few pieces, so the last levels, which are the widest, search small tries.
    fn drop_spent_pieces(&mut self, is_left: &[bool], model: &Model<'_>) {
        let left =
            Vec::from_iter(self.pieces.iter().zip(is_left).filter(|(_, is_left)| **is_left).map(|(&piece, _)| piece));
        if 5 * left.len() < 4 * self.pieces.len() {
            let is_wanted = |form: u32| left.binary_search(&model.stock.forms[form as usize].piece).is_ok();
            self.work += self.tries.iter().map(|trie| 10 * trie.len() as u64).sum::<u64>();
            self.tries = self.tries.iter().map(|trie| trie.narrowed(&is_wanted)).collect();
            self.pieces = left;
        }
    }
}
