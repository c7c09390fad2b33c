//! Tilings, and the solutions of DLX files.

use pavage::limits::SHEET_CELLS;
use pavage::{ExactCover, Puzzle, Tiling, draw, json};

use super::stream::{self, Flush};
use crate::commands::Context;
use crate::draw_args::DrawArgs;
use crate::exit::Result;
use crate::output::Format;

/// Prints tilings in any of [`Format::DRAWN`], and returns how many there were. With none, only JSON is written.
/// It begins with `fields`. `wanted` is how many the user asked for.
pub fn print_tilings(
    puzzle: &Puzzle,
    mut fields: json::Object,
    tilings: impl Iterator<Item = pavage::Result<Tiling>>,
    wanted: usize,
    drawing: &DrawArgs,
    format: Format,
    context: &Context,
) -> Result<usize> {
    match format {
        Format::Json => {
            fields.extend(json::rules(puzzle));
            stream::json(&fields, tilings, None, Flush::Each, &context.output, |tiling, out| {
                serde_json::to_writer(out, &json::tiling(puzzle, tiling))
            })
        }
        Format::Text => {
            let style = drawing.text_style(wanted, &context.output);
            print_text(tilings, wanted > 1, context, |tiling| draw::text(puzzle, tiling, style))
        }
        _ => {
            let tilings = tilings.take(most_on_a_sheet(puzzle) + 1).collect::<pavage::Result<Vec<_>>>()?;
            check_sheet(puzzle, tilings.len(), format)?;
            if !tilings.is_empty() {
                context.output.picture(&draw::sheet_colored(puzzle, &tilings, drawing.color_by), format)?;
            }
            Ok(tilings.len())
        }
    }
}

fn most_on_a_sheet(puzzle: &Puzzle) -> usize {
    (SHEET_CELLS.most as usize / puzzle.board().area()).max(1)
}

/// Refuses more tilings than one picture holds, if the format is that of a picture.
pub fn check_sheet(puzzle: &Puzzle, tilings: usize, format: Format) -> pavage::Result<()> {
    let most = most_on_a_sheet(puzzle);
    if format.is_picture() && tilings > most {
        return Err(SHEET_CELLS.exceeded().with_help(format!("ask for at most --limit {most}, or write text or JSON")));
    }
    if format == Format::Png { draw::check_png(puzzle) } else { Ok(()) }
}

/// Prints the solutions of a DLX file as text, or as JSON after `fields`, and returns how many there were.
pub fn print_choices(
    cover: &ExactCover,
    fields: json::Object,
    choices: impl Iterator<Item = pavage::Result<Vec<usize>>>,
    wanted: usize,
    format: Format,
    context: &Context,
) -> Result<usize> {
    let found = match format {
        Format::Json => stream::json(&fields, choices, None, Flush::Each, &context.output, |options, out| {
            serde_json::to_writer(out, &options.iter().map(|option| option + 1).collect::<Vec<_>>())
        })?,
        _ => print_text(choices, wanted > 1, context, |options| cover.describe(options))?,
    };
    if found == 0 && format == Format::Text {
        context.output.line("There is no solution.")?;
    }
    Ok(found)
}

fn print_text<T>(
    solutions: impl Iterator<Item = pavage::Result<T>>,
    numbered: bool,
    context: &Context,
    draw: impl Fn(&T) -> String,
) -> Result<usize> {
    stream::text(solutions, Flush::Each, &context.output, |before, solution, out| {
        if numbered {
            writeln!(out, "{}Solution {}", if before > 0 { "\n" } else { "" }, before + 1)?;
        }
        out.write_all(draw(solution).as_bytes())
    })
}
