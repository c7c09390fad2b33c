//! One tiling by a large set of pieces, from a beam of partial tilings.
//!
//! Backtracking fails on such a set because it leaves the awkward pieces for last. A pass of the beam lays one piece
//! at each level, on the tightest cell of a front that moves towards one end of the board. It keeps the partial
//! tilings that have spent the most awkward pieces for the smoothest outline. A few of them are enough while many
//! pieces are left, so half of the work goes to the last levels. After a failure the next pass is wider, ends
//! elsewhere, and takes the pieces that came late for more awkward.
//!
//! It finds tilings, and never shows that there is none. Scores are integers, so it finds the same one everywhere.

mod layout;
mod level;
mod order;
mod pass;
mod position;
mod scores;
mod stock;
#[cfg(test)]
mod tests;
mod trie;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::Declined;
use super::search::MILLISECOND;
use crate::puzzle::PlainPuzzle;
use crate::{Placement, Result, Run};
use layout::Layout;
use order::Order;
use pass::{Ending, Pass};
use position::{Move, Position};
use scores::Scores;
use stock::Stock;
use trie::Trie;

/// The score of twice as many ways.
const BIT: i32 = 256;
const MOST_CELLS: usize = 1 << 16;
const MOST_PLACES: usize = 1 << 22;
const MOST_PIECE_CELLS: usize = 128;
/// For the sum of the squared sizes of all turns of all pieces. The decominoes are just within it.
const MOST_TRIE_CELLS: u64 = 1 << 22;
/// What it takes to set up, for each cell of each turn of a piece.
const WORK_PER_FORM_CELL: u64 = 1500;
const BYTES_PER_FORM_CELL: u64 = 300;
/// The work that a pass plans for its last levels, and again for all of them.
const FIRST_BUDGET: u64 = MILLISECOND;
const MOST_BUDGET: u64 = 8_000 * MILLISECOND;
const MOST_WORK: u64 = 600_000 * MILLISECOND;
/// The passes go through this many orders of the cells in turn.
const ORDERS: usize = 8;
/// From this many different pieces that must be used, searches begin to get lost.
const LARGE_SET: usize = 16;

pub(crate) enum Progress {
    Open,
    Tiled(Vec<Placement>),
    GaveUp(Declined),
}

/// The passes over a puzzle. It is set up in its first step.
pub(crate) struct Beam<'a> {
    puzzle: &'a PlainPuzzle<'a>,
    /// In all turns of all pieces.
    form_cells: u64,
    passes: Option<Box<Passes<'a>>>,
}

/// What no pass changes.
struct Model<'a> {
    puzzle: &'a PlainPuzzle<'a>,
    layout: Layout,
    stock: Stock<'a>,
    /// For each kind of cell.
    tries: Vec<Trie>,
}

struct Passes<'a> {
    model: Model<'a>,
    /// The pieces that fit in so few places that they are laid first, a copy at each level.
    scarce: Vec<usize>,
    scores: Scores,
    orders: Vec<Order>,
    random: ChaCha8Rng,
    budget: u64,
    current: Option<Pass>,
    finished: usize,
    /// All but that of the current pass.
    work: u64,
}

impl<'a> Beam<'a> {
    pub(crate) fn new(puzzle: &'a PlainPuzzle<'a>) -> Result<Self, Declined> {
        let sizes = || layout::shapes(puzzle).map(|(_, shape)| shape.size() as u64);
        if puzzle.board().area() > MOST_CELLS {
            return Err(Declined(message!("the board has more than {most} cells", most = MOST_CELLS)));
        }
        if sizes().any(|size| size > MOST_PIECE_CELLS as u64) {
            return Err(Declined(message!("a piece has more than {most} cells", most = MOST_PIECE_CELLS)));
        }
        if sizes().map(|size| size * size).sum::<u64>() > MOST_TRIE_CELLS {
            return Err(Declined(message!("the pieces have too many turns")));
        }
        Ok(Self { puzzle, form_cells: sizes().sum(), passes: None })
    }

    pub(crate) fn has_large_set(&self) -> bool {
        self.puzzle.pieces().iter().filter(|piece| piece.supply.least > 0).count() >= LARGE_SET
    }

    pub(crate) fn work(&self) -> u64 {
        self.passes.as_ref().map_or(0, |passes| passes.work + passes.current.as_ref().map_or(0, |pass| pass.work))
    }

    pub(crate) fn next_step(&self) -> u64 {
        match &self.passes {
            None => MILLISECOND + self.form_cells * WORK_PER_FORM_CELL,
            Some(passes) => passes.current.as_ref().map_or(0, Pass::next_level),
        }
    }

    pub(crate) fn bytes(&self) -> u64 {
        let of_pass = |passes: &Passes<'_>| passes.current.as_ref().map_or(0, Pass::bytes);
        self.passes.as_ref().map_or(0, |passes| self.form_cells * BYTES_PER_FORM_CELL + of_pass(passes))
    }

    /// Sets up, or lays one more piece.
    pub(crate) fn step(&mut self, run: &Run) -> Result<Progress> {
        let tables = self.form_cells * BYTES_PER_FORM_CELL;
        if let Some(passes) = &mut self.passes {
            return passes.step(&run.beside(tables));
        }
        let layout = match Layout::new(self.puzzle) {
            Ok(layout) => layout,
            Err(why) => return Ok(Progress::GaveUp(why)),
        };
        run.check_memory(tables + Position::bytes(&layout), message!("the beam"))?;
        let Some(stock) = Stock::new(self.puzzle, &layout, run)? else { return Ok(found_none()) };
        let tries = Trie::of_each_kind(&stock, &layout, self.puzzle.grid(), run)?;
        let model = Model { puzzle: self.puzzle, layout, stock, tries };
        if model.layout.cells.is_empty() {
            return Ok(Progress::Tiled(Vec::new()));
        }
        let scores = Scores::new(&model);
        let (scarce, work) = level::scarce_pieces(&model, &scores, run)?;
        let (work, random) = (work + self.next_step(), ChaCha8Rng::seed_from_u64(0));
        let (orders, budget) = (Vec::new(), FIRST_BUDGET);
        let passes = Passes { model, scarce, scores, orders, random, budget, current: None, finished: 0, work };
        self.passes = Some(Box::new(passes));
        Ok(Progress::Open)
    }
}

impl Passes<'_> {
    fn step(&mut self, run: &Run) -> Result<Progress> {
        let nth = self.finished % ORDERS;
        if nth == self.orders.len() {
            // Flat walls suit the last pieces best, but the far end of a board may be a narrow tail.
            let ends_in_the_open = nth % 4 == 3;
            self.orders.push(Order::new(&self.model.layout, ends_in_the_open, &mut self.random));
            self.work += self.model.layout.cells.len() as u64 * order::WORK_PER_CELL;
        }
        let start = || Pass::new(&self.model, self.scores.varied(&mut self.random), self.budget);
        let pass = self.current.get_or_insert_with(start);
        let (moves, is_exhaustive) = match pass.advance(&self.model, &self.orders[nth], &self.scarce, run)? {
            None => return Ok(Progress::Open),
            Some(Ending::Tiled(moves)) => return Ok(Progress::Tiled(self.model.placements(&moves))),
            Some(Ending::Stuck { best, is_exhaustive }) => (best, is_exhaustive),
        };
        self.scores.learn_from(&moves, &self.model.stock);
        self.budget = MOST_BUDGET.min(self.budget.max(pass.work / 2) / 4 * 5);
        (self.work, self.finished) = (self.work + pass.work, self.finished + 1);
        self.current = None;
        Ok(if is_exhaustive || self.work > MOST_WORK { found_none() } else { Progress::Open })
    }
}

impl Model<'_> {
    fn placements(&self, moves: &[Move]) -> Vec<Placement> {
        let placement = |&Move { form, at }: &Move| {
            let form = &self.stock.forms[form as usize];
            let first = self.puzzle.board().cells()[self.layout.index(at)];
            let cells = form.shape.offsets().iter().map(|&offset| first + offset).collect();
            (!self.stock.is_gap(form)).then(|| Placement::new(form.piece, cells))
        };
        moves.iter().filter_map(placement).collect()
    }
}

fn found_none() -> Progress {
    Progress::GaveUp(Declined(message!("it found no tiling, and cannot show that there is none")))
}
