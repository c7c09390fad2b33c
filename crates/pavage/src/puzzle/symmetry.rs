//! The rotations and reflections that map a puzzle onto itself.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Placement, Puzzle, RuleKind, Seams};
use crate::geometry::{Cell, Isometry, Lattice, Shape, Turn};

/// A motion that maps the board onto itself, the pieces onto each other, and the placed pieces onto each other.
#[derive(Clone, Debug)]
pub(crate) struct Symmetry {
    lattice: Lattice,
    isometry: Isometry,
    shift: Cell,
    seams: Seams,
    /// What each piece becomes: itself, or its partner in a mirror.
    pieces: Vec<usize>,
    reflects: bool,
}

impl Symmetry {
    pub(crate) fn reflects(&self) -> bool {
        self.reflects
    }

    pub(crate) fn cell(&self, cell: Cell) -> Cell {
        self.seams.reduced(self.unrolled(cell))
    }

    /// Where it takes a place of the unrolled board.
    pub(crate) fn unrolled(&self, cell: Cell) -> Cell {
        self.lattice.map(self.isometry, cell) + self.shift
    }

    pub(crate) fn piece(&self, piece: usize) -> usize {
        self.pieces[piece]
    }

    pub(crate) fn placement(&self, placement: &Placement) -> Placement {
        let cells = Vec::from_iter(placement.unrolled().iter().map(|&cell| self.unrolled(cell)));
        Placement::rolled_up(self.piece(placement.piece), &cells, self.seams)
    }
}

impl Puzzle {
    /// The whole group, the identity first. On a thin board, two members may move every cell alike.
    pub(crate) fn symmetries(&self) -> Vec<Symmetry> {
        let placed: FxHashSet<&Placement> = self.placed.iter().collect();
        let mirror_partners = OnceCell::new();
        // Balls in one slanting plane can be turned over, and so can every piece that fits there. That does all that
        // a mirror does.
        let turns_over = self.grid().turns_over(self.board.cells());
        let (lattice, seams) = (self.board.lattice(), self.seams());
        let has_no_sides = turns_over || !self.has_two_sides();
        let mut symmetries = Vec::new();
        for &isometry in Isometry::allowed(self.grid(), Turn::Flip).iter().filter(|&&own| self.keeps_the_lines(own)) {
            let shifts = self.shifts_back_onto_board(isometry);
            // Two reflections differ by a rotation, so to pieces that may rotate they are all alike.
            let pieces = match isometry.reflects && self.turn == Turn::Rotate {
                _ if shifts.is_empty() => None,
                true if turns_over => Some((0..self.pieces.len()).collect()),
                true => mirror_partners.get_or_init(|| self.partners(isometry)).clone(),
                false => self.partners(isometry),
            };
            let pieces = pieces.filter(|partners| !self.must_come_apart() || self.keeps_the_groups(partners));
            let (Some(pieces), reflects) = (pieces, isometry.reflects && !has_no_sides) else { continue };
            let symmetry = |shift| Symmetry { lattice, isometry, shift, seams, pieces: pieces.clone(), reflects };
            let keeps_the_placed =
                |own: &Symmetry| self.placed.iter().all(|laid| placed.contains(&own.placement(laid)));
            symmetries.extend(shifts.into_iter().map(symmetry).filter(keeps_the_placed));
        }
        symmetries
    }

    /// Whether the lines that must cut a piece are turned into each other.
    fn keeps_the_lines(&self, isometry: Isometry) -> bool {
        let must_cut = |axis: usize| {
            self.rules.iter().any(|rule| matches!(rule.kind, RuleKind::FaultFree(lines) if lines.part(axis)))
        };
        let map = |cell: Cell| self.board.lattice().map(isometry, cell);
        (0..3).skip(3 - self.grid().dimensions()).filter(|&axis| must_cut(axis)).all(|axis| {
            let image = map(Cell::from([0, 1, 2].map(|own| i32::from(own == axis)))) - map(Cell::default());
            image.coordinates().iter().position(|&length| length != 0).is_some_and(must_cut)
        })
    }

    /// There is at most one, unless the board wraps.
    fn shifts_back_onto_board(&self, isometry: Isometry) -> Vec<Cell> {
        let (board, lattice, seams) = (&self.board, self.board.lattice(), self.seams());
        let Some(&first) = board.cells().first() else { return vec![Cell::default()] };
        let map = |cell: Cell| lattice.map(isometry, cell);
        // A board that wraps has a shift to try for each cell. On a plain rectangle, two corners decide each.
        let (columns, is_plain) = (board.extent().column as usize, board.is_plain_rectangle());
        let step = if is_plain { (board.area() - 1).max(1) } else { 1 };
        let lands_on_its_like = |&shift: &Cell| {
            (0..board.area()).step_by(step).map(|index| board.spot(index)).all(|spot| {
                let image = board.index(seams.reduced(map(spot.cell) + shift)).map(|index| board.spot(index));
                image.is_some_and(|image| (image.optional, image.color) == (spot.optional, spot.color))
            })
        };
        if self.wrap.is_some() {
            let shifts = board.cells().iter().map(|&target| target - map(first));
            return shifts
                .filter(|&shift| seams.are_kept_by(|cell| map(cell) + shift))
                .filter(lands_on_its_like)
                .collect();
        }
        let corners = || [0, columns - 1, board.area() - columns, board.area() - 1].map(|index| board.cells()[index]);
        let outermost = if is_plain { &corners()[..] } else { board.cells() };
        let first_image = outermost.iter().map(|&cell| map(cell)).min().expect("it has a first cell");
        let shift = (lattice.kind(first) == lattice.kind(first_image)).then_some(first - first_image);
        shift.into_iter().filter(lands_on_its_like).collect()
    }

    /// Pairs each piece with one that has its image's shape, the same supply and the same rules. Entries that are
    /// alike in all that are paired in order, which makes the pairings of all symmetries a group.
    fn partners(&self, isometry: Isometry) -> Option<Vec<usize>> {
        let mut partners: Vec<usize> = (0..self.pieces.len()).collect();
        if Isometry::allowed(self.grid(), self.turn).contains(&isometry) {
            return Some(partners);
        }
        let mut alike: FxHashMap<(&Shape, _, _), Vec<usize>> = FxHashMap::default();
        for (index, piece) in self.pieces.iter().enumerate().filter(|(_, piece)| piece.supply.most != Some(0)) {
            alike.entry((&piece.orientations[0], piece.supply, piece.listed)).or_default().push(index);
        }
        for (&(shape, supply, listed), members) in &alike {
            let image = shape.mapped(self.grid(), isometry).canonical(self.grid(), self.turn);
            let images = alike.get(&(&image, supply, listed)).filter(|images| images.len() == members.len())?;
            members.iter().zip(images).for_each(|(&member, &image)| partners[member] = image);
        }
        Some(partners)
    }
}
