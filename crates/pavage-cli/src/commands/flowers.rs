use pavage::classics::flowers::{self, Scores};

use super::Context;
use crate::exit::{Outcome, Result};
use crate::output::Format;
use crate::table::TableArgs;

/// Put bunches of flowers into vases, in order, for the greatest total score
#[derive(clap::Args)]
#[command(after_help = "The table has a row for each bunch and a column for each vase.\n\n\
    Example:\n  pavage flowers examples/tables/flowers.csv")]
pub struct Args {
    /// Show each cell of the table of totals as it is filled
    #[arg(long)]
    trace: bool,

    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: &Args, context: &Context) -> Result {
    let Context { run, output, .. } = context;
    let format = output.format(Format::DRAWN)?;
    let (input, table) = args.table.read(args.trace || format.is_picture())?;
    let scores = input.parse(|bytes| Scores::read(bytes, &table, run))?;
    if args.trace {
        return crate::trace::print(context, || flowers::trace(&scores));
    }
    let arrangement = flowers::arrange(&scores, run)?;
    output.answer(format, &arrangement, || arrangement.picture())?;
    Ok(Outcome::of(arrangement.vases().is_some()))
}
