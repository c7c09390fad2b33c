use pavage::ask::{Shown, Smallest, parse_whole};

use crate::context::Context;
use crate::draw_args::DrawArgs;
use crate::family_args::FamilyArgs;
use crate::watchdog::WRITING_GRACE;

/// Find the smallest board in a family that can be tiled, and draw it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pavage smallest mxn --any Y5
  pavage smallest mxn --any domino --rule fault-free --from 3
  pavage smallest triangle:n --any hexiamonds -o triangle.png")]
pub struct Args {
    /// The least value of n, and of m, to try
    #[arg(long, value_name = "A", value_parser = parse_whole::<u32>)]
    from: Option<u32>,

    /// The greatest value to try [default: no end]
    #[arg(long, value_name = "B", value_parser = parse_whole::<u32>)]
    to: Option<u32>,

    #[command(flatten)]
    family: FamilyArgs,

    #[command(flatten)]
    drawing: DrawArgs,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let request = Smallest { from: args.from, to: args.to, drawing: args.drawing.drawing() };
    let format = context.format(&request)?;
    let family = args.family.load(context)?;
    context.answer_when_stopped(WRITING_GRACE);
    context.ask(&request, &family, format)
}
