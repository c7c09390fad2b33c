//! The member with the fewest cells that has a tiling.
//!
//! Members are tried in order of area. One is ruled out by the areas of the pieces, by the strip of its width, or by
//! the planner. The last two take turns, as either may be far quicker. A strip and a corner take the pieces to be
//! unlimited and ignore the rules, which loses no tiling.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::strip::{Strip, Verdict};
use super::{Family, Letter, Values, corner};
use crate::engines::search::MILLISECOND;
use crate::error::unless_out_of_memory;
use crate::host::Instant;
use crate::limits::BOARD_CELLS;
use crate::puzzle::Outline;
use crate::text::Message;
use crate::{Cell, Error, Grid, Piece, Placement, Puzzle, Result, Run, Tiling, Turn};

/// What a strip gets before the planner starts on a member.
const HEAD_START: u64 = 5 * MILLISECOND;
/// A strip's work for each unit of the planner's budget, which several methods spend.
const STRIP_SHARE: u64 = 2;
/// The strips together may hold one part in so many of the memory.
const MEMORY_PARTS: u64 = 3;
/// A corner is first tried at this area, and again whenever that has doubled, with this budget for each cell.
const FIRST_CORNER_AREA: u128 = 32;
const CORNER_BUDGET_PER_CELL: u64 = MILLISECOND / 8;
const FIRST_NOTE: Duration = Duration::from_secs(5);
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

pub(crate) enum Finding {
    Found(Box<Tiled>),
    /// Why no member has a tiling.
    Impossible(Message),
    /// No member with fewer cells than this has one.
    Stopped {
        cells: u128,
        stop: Error,
    },
}

pub(crate) struct Tiled {
    /// As a user types it.
    pub(crate) name: String,
    /// Ascending.
    pub(crate) sides: Vec<u64>,
    pub(crate) puzzle: Puzzle,
    pub(crate) tiling: Tiling,
}

/// The fields are in the order in which members are tried.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Member {
    /// Without the holes.
    cells: u128,
    ascending: Vec<u64>,
    sides: Vec<u64>,
    values: Values,
}

impl Family {
    /// Among the members whose letters lie between `from` and `to`.
    pub(crate) fn smallest(self: Arc<Self>, from: u32, to: Option<u32>, run: &Run) -> Result<Finding> {
        let reached = Arc::new(Mutex::new(None));
        let told = reached.clone();
        let tell = move |cells| *told.lock().expect("no holder panics") = Some(cells);
        run.unless_overdue(move |run| self.first_tiled(from, to, &tell, run)).or_else(|stop| {
            let Some(cells) = *reached.lock().expect("no holder panics") else { return Err(stop) };
            // What the planner says of one member's search is no help here.
            let stop = run.check().err().unwrap_or(stop);
            let clause = message!("no member of under {cells} cells has a tiling", cells);
            Ok(Finding::Stopped { cells, stop: stop.and(clause) })
        })
    }

    /// `tell` hears the cells of each member before it is tried.
    fn first_tiled(&self, from: u32, to: Option<u32>, tell: &dyn Fn(u128), run: &Run) -> Result<Finding> {
        let start_of = |letter| {
            let sides = self.boards.sides.iter().filter(|side| side.letter == Some(letter));
            sides.map(|side| side.start()).fold(from.into(), u64::max).try_into().unwrap_or(u32::MAX)
        };
        let first = [if self.has_two_letters() { start_of(Letter::M) } else { 0 }, start_of(Letter::N)];
        let (mut search, mut waiting) = (Search::new(self, run), BinaryHeap::new());
        let listed = |values: Values| {
            let is_in_range = values.iter().all(|&value| to.is_none_or(|to| value <= to));
            is_in_range.then(|| self.listed(values).map(Reverse)).transpose()
        };
        waiting.extend(listed(first)?);
        while let Some(Reverse(member)) = waiting.pop() {
            tell(member.cells);
            if let Some(answer) = search.settle(&member)? {
                return Ok(answer);
            }
            // Each member follows just one other, which is smaller.
            let [m, n] = member.values;
            waiting.extend(n.checked_add(1).map(|next| listed([m, next])).transpose()?.flatten());
            if n == first[1] && self.has_two_letters() {
                waiting.extend(m.checked_add(1).map(|next| listed([next, n])).transpose()?.flatten());
            }
        }
        Ok(Finding::Impossible(message!("Every member in that range is ruled out.")))
    }

    fn listed(&self, values: Values) -> Result<Member> {
        let sides = self.sides(values)?;
        let cells = self.boards.outline.area(&sides, self.grid())?.saturating_sub(self.holes.len() as u128);
        let mut ascending = sides.clone();
        ascending.sort_unstable();
        Ok(Member { cells, ascending, sides, values })
    }
}

struct Search<'a> {
    family: &'a Family,
    run: &'a Run,
    /// Whether the members are whole rectangles or boxes with the same pieces, all of whose cells must be covered.
    is_of_blocks: bool,
    /// By their width, and whether the pieces were turned for them. One that was given up is `None`.
    strips: BTreeMap<(u64, bool), Option<Strip>>,
    next_corner: u128,
    /// The ascending sides of the last member that was searched.
    ruled_out: Vec<u64>,
    start: Instant,
    next_note: Duration,
}

impl<'a> Search<'a> {
    fn new(family: &'a Family, run: &'a Run) -> Self {
        let is_of_blocks = family.boards.outline == Outline::Block
            && matches!(family.grid(), Grid::Square | Grid::Cube)
            && family.holes.is_empty()
            && family.empty.wrap.is_none()
            && !family.has_gaps()
            && !family.builder.has_fitted_set()
            && run.forced_engine().is_none();
        let (strips, ruled_out) = Default::default();
        let (next_corner, start, next_note) = (FIRST_CORNER_AREA, Instant::now(), FIRST_NOTE);
        Self { family, run, is_of_blocks, strips, next_corner, ruled_out, start, next_note }
    }

    /// The answer, or `None` if this member is ruled out and a later one may not be.
    fn settle(&mut self, member: &Member) -> Result<Option<Finding>> {
        let (family, run) = (self.family, self.run);
        run.check()?;
        BOARD_CELLS.check(member.cells)?;
        self.tell_progress(member);
        if let Some(reason) = self.rules_out_the_rest(member)? {
            return Ok(Some(Finding::Impossible(reason)));
        }
        let may_turn = self.is_of_blocks && family.empty.turn != Turn::Fixed && family.empty.rules.is_empty();
        if member.cells == 0 || !self.areas_add_up(member) || (may_turn && member.ascending == self.ruled_out) {
            return Ok(None);
        }
        self.ruled_out.clone_from(&member.ascending);
        let name = family.boards.outline.with_sides(&member.sides);
        let mut verdict = self.judge_by_strip(member, HEAD_START)?;
        let mut found = None;
        if matches!(verdict, None | Some(Verdict::Shortest(_))) {
            let board = family.board(&member.sides)?;
            if !family.has_its_holes(&board) {
                return Ok(None);
            }
            let puzzle = family.on(board)?;
            found = self.solve(member, &puzzle, &mut verdict)?.map(|tiling| (puzzle, tiling));
        }
        if let Some((puzzle, tiling)) = found {
            return Ok(Some(Finding::Found(Box::new(Tiled { name, sides: member.ascending.clone(), puzzle, tiling }))));
        }
        let width = member.ascending[0];
        if verdict != Some(Verdict::NoneAtAll) {
            run.detail(message!("{name} has no tiling", name));
            return Ok(None);
        }
        let reason = message!("No rectangle with a side of {width} has a tiling, however long it is.", width);
        let is_fixed = family.boards.sides[usize::from(!is_turned(member))].letter.is_none();
        Ok(is_fixed.then_some(Finding::Impossible(reason)))
    }

    fn pieces(&self) -> impl Iterator<Item = (usize, &'a Piece)> + use<'a> {
        self.family.empty.pieces.iter().enumerate().filter(|(_, piece)| piece.supply.most != Some(0))
    }

    /// It is quicker than stating the member's puzzle.
    fn areas_add_up(&self, member: &Member) -> bool {
        let owed: u128 = self.pieces().map(|(_, piece)| u128::from(piece.supply.least) * piece.size() as u128).sum();
        let open_ended = self.pieces().filter(|(_, piece)| piece.supply.most != Some(piece.supply.least));
        let step = open_ended.fold(0, |step, (_, piece)| dashu_base::Gcd::gcd(step, piece.size() as u128));
        let is_made_up = |spare: u128| self.family.has_gaps() || spare.is_multiple_of(step);
        self.family.builder.has_fitted_set() || member.cells.checked_sub(owed).is_some_and(is_made_up)
    }

    /// Why neither this member nor a later one has a tiling, if a brief look shows that.
    fn rules_out_the_rest(&mut self, member: &Member) -> Result<Option<Message>> {
        let (family, puzzle) = (self.family, &self.family.empty);
        let area_of =
            |copies: Option<u32>, size: usize| copies.map_or(u128::MAX, |copies| u128::from(copies) * size as u128);
        let by_supplies =
            self.pieces().map(|(_, piece)| area_of(piece.supply.most, piece.size())).fold(0, u128::saturating_add);
        let by_total = area_of(puzzle.total.most, self.pieces().map(|(_, piece)| piece.size()).max().unwrap_or(0));
        let gaps = if family.has_gaps() { area_of(puzzle.most_gaps, 1) } else { 0 };
        let most = by_supplies.min(by_total).saturating_add(gaps);
        if member.cells > most && !family.builder.has_fitted_set() {
            return Ok(Some(message!(
                "The pieces are enough for {most} cells, and no member up to that size has a tiling.",
                most
            )));
        }
        if !self.is_of_blocks || member.cells < self.next_corner {
            return Ok(None);
        }
        self.next_corner = 2 * member.cells;
        let depth = if family.grid().is_solid() { member.cells.ilog2() as i32 } else { member.cells.isqrt() as i32 };
        let is_blocked =
            corner::is_blocked(puzzle, depth, member.cells as u64 * CORNER_BUDGET_PER_CELL, &self.run.aside());
        Ok((unless_out_of_memory(is_blocked)? == Some(true)).then(|| {
            message!(
                "The pieces cannot cover the cells within {steps} steps of a corner, however large the board.",
                steps = depth - 1
            )
        }))
    }

    /// The planner and the strip take turns. `verdict` is the strip's latest.
    fn solve(&mut self, member: &Member, puzzle: &Puzzle, verdict: &mut Option<Verdict>) -> Result<Option<Tiling>> {
        let is_unlimited =
            |piece: &Piece| piece.supply.least == 0 && (piece.supply.most == Some(0) || !puzzle.can_run_out(piece));
        let takes_any_tiling = puzzle.check_plain().is_ok() && puzzle.pieces.iter().all(is_unlimited);
        let settles = |verdict: Option<Verdict>| match verdict {
            Some(Verdict::Shortest(length)) => takes_any_tiling && u64::from(length) == member.ascending[1],
            verdict => verdict.is_some(),
        };
        if !settles(*verdict) {
            let has_strip = self.strips.get(&self.strip_key(member)).is_some_and(Option::is_some);
            let run = self.run.unobserved().beside(if has_strip { self.most_bytes() } else { 0 });
            let turns = RefCell::new((&mut *self, Ok(*verdict), 0));
            let goes_on = |budget: u64| {
                let (search, verdict, spent) = &mut *turns.borrow_mut();
                search.tell_progress(member);
                if *verdict == Ok(None) && budget > *spent {
                    *verdict = search.judge_by_strip(member, (budget - *spent).saturating_mul(STRIP_SHARE));
                    *spent = budget;
                }
                verdict.as_ref().is_ok_and(|&verdict| !settles(verdict))
            };
            if let Some(answer) = puzzle.solve_while(u64::MAX, &goes_on, &run)? {
                return Ok(answer);
            }
            *verdict = turns.into_inner().1?;
        }
        Ok(matches!(verdict, Some(Verdict::Shortest(_))).then(|| self.tiling_of_strip(member)))
    }

    fn strip_key(&self, member: &Member) -> (u64, bool) {
        (member.ascending[0], is_turned(member) && self.family.empty.turn == Turn::Fixed)
    }

    fn most_bytes(&self) -> u64 {
        self.run.memory_allowed() / MEMORY_PARTS
    }

    /// Gives the strip of the member's shorter side this much more work.
    fn judge_by_strip(&mut self, member: &Member, work: u64) -> Result<Option<Verdict>> {
        if !self.is_of_blocks || self.family.grid() != Grid::Square {
            return Ok(None);
        }
        let (key, pieces) = (self.strip_key(member), self.pieces());
        let others = self.strips.iter().filter(|&(&own, _)| own != key).filter_map(|(_, strip)| strip.as_ref());
        let most_bytes = self.most_bytes().saturating_sub(others.map(Strip::bytes).sum());
        let lying = |cell: &Cell| if key.1 { Cell::flat(-cell.column, cell.row) } else { *cell };
        let shapes = pieces.flat_map(|(index, piece)| {
            piece.orientations.iter().map(move |shape| (index, shape.offsets().iter().map(lying).collect()))
        });
        let slot = self.strips.entry(key).or_insert_with(|| Strip::new(key.0 as u32, shapes));
        let Some(strip) = slot else { return Ok(None) };
        let verdict = strip.judge(member.ascending[1] as u32, strip.work.saturating_add(work), most_bytes, self.run)?;
        if strip.bytes() > most_bytes {
            *slot = None;
        }
        Ok(verdict)
    }

    fn tiling_of_strip(&self, member: &Member) -> Tiling {
        let strip = self.strips[&self.strip_key(member)].as_ref().expect("it gave the verdict");
        let last = member.sides[1] as i32 - 1;
        let on_the_board =
            |cell: &Cell| if is_turned(member) { Cell::flat(cell.column, last - cell.row) } else { *cell };
        let placement = |(piece, cells): &(usize, Vec<Cell>)| {
            let mut cells = Vec::from_iter(cells.iter().map(on_the_board));
            cells.sort_unstable();
            Placement::new(*piece, cells)
        };
        Tiling::new(strip.tiling().iter().map(placement).collect())
    }

    fn tell_progress(&mut self, member: &Member) {
        let elapsed = self.start.elapsed();
        if elapsed >= self.next_note {
            self.next_note = elapsed + elapsed.min(LONGEST_SILENCE);
            let (cells, name) = (member.cells, self.family.boards.outline.with_sides(&member.sides));
            self.run.note(message!("no member of under {cells} cells has a tiling; now trying {name}", cells, name));
        }
    }
}

/// Whether a rectangle's strip runs to the side, so that the board is the strip after a quarter turn.
fn is_turned(member: &Member) -> bool {
    matches!(member.sides[..], [rows, columns] if rows < columns)
}
