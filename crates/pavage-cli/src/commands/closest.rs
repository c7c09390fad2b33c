use std::num::NonZero;

use pavage::Error;
use pavage::classics::closest::{self, PointColumns, Points};

use super::Context;
use crate::exit::{Outcome, Result};
use crate::output::Format;
use crate::table::TableArgs;

/// Find the closest pair of points in a table, a list of tuples or a TSPLIB file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pavage closest examples/tables/wells.csv -o wells.svg")]
pub struct Args {
    /// The column of first coordinates, by name or number
    #[arg(long, value_name = "NAME")]
    x: Option<String>,

    /// The column of second coordinates, by name or number
    #[arg(long, value_name = "NAME")]
    y: Option<String>,

    /// Answer only this one of a file's several cases, counted from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZero<usize>>,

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
    let cases = input.parse(|bytes| Points::read_cases(bytes, &columns, &table, run))?;
    drop(input);
    let choose =
        |cause: String| Error::input(cause).with_help(format!("choose with --case, from 1 to {}", cases.len()));
    let points = match (args.case, &cases[..]) {
        (Some(case), _) => cases.get(case.get() - 1).ok_or_else(|| choose(format!("there is no case {case}")))?,
        (None, [only]) => only,
        _ if args.trace || format.is_picture() => {
            return Err(choose("a trace or a picture shows one case".into()).into());
        }
        _ => return context.answer(format, &closest::closest_pairs(&cases, run)?),
    };
    if args.trace {
        return crate::trace::print(context, || closest::trace(points));
    }
    let pair = closest::closest_pair(points, run)?;
    output.answer(format, &pair, || Ok(pair.picture()))?;
    Ok(Outcome::Answered)
}
