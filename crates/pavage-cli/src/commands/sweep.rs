//! `pavage sweep`: counts for every choice of holes.

use pavage::ask::{Format, Shown, Sweep};
use pavage::{Error, message};

use crate::context::Context;
use crate::puzzle_args::PuzzleArgs;
use crate::watchdog::LONG_WRITING_GRACE;

/// Count the tilings for every choice of holes
#[derive(clap::Args)]
#[command(after_help = "At a limit or on Ctrl-C it writes the boards that it has finished.

Examples:
  pavage sweep 5x5 --any L3 --holes 1
  pavage sweep 7x7 --any L3 --holes 1 --solvable
  pavage sweep examples/calendar.toml -o calendar.png")]
pub struct Args {
    /// How many holes each board has [default: one in each of the puzzle's sweep groups]
    #[arg(long = "holes", id = "hole_count", value_name = "K")]
    holes: Option<usize>,

    /// Say only whether each board can be tiled, which is quicker
    #[arg(long)]
    solvable: bool,

    /// Print CSV, as -o FILE.csv writes it
    #[arg(long)]
    csv: bool,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let request = Sweep { holes: args.holes, solvable: args.solvable };
    let format = match context.format(&request)? {
        Format::Text | Format::Csv if args.csv => Format::Csv,
        _ if args.csv => {
            return Err(Error::input(message!("--csv asks for a second format"))
                .with_help(message!("drop --csv"))
                .into());
        }
        format => format,
    };
    let subject = args.puzzle.load(context)?;
    context.answer_when_stopped(LONG_WRITING_GRACE);
    context.ask(&request, &subject, format)
}
