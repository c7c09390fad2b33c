//! The rules and the total, each as it is defined, judged on a whole tiling of the unrolled board.

use std::collections::{BTreeMap, BTreeSet};

use super::super::space::{Body, Key, Motion};
use super::wraps;
use crate::puzzle::{Lines, RuleKind};
use crate::{Cell, Piece, Placement, Puzzle, Rule};

/// A rule's list must name pieces here, and no sets.
pub(super) fn lists(rule: &Rule, piece: &Piece) -> bool {
    rule.names.is_empty() || rule.names.contains(&piece.name)
}

/// The axes across which every line must cut a piece.
fn cut_axes(puzzle: &Puzzle) -> BTreeSet<usize> {
    let axes = |rule: &Rule| match rule.kind {
        RuleKind::FaultFree(Lines::All) => vec![0, 1, 2],
        RuleKind::FaultFree(Lines::Horizontal) => vec![1],
        RuleKind::FaultFree(Lines::Vertical) => vec![2],
        _ => vec![],
    };
    puzzle.rules.iter().flat_map(axes).collect()
}

pub(super) fn keeps_the_lines(puzzle: &Puzzle, motion: &Motion) -> bool {
    let image = |&axis: &usize| {
        let step = wraps::turned(motion, [0, 1, 2].map(|own| i32::from(own == axis)).into());
        step.coordinates().iter().position(|&length| length != 0).unwrap()
    };
    cut_axes(puzzle).iter().map(image).collect::<BTreeSet<_>>() == cut_axes(puzzle)
}

/// The picture and the places around it, which between them have a repeat of every side and corner.
pub(super) struct Judge<'a> {
    puzzle: &'a Puzzle,
    places: usize,
    /// The places that meet at each.
    corners: Vec<Vec<usize>>,
    sides: Vec<[usize; 2]>,
    /// For each placement, the places that it covers, each with the first cell of the repeat that does.
    covered: BTreeMap<&'a Placement, Vec<(usize, Cell)>>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, all: &'a [Placement]) -> Self {
        let (grid, places) = (puzzle.grid(), wraps::places_near(puzzle, 1));
        let bodies = Vec::from_iter(places.iter().map(|&cell| Body::new(grid, cell + puzzle.board.lattice().origin())));
        let mut corners = BTreeMap::<Key, Vec<usize>>::new();
        for (place, body) in bodies.iter().enumerate() {
            body.corners(grid).into_iter().for_each(|corner| corners.entry(corner).or_default().push(place));
        }
        let pairs = (0..places.len()).flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
        let sides = pairs.filter(|&[a, b]| bodies[a].shares_a_side(&bodies[b], grid)).collect();
        let under = |placement| {
            let repeat = |(nth, &place)| Some((nth, wraps::repeat_over(puzzle, placement, place)?[0]));
            (placement, places.iter().enumerate().filter_map(repeat).collect())
        };
        let (corners, covered) = (corners.into_values().collect(), all.iter().map(under).collect());
        Self { puzzle, places: places.len(), corners, sides, covered }
    }

    /// The pieces do not overlap, and keep their own counts.
    pub(super) fn accepts(&self, laid: &[Placement]) -> bool {
        let laid = Vec::from_iter(laid);
        let is_free = |cell: &Cell| laid.iter().all(|own| !own.cells.contains(cell));
        let fits = |further: &&Placement| {
            let copies = laid.iter().filter(|own| own.piece == further.piece).count() as u32;
            further.cells.iter().all(is_free)
                && self.puzzle.pieces[further.piece].supply.most.is_none_or(|most| copies < most)
                && self.allows(&[&laid[..], &[*further]].concat())
        };
        laid.len() as u32 >= self.puzzle.total.least
            && self.allows(&laid)
            && cut_axes(self.puzzle).into_iter().all(|axis| self.every_line_cuts(axis, &laid))
            && !(self.puzzle.rules.iter().any(|rule| rule.kind == RuleKind::Maximal) && self.covered.keys().any(fits))
    }

    /// By what a further piece could break.
    fn allows(&self, laid: &[&Placement]) -> bool {
        let mut owners = vec![None; self.places];
        for own in laid {
            self.covered[own].iter().for_each(|&(place, repeat)| owners[place] = Some((repeat, own.piece)));
        }
        let holds = |rule: &Rule| {
            let pieces_at = |places: &[usize]| {
                let listed = |&(_, piece): &(Cell, usize)| lists(rule, &self.puzzle.pieces[piece]);
                BTreeSet::from_iter(places.iter().filter_map(|&place| owners[place]).filter(listed)).len()
            };
            let are_apart = || self.sides.iter().all(|side| pieces_at(side) < 2);
            match rule.kind {
                RuleKind::Tatami => self.corners.iter().all(|corner| pieces_at(corner) < 4),
                RuleKind::Apart => are_apart(),
                RuleKind::NoTouch => are_apart() && self.corners.iter().all(|corner| pieces_at(corner) < 2),
                RuleKind::FaultFree(_) | RuleKind::Maximal | RuleKind::Buildable => true,
            }
        };
        self.puzzle.total.most.is_none_or(|most| laid.len() as u32 <= most) && self.puzzle.rules.iter().all(holds)
    }

    fn every_line_cuts(&self, axis: usize, laid: &[&Placement]) -> bool {
        let parts = |line: i32, cells: &[Cell]| {
            let is_before = |cell: &Cell| cell.coordinates()[axis] < line;
            cells.iter().any(is_before) && !cells.iter().all(is_before)
        };
        let mut lines = 0..self.puzzle.board.extent().coordinates()[axis];
        lines.all(|line| !parts(line, self.puzzle.board.cells()) || laid.iter().any(|own| parts(line, &own.cells)))
    }
}
