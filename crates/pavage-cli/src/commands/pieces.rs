use std::path::Path;

use pavage::formats::{self, Encoding, MOST_PUZZLE_BYTES, Problem, ReadOptions};
use pavage::{Error, Grid, PieceSet, Turn, draw};

use super::Context;
use crate::exit::{Outcome, Result};
use crate::input::Input;
use crate::options::parse;
use crate::output::Format;
use crate::puzzle_args::names;

/// List the catalogue, or draw any piece or set
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pavage pieces
  pavage pieces pentominoes --turn rotate
  pavage pieces soma -o soma.png
  pavage pieces examples/bedlam.toml")]
pub struct Args {
    /// Pieces and sets, or one puzzle file; with none, an overview of the names
    #[arg(value_name = "NAME")]
    names: Vec<String>,

    /// How pieces may be turned, which decides the members of a set: flip, rotate or fixed
    #[arg(long, requires = "names", value_parser = parse::<Turn>)]
    turn: Option<Turn>,

    /// The grid to put them on: square, hex, triangle or cube [default: their own]
    #[arg(long, requires = "names", value_parser = parse::<Grid>)]
    grid: Option<Grid>,

    /// How the file's text is stored, such as utf-8, windows-1251 or shift_jis
    #[arg(long, requires = "names", value_name = "LABEL", value_parser = parse::<Encoding>)]
    encoding: Option<Encoding>,
}

pub fn run(args: &Args, context: &Context) -> Result {
    let output = &context.output;
    let names: Vec<&str> = args.names.iter().flat_map(|list| names(list)).collect();
    if names.is_empty() {
        match output.format(Format::PLAIN)? {
            Format::Json => output.json(&PieceSet::catalogue())?,
            _ => output.line(format_args!(
                "{}\nDraw any of them, as with `pavage pieces hexiamonds`.",
                draw::catalogue_text(output.text_style())
            ))?,
        }
        return Ok(Outcome::Answered);
    }
    let format = output.format(Format::DRAWN)?;
    let set = match (PieceSet::new(&names, args.grid, args.turn), &args.names[..]) {
        (Err(_), [file]) if is_path(file) => of_file(Path::new(file), args, context)?,
        (set, _) => set?,
    };
    match format {
        Format::Json => output.json(&set)?,
        Format::Text => output.line(draw::pieces_text(&set, output.text_style())?.trim_end_matches('\n'))?,
        _ => output.picture(&draw::pieces_sheet(&set)?, format)?,
    }
    Ok(Outcome::Answered)
}

/// No name in the catalogue has a dot or a slash.
fn is_path(name: &str) -> bool {
    name == "-" || name.contains(['.', '/']) || Path::new(name).is_file()
}

fn of_file(path: &Path, args: &Args, context: &Context) -> pavage::Result<PieceSet> {
    let input = Input::read(path, MOST_PUZZLE_BYTES)?;
    let mut options = ReadOptions::default();
    (options.file, options.grid, options.encoding) = (Some(input.name), args.grid, args.encoding);
    let Problem::Puzzle(builder) = formats::read(input.bytes, &options, &context.run)? else {
        return Err(Error::input("a DLX file has no pieces to draw"));
    };
    Ok(PieceSet::of(&args.turn.into_iter().fold(*builder, |builder, turn| builder.turn(turn)).build()?))
}
