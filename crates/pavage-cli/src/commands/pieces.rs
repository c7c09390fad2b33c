use std::path::Path;

use pavage::ask::{PUZZLE_BYTES, Pieces, Question, Shown, Source, Statement, names};
use pavage::formats::Encoding;
use pavage::{Grid, Turn};

use crate::context::Context;
use crate::input;
use crate::options::parse;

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

    /// The grid to put them on, such as square, hex, cube or sphere [default: their own]
    #[arg(long, requires = "names", value_parser = parse::<Grid>)]
    grid: Option<Grid>,

    /// How the file's text is stored, such as utf-8, windows-1251 or shift_jis
    #[arg(long, requires = "names", value_name = "LABEL", value_parser = parse::<Encoding>)]
    encoding: Option<Encoding>,
}

pub fn run(args: &Args, context: &Context) -> Shown {
    let names: Vec<String> = args.names.iter().flat_map(|list| names(list)).map(String::from).collect();
    let (grid, turn) = (args.grid.map(Into::into), args.turn.map(Into::into));
    let request = Pieces { names: (!names.is_empty()).then_some(names), grid, turn };
    let format = context.format(&request)?;
    match (request.ask((), format, &context.run), &args.names[..]) {
        (Err(_), [file]) if input::is_path(file) => {
            let (Pieces { grid, turn, .. }, encoding) = (request.clone(), args.encoding.map(Into::into));
            let source = Source::File(input::read(Path::new(file), PUZZLE_BYTES)?);
            let subject = Statement { grid, turn, encoding, ..Statement::default() }.subject(source, &context.run)?;
            context.ask(&request, &subject, format)
        }
        (answer, _) => context.show(&mut answer?, format, &context.output),
    }
}
