//! From the partial tilings of one level to the best of those with one more piece.

use std::cmp::Reverse;
use std::ops::Range;

use super::BIT;
use super::Model;
use super::layout::{CELL_WIDTH, TAKEN, beyond, kind_of};
use super::position::{Branch, Move, Position};
use super::scores::Scores;
use super::stock::Form;
use super::trie::Trie;
use crate::engines::search::MILLISECOND;
use crate::{Result, Run};

/// To be filled first, a cell that lies one further ahead must be so much tighter.
const SLOPE: i64 = BIT as i64 / 5;
/// How far ahead that cell may lie, for each cell of a usual piece.
const FRONT_DEPTH: u64 = 2 * CELL_WIDTH as u64;
/// For sorting the states that follow one, and for each node of a trie.
const WORK_PER_STATE: u64 = 500;
const WORK_PER_NODE: u64 = 3;
/// A piece is scarce if it has at most so many owed copies, and few moves: one for so many cells, and this many in all.
const SCARCE_COPIES: u32 = 4;
const CELLS_PER_SCARCE_MOVE: usize = 16;
const SCARCE_MOVES: usize = 512;
/// The rank of a whole tiling.
pub(super) const TILED: i64 = i64::MAX;

#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub(super) score: i64,
    /// A hash of the cells and the copies that are used. If two differ and collide, the beam only drops one more.
    key: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// Its score, less the cost of its imbalance.
    pub(super) rank: i64,
    pub(super) state: State,
    pub(super) branch: Branch,
}

/// Leaves the best, without repeats. Of equal ones the earliest stays, so how they were split up does not matter.
pub(super) fn keep_best(candidates: &mut Vec<Candidate>, width: usize) {
    candidates.sort_by_key(|candidate| (Reverse(candidate.rank), candidate.state.key));
    candidates.dedup_by_key(|candidate| candidate.state.key);
    candidates.truncate(width);
}

pub(super) struct Level<'a> {
    pub(super) model: &'a Model<'a>,
    pub(super) scores: &'a Scores,
    pub(super) tries: &'a [Trie],
    /// From a cell before which every state is full.
    pub(super) order: &'a [(u32, u64)],
    pub(super) tree: &'a [Vec<Branch>],
    pub(super) states: &'a [State],
    /// The pieces that the tries have.
    pub(super) pieces: &'a [usize],
    /// The piece to lay anywhere, instead of any piece on one cell.
    pub(super) scarce: Option<usize>,
    pub(super) width: usize,
}

/// What follows some of the states. The work does not depend on which of them are taken together.
pub(super) struct Expansion {
    pub(super) candidates: Vec<Candidate>,
    /// For each of the level's pieces, whether some state has it.
    pub(super) is_left: Vec<bool>,
    /// How many of the order's cells are full in every state.
    pub(super) full: usize,
    pub(super) work: u64,
}

impl Level<'_> {
    pub(super) fn expand(&self, states: Range<usize>, position: &mut Position, run: &Run) -> Result<Expansion> {
        let (model, stock) = (self.model, &self.model.stock);
        let (mut candidates, mut is_left, mut moves) = (Vec::new(), vec![false; self.pieces.len()], Vec::new());
        let (mut full, mut work, mut checked, mut threshold) = (usize::MAX, 0, 0, i64::MIN);
        position.go_to(states.start.saturating_sub(1) as u32, self.tree, model);
        for parent in states {
            if work - checked > MILLISECOND {
                run.check()?;
                checked = work;
            }
            work += position.go_to(parent as u32, self.tree, model) + self.pieces.len() as u64;
            for (is_left, &piece) in is_left.iter_mut().zip(self.pieces) {
                *is_left = *is_left || position.has(piece, stock);
            }
            let is_empty = |&(place, _): &(u32, u64)| position.patterns[place as usize] & TAKEN == 0;
            let first = self.order.iter().position(is_empty).expect("a whole tiling ends the pass");
            full = full.min(first);
            moves.clear();
            work += WORK_PER_STATE + first as u64 + self.moves(first, position, &mut moves);
            for &laid in &moves {
                let form = &stock.forms[laid.form as usize];
                if !position.has(form.piece, stock) {
                    continue;
                }
                work += form.changes.len() as u64;
                let Some((rank, state)) = self.follow(self.states[parent], form, laid.at, threshold, position) else {
                    continue;
                };
                candidates.push(Candidate { rank, state, branch: Branch { parent: parent as u32, laid } });
                if candidates.len() == 2 * self.width {
                    keep_best(&mut candidates, self.width);
                    threshold = candidates.get(self.width - 1).map_or(threshold, |last| last.rank);
                }
            }
        }
        keep_best(&mut candidates, self.width);
        Ok(Expansion { candidates, is_left, full, work })
    }

    /// Adds the moves to branch on, and returns the work. On the tightest cell, a flaw shows before it can spread.
    fn moves(&self, first: usize, position: &Position, moves: &mut Vec<Move>) -> u64 {
        if let Some(piece) = self.scarce {
            moves.extend(moves_of(piece, &position.patterns, self.model));
            return (self.model.layout.cells.len() * self.model.stock.pieces[piece].forms.len()) as u64 * WORK_PER_NODE;
        }
        let (start, reach) = (self.order[first].1, self.model.stock.usual_size as u64 * FRONT_DEPTH);
        let (mut tightest, mut seen) = ((i64::MAX, 0), 0);
        for &(place, depth) in self.order[first..].iter().take_while(|&&(_, depth)| depth <= start + reach) {
            let pattern = position.patterns[place as usize];
            let ahead = (depth - start) as i64 * SLOPE / i64::from(CELL_WIDTH);
            let room = i64::from(self.scores.room[pattern as usize]) + ahead;
            if pattern & TAKEN == 0 && room < tightest.0 {
                tightest = (room, place);
            }
            seen += 1;
        }
        let trie = &self.tries[kind_of(position.patterns[tightest.1 as usize])];
        seen + trie.moves_on(tightest.1, &position.patterns, moves) * WORK_PER_NODE
    }

    /// The rank and the state after a move, unless it ranks below the threshold or can lead to no tiling.
    #[inline]
    fn follow(
        &self,
        from: State,
        form: &Form<'_>,
        at: u32,
        threshold: i64,
        position: &mut Position,
    ) -> Option<(i64, State)> {
        let (model, stock) = (self.model, &self.model.stock);
        let is_owed = position.owes(form.piece, stock);
        let gain = self.scores.of_outline(form, at, &position.patterns)? + self.scores.of_piece(form, is_owed, stock);
        let (score, rest) = (from.score + gain, position.rest_after(form, at, model));
        let rank = match rest.area {
            0 => TILED,
            _ if score < threshold => return None,
            _ => score - position.cost_of_imbalance(rest)?,
        };
        if rank < threshold || !is_allowed(form, at, model) || position.seals_a_pocket(form, at, model) {
            return None;
        }
        // Copies of a piece that cannot run out make no difference to what follows.
        let is_counted = is_owed || stock.pieces[form.piece].most < u32::MAX;
        let cells = form.cells.iter().map(|&step| beyond(at, step) as u64);
        let parts = cells.chain(is_counted.then_some(!(form.piece as u64)));
        Some((rank, State { score, key: parts.map(scattered).fold(from.key, u64::wrapping_add) }))
    }
}

/// The mixing function of SplitMix64.
fn scattered(number: u64) -> u64 {
    let mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// Whether the colours match, or for a gap, whether the cell may stay bare.
fn is_allowed(form: &Form<'_>, at: u32, Model { puzzle, layout, stock, .. }: &Model<'_>) -> bool {
    match stock.is_gap(form) {
        true => puzzle.board().is_optional(layout.index(at)),
        false => {
            !form.shape.has_colors()
                || puzzle.fits(&form.shape, puzzle.board().cells()[layout.index(at)], &mut Vec::new())
        }
    }
}

/// Everywhere that the piece covers no taken cell.
fn moves_of<'a>(piece: usize, patterns: &'a [u32], model: &'a Model<'_>) -> impl Iterator<Item = Move> + 'a {
    let forms = model.stock.pieces[piece].forms.clone();
    let all =
        model.layout.cells.iter().flat_map(move |&at| forms.clone().map(move |form| Move { form: form as u32, at }));
    all.filter(|&Move { form, at }| {
        let form = &model.stock.forms[form as usize];
        kind_of(patterns[at as usize]) == usize::from(form.shape.first_kind())
            && form.cells.iter().all(|&step| patterns[beyond(at, step)] & TAKEN == 0)
    })
}

/// The owed copies that the front would pass by, such as a piece with a hole, the scarcest first; and the work.
pub(super) fn scarce_pieces(model: &Model<'_>, scores: &Scores, run: &Run) -> Result<(Vec<usize>, u64)> {
    let Model { layout, stock, .. } = model;
    let few = SCARCE_MOVES.min(layout.cells.len() / layout.kinds.len() / CELLS_PER_SCARCE_MOVE);
    let (mut position, mut scarce, mut work) = (Position::new(model), Vec::new(), 0);
    for (piece, own) in stock.pieces.iter().enumerate().filter(|(_, own)| (1..=SCARCE_COPIES).contains(&own.least)) {
        run.check()?;
        let is_viable = |&Move { form, at }: &Move| {
            let form = &stock.forms[form as usize];
            work += 4 * form.changes.len() as u64;
            scores.of_outline(form, at, &layout.patterns).is_some()
                && is_allowed(form, at, model)
                && !position.seals_a_pocket(form, at, model)
        };
        let moves = moves_of(piece, &layout.patterns, model).filter(is_viable).take(few + 1).count();
        if moves <= few {
            scarce.extend(std::iter::repeat_n((moves, piece), own.least as usize));
        }
    }
    scarce.sort_unstable();
    Ok((scarce.into_iter().map(|(_, piece)| piece).collect(), work))
}
