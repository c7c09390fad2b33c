//! The names of the engines, by which a run can force one.

use std::fmt;
use std::str::FromStr;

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
    /// Kasteleyn's determinant: counts dominoes and other pairs of cells on a flat board without listing them.
    Determinant,
    /// States along a sweep, which counts without listing: for pieces that repeat.
    Frontier,
    /// Bipartite matching: finds one tiling by pieces of two cells, on a board of any size.
    Matching,
    /// Small blocks that are solved once and reused: finds one tiling of a large board by unlimited pieces.
    Blocks,
    /// A SAT solver: finds one tiling, and is the best at showing that rigid pieces cannot tile a large board.
    Sat,
    /// One array of labels, in machine words modulo several primes: counts tilings by unlimited polyominoes.
    Dense,
    /// Search on the outline of what is filled: for pieces that are rectangles, of any size.
    Skyline,
    /// A beam of partial tilings: finds one tiling by a large set of pieces, and never shows that there is none.
    Beam,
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
        Self::Dense,
        Self::Skyline,
        Self::Beam,
    ];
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
            Self::Dense => "dense",
            Self::Skyline => "skyline",
            Self::Beam => "beam",
        })
    }
}

impl FromStr for Engine {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        parse_choice(text, message!("engine"), Self::ALL)
    }
}
