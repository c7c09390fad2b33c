//! Whether copies of a shape tile the whole plane, on the grids of squares, hexagons, triangles and kites.
//!
//! ```
//! use pavage::{PieceSet, Run};
//!
//! let census = PieceSet::new(&["heptiamonds"], None, None)?.plane(&Run::new())?;
//! assert_eq!((census.summary().tilers, census.summary().non_tilers), (23, 1));
//! let misfit = census.shapes().iter().find(|shape| shape.tiles == Some(false)).unwrap();
//! assert_eq!(misfit.heesch.map(|heesch| heesch.hc), Some(1));
//! # Ok::<(), pavage::Error>(())
//! ```

mod budget;
mod census;
mod corona;
mod holes;
mod inquiry;
mod judgement;
mod motions;
mod orbits;
mod patch;
mod period;
mod pictures;
mod report;
mod shards;
#[cfg(test)]
mod tests;
mod tile;

pub use census::{Census, Summary};
pub(crate) use inquiry::Depth;
pub use judgement::{Heesch, Judgement};
pub(crate) use shards::{Heading, Part, merge};

use crate::puzzle::check_for_the_plane;
use crate::{PieceSet, Result, Run};

impl PieceSet {
    /// Judges each piece alone. At a limit the pieces that are left are undecided, and [`Census::stop`] says why.
    ///
    /// With no time limit, a piece is left undecided at 8 coronas and 16 orbits.
    pub fn plane(&self, run: &Run) -> Result<Census> {
        check_for_the_plane(&self.pieces, self.grid, self.turn)?;
        Census::new(&Vec::from_iter(&self.pieces), self.grid, Depth::of(run), run)
    }
}
