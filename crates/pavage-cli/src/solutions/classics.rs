//! The solutions of the classic problems on boards.

use std::fmt::Display;

use pavage::classics::Listing;
use pavage::draw::Picture;
use serde::Serialize;

use super::stream::{self, Flush};
use crate::commands::Context;
use crate::exit::{Outcome, Result};
use crate::output::Format;

/// Prints solutions as they are found, with `gap` between two in text, or gathers them in one picture.
pub fn print_listing<S: Serialize + Display>(
    context: &Context,
    format: Format,
    solutions: Listing<S>,
    gap: &str,
    draw: impl FnOnce(&mut dyn Iterator<Item = pavage::Result<S>>) -> pavage::Result<Picture>,
) -> Result {
    let (output, fields, why_none) = (&context.output, solutions.json_fields(), solutions.why_none().to_owned());
    if format == Format::Json {
        let write = |solution: &S, out: &mut dyn std::io::Write| serde_json::to_writer(out, solution);
        let found = stream::json(&fields, solutions, Some(&why_none), Flush::InBlocks, output, write)?;
        return Ok(Outcome::of(found > 0));
    }
    if format == Format::Text {
        let found = stream::text(solutions, Flush::InBlocks, output, |before, solution, out| {
            writeln!(out, "{}{solution}", if before > 0 { gap } else { "" })
        })?;
        return if found > 0 { Ok(Outcome::Answered) } else { say_impossible(context, format, &why_none) };
    }
    solutions.check_picture()?;
    let mut found = 0;
    let picture = draw(&mut solutions.inspect(|_| found += 1))?;
    if found == 0 {
        return say_impossible(context, format, &why_none);
    }
    output.picture(&picture, format).map(|()| Outcome::Answered)
}

/// Says why there is no solution: as the answer in text, and as a note in place of a picture.
pub fn say_impossible(context: &Context, format: Format, reason: &str) -> Result {
    let sentence = format!("impossible: {reason}");
    match format {
        Format::Text => context.output.line(sentence)?,
        _ => context.console.note(&sentence),
    }
    Ok(Outcome::Negative)
}
