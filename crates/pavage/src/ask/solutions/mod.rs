//! Lists of solutions, written as they are found and in bounded memory, and what is said when there are none.

mod boards;
mod choices;
mod locked;
mod none;
mod stream;
mod tilings;
mod trominoes;

pub(super) use boards::Boards;
pub(super) use choices::Choices;
pub(super) use locked::note_first_lock;
pub use none::NoTiling;
pub(super) use none::{reason_fields, remark_on_reason, remark_on_rules};
pub use tilings::Drawing;
pub(super) use tilings::{Tilings, check_room};
pub(super) use trominoes::Trominoes;

use crate::Result;
use crate::classics::{prime_grid, queens, strip};

type Found<T> = Box<dyn Iterator<Item = Result<T>> + Send>;

one_of_answers! {
    /// What `solve` and `sample` give.
    pub enum Solutions {
        /// Of a puzzle.
        Tilings(Tilings),
        /// Of an exact cover problem.
        Choices(Choices),
        /// Of a board of queens.
        Queens(Boards<queens::Solution>),
        /// Of a prime grid.
        PrimeGrids(Boards<prime_grid::Solution>),
        /// Of a strip.
        Strips(Boards<strip::Layout>),
        /// The one tiling of a board that lacks a cell.
        Trominoes(Trominoes),
    }
}
