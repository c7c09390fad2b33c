use std::num::NonZero;
use std::path::PathBuf;

use pavage::classics::parse_whole;
use pavage::formats::{self, Encoding, MOST_PUZZLE_BYTES, Problem, ReadOptions};
use pavage::series::{Formula, Notation, Series};
use pavage::{Error, Grid, Puzzle, UBig, json};

use super::Context;
use crate::exit::{Outcome, Result};
use crate::input::Input;
use crate::options::parse;
use crate::output::Format;
use crate::puzzle_args::PieceArgs;

const B_FILE_DIGITS: usize = 1000;

/// Count the tilings of WIDTH x n strips, and find and prove their formula
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pavage series 2 --any domino,L3
  pavage series 4 --any L3 --step 3 --notation oeis
  pavage series 2x2 --any domino --terms 100 --bfile
  pavage series 8 --any domino --at 10^18 --mod 998244353")]
pub struct Args {
    /// The rows of the strip, a cross-section of cubes such as 2x3, or a puzzle file whose board is one column
    #[arg(value_name = "WIDTH")]
    width: PathBuf,

    /// How many terms to give, from a(0)
    #[arg(long, value_name = "N", default_value = "20")]
    terms: NonZero<usize>,

    /// Let a(n) count the strip of K times n columns
    #[arg(long, value_name = "K", default_value = "1")]
    step: NonZero<u64>,

    /// Give the term a(N) alone; N may be written as 10^18
    #[arg(long, value_name = "N", value_parser = parse_whole::<u128>, conflicts_with_all = ["terms", "bfile", "notation", "terms_only"])]
    at: Option<u128>,

    /// Give the terms modulo M
    #[arg(long = "mod", value_name = "M", value_parser = crate::options::modulus)]
    modulus: Option<UBig>,

    /// Give the terms as an OEIS b-file
    #[arg(long, conflicts_with = "notation")]
    bfile: bool,

    /// Do not look for the formula, which takes far longer on a wide strip
    #[arg(long)]
    terms_only: bool,

    /// Write for a person (plain), for an OEIS entry (oeis), or as a script (pari, sympy)
    #[arg(long, value_name = "NAME", value_parser = parse::<Notation>)]
    notation: Option<Notation>,

    #[command(flatten)]
    pieces: PieceArgs,

    /// The grid of the strip: square, hex, triangle or cube
    #[arg(long, help_heading = "The puzzle", value_parser = parse::<Grid>)]
    grid: Option<Grid>,

    /// Let any cell stay uncovered
    #[arg(long, help_heading = "The puzzle")]
    gaps: bool,

    /// How the file's text is stored, such as utf-8, windows-1251 or shift_jis
    #[arg(long, help_heading = "The puzzle", value_name = "LABEL", value_parser = parse::<Encoding>)]
    encoding: Option<Encoding>,
}

impl Args {
    /// The puzzle on the strip's first column.
    fn column(&self, context: &Context) -> pavage::Result<Puzzle> {
        let mut options = ReadOptions::default();
        options.grid = self.grid;
        let size = format!("{}x1", self.width.display());
        let bytes = if formats::is_size(&size) {
            if size.split(|sign: char| !sign.is_numeric()).filter(|side| !side.is_empty()).count() > 3 {
                return Err(Error::input("a cross-section has one side or two").with_help("write it as 4 or 2x3"));
            }
            size.into_bytes()
        } else {
            let help = "give a width such as 4, a cross-section such as 2x3, or a puzzle file";
            let input = Input::read(&self.width, MOST_PUZZLE_BYTES).map_err(|error| error.with_help(help))?;
            (options.file, options.encoding) = (Some(input.name), self.encoding);
            input.bytes
        };
        let Problem::Puzzle(builder) = formats::read(bytes, &options, &context.run)? else {
            return Err(Error::input("a series needs a board, and this file has none"));
        };
        let builder = self.pieces.apply(*builder);
        let column = if self.gaps { builder.gaps() } else { builder }.build()?;
        column.note_repeated_shapes(&context.run);
        Ok(column)
    }
}

pub fn run(args: &Args, context: &Context) -> Result {
    let format = context.output.format(Format::PLAIN)?;
    if format == Format::Json && (args.bfile || args.notation.is_some()) {
        let flag = if args.bfile { "--bfile" } else { "--notation" };
        return Err(Error::input(format!("{flag} asks for text, not JSON")).with_help("drop one of the two").into());
    }
    let series = Series::new(&args.column(context)?, args.step.get())?;
    let modulus = args.modulus.as_ref();
    if let Some(index) = args.at {
        return print_term(&series, index, modulus, format, context);
    }
    let terms = series.terms(args.terms.get(), modulus, &context.run)?;
    let too_long = UBig::from(10_u8).pow(B_FILE_DIGITS);
    if let Some(index) = terms.iter().position(|term| args.bfile && *term >= too_long) {
        let advice = format!("the OEIS asks for no more in a b-file; --terms {index} stops before it");
        context.console.note(&format!("a({index}) has over {B_FILE_DIGITS} digits, and {advice}"));
    }
    let formula = || (!args.terms_only && !args.bfile).then(|| series.formula(&context.run));
    let formula = context.output.write(|out| {
        if format == Format::Json {
            let formula = formula();
            serde_json::to_writer(&mut *out, &answer(&series, &terms, modulus, formula.as_ref()))?;
            writeln!(out)?;
            return Ok(formula);
        }
        let notation = args.notation.unwrap_or_default();
        let text = if args.bfile { series.b_file(&terms, modulus) } else { series.text(&terms, modulus, notation) };
        out.write_all(text.as_bytes())?;
        // The formula may be long in coming.
        out.flush()?;
        let formula = formula();
        if let Some(Ok(formula)) = &formula {
            out.write_all(formula.text(notation).as_bytes())?;
        }
        Ok(formula)
    })?;
    formula.as_ref().and_then(stop).map_or(Ok(Outcome::Answered), |stop| Err(stop.clone().into()))
}

/// What kept the formula from being found or proved.
fn stop(formula: &pavage::Result<Formula>) -> Option<&Error> {
    formula.as_ref().map_or_else(Some, Formula::unproved)
}

/// The JSON answer. `formula` is `None` if it was not looked for.
pub fn answer(
    series: &Series,
    terms: &[UBig],
    modulus: Option<&UBig>,
    formula: Option<&pavage::Result<Formula>>,
) -> json::Object {
    let (stop, found) = (formula.and_then(stop), formula.and_then(|formula| formula.as_ref().ok()));
    let is_possible = found.is_none_or(|formula| !formula.numerator().is_empty());
    let mut answer = json::Object::new();
    answer.insert("status".into(), stop.map_or(json::status(is_possible), |_| "unknown").into());
    answer.extend(stop.map(|stop| ("reason".into(), stop.message().into())));
    answer.insert("terms".into(), terms.iter().map(UBig::to_string).collect());
    answer.extend(found.into_iter().flat_map(Formula::json));
    answer.extend(series.rules_json(modulus));
    answer
}

fn print_term(series: &Series, index: u128, modulus: Option<&UBig>, format: Format, context: &Context) -> Result {
    let term = series.term(index, modulus, &context.run)?;
    if format == Format::Json {
        let is_possible = !term.is_zero() || (modulus.is_some() && series.has_tiling(index, &context.run)?);
        let mut answer = json::Object::new();
        answer.insert("status".into(), json::status(is_possible).into());
        answer.insert("at".into(), index.to_string().into());
        answer.insert("count".into(), term.to_string().into());
        answer.extend(series.rules_json(modulus));
        context.output.json(&answer)?;
    } else {
        context.output.line(term)?;
    }
    Ok(Outcome::Answered)
}
