//! Checks a puzzle's rules on the unrolled board, in time that is linear in the board.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::answer::excerpt;
use super::arrangement::{Arrangement, Tile};
use super::corners::Surroundings;
use super::seams::Seams;
use super::shapes::{Pose, listed};
use super::{Stop, space};
use crate::puzzle::{Lines, RuleKind};
use crate::{Cell, Puzzle, Rule, Run};

const CELLS_PER_CHECK: usize = 256;

pub(super) struct Rules<'a> {
    puzzle: &'a Puzzle,
    /// By the [`space::home`] of a cell, once one is met.
    surroundings: RefCell<FxHashMap<Cell, Rc<Surroundings>>>,
}

/// Tiles that meet and may not, each by one of its places.
struct Clash<'a> {
    rule: &'a Rule,
    tiles: Vec<(Cell, Tile)>,
}

impl<'a> Rules<'a> {
    pub(super) fn of(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, surroundings: RefCell::default() }
    }

    pub(super) fn check<'p>(
        &self,
        laid: &mut Arrangement<'_>,
        poses: impl Fn(usize) -> &'p [Pose],
        run: &Run,
    ) -> Result<(), Stop> {
        if self.puzzle.rules.is_empty() {
            return Ok(());
        }
        for cells in self.puzzle.board.cells().chunks(CELLS_PER_CHECK) {
            run.check()?;
            if let Some(clash) = cells.iter().find_map(|&cell| self.clash_at(cell, laid)) {
                return Err(broken(clash.rule, &self.words(&clash)));
            }
        }
        for rule in &self.puzzle.rules {
            let fault = match rule.kind {
                RuleKind::FaultFree(lines) => self.fault_line(lines, laid),
                RuleKind::Maximal => self.further_piece(laid, &poses, run)?,
                RuleKind::Tatami | RuleKind::Apart | RuleKind::NoTouch | RuleKind::Buildable => None,
            };
            fault.map_or(Ok(()), |fault| Err(broken(rule, &fault)))?;
        }
        Ok(())
    }

    fn around(&self, place: Cell) -> Rc<Surroundings> {
        let grid = self.puzzle.grid();
        let home = space::home(grid, place + self.puzzle.board.lattice().origin());
        self.surroundings.borrow_mut().entry(home).or_insert_with(|| Surroundings::of(grid, home).into()).clone()
    }

    /// One that the tile on this place of the unrolled board takes part in there.
    fn clash_at(&self, place: Cell, laid: &Arrangement<'_>) -> Option<Clash<'a>> {
        let (own, around) = (laid.tile_at(place)?, self.around(place));
        let tile = |&step: &Cell| Some((place + step, laid.tile_at(place + step)?));
        self.puzzle.rules.iter().enumerate().find_map(|(nth, rule)| {
            let is_listed = |tile: Tile| self.puzzle.pieces[tile.piece as usize].is_listed_in(nth);
            let pair = |steps: &[Cell]| {
                let other = steps.iter().filter_map(tile).find(|&(_, other)| other != own && is_listed(other))?;
                Some(vec![(place, own), other])
            };
            let four = |steps: &[Cell]| {
                let (mut tiles, mut found) = ([(place, own); 4], 1);
                for (at, other) in steps.iter().filter_map(tile) {
                    if found < 4 && tiles[..found].iter().all(|&(_, seen)| seen != other) {
                        (tiles[found], found) = ((at, other), found + 1);
                    }
                }
                (found == 4).then(|| tiles.to_vec())
            };
            let tiles = match rule.kind {
                RuleKind::Tatami => around.corners.iter().find_map(|steps| four(steps)),
                RuleKind::Apart if is_listed(own) => pair(&around.sides),
                RuleKind::NoTouch if is_listed(own) => around.corners.iter().find_map(|steps| pair(steps)),
                RuleKind::Apart
                | RuleKind::NoTouch
                | RuleKind::FaultFree(_)
                | RuleKind::Maximal
                | RuleKind::Buildable => None,
            };
            Some(Clash { rule, tiles: tiles? })
        })
    }

    fn words(&self, Clash { rule, tiles }: &Clash<'_>) -> String {
        let (grid, seams) = (self.puzzle.grid(), Seams::of(self.puzzle));
        let cells = Vec::from_iter(tiles.iter().map(|&(place, _)| seams.reduced(place)));
        let is_across = tiles.iter().zip(&cells).any(|((place, _), cell)| place != cell);
        let across = if is_across { " across the seam" } else { "" };
        if rule.kind == RuleKind::Tatami {
            return format!("four pieces meet{across} at the corner of the cells {}", listed(cells, grid));
        }
        let named = |nth: usize| {
            let name = &self.puzzle.pieces[tiles[nth].1.piece as usize].name;
            format!("the {} at {}", excerpt(name), cells[nth].describe(grid))
        };
        let is_own_repeat = seams.reduced(tiles[0].1.handle) == seams.reduced(tiles[1].1.handle);
        let other = if is_own_repeat { "its own repeat".into() } else { named(1) };
        let meets = if rule.kind == RuleKind::Apart { "lies against" } else { "touches" };
        format!("{} {meets} {other}{across}", named(0))
    }

    /// The board does not wrap.
    fn fault_line(&self, lines: Lines, laid: &Arrangement<'_>) -> Option<String> {
        let axes: &[(usize, &str)] = match lines {
            Lines::All => &[(0, "layers"), (1, "rows"), (2, "columns")],
            Lines::Horizontal => &[(1, "rows")],
            Lines::Vertical => &[(2, "columns")],
        };
        axes.iter().find_map(|&(axis, name)| {
            let along = |cell: Cell| cell.coordinates()[axis] as usize;
            // For each place on the axis, the last that a tile reaches from it.
            let mut reaches = vec![0; along(self.puzzle.board.extent())];
            for (cell, tile) in laid.cells() {
                let (own, other) = (along(cell), along(tile.map_or(cell, |tile| tile.handle)));
                reaches[own.min(other)] = reaches[own.min(other)].max(own.max(other));
            }
            let places = || laid.cells().map(|(cell, _)| along(cell));
            let mut reached = 0;
            let before = (places().min()?..places().max()?).find(|&place| {
                reached = reached.max(reaches[place]);
                reached <= place
            })?;
            Some(format!("no piece lies across the line between {name} {} and {}", before + 1, before + 2))
        })
    }

    fn further_piece<'p>(
        &self,
        laid: &mut Arrangement<'_>,
        poses: impl Fn(usize) -> &'p [Pose],
        run: &Run,
    ) -> Result<Option<String>, Stop> {
        let (puzzle, seams, mut covered) = (self.puzzle, Seams::of(self.puzzle), Vec::new());
        let bare = Vec::from_iter(laid.cells().filter(|(_, tile)| tile.is_none()).map(|(cell, _)| cell));
        let is_left = |&piece: &usize| laid.has_room_for(1) && laid.is_in_stock(piece);
        for piece in Vec::from_iter((0..puzzle.pieces.len()).filter(is_left)) {
            for anchor in bare.iter().flat_map(|&cell| seams.anchors(cell)) {
                run.check()?;
                for pose in poses(piece) {
                    let is_bare = pose.places(anchor).all(|place| laid.tile_at(place).is_none());
                    if !is_bare || !pose.lies_at(puzzle, anchor, &mut covered) {
                        continue;
                    }
                    let places = Vec::from_iter(pose.places(anchor));
                    laid.push(piece, &places);
                    let fits = places.iter().all(|&place| self.clash_at(place, laid).is_none());
                    laid.pop(piece, &places);
                    if fits {
                        let cells = listed(covered.iter().map(|&cell| puzzle.board.cells()[cell]), puzzle.grid());
                        return Ok(Some(format!("a further {} fits on {cells}", excerpt(&puzzle.pieces[piece].name))));
                    }
                }
            }
        }
        Ok(None)
    }
}

fn broken(rule: &Rule, fault: &str) -> Stop {
    Stop::Fault(format!("the rule {} is broken: {fault}", excerpt(&rule.to_string())))
}
