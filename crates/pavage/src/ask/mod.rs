//! What the front ends call: a typed request in, a typed answer out. It is not stable.
//!
//! A front end states a [`Subject`], fills in a request, and has a [`View`] show the answer. It decides where the
//! answer goes and how an option is named, and nothing else. Requests also read from JSON, which is how [`by_name`]
//! serves Python and [`page`] the web page.
//!
//! ```
//! use pavage::ask::{Count, Format, Question, Source, Statement, View};
//!
//! let run = pavage::Run::new();
//! let statement = Statement { any: vec!["domino".into()], ..Statement::default() };
//! let subject = statement.subject(Source::Text("4x4".into()), &run)?;
//! let mut answer = Count::default().ask(&subject, Format::Text, &run)?;
//! assert_eq!(View::text_of(&mut answer, Format::Text, &pavage::text::Neutral, &run)?, "36\n");
//! # Ok::<(), pavage::Error>(())
//! ```

#[macro_use]
mod answer;
mod by_name;
mod family;
mod file;
mod format;
pub mod page;
mod pieces;
mod questions;
mod request;
mod solutions;
mod spelled;
mod statement;
mod subject;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod view;

pub use answer::Answer;
pub use by_name::{by_name, read_request};
pub use file::File;
pub use format::Format;
pub use questions::*;
pub use request::{Question, Request};
pub use solutions::{Drawing, Solutions};
pub use spelled::{Modulus, Spelled};
pub use statement::{Date, Drawn, Hole, Source, Statement};

pub use crate::puzzle::{Groups, names};
pub use subject::Subject;
pub use table::Table;
pub use value::Value;
pub use view::{Failure, Outcome, Shown, View};

// What requests are made of, beside the library's public types.
pub use crate::classics::boards::parse_whole;
pub use crate::classics::closest::points::PointColumns;
pub use crate::classics::schedule::jobs::JobColumns;
pub use crate::classics::sort::textbook::Pivot;
pub use crate::formats::table::{Column, DecimalMark, Delimiter, TableOptions};
pub use crate::limits::{
    ANSWER_BYTES, Limit, PUZZLE_BYTES, QUEENS_PICTURE_BYTES, REQUEST_BYTES, SHARD_BYTES, SHOWN_TABLE_BYTES,
    TABLE_BYTES, TROMINO_GRID_BYTES,
};
pub use crate::run::Remark;
