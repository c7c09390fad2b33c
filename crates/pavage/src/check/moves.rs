//! Replays the moves that take a solid apart, cell by cell, and searches for some where an answer gives none.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::answer::excerpt;
use super::{Stop, require};
use crate::{Cell, Grid, Puzzle, Run};

/// No move that is needed goes this far.
const LONGEST_MOVE: u32 = 100_000;

#[derive(Deserialize)]
#[serde(expecting = "a move with its pieces and its step")]
pub(super) struct Move {
    pieces: Vec<usize>,
    step: [i32; 3],
    direction: Option<String>,
    distance: Option<u32>,
    #[serde(default)]
    separates: bool,
}

/// As the `direction` of a move has it.
fn name_of(step: Cell) -> String {
    let along = step.coordinates().into_iter().zip([["down", "up"], ["back", "front"], ["left", "right"]]);
    Vec::from_iter(along.filter(|&(by, _)| by != 0).map(|(by, names)| names[usize::from(by > 0)])).join("-")
}

/// A piece of the puzzle, and the cells that it has come to.
#[derive(Clone)]
pub(super) struct Body {
    pub(super) piece: usize,
    pub(super) cells: Vec<Cell>,
}

/// Some bodies, by their numbers, and which of them is on each cell.
#[derive(Default)]
struct Part {
    members: FxHashSet<usize>,
    owners: FxHashMap<Cell, usize>,
}

impl Part {
    fn add(&mut self, member: usize, body: &Body) {
        self.members.insert(member);
        self.owners.extend(body.cells.iter().map(|&cell| (cell, member)));
    }

    fn remove(&mut self, member: usize, body: &Body) {
        self.members.remove(&member);
        body.cells.iter().for_each(|cell| _ = self.owners.remove(cell));
    }
}

pub(super) struct Solid<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) bodies: Vec<Body>,
    pub(super) run: &'a Run,
}

impl Solid<'_> {
    fn has_prisms(&self) -> bool {
        matches!(self.puzzle.grid(), Grid::Prism | Grid::Triangle)
    }

    fn steps(&self) -> Vec<Cell> {
        let flat: &[_] = if self.has_prisms() { &[(0, 2), (1, 1), (1, -1)] } else { &[(0, 1), (1, 0)] };
        let forwards = flat.iter().map(|&(row, column)| Cell::flat(row, column)).chain([Cell::solid(1, 0, 0)]);
        forwards.flat_map(|step| [step, Cell::default() - step]).collect()
    }

    /// The cells that one step takes a cell through. Within a layer, a prism passes the neighbour of both ends.
    fn passed(&self, cell: Cell, step: Cell) -> impl Iterator<Item = Cell> + use<> {
        let on_usual = cell + self.puzzle.board.lattice().origin();
        let base_side = if (on_usual.row + on_usual.column) % 2 == 0 { 1 } else { -1 };
        let between = if step.row == base_side { Cell::flat(step.row, 0) } else { Cell::flat(0, step.column.signum()) };
        (self.has_prisms() && step.layer == 0).then_some(cell + between).into_iter().chain([cell + step])
    }

    /// The bodies of `part` that these cells run into, going so many steps.
    fn met(&self, cells: &[Cell], step: Cell, steps: u32, part: &Part) -> impl Iterator<Item = usize> {
        let stops = cells.iter().flat_map(move |&cell| {
            std::iter::successors(Some(cell), move |&cell| Some(cell + step)).take(steps as usize)
        });
        stops.flat_map(move |cell| self.passed(cell, step)).filter_map(|cell| part.owners.get(&cell).copied())
    }

    /// So many steps take any body clear of all the others, and of where the board was.
    fn span(&self) -> u32 {
        let along = |axis: usize| {
            let places =
                self.bodies.iter().flat_map(|body| &body.cells).map(|cell| cell.coordinates()[axis]).chain([0]);
            places.clone().max().unwrap_or(0).abs_diff(places.min().unwrap_or(0))
        };
        (0..3).map(along).max().unwrap_or(0) + 1
    }

    fn part(&self, members: impl IntoIterator<Item = usize>) -> Part {
        let mut part = Part::default();
        members.into_iter().for_each(|member| part.add(member, &self.bodies[member]));
        part
    }

    fn shift(&mut self, member: usize, step: Cell) {
        self.bodies[member].cells.iter_mut().for_each(|cell| *cell = *cell + step);
    }

    fn named(&self, member: usize) -> String {
        format!("piece {} ({})", member + 1, excerpt(&self.puzzle.pieces[self.bodies[member].piece].name))
    }

    /// Returns the number of moves up to and including the first separation.
    pub(super) fn replay(mut self, moves: &[Move]) -> Result<usize, Stop> {
        let (mut parts, mut part_of) = (vec![self.part(0..self.bodies.len())], vec![0; self.bodies.len()]);
        let mut span = self.span();
        for (number, Move { pieces, step, direction, distance, separates }) in (1..).zip(moves) {
            let (step, moving) = (Cell::from(*step), Vec::from_iter(pieces.iter().map(|own| own.wrapping_sub(1))));
            let is_known = !moving.is_empty() && moving.iter().all(|&own| own < part_of.len());
            require!(is_known, "move {number} must name pieces from 1 to {}", part_of.len());
            require!(self.steps().contains(&step), "the step of move {number} is none that pieces can slide by");
            let name = name_of(step);
            require!(direction.as_ref().is_none_or(|own| *own == name), "the step of move {number} goes {name}");
            let steps = match (distance, separates) {
                (&Some(distance @ 1..=LONGEST_MOVE), false) => distance,
                (None, true) => span,
                _ => {
                    return Err(Stop::Fault(format!(
                        "move {number} needs a distance from 1 to {LONGEST_MOVE}, or else separates"
                    )));
                }
            };
            let part = &mut parts[part_of[moving[0]]];
            for &own in &moving {
                require!(
                    part.members.contains(&own),
                    "move {number} names a piece twice, or pieces of different parts"
                );
                part.remove(own, &self.bodies[own]);
            }
            require!(!part.members.is_empty(), "move {number} leaves no piece of its part behind");
            for &own in &moving {
                for cell in self.bodies[own].cells.chunks(1) {
                    self.run.check()?;
                    if let Some(other) = self.met(cell, step, steps, part).next() {
                        return Err(Stop::Fault(format!(
                            "in move {number}, {} runs into {}",
                            self.named(own),
                            self.named(other)
                        )));
                    }
                }
            }
            if *separates {
                moving.iter().for_each(|&own| part_of[own] = parts.len());
                parts.push(self.part(moving));
                continue;
            }
            for own in moving {
                self.shift(own, step.coordinates().map(|along| along * steps as i32).into());
                part.add(own, &self.bodies[own]);
            }
            span = self.span();
            require!(span <= LONGEST_MOVE, "after move {number}, a piece is over {LONGEST_MOVE} cells away");
        }
        let left = Vec::from_iter(parts.into_iter().map(|part| Vec::from_iter(part.members)));
        if let Some(part) = self.ungrouped(left)? {
            let (first, count) = (self.named(*part.iter().min().expect("it has several")), part.len());
            return Err(Stop::Fault(format!(
                "the moves stop short: {first} is still one of {count} that are together"
            )));
        }
        Ok(moves.iter().position(|own| own.separates).map_or(0, |first| first + 1))
    }

    /// A part of several pieces, unless each such can be given a group that has room for it.
    fn ungrouped(&self, mut parts: Vec<Vec<usize>>) -> Result<Option<Vec<usize>>, Stop> {
        parts.retain(|part| part.len() > 1);
        // Every way to house the parts so far, as the copies that each limited place in a group has been given.
        let mut ways = FxHashSet::from_iter([BTreeMap::<(usize, u32), u32>::new()]);
        for part in parts {
            let groups = |member: usize| &self.puzzle.pieces[self.bodies[member].piece].groups.0;
            let mut next = FxHashSet::default();
            for (way, &(group, _)) in ways.iter().flat_map(|way| groups(part[0]).iter().map(move |own| (way, own))) {
                self.run.check()?;
                let mut way = way.clone();
                let has_room = part.iter().all(|&member| {
                    groups(member).iter().filter(|own| own.0 == group).any(|&(_, copies)| {
                        copies.is_none_or(|copies| {
                            let used = way.entry((self.bodies[member].piece, group)).or_default();
                            *used += 1;
                            *used <= copies
                        })
                    })
                });
                next.extend(has_room.then_some(way));
            }
            if next.is_empty() {
                return Ok(Some(part));
            }
            self.run.check_memory(next.len() as u64 * 1000, message!("the search for moves"))?;
            ways = next;
        }
        Ok(None)
    }

    /// Whether some moves take it apart. Single steps of one piece, with those that it pushes, reach every position.
    pub(super) fn comes_apart(mut self) -> Result<bool, Stop> {
        let (mut parts, mut stuck) = (vec![Vec::from_iter(0..self.bodies.len())], Vec::new());
        while let Some(part) = parts.pop() {
            if self.ungrouped(vec![part.clone()])?.is_none() && self.is_beyond_limits(&part) {
                continue;
            }
            match self.first_to_leave(&part)? {
                Some(leaving) => {
                    let (left, staying) = part.into_iter().partition(|own| leaving.contains(own));
                    parts.extend([left, staying]);
                }
                None => stuck.push(part),
            }
        }
        Ok(self.ungrouped(stuck)?.is_none())
    }

    /// Whether these pieces take no room that another part could need.
    fn is_beyond_limits(&self, part: &[usize]) -> bool {
        let groups = |&member: &usize| &self.puzzle.pieces[self.bodies[member].piece].groups.0;
        part.len() <= 1 || part.iter().flat_map(groups).all(|(_, copies)| copies.is_none())
    }

    /// Some members that can leave the others, once all are where this puts them.
    fn first_to_leave(&mut self, members: &[usize]) -> Result<Option<FxHashSet<usize>>, Stop> {
        let start = Vec::from_iter(members.iter().map(|&own| self.bodies[own].cells[0]));
        let mut seen = indexmap::IndexSet::from([start]);
        for current in 0.. {
            let Some(places) = seen.get_index(current).cloned() else { break };
            let bytes = seen.len() * (size_of_val(&places[..]) + 100);
            self.run.check_memory(bytes as u64, message!("the search for moves"))?;
            members.iter().zip(&places).for_each(|(&own, &place)| self.shift(own, place - self.bodies[own].cells[0]));
            let (part, span) = (self.part(members.iter().copied()), self.span());
            for (steps, step) in
                [span, 1].into_iter().flat_map(|steps| self.steps().into_iter().map(move |step| (steps, step)))
            {
                let mut ahead = FxHashMap::<usize, FxHashSet<usize>>::default();
                for &first in members.iter().rev() {
                    self.run.check()?;
                    let (mut pushed, mut pending) = (FxHashSet::from_iter([first]), vec![first]);
                    while let Some(own) = pending.pop() {
                        let met = || self.met(&self.bodies[own].cells, step, steps, &part).collect();
                        pending
                            .extend(ahead.entry(own).or_insert_with(met).iter().filter(|&&other| pushed.insert(other)));
                    }
                    if pushed.len() < members.len() && steps == span {
                        return Ok(Some(pushed));
                    }
                    let shift = |own: &usize| if pushed.contains(own) { step } else { Cell::default() };
                    let moved =
                        members.iter().zip(&places).map(|(own, &place)| place + shift(own) - shift(&members[0]));
                    seen.extend((steps == 1).then(|| moved.collect()));
                }
            }
        }
        Ok(None)
    }
}
