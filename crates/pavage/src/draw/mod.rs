//! Pictures, for a terminal and as SVG or PNG.
//!
//! ```
//! use pavage::draw::{self, TextStyle};
//! use pavage::{Cell, Puzzle, Supply, Tiling};
//!
//! let domino = [Cell::flat(0, 0), Cell::flat(0, 1)];
//! let puzzle = Puzzle::builder("1x4".parse()?).pieces("domino", Supply::ANY).place(&domino).build()?;
//! let unsolved = Tiling::default();
//! assert_eq!(draw::text(&puzzle, &unsolved, TextStyle::new(false).compact()), "a a . .\n");
//! assert!(draw::sheet(&puzzle, &[unsolved]).svg().starts_with("<svg"));
//! # Ok::<(), pavage::Error>(())
//! ```

mod animation;
pub(crate) mod canvas;
pub(crate) mod chart;
mod coloring;
mod letters;
mod levels;
mod moves;
pub(crate) mod palette;
mod patches;
mod picture;
mod pieces;
mod proof;
#[cfg(not(target_family = "wasm"))]
mod raster;
mod scene;
mod terminal;
#[cfg(test)]
mod tests;
mod tiling;
mod tracer;
mod unrolled;
mod vector;

pub(crate) use animation::gif_part;
pub use coloring::Coloring;
pub(crate) use levels::{beside_answers, board_alone, cells_across};
pub(crate) use moves::moves_sheet;
pub(crate) use patches::{Patch, patch_text, patches_sheet};
pub use picture::Picture;
pub(crate) use pieces::catalogue_text;
pub(crate) use pieces::pieces_alone;
pub use pieces::{pieces_sheet, pieces_text};
pub use terminal::TextStyle;
pub(crate) use tiling::check_png;
pub use tiling::{sheet, sheet_colored, text};
