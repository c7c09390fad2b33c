//! `pavage pack`: the most cells that the pieces can cover.

use std::time::Duration;

use pavage::{Packing, draw};

use super::Context;
use crate::draw_args::DrawArgs;
use crate::exit::{Outcome, Result};
use crate::output::Format;
use crate::puzzle_args::PuzzleArgs;
use crate::solutions;

/// How long after its time limit the best packing may still be written.
const WRITING_GRACE: Duration = Duration::from_millis(350);

/// Cover as many cells as possible, with a proved bound
#[derive(clap::Args)]
#[command(after_help = "Piece counts are upper bounds. After 10 s, or at --time-limit, it gives its best so far.

Examples:
  pavage pack 10x10 --any X5
  pavage pack 7x7 --once pentominoes -o tray.png")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    #[command(flatten)]
    drawing: DrawArgs,
}

pub fn run(args: &Args, context: &Context) -> Result {
    let output = &context.output;
    let format = output.format(Format::DRAWN)?;
    let puzzle = args.puzzle.puzzle(context)?;
    solutions::check_sheet(&puzzle, 1, format)?;
    context.answer_when_stopped(WRITING_GRACE);
    let run = context.run.with_default_time_limit(Packing::DEFAULT_TIME_LIMIT);
    let packing = puzzle.pack(&run.sparing(time_to_write(puzzle.board().area() as u32, format)))?;
    match format {
        Format::Json => output.json(&packing)?,
        Format::Text => {
            let drawing = draw::text(&puzzle, packing.tiling(), args.drawing.text_style(1, output));
            output.line(drawing + &packing.summary())?;
        }
        _ => {
            let tilings = std::slice::from_ref(packing.tiling());
            output.picture(&draw::sheet_colored(&puzzle, tilings, args.drawing.color_by), format)?;
            context.console.note(&packing.summary());
        }
    }
    Ok(Outcome::Answered)
}

/// On a slow machine. Where this falls short of a `--time-limit`, the watchdog ends the command and the answer is unknown.
fn time_to_write(cells: u32, format: Format) -> Duration {
    let for_each_cell = |nanoseconds| Duration::from_nanos(nanoseconds) * cells;
    match format {
        Format::Text => for_each_cell(150),
        Format::Json => for_each_cell(200),
        Format::Svg => for_each_cell(600),
        // The pixels take most, until the picture has reached its full size and the cells shrink.
        _ => for_each_cell(2000) + for_each_cell(120_000).min(Duration::from_millis(2500)),
    }
}
