//! Size limits, checked before allocating. `docs/limits.md` lists every one.

use crate::text::Message;
use crate::{Error, Result};

/// The most of something that Pavage accepts.
#[derive(Clone, Copy)]
pub struct Limit {
    /// The greatest amount that is accepted.
    pub most: u64,
    what: &'static str,
}

impl Limit {
    /// `what` is a plural that reads well after a number: "cells in a piece". It is translated as a message is.
    pub(crate) const fn new(most: u64, what: &'static str) -> Self {
        Self { most, what }
    }

    /// Refuses an amount past the limit.
    pub fn check(self, amount: impl TryInto<u128>) -> Result<()> {
        match amount.try_into() {
            Ok(amount) if amount <= u128::from(self.most) => Ok(()),
            Ok(amount) => Err(Error::input(message!(
                "{amount} {what} is past the limit of {most}",
                amount,
                what = self.what(),
                most = self.most
            ))),
            Err(_) => Err(self.exceeded()),
        }
    }

    /// The refusal to give when the full amount is not known.
    pub fn exceeded(self) -> Error {
        Error::input(message!("this is past the limit of {most} {what}", most = self.most, what = self.what()))
    }

    fn what(self) -> Message {
        Message::new(self.what, Vec::new())
    }
}

pub(crate) const BOARD_CELLS: Limit = Limit::new(1 << 24, "cells in the box around a board");
pub(crate) const PIECE_CELLS: Limit = Limit::new(100_000, "cells in a piece");
pub(crate) const PIECES: Limit = Limit::new(1_000_000, "different pieces");
pub(crate) const ALL_PIECE_CELLS: Limit = Limit::new(2_500_000, "cells in all drawn or single pieces");
pub(crate) const ORIENTATION_CELLS: Limit = Limit::new(20_000_000, "cells in all allowed turns of all pieces");
pub(crate) const FITTED_CELLS: Limit = Limit::new(2_000_000, "cells in all the squares or rectangles that fit");
pub(crate) const POLYOMINO_SET: Limit = Limit::new(12, "cells in each piece of a set of polyominoes");
pub(crate) const POLYHEX_SET: Limit = Limit::new(10, "cells in each piece of a set of polyhexes");
pub(crate) const POLYIAMOND_SET: Limit = Limit::new(14, "cells in each piece of a set of polyiamonds");
pub(crate) const POLYCUBE_SET: Limit = Limit::new(8, "cells in each piece of a set of polycubes");
pub(crate) const POLYSPHERE_SET: Limit = Limit::new(7, "cells in each piece of a set of polyspheres");
pub(crate) const POLYPRISM_SET: Limit = Limit::new(9, "cells in each piece of a set of polyprisms");
pub(crate) const POLYKITE_SET: Limit = Limit::new(12, "cells in each piece of a set of polykites");
pub(crate) const PLANE_CELLS: Limit = Limit::new(400, "cells in a shape that is to tile the plane");
pub(crate) const PLANE_PICTURES: Limit = Limit::new(500, "shapes in a picture of the plane");
pub(crate) const PERIOD_TILES: Limit = Limit::new(2000, "tiles in one period of a tiling");
pub(crate) const CERTIFICATE_CELLS: Limit = Limit::new(1_000_000, "cells in the certificate of one shape");
pub(crate) const PLACEMENT_CELLS: Limit = Limit::new(200_000_000, "cells in all placements together");
pub(crate) const RULES: Limit = Limit::new(32, "rules");
pub(crate) const VALUE: Limit = Limit::new(1_000_000_000, "units in a value or a cost");
pub(crate) const SWEEP_BOARDS: Limit = Limit::new(1_000_000, "boards in a sweep");
pub(crate) const SWEEP_HOLES: Limit = Limit::new(10_000_000, "holes in all boards of a sweep");
pub(crate) const CHALLENGE_CELLS: Limit = Limit::new(10_000, "cells in a challenge");
pub(crate) const LEVELS: Limit = Limit::new(10_000, "levels");
pub(crate) const LEVEL_CELLS: Limit = Limit::new(1_000_000, "cells in all levels together");
pub(crate) const BURR_SIDE: Limit = Limit::new(250, "places along a side of a board that is taken apart");
pub(crate) const BURR_CELLS: Limit = Limit::new(250_000, "cells in a board that is taken apart");
pub(crate) const INTERLOCKED: Limit = Limit::new(128, "interlocked pieces");
pub(crate) const GROUPS: Limit = Limit::new(64, "groups of one piece");
pub(crate) const PAGE_DISASSEMBLIES: Limit = Limit::new(200, "solutions with moves on the web page");
pub(crate) const PICTURE_LINES: Limit = Limit::new(1_000_000, "lines in a picture");
pub(crate) const TOML_TOKENS: Limit = Limit::new(4_000_000, "words and signs in a TOML file");
pub(crate) const TOML_ESCAPED_BYTES: Limit = Limit::new(20_000_000, "bytes in the TOML strings that have escapes");
pub(crate) const NESTING: Limit = Limit::new(64, "levels of nesting");
pub(crate) const BURR_ELEMENTS: Limit = Limit::new(100_000, "shapes, problems, pieces and pairs in a BurrTools file");
pub(crate) const DLX_ITEMS: Limit = Limit::new(10_000_000, "items in a DLX file");
pub(crate) const DLX_NAME_BYTES: Limit = Limit::new(1000, "bytes in the name of an item");
pub(crate) const EMPTY_FIELDS: Limit = Limit::new(1_000_000, "empty fields before the last value of a row");
pub(crate) const NUMBER_DIGITS: Limit = Limit::new(100_000, "digits in a number");
pub(crate) const NUMBER_PLACES: Limit = Limit::new(9_999, "places between a number's last digit and its units");
pub(crate) const TRACED_NUMBERS: Limit = Limit::new(2_000, "numbers in a traced input");
pub(crate) const TRACED_DIGITS: Limit = Limit::new(1_000, "digits in a sum of traced numbers");
pub(crate) const SEARCHED_JOBS: Limit = Limit::new(1_000, "jobs in a search by branch and bound");
pub(crate) const DRAWN_JOBS: Limit = Limit::new(10_000, "jobs in a picture");
pub(crate) const DRAWN_SCORES: Limit = Limit::new(40_000, "scores in a picture");
pub(crate) const WEIGHT_DIGITS: Limit = Limit::new(1_000_000, "digits in a number of an answer");
pub(crate) const PNG_PIXELS: Limit = Limit::new(64_000_000, "pixels in a PNG");
pub(crate) const TRACE_STEPS: Limit = Limit::new(50_000, "steps in a trace");
pub(crate) const TRACE_BYTES: Limit = Limit::new(16 << 20, "bytes in a trace");
pub(crate) const EXACT_DIGITS: Limit = Limit::new(100_000_000, "digits in an exact term");
pub(crate) const SERIES_WIDTH: Limit = Limit::new(4096, "cells in the cross-section of a strip");
pub(crate) const SERIES_STEP: Limit = Limit::new(10_000, "columns from one term to the next");
pub(crate) const SERIES_TERMS: Limit = Limit::new(1_000_000, "terms in a series");
pub(crate) const PRODUCT_TERMS: Limit = Limit::new(1 << 23, "terms in one product of polynomials");
pub(crate) const POWER_BITS: Limit = Limit::new(1 << 20, "bits in a number written as a power");
pub(crate) const CLASSIC_PICTURE_CELLS: Limit = Limit::new(1 << 18, "cells in a picture of classic boards");
pub(crate) const UNMIXED_LENGTHS: Limit = Limit::new(100_000, "unmixed lengths that fit on a strip");
pub(crate) const STRIP_DRAWN_CELLS: Limit = Limit::new(100_000, "cells in a strip whose layouts are listed");
pub(crate) const TROMINO_SIDE: Limit = Limit::new(1 << 62, "cells along a side");
pub(crate) const TROMINO_GRID_COLUMNS: Limit = Limit::new(1 << 24, "columns in a printed grid");
pub(crate) const TROMINO_GRID_CELLS: Limit = Limit::new(1 << 48, "cells in a printed grid");
pub(crate) const TROMINO_CHECKED_CELLS: Limit = Limit::new(1 << 24, "cells in a grid to check");
pub(crate) const QUEENS_SIDE: Limit = Limit::new(100_000_000, "queens");
pub(crate) const QUEENS_SEARCH_SIDE: Limit = Limit::new(1000, "queens on a board that is searched");
pub(crate) const QUEENS_COUNT_SIDE: Limit = Limit::new(32, "queens on an empty board that is counted");
pub(crate) const PRIME_GRID_CELLS: Limit = Limit::new(40_000, "cells in a prime grid");
pub(crate) const PRIME_GRID_TRACED_CELLS: Limit = Limit::new(400, "cells in a prime grid that is traced");
pub(crate) const PRIME_GRID_MAX: Limit = Limit::new(10_000_000, "numbers for a prime grid");
pub(crate) const SHARDS: Limit = Limit::new(1_000_000, "shards of a count");
pub(crate) const FRAME_PIXELS: Limit = Limit::new(4_000_000, "pixels in a frame of an animation");
pub(crate) const SHEET_CELLS: Limit = Limit::new(2_000_000, "cells on a sheet");
pub(crate) const SHEET_MOVES: Limit = Limit::new(2_000, "moves on a sheet");
pub(crate) const SHEET_MOVE_CELLS: Limit = Limit::new(200_000, "cells in all steps of a sheet");
pub(crate) const PRINTED_CELLS: Limit = Limit::new(20_000, "cells to print");
pub(crate) const PRINTED_BALLS: Limit = Limit::new(1_000, "balls to print");
pub(crate) const PRINTED_SIDE: Limit = Limit::new(1_000, "cells along a side of a print");
pub(crate) const BURR_PLACES: Limit = Limit::new(1 << 24, "places in the boxes around the shapes of a BurrTools file");
pub(crate) const PAGE_LISTED_CELLS: Limit = Limit::new(500_000, "cells in the tilings that the web page lists");
pub(crate) const PAGE_LEVELS: Limit = Limit::new(200, "levels on the web page");
pub(crate) const PAGE_TERMS: Limit = Limit::new(1000, "terms on the web page");
pub(crate) const SKETCH_PLACES: Limit = Limit::new(250_000, "places in a figure on the web page");
pub(crate) const SKETCH_SIDE: Limit = Limit::new(1000, "places along a side on the web page");
pub(crate) const SKETCH_PIECES: Limit = Limit::new(5000, "different pieces on the web page");
pub(crate) const SKETCH_PIECE_CELLS: Limit = Limit::new(100_000, "cells in all pieces on the web page");

pub use self::inputs::*;

/// The front ends read files, and stop at these.
#[allow(missing_docs, reason = "each says what it limits")]
mod inputs {
    use super::Limit;

    pub const PUZZLE_BYTES: Limit = Limit::new(64 << 20, "bytes in a puzzle file");
    pub const TABLE_BYTES: Limit = Limit::new(4_000_000_000, "bytes in a table");
    pub const ANSWER_BYTES: Limit = Limit::new(1 << 30, "bytes in an answer");
    pub const SHOWN_TABLE_BYTES: Limit = Limit::new(4 << 20, "bytes in a table that is traced or drawn");
    pub const SHARD_BYTES: Limit = Limit::new(64 << 20, "bytes in the result of a shard");
    pub const TROMINO_GRID_BYTES: Limit = Limit::new(64 << 20, "bytes in a grid to check");
    pub const QUEENS_PICTURE_BYTES: Limit = Limit::new(16 << 20, "bytes in a picture of queens");
    pub const REQUEST_BYTES: Limit = Limit::new(4 << 20, "bytes in a request");
}
