//! The arguments that say what the puzzle is, shared by every command that takes one.

use std::path::PathBuf;

use chrono::{Datelike, Local, NaiveDate};
use pavage::formats::{self, Encoding, MOST_PUZZLE_BYTES, Problem, ReadOptions};
use pavage::{Cell, Error, ExactCover, Grid, Puzzle, PuzzleBuilder, Result, Supply, Turn};

use crate::commands::Context;
use crate::input::Input;
use crate::options::parse;

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A size such as 6x10 or 3x4x5, a file (TOML, a picture of the board, DLX, BurrTools), or - for stdin
    #[arg(value_name = "PUZZLE")]
    source: PathBuf,

    #[command(flatten)]
    pieces: PieceArgs,

    /// The grid of a size or a picture: square, hex, triangle or cube
    #[arg(long, help_heading = "The puzzle", value_parser = parse::<Grid>)]
    grid: Option<Grid>,

    /// Remove a cell, given as ROW,COLUMN, as LAYER,ROW,COLUMN or by its label; on a calendar, also `today` or
    /// a date such as 2026-10-06; repeatable
    #[arg(long = "hole", help_heading = "The puzzle", value_name = "CELL")]
    holes: Vec<String>,

    /// Let any cell stay uncovered
    #[arg(long, help_heading = "The puzzle")]
    gaps: bool,

    /// Which problem of a BurrTools file, by its number from 1 or its name
    #[arg(long, help_heading = "The puzzle")]
    problem: Option<String>,

    /// How the file's text is stored, such as utf-8, windows-1251 or shift_jis
    #[arg(long, help_heading = "The puzzle", value_name = "LABEL", value_parser = parse::<Encoding>)]
    encoding: Option<Encoding>,
}

/// The pieces, and how they may turn.
#[derive(clap::Args)]
pub struct PieceArgs {
    /// Use each of these pieces or sets exactly once, as in pentominoes or T4,L4
    #[arg(long, help_heading = "The puzzle", value_name = "LIST")]
    once: Vec<String>,

    /// Use as many of each of these as needed
    #[arg(long, help_heading = "The puzzle", value_name = "LIST")]
    any: Vec<String>,

    /// Use this many of a piece, or of each piece in a set: 3, 1..4, 2.. or any; repeatable
    #[arg(long = "use", help_heading = "The puzzle", value_name = "NAME=COUNT", value_parser = name_and_count)]
    counted: Vec<(String, Supply)>,

    /// How pieces may be turned: flip, rotate or fixed [default: flip, and rotate for cubes]
    #[arg(long, help_heading = "The puzzle", value_parser = parse::<Turn>)]
    turn: Option<Turn>,
}

/// What the arguments came to.
pub enum Loaded {
    Puzzle(Puzzle),
    Cover(ExactCover),
}

impl PuzzleArgs {
    pub fn load(&self, context: &Context) -> Result<Loaded> {
        match self.read(context)? {
            Problem::Puzzle(builder) => {
                let puzzle = self.apply(*builder)?.build()?;
                puzzle.note_repeated_shapes(&context.run);
                Ok(Loaded::Puzzle(puzzle))
            }
            Problem::Cover(cover) => self.refuse_flags().map(|()| Loaded::Cover(*cover)),
            _ => Err(Error::input("this command cannot work on that kind of file")),
        }
    }

    /// For a command that needs a board.
    pub fn puzzle(&self, context: &Context) -> Result<Puzzle> {
        match self.load(context)? {
            Loaded::Puzzle(puzzle) => Ok(puzzle),
            Loaded::Cover(_) => Err(Error::input("this command needs a board, and a DLX file has none")
                .with_help("give a size, a picture, a TOML puzzle or a BurrTools file")),
        }
    }

    fn read(&self, context: &Context) -> Result<Problem> {
        let mut options = ReadOptions::default();
        (options.grid, options.problem) = (self.grid, self.problem.clone());
        if let Some(size) = self.source.to_str().filter(|text| formats::is_size(text)) {
            return formats::read(size.as_bytes(), &options, &context.run);
        }
        let input = Input::read(&self.source, MOST_PUZZLE_BYTES).map_err(|error| match self.source.try_exists() {
            Ok(false) => error.with_help("give a file that exists, a size such as 6x10, or - for stdin"),
            _ => error,
        })?;
        (options.file, options.encoding) = (Some(input.name), self.encoding);
        formats::read(input.bytes, &options, &context.run)
    }

    fn apply(&self, builder: PuzzleBuilder) -> Result<PuzzleBuilder> {
        let mut builder = self.pieces.apply(builder);
        for hole in &self.holes {
            builder = hole_cells(hole, &builder)?.into_iter().fold(builder, PuzzleBuilder::hole);
        }
        Ok(if self.gaps { builder.gaps() } else { builder })
    }

    fn refuse_flags(&self) -> Result<()> {
        let PieceArgs { once, any, counted, turn } = &self.pieces;
        let flags = [
            ("--once", !once.is_empty()),
            ("--any", !any.is_empty()),
            ("--use", !counted.is_empty()),
            ("--turn", turn.is_some()),
            ("--hole", !self.holes.is_empty()),
            ("--gaps", self.gaps),
        ];
        match flags.into_iter().find(|&(_, given)| given) {
            Some((flag, _)) => {
                let error = Error::input(format!("{flag} means nothing for a DLX file, which has no board or pieces"));
                Err(error.with_help(format!("drop {flag}")))
            }
            None => Ok(()),
        }
    }
}

impl PieceArgs {
    /// Adds the pieces to those that `builder` has, and overrules its counts and its turn.
    pub fn apply(&self, mut builder: PuzzleBuilder) -> PuzzleBuilder {
        for (lists, supply) in [(&self.once, Supply::ONCE), (&self.any, Supply::ANY)] {
            let names = lists.iter().flat_map(|list| names(list));
            builder = names.fold(builder, |builder, name| builder.pieces(name, supply));
        }
        for (list, supply) in &self.counted {
            builder = names(list).fold(builder, |builder, name| builder.use_pieces(name, *supply));
        }
        self.turn.into_iter().fold(builder, PuzzleBuilder::turn)
    }
}

/// One cell, or those of a date. A label comes first, even one that reads as a date.
fn hole_cells(text: &str, builder: &PuzzleBuilder) -> Result<Vec<Cell>> {
    builder.cell(text).map(|cell| vec![cell]).or_else(|not_a_cell| {
        let is_today = text.trim().eq_ignore_ascii_case("today");
        let date: NaiveDate =
            if is_today { Local::now().date_naive() } else { text.parse().map_err(|_| not_a_cell)? };
        builder.date_cells(date.month(), date.day(), date.weekday().number_from_monday())
    })
}

pub fn names(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '，']).filter(|name| !name.trim().is_empty())
}

fn name_and_count(text: &str) -> Result<(String, Supply), String> {
    match text.split_once('=') {
        Some((name, count)) if names(name).next().is_some() && !count.contains('=') => Ok((name.into(), parse(count)?)),
        _ => Err("expected one NAME=COUNT, such as domino=3 or T4=1..4; repeat --use for more".into()),
    }
}
