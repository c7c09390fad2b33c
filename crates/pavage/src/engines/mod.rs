//! The methods that answer. Each says whether it applies; only the planner chooses among them.

pub(crate) mod bitset;
pub(crate) mod blocks;
pub(crate) mod determinant;
pub(crate) mod frontier;
pub(crate) mod matching;
pub(crate) mod restarts;
pub(crate) mod sat;
pub(crate) mod scan;
pub(crate) mod search;
pub(crate) mod sparse;
pub(crate) mod symmetry;
#[cfg(test)]
pub(crate) mod tests;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::cover::Cover;
use crate::error::parse_choice;
use crate::{Error, Result};

/// A method that [`crate::Run::engine`] can force. All give the same counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Search that always fills the first empty cell: for narrow boards.
    Scan,
    /// Search on bitsets of options that branches where there are fewest.
    Bitset,
    /// Search on sparse sets, for any size, colours and multiplicities.
    Sparse,
    /// Kasteleyn's determinant: counts dominoes and lozenges on a flat board without listing them.
    Determinant,
    /// States along a sweep, which counts without listing: for pieces that repeat.
    Frontier,
    /// Bipartite matching: finds one tiling by pieces of two cells, on a board of any size.
    Matching,
    /// Small blocks that are solved once and reused: finds one tiling of a large board by unlimited pieces.
    Blocks,
    /// A SAT solver: finds one tiling, and is the best at showing that rigid pieces cannot tile a large board.
    Sat,
}

impl Engine {
    pub(crate) const ALL: &[Self] = &[
        Self::Scan,
        Self::Bitset,
        Self::Sparse,
        Self::Determinant,
        Self::Frontier,
        Self::Matching,
        Self::Blocks,
        Self::Sat,
    ];

    /// The error for an engine that was forced on a problem which it declines.
    pub(crate) fn refusal(self, Declined(reason): Declined) -> Error {
        Error::input(format!("the {self} engine does not apply: {reason}")).with_help("leave out --engine")
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Scan => "scan",
            Self::Bitset => "bitset",
            Self::Sparse => "sparse",
            Self::Determinant => "determinant",
            Self::Frontier => "frontier",
            Self::Matching => "matching",
            Self::Blocks => "blocks",
            Self::Sat => "sat",
        })
    }
}

impl FromStr for Engine {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        parse_choice(text, "engine", Self::ALL)
    }
}

/// Why an engine does not apply. It is a signal to the planner, and no error of the user's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Declined(pub(crate) &'static str);

/// The fastest search that takes this cover and always branches on an item with the fewest options.
pub(crate) fn branching_on_fewest(cover: &Arc<Cover>) -> Box<dyn search::Search> {
    match bitset::Bitset::new(cover) {
        Ok(bitset) => Box::new(bitset),
        Err(_) => Box::new(sparse::Sparse::new(cover.clone())),
    }
}
