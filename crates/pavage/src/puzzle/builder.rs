//! A puzzle as the user states it, before sets are spelled out and the parts are checked against each other.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::catalogue::Shelf;
use super::{Board, ColorRule, Groups, Piece, Placed, Puzzle, Rule, Setting, Spot, Supply, Wrap, rule};
use crate::error::closest_name;
use crate::geometry::{Cell, Grid, Isometry, Lattice, Shape, Turn};
use crate::limits::{ALL_PIECE_CELLS, ORIENTATION_CELLS, PIECE_CELLS, PIECES, VALUE};
use crate::{Error, Result};

/// Collects the parts of a [`Puzzle`]. Faults come out of [`Self::build`].
///
/// ```
/// use pavage::{Cell, Puzzle, Supply};
///
/// let puzzle = Puzzle::builder("8x8".parse()?).hole(Cell::flat(2, 2)).pieces("I3", Supply::ANY).build()?;
/// assert_eq!(puzzle.board().cells().len(), 63);
/// # Ok::<(), pavage::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder {
    pub(crate) title: Option<String>,
    pub(crate) board: Board,
    pub(crate) turn: Option<Turn>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) placed: Vec<Placed>,
    pub(crate) color_rule: ColorRule,
    pub(crate) most_gaps: Option<u32>,
    pub(crate) wrap: Option<Wrap>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) total: Supply,
    /// Of pieces and sets. A later one overrules an earlier.
    pub(crate) values: Vec<(String, i64)>,
    /// Likewise.
    pub(crate) groups: Vec<(String, Groups)>,
    pub(crate) labels: BTreeMap<String, Cell>,
    pub(crate) sweep: Vec<Vec<String>>,
    /// The file that the lines of `entries` and `placed` are in.
    pub(crate) file: Option<String>,
    pub(crate) holes: Vec<Cell>,
    pub(crate) gaps: bool,
    pub(crate) setting: Setting,
}

/// A piece or a set, as the user named or drew it.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) name: String,
    /// `None` for a name from the catalogue.
    pub(crate) shape: Option<Shape>,
    pub(crate) supply: Supply,
    pub(crate) mark: Option<char>,
    pub(crate) value: i64,
    pub(crate) groups: Groups,
    pub(crate) origin: Origin,
}

impl Entry {
    /// With no mark, no value and no group.
    pub(crate) fn new(name: String, shape: Option<Shape>, supply: Supply, origin: Origin) -> Self {
        Self { name, shape, supply, mark: None, value: 0, groups: Groups::default(), origin }
    }

    /// Gives a fault the line of this entry, if it is in a file.
    pub(super) fn locate<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| match self.origin {
            Origin::File { line } => error.at_line(line),
            _ => error,
        })
    }
}

/// Where an entry comes from, which decides what a repeated name means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Each entry of a file is a piece of its own, whatever its name.
    File { line: usize },
    /// A piece of the file gets this supply instead, and a name added twice is refused.
    Added,
    /// A name given before gets this supply instead.
    Override,
}

impl PuzzleBuilder {
    pub(super) fn new(board: Board) -> Self {
        Self {
            title: None,
            board,
            turn: None,
            entries: Vec::new(),
            placed: Vec::new(),
            color_rule: ColorRule::default(),
            most_gaps: None,
            wrap: None,
            rules: Vec::new(),
            total: Supply::ANY,
            values: Vec::new(),
            groups: Vec::new(),
            labels: BTreeMap::new(),
            sweep: Vec::new(),
            file: None,
            holes: Vec::new(),
            gaps: false,
            setting: Setting::default(),
        }
    }

    /// The grid of the board.
    pub fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// Gives the puzzle a title, for its pictures.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// How pieces may be turned. The default is [`Turn::Flip`] on flat grids and [`Turn::Rotate`] on solid ones.
    pub fn turn(self, turn: Turn) -> Self {
        Self { turn: Some(turn), ..self }
    }

    /// Lets any cell stay uncovered.
    pub fn gaps(self) -> Self {
        Self { gaps: true, ..self }
    }

    /// Joins edges of the rectangle around the board, which must be of squares.
    pub fn wrap(self, wrap: Wrap) -> Self {
        Self { wrap: Some(wrap), ..self }
    }

    /// Adds a rule to those that a tiling must keep.
    pub fn rule(mut self, rule: Rule) -> Self {
        if !self.rules.contains(&rule) {
            self.rules.push(rule);
        }
        self
    }

    /// Bounds the number of pieces in all.
    pub fn total(self, total: Supply) -> Self {
        Self { total, ..self }
    }

    /// Gives a piece, or each piece of a set, a value other than 0.
    pub fn value(mut self, name: &str, value: i64) -> Self {
        self.values.push((name.into(), value));
        self
    }

    /// Puts a piece, or each piece of a set, in a group. The pieces of one group may stay together when a solid is
    /// taken apart. Group 0 is none.
    pub fn group(mut self, name: &str, group: u32) -> Self {
        self.groups.push((name.into(), Groups::whole(group)));
        self
    }

    /// Takes a cell off the board.
    pub fn hole(mut self, cell: Cell) -> Self {
        self.holes.push(cell);
        self
    }

    /// Adds a piece from the catalogue, or each piece of a set. It overrules a file's count for
    /// that piece, and otherwise naming a piece twice is a fault.
    pub fn pieces(self, name: &str, supply: Supply) -> Self {
        self.with_entry(name, None, supply, Origin::Added)
    }

    /// Like [`Self::pieces`], but a piece that is there already gets the new supply.
    pub fn use_pieces(self, name: &str, supply: Supply) -> Self {
        self.with_entry(name, None, supply, Origin::Override)
    }

    /// Adds a piece in the shape of `cells`, which lie as they would on the board.
    pub fn drawn_piece(self, name: &str, cells: &[Cell], supply: Supply) -> Result<Self> {
        let (grid, first) = (self.board.grid(), cells.first().copied().unwrap_or_default());
        // Cells that are all alike make the same shape wherever they lie.
        let lattice = if grid.kinds() == 1 { Lattice::of_coordinates(grid, first) } else { self.board.lattice() };
        let board = Board::new(lattice, Cell::default(), cells.iter().copied().map(Spot::plain).collect())
            .map_err(|cause| Error::input(message!("the shape of {name} is not valid: {cause}", name, cause)))?;
        let shape = Shape::new(lattice, board.cells().iter().copied());
        Ok(self.with_entry(name, Some(shape), supply, Origin::Added))
    }

    /// Puts a piece, known by its shape, on these cells. On a board that wraps, they may run on past the edge.
    pub fn place(mut self, cells: &[Cell]) -> Self {
        self.placed.push(Placed { cells: cells.to_vec(), mark: None, line: None });
        self
    }

    fn with_entry(mut self, name: &str, shape: Option<Shape>, supply: Supply, origin: Origin) -> Self {
        self.entries.push(Entry::new(name.trim().into(), shape, supply, origin));
        self
    }

    /// The cell that a user means by a label, by `R,C` or by `L,R,C`, counted from 1.
    pub(crate) fn cell(&self, text: &str) -> Result<Cell> {
        let (text, grid) = (text.trim(), self.board.grid());
        let in_any_case = || self.labels.iter().find(|(label, _)| label.to_lowercase() == text.to_lowercase());
        if let Some((_, &cell)) = self.labels.get_key_value(text).or_else(in_any_case) {
            return Ok(cell);
        }
        let numbers: Option<Vec<i64>> = text.split([',', '，']).map(|number| number.trim().parse().ok()).collect();
        numbers.and_then(|numbers| Cell::from_numbers(&numbers, grid)).ok_or_else(|| {
            let form = if grid.is_solid() { message!("LAYER,ROW,COLUMN") } else { message!("ROW,COLUMN") };
            let help = match closest_name(text, self.labels.keys().map(String::as_str)) {
                Some(label) => message!("did you mean the label {label}?", label),
                None if self.labels.is_empty() => message!("write it as {form}, counting from 1", form),
                None => message!("give one of the puzzle's labels, or {form} counting from 1", form),
            };
            Error::input(message!("\"{text}\" is not a cell", text)).with_help(help)
        })
    }

    /// Checks the parts and makes the puzzle.
    pub fn build(self) -> Result<Puzzle> {
        let turn = self.turn.unwrap_or(self.board.grid().default_turn());
        let in_file = |error: Error| match &self.file {
            Some(file) if error.line().is_some() => error.in_file(file),
            _ => error,
        };
        let fitted_from = self.has_fitted_set().then(|| std::sync::Arc::new(self.clone()));
        let board = open_holes(self.board, &self.holes, self.gaps)?;
        let fitted = fitted_from.as_ref().map(|stated| stated.fitted_entries(&board, turn));
        let entries = fitted.transpose().map_err(in_file)?.unwrap_or(self.entries);
        let pieces = spell_out(&entries, board.grid(), turn).map_err(in_file)?;
        if pieces.is_empty() {
            return Err(Error::input(message!("the puzzle has no pieces")).with_help(message!(
                "add some, as with {@once=pentominoes} or {@any=domino}, or with [[piece]] in a puzzle file"
            )));
        }
        self.wrap.map_or(Ok(()), |wrap| check_wrap(wrap, board.grid(), turn))?;
        let Self { title, color_rule, most_gaps, wrap, rules, total, labels, sweep, .. } = self;
        let most_gaps = most_gaps.filter(|_| !self.gaps);
        let mut puzzle = Puzzle {
            title,
            board,
            turn,
            pieces,
            placed: vec![],
            color_rule,
            most_gaps,
            wrap,
            rules,
            total,
            labels,
            sweep,
            fitted_from,
        };
        rule::apply(&mut puzzle)?;
        for (name, value) in self.values {
            VALUE.check(value.unsigned_abs())?;
            puzzle.pieces_named(&name)?.into_iter().for_each(|piece| puzzle.pieces[piece].value = value);
        }
        for (name, groups) in self.groups {
            puzzle.pieces_named(&name)?.into_iter().for_each(|piece| puzzle.pieces[piece].groups = groups.clone());
        }
        puzzle.placed = puzzle.identify_by_marks(&self.placed).map_err(in_file)?;
        Ok(puzzle)
    }
}

fn check_wrap(wrap: Wrap, grid: Grid, turn: Turn) -> Result<()> {
    if grid != Grid::Square {
        let cause = message!("{@wrap={wrap}} needs a board of squares, and this one is on the {grid} grid", wrap, grid);
        return Err(Error::input(cause));
    }
    if wrap.mirrors() && turn != Turn::Flip {
        let cause = message!("{@wrap={wrap}} mirrors a piece at the seam, which {@turn={turn}} forbids", wrap, turn);
        return Err(Error::input(cause).with_help(message!("allow that with {@turn=flip}")));
    }
    Ok(())
}

fn open_holes(board: Board, holes: &[Cell], gaps: bool) -> Result<Board> {
    let board = if gaps { board.with_gaps() } else { board };
    if holes.is_empty() {
        return Ok(board);
    }
    if let Some(hole) = holes.iter().find(|&&hole| !board.holds(hole)) {
        let last = (board.extent() - Cell::solid(1, 1, 1)).place(board.grid());
        let first = Cell::default().place(board.grid());
        let error =
            Error::input(message!("the hole {cell} is not a cell of the board", cell = hole.place(board.grid())));
        return Err(error.with_help(message!(
            "places in its picture run from {first} to {last}, rows before columns",
            first,
            last
        )));
    }
    let holes: BTreeSet<_> = holes.iter().collect();
    let board = board.edited(|spot| (!holes.contains(&spot.cell)).then_some(spot));
    if board.area() == 0 {
        return Err(Error::input(message!("the board is empty once its holes are taken out")));
    }
    Ok(board)
}

/// One piece for each drawn entry and each member of a set, with unique names.
pub(super) fn spell_out(entries: &[Entry], grid: Grid, turn: Turn) -> Result<Vec<Piece>> {
    let mut shelf = Shelf::new(grid, turn);
    check_size(entries, &mut shelf, Isometry::allowed(grid, turn).len())?;
    let mut pieces = PieceList { grid, turn, shelf, pieces: Vec::new(), by_name: FxHashMap::default() };
    entries.iter().try_for_each(|entry| entry.locate(pieces.add(entry)))?;
    Ok(pieces.pieces)
}

/// Refuses too many pieces or too large ones, before any is copied or turned.
fn check_size(entries: &[Entry], shelf: &mut Shelf, turns: usize) -> Result<()> {
    let (mut pieces, mut cells, mut cells_outside_sets) = (0, 0, 0);
    let mut seen = FxHashSet::default();
    for entry in entries {
        // Outside a file, a name that came before adds no piece.
        if !seen.insert(entry.name.to_lowercase())
            && entry.shape.is_none()
            && !matches!(entry.origin, Origin::File { .. })
        {
            continue;
        }
        let (members, size) = match &entry.shape {
            Some(shape) => entry.locate(PIECE_CELLS.check(shape.size())).map(|()| (1, shape.size()))?,
            None => match shelf.measure(&entry.name) {
                Ok(measures) => measures,
                // It may name a piece such as "block (2)", which only the full list knows.
                Err(_) if entry.name.ends_with(')') && !matches!(entry.origin, Origin::File { .. }) => continue,
                Err(error) => return entry.locate(Err(error)),
            },
        };
        (pieces, cells) = (pieces + members, cells + size);
        cells_outside_sets += if members == 1 { size } else { 0 };
        entry.locate(PIECES.check(pieces))?;
        entry.locate(ALL_PIECE_CELLS.check(cells_outside_sets))?;
        entry.locate(ORIENTATION_CELLS.check(cells * turns))?;
    }
    Ok(())
}

struct PieceList {
    grid: Grid,
    turn: Turn,
    shelf: Shelf,
    pieces: Vec<Piece>,
    /// By the name in lower case.
    by_name: FxHashMap<String, Named>,
}

struct Named {
    piece: usize,
    /// How many entries of the file have had this name.
    repeats: usize,
    /// Of the entry that last set the supply.
    origin: Origin,
}

impl PieceList {
    fn add(&mut self, entry: &Entry) -> Result<()> {
        if entry.shape.is_none() && self.overrules(&entry.name, entry) {
            return Ok(());
        }
        let members = match &entry.shape {
            Some(shape) => [(entry.name.clone(), shape.clone())].into(),
            None => self.shelf.look_up(&entry.name)?,
        };
        if entry.mark.is_some() && members.len() > 1 {
            let error = Error::input(message!("{name} is a set, and a mark stands for one piece", name = entry.name));
            return Err(error.with_help(message!("give the piece that needs a mark an entry of its own")));
        }
        members.iter().cloned().try_for_each(|(name, shape)| self.add_member(name, shape, entry))
    }

    /// Gives the entry's supply to the piece called `name`, if there is one and the entry may change it.
    fn overrules(&mut self, name: &str, entry: &Entry) -> bool {
        let Some(named) = self.by_name.get_mut(&name.to_lowercase()) else { return false };
        let may = matches!((entry.origin, named.origin), (Origin::Override, _) | (Origin::Added, Origin::File { .. }));
        if may {
            (self.pieces[named.piece].supply, named.origin) = (entry.supply, entry.origin);
        }
        may
    }

    fn add_member(&mut self, mut name: String, shape: Shape, entry: &Entry) -> Result<()> {
        if entry.shape.is_none() && self.overrules(&name, entry) {
            return Ok(());
        }
        while let Some(named) = self.by_name.get_mut(&name.to_lowercase()) {
            if entry.origin == Origin::Added {
                let error = Error::input(message!("the piece {name} is given twice", name));
                return Err(error.with_help(message!("say how many there are, as with {@use={name}=2}", name)));
            }
            named.repeats += 1;
            name = format!("{name} ({})", named.repeats);
        }
        let orientations = shape.orientations(self.grid, self.turn);
        self.by_name.insert(name.to_lowercase(), Named { piece: self.pieces.len(), repeats: 1, origin: entry.origin });
        self.pieces.push(Piece {
            mark: entry.mark,
            value: entry.value,
            groups: entry.groups.clone(),
            ..Piece::new(name, entry.supply, shape, orientations)
        });
        Ok(())
    }
}
