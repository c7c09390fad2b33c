//! The way in for every kind of puzzle file.

use std::borrow::Cow;

use super::encoding::{Content, decode_as};
use super::kind::Kind;
use super::{Encoding, burr, dlx, gzip, picture, toml};
use crate::limits::PUZZLE_BYTES;
use crate::{Board, Error, ErrorKind, ExactCover, Grid, Puzzle, PuzzleBuilder, Result, Run};

/// What a puzzle file states.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Problem {
    /// A board, with whatever pieces and rules the file gives. More can be added before it is built.
    Puzzle(Box<PuzzleBuilder>),
    /// Items and options, from a DLX file.
    Cover(Box<ExactCover>),
}

/// What [`read`] cannot learn from the bytes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The file's name, for messages. An extension of `.toml`, `.dlx` or `.xmpuzzle` decides the format.
    pub file: Option<String>,
    /// The grid of a size or a picture. It overrules the one in a TOML puzzle.
    pub grid: Option<Grid>,
    /// Which problem of a BurrTools file: its number, from 1, or its name.
    pub problem: Option<String>,
    /// How the text is stored. Without it, a file that is not UTF-8 gets a note that says what was assumed.
    pub encoding: Option<Encoding>,
    /// Only the pieces and rules are wanted, so a TOML file may leave the board out.
    pub(crate) is_for_pieces: bool,
}

/// Reads a size, a picture of a board, a TOML puzzle, a DLX file or a BurrTools file, in any common encoding.
///
/// `bytes` may be a slice or a `Vec`. Giving the `Vec` away saves memory on a large compressed file.
///
/// ```
/// use pavage::formats::{Problem, ReadOptions, read};
/// use pavage::{Run, Supply};
///
/// let Problem::Puzzle(builder) = read(b"###\n#.#\n###\n", &ReadOptions::default(), &Run::new())? else {
///     unreachable!("a picture is a board");
/// };
/// assert_eq!(builder.pieces("domino", Supply::ANY).build()?.board().cells().len(), 8);
/// # Ok::<(), pavage::Error>(())
/// ```
pub fn read<'a>(bytes: impl Into<Cow<'a, [u8]>>, options: &ReadOptions, run: &Run) -> Result<Problem> {
    let mut problem = read_by_kind(bytes.into(), options, run).map_err(|error| match &options.file {
        Some(file) if error.kind() == ErrorKind::Input => error.in_file(file),
        _ => error,
    })?;
    if let Problem::Puzzle(builder) = &mut problem {
        builder.file.clone_from(&options.file);
    }
    Ok(problem)
}

fn read_by_kind(bytes: Cow<'_, [u8]>, options: &ReadOptions, run: &Run) -> Result<Problem> {
    PUZZLE_BYTES.check(bytes.len())?;
    let bytes = gzip::unpack(bytes)?;
    let text = decode_as(&bytes, options.encoding, Content::Puzzle, run)?;
    PUZZLE_BYTES
        .check(text.len())
        .map_err(|error| error.with_help(message!("the limit is on the size of the text as UTF-8")))?;
    let text = unwrapped(&text);
    if text.trim().is_empty() {
        return Err(Error::input(message!("the file is empty"))
            .with_help(message!("draw a board in it, with a # for each cell")));
    }
    let kind = Kind::of(text, options.file.as_deref());
    check_options(&kind, options)?;
    let builder = match kind {
        Kind::Size(sides) => Puzzle::builder(Board::sized(&sides, options.grid)?),
        Kind::Named => Puzzle::builder(Board::named(text, options.grid).expect("it starts with a name")?),
        Kind::Picture => picture::read(text, options.grid, run)?,
        Kind::Toml => toml::read(text, options, run)?,
        Kind::Burr => burr::read(text, options.grid, options.problem.as_deref(), run)?,
        Kind::Dlx => return Ok(Problem::Cover(Box::new(dlx::read(text, run)?))),
    };
    Ok(Problem::Puzzle(Box::new(builder)))
}

/// Without the Ctrl-Z that ends old files, or the code fence that comes along from Markdown. Lines keep their numbers.
fn unwrapped(text: &str) -> &str {
    let text = text.strip_suffix('\u{1a}').unwrap_or(text);
    let below_fence = text.strip_prefix("```").and_then(|rest| Some(&rest[rest.find('\n')?..]));
    below_fence.and_then(|rest| rest.trim_end().strip_suffix("```")).unwrap_or(text)
}

fn check_options(kind: &Kind, options: &ReadOptions) -> Result<()> {
    let (cause, option) = match (kind, options.grid) {
        (Kind::Burr, _) => return Ok(()),
        _ if options.problem.is_some() => {
            (message!("only a BurrTools file has problems to choose from"), message!("{@problem}"))
        }
        (Kind::Dlx, Some(_)) => (message!("a DLX file has no grid"), message!("{@grid}")),
        _ => return Ok(()),
    };
    Err(Error::input(cause).with_help(message!("drop {option}", option)))
}
