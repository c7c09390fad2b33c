//! What a sweep can ask of each board.

use serde_json::Value;

use crate::{Puzzle, Result, Run, UBig};

/// What a sweep finds for a board: as a [`UBig`] its number of tilings, and as a `bool` whether it has one.
///
/// It cannot be named outside the crate, which keeps it to these two types.
pub trait Finding: Sized + Send + Sync {
    /// The name of a board's field in JSON and CSV.
    const FIELD: &str;
    /// The heading of its column in text.
    const HEADING: &str;
    /// What the amounts count.
    const AMOUNTS: &str;
    /// The name of their sum in JSON.
    const TOTAL_FIELD: &str;

    fn find(board: &Puzzle, run: &Run) -> Result<Self>;

    /// What the board adds to the total and to the heat map.
    fn amount(&self) -> UBig;

    fn text(&self) -> String;

    fn json(&self) -> Value;

    fn csv(&self) -> String;
}

impl Finding for UBig {
    const FIELD: &str = "count";
    const HEADING: &str = "tilings";
    const AMOUNTS: &str = "tilings";
    const TOTAL_FIELD: &str = "total";

    fn find(board: &Puzzle, run: &Run) -> Result<Self> {
        board.count(run)
    }

    fn amount(&self) -> UBig {
        self.clone()
    }

    fn text(&self) -> String {
        self.to_string()
    }

    fn json(&self) -> Value {
        self.to_string().into()
    }

    fn csv(&self) -> String {
        self.to_string()
    }
}

impl Finding for bool {
    const FIELD: &str = "solvable";
    const HEADING: &str = "solvable";
    const AMOUNTS: &str = "solvable boards";
    const TOTAL_FIELD: &str = "solvable_boards";

    fn find(board: &Puzzle, run: &Run) -> Result<Self> {
        Ok(board.solve(run)?.is_some())
    }

    fn amount(&self) -> UBig {
        u8::from(*self).into()
    }

    fn text(&self) -> String {
        if *self { "yes" } else { "no" }.into()
    }

    fn json(&self) -> Value {
        (*self).into()
    }

    fn csv(&self) -> String {
        self.to_string()
    }
}
