//! `merge`: the sum of a count's shards, or all that the shards of `disassemble` or `plane` found.

use serde::{Deserialize, Serialize};

use super::disassemble::Disassembled;
use super::plane::Surveyed;
use crate::ask::{File, Format, Question, Request};
use crate::long::{Part, Total, merge, merged_solutions};
use crate::{Error, Result, Run, plane};

/// It is asked of what each shard wrote, in any order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Merge {}

one_of_answers! {
    /// What [`Merge`] gives.
    pub enum Merged {
        /// Of the shards of a count.
        Total(Total),
        /// Of those of `disassemble`.
        Disassembled(Disassembled),
        /// Of those of `plane`.
        Census(Surveyed),
    }
}

impl Request for Merge {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text, Format::Json, Format::Svg, Format::Png, Format::Xmpuzzle, Format::Csv]
    }
}

impl<I: Iterator<Item = Result<File>>> Question<I> for Merge {
    type Answer = Merged;

    fn ask(&self, files: I, format: Format, run: &Run) -> Result<Merged> {
        let merged = added_up(files, run)?;
        match (&merged, format) {
            (Merged::Census(_), Format::Csv) => Ok(merged),
            (Merged::Disassembled(_), _) if Format::TAKEN_APART.contains(&format) => Ok(merged),
            _ if Format::PLAIN.contains(&format) => Ok(merged),
            _ => Err(Error::input(message!("these shards cannot be written as .{kind}", kind = format.extension()))
                .with_help(message!("write text or JSON"))),
        }
    }
}

fn added_up(files: impl Iterator<Item = Result<File>>, run: &Run) -> Result<Merged> {
    let mut files = files.peekable();
    if matches!(files.peek(), Some(Ok(first)) if plane::Part::is_in(&first.bytes)) {
        let read = |file: File| plane::Part::read(&file.bytes, file.name.unwrap_or_default());
        let parts = files.map(|file| read(file?)).collect::<Result<_>>()?;
        return Ok(Merged::Census(Surveyed::merged(plane::merge(parts)?)));
    }
    let read = |file: File| Part::read(&file.bytes, file.name.as_deref().unwrap_or_default());
    let parts = files.map(|file| read(file?)).collect::<Result<Vec<_>>>()?;
    let total = merge(&parts)?;
    Ok(merged_solutions(&parts, run)?.map(Disassembled::merged).map_or(Merged::Total(total), Merged::Disassembled))
}
