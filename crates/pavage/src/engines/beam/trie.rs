//! Every way to cover one cell, wherever it is. So there is no table of placements, and the board may be large.

use super::layout::{Layout, TAKEN, beyond};
use super::position::Move;
use super::stock::Stock;
use crate::geometry::{Cell, Grid};
use crate::{Result, Run};

const NO_FORM: u32 = u32::MAX;

/// A path from a root spells the cells of a form, outwards from the one to cover. The nodes stand in preorder.
#[derive(Clone, Default)]
pub(super) struct Trie(Vec<Node>);

#[derive(Clone, Copy)]
struct Node {
    step: i32,
    /// The first node that is not below this one.
    end: u32,
    /// The form that is complete here, and the step to its first cell.
    form: u32,
    first: i32,
}

/// The steps to the cells of a form, the form, and the step to its first cell.
type Spelling = (Vec<i32>, u32, i32);

impl Trie {
    pub(super) fn of_each_kind(stock: &Stock<'_>, layout: &Layout, grid: Grid, run: &Run) -> Result<Vec<Self>> {
        let mut spellings = vec![Vec::new(); layout.kinds.len()];
        for (index, form) in (0..).zip(&stock.forms) {
            run.check()?;
            for &covered in form.shape.offsets() {
                let mut offsets = Vec::from_iter(form.shape.offsets().iter().map(|&cell| cell - covered));
                offsets.sort_by_key(|offset: &Cell| offset.coordinates().map(i32::abs).iter().sum::<i32>());
                let steps = offsets.into_iter().map(|offset| layout.step(offset)).collect();
                let kind = form.shape.lattice(grid).kind(covered);
                spellings[usize::from(kind)].push((steps, index, -layout.step(covered)));
            }
        }
        Ok(spellings.into_iter().map(Self::new).collect())
    }

    fn new(mut spellings: Vec<Spelling>) -> Self {
        spellings.sort_unstable();
        let (mut nodes, mut open) = (Vec::<Node>::new(), Vec::<usize>::new());
        for (steps, form, first) in spellings {
            // Two forms may have the same cells, and each needs a node of its own.
            let (&last, before) = steps.split_last().expect("a form has a cell");
            let shared = open.iter().zip(before).take_while(|&(&node, &step)| nodes[node].step == step).count();
            let end = nodes.len() as u32;
            open.drain(shared..).for_each(|node| nodes[node].end = end);
            open.extend(nodes.len()..nodes.len() + steps.len() - shared);
            nodes.extend(before[shared..].iter().map(|&step| Node { step, end: 0, form: NO_FORM, first: 0 }));
            nodes.push(Node { step: last, end: 0, form, first });
        }
        let end = nodes.len() as u32;
        open.into_iter().for_each(|node| nodes[node].end = end);
        Self(nodes)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The same with only the forms that are wanted.
    pub(super) fn narrowed(&self, is_wanted: &dyn Fn(u32) -> bool) -> Self {
        let mut kept = Vec::new();
        self.copy(0..self.0.len(), is_wanted, &mut kept);
        Self(kept)
    }

    fn copy(&self, mut siblings: std::ops::Range<usize>, is_wanted: &dyn Fn(u32) -> bool, kept: &mut Vec<Node>) {
        while !siblings.is_empty() {
            let (node, at) = (self.0[siblings.start], kept.len());
            let form = if node.form != NO_FORM && is_wanted(node.form) { node.form } else { NO_FORM };
            kept.push(Node { form, ..node });
            self.copy(siblings.start + 1..node.end as usize, is_wanted, kept);
            kept[at].end = kept.len() as u32;
            if form == NO_FORM && kept.len() == at + 1 {
                kept.pop();
            }
            siblings.start = node.end as usize;
        }
    }

    /// Adds the moves that cover this place and no taken one, and returns how many nodes that took.
    pub(super) fn moves_on(&self, place: u32, patterns: &[u32], moves: &mut Vec<Move>) -> u64 {
        let (mut next, mut visited) = (0, 0);
        while let Some(node) = self.0.get(next) {
            visited += 1;
            if patterns[beyond(place, node.step)] & TAKEN != 0 {
                next = node.end as usize;
                continue;
            }
            if node.form != NO_FORM {
                moves.push(Move { form: node.form, at: beyond(place, node.first) as u32 });
            }
            next += 1;
        }
        visited
    }
}
