//! `pavage best`: the tiling with the fewest or the most pieces, or the least or the greatest value.

use pavage::ask::{Best, Shown};

use crate::context::Context;
use crate::draw_args::DrawArgs;
use crate::puzzle_args::PuzzleArgs;
use crate::watchdog::WRITING_GRACE;

/// Find the tiling with the fewest or most pieces, or the least or greatest value
#[derive(clap::Args)]
#[command(
    after_help = "WHAT is pieces, value, or the name of a piece or set. At --time-limit it gives its best so far, and a bound.

Examples:
  pavage best 6x6 --any domino --gaps --rule maximal --minimize pieces
  pavage best 5x5 --any monomino,2x2 --maximize 2x2 --count"
)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Have as little of this as possible
    #[arg(long, value_name = "WHAT", required_unless_present = "maximize", conflicts_with = "maximize")]
    minimize: Option<String>,

    /// Have as much of this as possible
    #[arg(long, value_name = "WHAT")]
    maximize: Option<String>,

    /// Also count the tilings that reach the best
    #[arg(long)]
    count: bool,

    #[command(flatten)]
    drawing: DrawArgs,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let (minimize, maximize) = (args.minimize.clone(), args.maximize.clone());
    let request = Best { minimize, maximize, count: args.count, drawing: args.drawing.drawing() };
    let (format, subject) = (context.format(&request)?, args.puzzle.load(context)?);
    context.answer_when_stopped(WRITING_GRACE);
    context.ask(&request, &subject, format)
}
