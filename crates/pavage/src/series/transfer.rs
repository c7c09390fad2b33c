//! The transfer matrix of a strip, kept as a product of one sparse matrix for each cell of a column.

use std::ops::AddAssign;

use crate::algebra::reduced;
use crate::{Result, Run, UBig};

/// The states before one cell of a column, and the moves from them to the states before the next cell.
#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    pub(super) states: usize,
    pub(super) edges: Vec<(u32, u32)>,
}

/// A tiling is a path from state 0 of the first layer to one of its `ends`.
#[derive(Debug)]
pub(super) struct Transfer {
    pub(super) layers: Vec<Layer>,
    pub(super) ends: Vec<u32>,
    /// The columns from one term to the next.
    pub(super) step: u64,
}

impl Transfer {
    /// The size of the matrix.
    pub(super) fn states(&self) -> usize {
        self.layers[0].states
    }

    /// The memory that [`Self::advance`] takes for numbers of this many words.
    pub(super) fn working_bytes(&self, words: usize) -> u64 {
        let widest = self.layers.iter().map(|layer| layer.states).max().unwrap_or(0);
        2 * widest as u64 * 8 * (words + words / 4 + 6) as u64
    }

    /// The ways to be in each state on an empty strip.
    pub(super) fn start<T: Default + Clone>(&self, one: T) -> Vec<T> {
        let mut ways = vec![T::default(); self.states()];
        ways[0] = one;
        ways
    }

    /// From the ways to reach each state at one term to those at the next.
    pub(super) fn advance<T: Default + Clone>(
        &self,
        ways: &mut Vec<T>,
        add: impl Fn(&mut T, &T),
        run: &Run,
    ) -> Result<()> {
        let mut next = Vec::new();
        for _ in 0..self.step {
            run.check()?;
            for (layer, following) in self.layers.iter().zip(self.layers.iter().cycle().skip(1)) {
                next.clear();
                next.resize(following.states, T::default());
                layer.edges.iter().for_each(|&(from, to)| add(&mut next[to as usize], &ways[from as usize]));
                std::mem::swap(ways, &mut next);
            }
        }
        Ok(())
    }

    /// The entries of `ways` that stand for whole tilings.
    pub(super) fn finished<'a, T>(&self, ways: &'a [T]) -> impl Iterator<Item = &'a T> {
        self.ends.iter().map(|&end| &ways[end as usize])
    }

    /// Every term in turn, or its remainder.
    pub(super) fn terms(&self, modulus: Option<&UBig>, run: &Run) -> impl Iterator<Item = Result<UBig>> {
        let mut ways = self.start(UBig::ONE);
        (0_u64..).map(move |index| {
            if index > 0 {
                let words = ways.iter().map(|own| own.as_words().len()).max().unwrap_or(0);
                run.check_memory(self.working_bytes(words), message!("the transfer matrix"))?;
                self.advance(&mut ways, |sum, more| sum.add_assign(more), run)?;
                modulus.inspect(|&modulus| ways.iter_mut().for_each(|own| *own %= modulus));
            }
            Ok(reduced(&self.finished(&ways).sum(), modulus))
        })
    }

    /// The sets of states that can be reached come round in a cycle, which Brent's method finds.
    pub(super) fn has_tiling(&self, mut index: u128, run: &Run) -> Result<bool> {
        let mut reached = self.start(true);
        let (mut landmark, mut since, mut patience) = (reached.clone(), 0, 1);
        while index > 0 {
            self.advance(&mut reached, |any, more| *any |= more, run)?;
            (index, since) = (index - 1, since + 1);
            if reached == landmark {
                index %= since;
            } else if since >= patience {
                (landmark, since, patience) = (reached.clone(), 0, 2 * patience);
            }
        }
        Ok(self.finished(&reached).any(|&any| any))
    }
}
