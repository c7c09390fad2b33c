use std::num::NonZero;

use pavage::json;

use super::Context;
use crate::draw_args::DrawArgs;
use crate::exit::{Outcome, Result};
use crate::output::Format;
use crate::puzzle_args::{Loaded, PuzzleArgs};
use crate::solutions;

/// Draw tilings at random, each exactly as likely as any other
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pavage sample 8x8 --any tetrominoes --limit 3 --seed 1
  pavage sample 60x60 --any domino -o dominoes.png")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// How many tilings to draw; they are independent, so one may come up twice
    #[arg(long, value_name = "N", default_value = "1")]
    limit: NonZero<usize>,

    /// The same seed gives the same tilings [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    drawing: DrawArgs,
}

impl Args {
    fn seed(&self, context: &Context) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = crate::seed::fresh();
            context.console.note(&format!("Drawn with --seed {seed}."));
            seed
        })
    }
}

pub fn run(args: &Args, context: &Context) -> Result {
    let format = context.output.format(Format::DRAWN)?;
    let (loaded, wanted) = (args.puzzle.load(context)?, args.limit.get());
    let seed = args.seed(context);
    let fields = json::Object::from_iter([("seed".into(), seed.to_string().into())]);
    let found = match loaded {
        Loaded::Puzzle(puzzle) => {
            solutions::check_sheet(&puzzle, wanted, format)?;
            let tilings = puzzle.samples(wanted as u64, seed, &context.run)?;
            let found = solutions::print_tilings(&puzzle, fields, tilings, wanted, &args.drawing, format, context)?;
            if found == 0 {
                solutions::say_there_is_none(&puzzle, format, context)?;
            }
            found
        }
        Loaded::Cover(cover) => {
            let format = context.output.format(Format::PLAIN)?;
            let choices = cover.samples(wanted as u64, seed, &context.run)?;
            solutions::print_choices(&cover, fields, choices, wanted, format, context)?
        }
    };
    Ok(Outcome::of(found > 0))
}
