//! A puzzle as a user states it: a board from somewhere, and the options that add to it.

use serde::Deserialize;

use super::spelled::given;
use super::{File, Spelled, Subject};
use crate::formats::{self, Encoding, Problem, ReadOptions};
use crate::puzzle::{Groups, Outline, parse_size};
use crate::text::place;
use crate::{Board, Cell, Error, Grid, Puzzle, PuzzleBuilder, Result, Rule, Run, Supply, Turn, Wrap};

/// A row and a column, after a layer on a solid grid, each from 1.
type Numbers = Vec<i64>;

/// Where a board comes from.
#[derive(Debug)]
pub enum Source {
    /// A size, a picture or a puzzle file's text.
    Text(String),
    /// A file in any format that [`formats::read`] takes.
    File(File),
    /// Unless a grid is named, three numbers mean cubes and two mean squares.
    Cells(Vec<Numbers>),
}

impl Source {
    /// The board that `text` is the size or the name of, if it is one.
    pub fn size(text: &str) -> Option<Self> {
        (parse_size(text).is_some() || Outline::named_in(text).is_some()).then(|| Self::Text(text.into()))
    }

    /// The first column of the strip that `text` is the width or the cross-section of, if it is one.
    pub fn column(text: &str) -> Result<Option<Self>> {
        let size = format!("{text}x1");
        let sides = size.split(|sign: char| !sign.is_numeric()).filter(|side| !side.is_empty()).count();
        match parse_size(&size).map(|_| Self::Text(size)) {
            Some(_) if sides > 3 => Err(Error::input(message!("a cross-section has one side or two"))
                .with_help(message!("write it as 4 or 2x3"))),
            column => Ok(column),
        }
    }
}

/// What is said of a puzzle beside its source. Pieces are added to a file's, and the rest overrules it.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Statement {
    /// The grid of a size, a picture or cells.
    pub grid: Option<Spelled<Grid>>,
    /// Which problem of a BurrTools file: its number, from 1, or its name.
    pub problem: Option<String>,
    /// How a file's text is stored.
    pub encoding: Option<Spelled<Encoding>>,
    /// Pieces and sets to use exactly once each.
    pub once: Vec<String>,
    /// Pieces and sets to use as often as needed.
    pub any: Vec<String>,
    /// How many of a piece, or of each piece in a set.
    #[serde(rename = "use")]
    pub counted: Vec<(String, Spelled<Supply>)>,
    /// The user's own pieces. There is one of each, unless `any` or `counted` names it.
    pub shapes: Vec<(String, Drawn)>,
    /// How pieces may be turned.
    pub turn: Option<Spelled<Turn>>,
    /// Cells to take off the board.
    pub holes: Vec<Hole>,
    /// Lets any cell stay uncovered.
    pub gaps: bool,
    /// Which edges are joined.
    pub wrap: Option<Spelled<Wrap>>,
    /// They are added to a file's.
    pub rules: Vec<Spelled<Rule>>,
    /// How many pieces there are in all.
    pub total: Option<Spelled<Supply>>,
    /// Of a piece, or of each piece in a set.
    pub values: Vec<(String, i64)>,
    /// Of a piece, or of each piece in a set.
    pub groups: Vec<(String, Groups)>,
    /// The cells of each piece that is on the board already.
    pub placed: Vec<Vec<Numbers>>,
    /// For its pictures.
    pub title: Option<String>,
}

/// The shape of a piece.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Drawn {
    /// In several letters, it is a piece for each.
    Picture(String),
    /// In any order.
    Cells(Vec<Numbers>),
}

/// What to take off a board.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hole {
    /// A cell.
    At(Numbers),
    /// A label or a cell as a user types it, and the date that it stands for if it is neither.
    Named(String, Option<Date>),
    /// The cells of a calendar that are labelled with the parts of a date.
    Date(Date),
}

/// A day of some year.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Date {
    /// From 1.
    pub month: u32,
    /// From 1.
    pub day: u32,
    /// 1 is Monday.
    pub weekday: u32,
}

impl Statement {
    /// The puzzle, or the exact cover problem if that is what the source holds.
    pub fn subject(&self, source: Source, run: &Run) -> Result<Subject> {
        match self.read(source, run)? {
            Problem::Puzzle(builder) => {
                let puzzle = self.apply(*builder)?.build()?;
                puzzle.note_repeated_shapes(run);
                Ok(puzzle.into())
            }
            Problem::Cover(cover) => {
                let subject = Subject::from(*cover);
                self.refuse_for(&subject).map(|()| subject)
            }
        }
    }

    pub(super) fn read(&self, source: Source, run: &Run) -> Result<Problem> {
        self.read_with(source, ReadOptions::default(), run)
    }

    /// For a question that takes no board from the source.
    pub(super) fn read_pieces(&self, source: Source, run: &Run) -> Result<Problem> {
        self.read_with(source, ReadOptions { is_for_pieces: true, ..ReadOptions::default() }, run)
    }

    fn read_with(&self, source: Source, options: ReadOptions, run: &Run) -> Result<Problem> {
        let (grid, problem) = (given(&self.grid)?, self.problem.clone());
        let options = ReadOptions { grid, problem, ..options };
        match source {
            Source::Text(text) => formats::read(text.into_bytes(), &options, run),
            Source::File(File { name, bytes }) => {
                formats::read(bytes, &ReadOptions { file: name, encoding: given(&self.encoding)?, ..options }, run)
            }
            Source::Cells(_) if options.problem.is_some() => {
                Err(Error::input(message!("only a BurrTools file has problems to choose from")))
            }
            Source::Cells(numbers) => {
                let is_solid = numbers.first().is_some_and(|first| first.len() == 3);
                let grid = grid.unwrap_or(if is_solid { Grid::Cube } else { Grid::Square });
                Ok(Problem::Puzzle(Puzzle::builder(Board::from_cells(grid, cells(&numbers, grid)?)?).into()))
            }
        }
    }

    pub(super) fn apply(&self, builder: PuzzleBuilder) -> Result<PuzzleBuilder> {
        let mut builder = self.add_pieces(builder)?;
        for hole in &self.holes {
            builder = hole.cells(&builder)?.into_iter().fold(builder, PuzzleBuilder::hole);
        }
        for numbers in &self.placed {
            let covered = cells(numbers, builder.grid())?;
            builder = builder.place(&covered);
        }
        builder = given(&self.turn)?.into_iter().fold(builder, PuzzleBuilder::turn);
        builder = given(&self.wrap)?.into_iter().fold(builder, PuzzleBuilder::wrap);
        builder = given(&self.total)?.into_iter().fold(builder, PuzzleBuilder::total);
        builder = self.rules.iter().try_fold(builder, |builder, rule| rule.read().map(|rule| builder.rule(rule)))?;
        builder = self.values.iter().fold(builder, |builder, (name, value)| builder.value(name, *value));
        builder.groups.extend(self.groups.iter().cloned());
        builder = self.title.iter().fold(builder, PuzzleBuilder::title);
        Ok(if self.gaps { builder.gaps() } else { builder })
    }

    fn add_pieces(&self, mut builder: PuzzleBuilder) -> Result<PuzzleBuilder> {
        for (name, shape) in &self.shapes {
            let (supply, grid) = (self.supply_of_shape(name)?, builder.grid());
            builder = match shape {
                Drawn::Picture(picture) => builder.pictured_piece(name, picture, supply)?,
                Drawn::Cells(numbers) => builder.drawn_piece(name, &cells(numbers, grid)?, supply)?,
            };
        }
        let is_known = |name: &str| self.shapes.iter().all(|(own, _)| own != name);
        for (name, supply) in self.listed().filter(|(name, _)| is_known(name)) {
            builder = builder.pieces(name, supply);
        }
        for (name, supply) in self.counted.iter().filter(|(name, _)| is_known(name)) {
            builder = builder.use_pieces(name, supply.read()?);
        }
        Ok(builder)
    }

    fn listed(&self) -> impl Iterator<Item = (&String, Supply)> {
        self.once.iter().map(|name| (name, Supply::ONCE)).chain(self.any.iter().map(|name| (name, Supply::ANY)))
    }

    fn supply_of_shape(&self, name: &str) -> Result<Supply> {
        let listed: Vec<Supply> = self.listed().filter(|(own, _)| *own == name).map(|(_, supply)| supply).collect();
        if listed.len() > 1 {
            return Err(Error::input(message!("the piece {name} is given twice", name))
                .with_help(message!("say how many there are, as with {@use={name}=2}", name)));
        }
        let counted = self.counted.iter().rfind(|(own, _)| own == name);
        counted.map_or(Ok(listed.first().copied().unwrap_or(Supply::ONCE)), |(_, supply)| supply.read())
    }

    /// Every field is named, so that a new one cannot be dropped in silence.
    fn refuse_for(&self, cover: &Subject) -> Result<()> {
        // The reader has dealt with the first three.
        let Self {
            grid: _,
            problem: _,
            encoding: _,
            once,
            any,
            counted,
            shapes,
            turn,
            holes,
            gaps,
            wrap,
            rules,
            total,
            values,
            groups,
            placed,
            title,
        } = self;
        cover.refuse([
            (message!("{@once}"), !once.is_empty()),
            (message!("{@any}"), !any.is_empty()),
            (message!("{@use}"), !counted.is_empty()),
            (message!("{@shapes}"), !shapes.is_empty()),
            (message!("{@turn}"), turn.is_some()),
            (message!("{@hole}"), !holes.is_empty()),
            (message!("{@gaps}"), *gaps),
            (message!("{@wrap}"), wrap.is_some()),
            (message!("{@rule}"), !rules.is_empty()),
            (message!("{@total}"), total.is_some()),
            (message!("{@value}"), !values.is_empty()),
            (message!("{@group}"), !groups.is_empty()),
            (message!("{@placed}"), !placed.is_empty()),
            (message!("{@title}"), title.is_some()),
        ])
    }
}

impl Hole {
    fn cells(&self, builder: &PuzzleBuilder) -> Result<Vec<Cell>> {
        let of_date = |date: Date| builder.date_cells(date.month, date.day, date.weekday);
        match self {
            Self::At(numbers) => cells(std::slice::from_ref(numbers), builder.grid()),
            Self::Named(text, date) => {
                builder.cell(text).map(|cell| vec![cell]).or_else(|not_a_cell| of_date(date.ok_or(not_a_cell)?))
            }
            Self::Date(date) => of_date(*date),
        }
    }
}

pub(super) fn cells(numbers: &[Numbers], grid: Grid) -> Result<Vec<Cell>> {
    let cell = |numbers: &Numbers| {
        Cell::from_numbers(numbers, grid).ok_or_else(|| {
            Error::input(message!("{cell} is not a cell of the {grid} grid", cell = place(numbers.clone()), grid))
                .with_help(match grid.dimensions() {
                    3 => message!("give each cell as a layer, a row and a column"),
                    _ => message!("give each cell as a row and a column"),
                })
        })
    };
    numbers.iter().map(cell).collect()
}
