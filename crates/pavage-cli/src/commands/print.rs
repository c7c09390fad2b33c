//! `pavage print`: the pieces for a 3D printer.

use pavage::ask::{Print, Shown};
use pavage::print::PrintOptions;

use crate::context::Context;
use crate::puzzle_args::PuzzleArgs;

/// Write the pieces for a 3D printer, as STL or 3MF
#[derive(clap::Args)]
#[command(after_help = "Name the file with -o. Lengths are in millimetres.

Examples:
  pavage print 3x3x3 --once soma -o soma.3mf --size 15
  pavage print 6x10 --once pentominoes -o pentominoes.stl --thickness 4 --tray")]
pub struct Args {
    /// The longest edge of a cell, or the diameter of a ball [default: 10]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    size: Option<f64>,

    /// The gap between neighbouring pieces [default: 0.2]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    clearance: Option<f64>,

    /// How much of either face to cut off along a convex edge [default: 3% of the size]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    bevel: Option<f64>,

    /// The height of flat pieces [default: that of a cube]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    thickness: Option<f64>,

    /// For a flat puzzle, add a tray in the shape of the board
    #[arg(long)]
    tray: bool,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let mut options = PrintOptions::default();
    (options.size, options.clearance, options.bevel) = (args.size, args.clearance, args.bevel);
    (options.thickness, options.tray) = (args.thickness, args.tray);
    let request = Print { to: None, options };
    let format = context.format(&request)?;
    context.ask(&request, &args.puzzle.load(context)?, format)
}
