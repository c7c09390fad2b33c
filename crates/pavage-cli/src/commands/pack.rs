//! `pavage pack`: the most cells that the pieces can cover.

use pavage::ask::{Pack, Shown};

use crate::context::Context;
use crate::draw_args::DrawArgs;
use crate::puzzle_args::PuzzleArgs;
use crate::watchdog::WRITING_GRACE;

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

pub fn run(args: &Args, context: &Context) -> Shown {
    let request = Pack { drawing: args.drawing.drawing() };
    let (format, subject) = (context.format(&request)?, args.puzzle.load(context)?);
    context.answer_when_stopped(WRITING_GRACE);
    context.ask(&request, &subject, format)
}
