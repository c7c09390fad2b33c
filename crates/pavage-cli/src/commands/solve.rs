use pavage::{Distinct, ExactCover, Puzzle, Run, Tiling};

use super::Context;
use crate::draw_args::DrawArgs;
use crate::exit::{Outcome, Result};
use crate::how_many::HowMany;
use crate::output::Format;
use crate::puzzle_args::{Loaded, PuzzleArgs};
use crate::solutions;

/// Find a tiling and draw it, or list many
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pavage solve 6x10 --once pentominoes
  pavage solve 3x3x3 --once soma --limit 6 --distinct -o soma.png")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    #[command(flatten)]
    how_many: HowMany,

    /// Keep one tiling of those that differ by a rotation or a reflection; with =rotation, by a rotation only
    #[arg(long, value_name = "rotation", num_args = 0..=1, require_equals = true, default_missing_value = "reflection", value_parser = crate::options::parse::<Distinct>)]
    distinct: Option<Distinct>,

    #[command(flatten)]
    drawing: DrawArgs,
}

impl Args {
    fn wanted(&self) -> usize {
        self.how_many.most().and_then(|most| most.get().try_into().ok()).unwrap_or(usize::MAX)
    }
}

pub fn run(args: &Args, context: &Context) -> Result {
    let format = context.output.format(Format::DRAWN)?;
    let found = match args.puzzle.load(context)? {
        Loaded::Puzzle(puzzle) => solve_puzzle(&puzzle, args, format, context)?,
        Loaded::Cover(cover) => solve_cover(&cover, args, context)?,
    };
    Ok(Outcome::of(found > 0))
}

fn solve_puzzle(puzzle: &Puzzle, args: &Args, format: Format, context: &Context) -> Result<usize> {
    // With --all, only the search can tell how many there are.
    solutions::check_sheet(puzzle, args.how_many.most().map_or(1, |_| args.wanted()), format)?;
    let mut tilings = tilings(puzzle, args.wanted(), args.distinct, &context.run)?.peekable();
    if tilings.peek().is_none() {
        return solutions::say_why_there_is_none(puzzle, format, context).map(|()| 0);
    }
    solutions::print_tilings(puzzle, Default::default(), tilings, args.wanted(), &args.drawing, format, context)
}

/// The first `wanted` tilings. For just one there are quicker ways than to begin the list.
pub fn tilings(
    puzzle: &Puzzle,
    wanted: usize,
    distinct: Option<Distinct>,
    run: &Run,
) -> pavage::Result<Box<dyn Iterator<Item = pavage::Result<Tiling>>>> {
    Ok(match wanted {
        1 => Box::new(puzzle.solve(run)?.map(Ok).into_iter()),
        _ => Box::new(puzzle.tilings(distinct, run)?.take(wanted)),
    })
}

fn solve_cover(cover: &ExactCover, args: &Args, context: &Context) -> Result<usize> {
    let format = context.output.format(Format::PLAIN)?;
    if args.distinct.is_some() {
        return Err(super::count::no_symmetry_in_dlx().into());
    }
    let choices: Box<dyn Iterator<Item = pavage::Result<Vec<usize>>>> = match args.wanted() {
        1 => Box::new(cover.solve(&context.run)?.map(Ok).into_iter()),
        wanted => Box::new(cover.solutions(&context.run)?.take(wanted)),
    };
    solutions::print_choices(cover, Default::default(), choices, args.wanted(), format, context)
}
