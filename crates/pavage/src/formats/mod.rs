//! Reading and writing puzzle files: sizes, pictures, TOML, Knuth's DLX text and BurrTools' `.xmpuzzle`.

mod burr;
mod consumed;
mod dlx;
mod encoding;
mod gzip;
mod kind;
mod picture;
mod read;
pub(crate) mod sketch;
pub(crate) mod table;
#[cfg(test)]
mod tests;
mod toml;
pub(crate) mod tsplib;

#[allow(unused_imports)]
pub(crate) use crate::text::{excerpt, quote, shortened};
pub(crate) use burr::SolutionsFile;
pub use burr::to_xmpuzzle;
pub use dlx::write_dlx;
pub use encoding::Encoding;
pub(crate) use encoding::decode;
pub use read::{Problem, ReadOptions, read};
pub(crate) use sketch::{NamedPlacement, Sketch};
pub(crate) use table::{Column, DecimalMark, Delimiter, TableOptions};
pub use toml::to_toml;
