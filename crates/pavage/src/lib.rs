//! Exact answers about covering a board with pieces.
//!
//! Build a [`Puzzle`] or read one with [`formats`], and ask it questions under a [`Run`], which holds the threads and
//! limits. Rows, columns and indices count from 0. A limit that is reached is an [`Error`], never a count of 0.
//!
//! ```
//! use pavage::{Puzzle, Run, Supply, draw};
//!
//! let puzzle = Puzzle::builder("3x20".parse()?).pieces("pentominoes", Supply::ONCE).build()?;
//! let run = Run::new();
//! assert_eq!(puzzle.count(&run)?, 8_u8.into());
//!
//! let tiling = puzzle.solve(&run)?.expect("there are eight");
//! println!("{}", draw::text(&puzzle, &tiling, draw::TextStyle::new(false)));
//! # Ok::<(), pavage::Error>(())
//! ```
//!
//! # What stays the same
//!
//! Everything on these pages follows semantic versioning. Items that are hidden from them serve Pavage's own command
//! line and Python package, and may change in any release. So may the wording of messages, the look of pictures, the
//! order of solutions and what a seed gives. [`UBig`] and [`IBig`] are those of `dashu-int` 0.6.

// First, since the other modules use its macro.
#[doc(hidden)]
#[macro_use]
pub mod text;

mod algebra;
#[doc(hidden)]
pub mod ask;
mod bits;
mod challenge;
pub mod check;
pub mod classics;
mod cover;
mod cpu;
mod design;
pub mod draw;
mod engines;
mod error;
pub mod explain;
mod family;
pub mod formats;
mod geometry;
mod host;
pub mod json;
mod limits;
pub mod long;
mod memory;
mod number;
mod pack;
mod plan;
pub mod plane;
pub mod print;
mod puzzle;
mod run;
pub mod series;
mod sweep;
#[cfg(test)]
mod testing;

pub use challenge::{Challenge, Difficulty, Grade, Levels};
pub use cover::ExactCover;
pub use dashu_int::{IBig, UBig};
pub use engines::symmetry::Distinct;
pub use error::{Error, ErrorKind, Result};
pub use geometry::{Cell, Grid, Turn};
pub use number::{Number, Numbers};
pub use pack::Packing;
pub use plan::{Best, Choices, Disassemblies, Objective, Samples, Tilings};
pub use puzzle::{
    Board, Counts, Disassembly, Move, Piece, PieceSet, Placement, Puzzle, PuzzleBuilder, Rule, Supply, Tiling, Wrap,
};
pub use run::{Engine, Event, Run};
pub use sweep::Sweep;

/// Makes tests of the examples in the manual's guide.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
mod guide {}
