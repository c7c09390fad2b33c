//! A file for each question: its request, the work, and its answer in every format.

mod best;
mod challenge;
mod closest;
mod convert;
mod count;
mod count_by;
mod design;
mod disassemble;
mod draw;
mod explain;
mod flowers;
mod keep;
mod merge;
mod pack;
mod pieces;
mod plane;
mod print;
mod sample;
mod schedule;
mod select;
mod sequence;
mod series;
mod smallest;
mod solve;
mod sort;
mod steps;
mod sweep;
mod tromino;
mod verify;

pub use best::Best;
pub use challenge::{Challenge, Made, refuse_old_levels};
pub use closest::Closest;
pub use convert::{Convert, Target};
pub use count::{Checkpoint, Count};
pub use design::Design;
pub use disassemble::Disassemble;
pub use draw::Draw;
pub use explain::Explain;
pub use flowers::Flowers;
pub use keep::Keep;
pub use merge::Merge;
pub use pack::Pack;
pub use pieces::Pieces;
pub use plane::Plane;
pub use print::{MeshFile, Print};
pub use sample::Sample;
pub use schedule::Schedule;
pub use select::Select;
pub use sequence::Sequence;
pub use series::Terms;
pub use smallest::Smallest;
pub use solve::Solve;
pub use sort::{Sort, Sorted};
pub use steps::Steps;
pub use sweep::Sweep;
pub use tromino::{CheckTrominoes, TileAt};
pub use verify::Verify;

/// A seed for a request that gave none. Half the bits are easier to retype.
fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

/// What a slow machine needs to draw a large patch or sheet, once a time limit has ended the search for it.
fn time_for_pixels(format: super::Format) -> std::time::Duration {
    std::time::Duration::from_secs((format == super::Format::Png).into())
}
