use pavage::classics::closest::{self, PointColumns, Points};

use super::Context;
use crate::exit::{Outcome, Result};
use crate::output::Format;
use crate::table::TableArgs;

/// Find the closest pair of points in a table or a TSPLIB file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pavage closest examples/tables/wells.csv -o wells.svg")]
pub struct Args {
    /// The column of first coordinates, by name or number
    #[arg(long, value_name = "NAME")]
    x: Option<String>,

    /// The column of second coordinates, by name or number
    #[arg(long, value_name = "NAME")]
    y: Option<String>,

    /// Show each division and comparison
    #[arg(long)]
    trace: bool,

    #[command(flatten)]
    table: TableArgs,
}

pub fn run(args: &Args, context: &Context) -> Result {
    let Context { run, output, .. } = context;
    let format = output.format(Format::DRAWN)?;
    let mut columns = PointColumns::default();
    (columns.x, columns.y) = (args.x.clone(), args.y.clone());
    let (input, table) = args.table.read(args.trace)?;
    let points = input.parse(|bytes| Points::read(bytes, &columns, &table, run))?;
    drop(input);
    if args.trace {
        return crate::trace::print(context, || closest::trace(&points));
    }
    let pair = closest::closest_pair(&points, run)?;
    output.answer(format, &pair, || Ok(pair.picture()))?;
    Ok(Outcome::Answered)
}
