//! Pieces and sets by name. `docs/pieces.md` states the names and orientations, which stored answers depend on.

mod family;
mod lettered;
mod listing;

use std::collections::hash_map;
use std::rc::Rc;

use family::Family;
use rustc_hash::FxHashMap;

use super::builder::{self, Entry, Origin};
use super::fitted::FittedSet;
use super::{Board, Piece, Supply, parse_size};
use crate::error::closest_name;
use crate::geometry::{Cell, Grid, Lattice, Shape, Turn};
use crate::limits::PIECE_CELLS;
use crate::text::{either, quote};
use crate::{Error, Result};

/// The usual name for a domino of triangles.
const LOZENGE: &str = "lozenge";
const HAT: &str = "hat";

/// A piece's name and its shape.
type Named = (String, Shape);

/// Pieces from the catalogue, with no board. As JSON it is what `pavage pieces --json` prints.
///
/// ```
/// use pavage::{PieceSet, Turn};
///
/// assert_eq!(PieceSet::new(&["pentominoes"], None, None)?.pieces().len(), 12);
/// assert_eq!(PieceSet::new(&["pentominoes"], None, Some(Turn::Rotate))?.pieces().len(), 18);
/// # Ok::<(), pavage::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PieceSet {
    pub(crate) grid: Grid,
    pub(crate) turn: Turn,
    pub(crate) pieces: Vec<Piece>,
}

impl PieceSet {
    /// The pieces and sets with these names. The grid defaults to the one that they belong to.
    pub fn new(names: &[&str], grid: Option<Grid>, turn: Option<Turn>) -> Result<Self> {
        let grid = grid.unwrap_or_else(|| Self::grid_of(names));
        let turn = turn.unwrap_or(grid.default_turn());
        let entry = |name: &&str| Entry::new(name.trim().into(), None, Supply::ONCE, Origin::Override);
        let pieces = builder::spell_out(&names.iter().map(entry).collect::<Vec<_>>(), grid, turn)?;
        Ok(Self { grid, turn, pieces })
    }

    /// The grid that these names belong to.
    pub(crate) fn grid_of(names: &[&str]) -> Grid {
        names.iter().find_map(|name| own_grid(name)).unwrap_or_default()
    }

    /// The pieces of a puzzle.
    pub fn of(puzzle: &super::Puzzle) -> Self {
        Self { grid: puzzle.grid(), turn: puzzle.turn, pieces: puzzle.pieces.clone() }
    }

    /// Every piece, in the catalogue's order.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }
}

/// The grid that a name belongs to, unless that is the square grid or every grid.
fn own_grid(name: &str) -> Option<Grid> {
    let name = name.trim().to_lowercase();
    if name.starts_with("soma") || parse_size(&name).is_some_and(|sides| sides.len() == 3) {
        return Some(Grid::Cube);
    }
    if name == LOZENGE {
        return Some(Grid::Triangle);
    }
    if name == HAT {
        return Some(Grid::Kite);
    }
    Family::split(&name).map(|(family, _)| family.grid).filter(|&grid| grid != Grid::Square)
}

/// Looks names up for one puzzle. A large set is slow to generate, so each is kept for the next name.
pub(super) struct Shelf {
    grid: Grid,
    turn: Turn,
    generated: FxHashMap<(Family, Turn), Rc<[Named]>>,
    counted: FxHashMap<Family, usize>,
}

impl Shelf {
    pub(super) fn new(grid: Grid, turn: Turn) -> Self {
        Self { grid, turn, generated: FxHashMap::default(), counted: FxHashMap::default() }
    }

    fn members(&mut self, family: Family, turn: Turn) -> Result<Rc<[Named]>> {
        if let Some(members) = self.generated.get(&(family, turn)) {
            return Ok(members.clone());
        }
        let members = family.members(self.grid, turn)?.into();
        Ok(self.generated.entry((family, turn)).or_insert(members).clone())
    }

    /// How many pieces `name` stands for, and their cells together. It generates no set.
    pub(super) fn measure(&mut self, name: &str) -> Result<(usize, usize)> {
        match Family::split(&name.to_lowercase()).filter(|(family, _)| self.grid.takes_pieces_of(family.grid)) {
            Some((family, Some(_))) => Ok((1, family.size()?)),
            Some((family, None)) => {
                let count = match self.counted.entry(family) {
                    hash_map::Entry::Occupied(known) => *known.get(),
                    hash_map::Entry::Vacant(new) => *new.insert(family.count(self.grid, self.turn)?),
                };
                Ok((count, count * family.size()?))
            }
            None => self.look_up(name).map(|all| (all.len(), all.iter().map(|(_, shape)| shape.size()).sum())),
        }
    }

    /// The piece called `name`, or the members of that set.
    pub(super) fn look_up(&mut self, name: &str) -> Result<Rc<[Named]>> {
        let grid = self.grid;
        let key = name.to_lowercase();
        let needs = |own: Grid| {
            if grid.takes_pieces_of(own) {
                return Ok(());
            }
            let error = Error::input(message!(
                "{name} belongs to the {own} grid, and the board is on the {grid} grid",
                name,
                own,
                grid
            ));
            Err(error.with_help(message!("give a board on the {own} grid, as with {@grid={own}}", own)))
        };
        if let Some(sides) = parse_size(&key) {
            needs(if sides.len() == 3 { Grid::Cube } else { Grid::Square })?;
            return Ok([block(&sides)?].into());
        }
        if FittedSet::named(name).is_some() {
            return Err(Error::input(message!("the set {name} needs a board, as it holds the sizes that fit", name))
                .with_help(message!("name it among the pieces of a puzzle, or name one size, such as 2x2")));
        }
        if key == LOZENGE {
            needs(Grid::Triangle)?;
        }
        if key == HAT {
            needs(Grid::Kite)?;
            return Ok([lettered::hat()].into());
        }
        if let Some(length) = bar_length(&key) {
            return Ok([bar(&key, length, grid)?].into());
        }
        if key.starts_with("soma") {
            needs(Grid::Cube)?;
            let pieces: Rc<[_]> =
                lettered::soma().filter(|(own, _)| key == "soma" || own.to_lowercase() == key).collect();
            if !pieces.is_empty() {
                return Ok(pieces);
            }
        } else if let Some((family, member)) = Family::split(&key) {
            needs(family.grid)?;
            let Some(member) = member else { return self.members(family, self.turn) };
            if let Some(piece) =
                self.members(family, Turn::Fixed)?.iter().find(|(own, _)| own.eq_ignore_ascii_case(&member))
            {
                return Ok([piece.clone()].into());
            }
            let help = message!("{$pieces {plural} {@turn=fixed}} lists them all", plural = family.plural());
            return Err(Error::input(message!(
                "none of the {plural} is called {given}",
                plural = family.plural(),
                given = quote(name)
            ))
            .with_help(help));
        }
        Err(unknown(name))
    }
}

fn block(sides: &[u64]) -> Result<Named> {
    let name = sides.iter().map(u64::to_string).collect::<Vec<_>>().join("x");
    if sides.contains(&0) || sides.len() > 3 {
        return Err(Error::input(message!("the block {name} needs two or three sides, each at least 1", name)));
    }
    PIECE_CELLS.check(sides.iter().fold(1_u128, |cells, &side| cells.saturating_mul(side.into())))?;
    let board = Board::sized(sides, None)?;
    Ok((name, Shape::new(board.lattice(), board.cells().iter().copied())))
}

fn bar_length(key: &str) -> Option<u128> {
    match key {
        "monomino" => Some(1),
        "domino" | LOZENGE => Some(2),
        _ => {
            let digits = key.strip_prefix('i').filter(|digits| !digits.is_empty())?;
            digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().unwrap_or(u128::MAX))
        }
    }
}

/// Cells in a row.
fn bar(key: &str, length: u128, grid: Grid) -> Result<Named> {
    if length == 0 {
        return Err(Error::input(message!("the piece I0 has no cells")));
    }
    PIECE_CELLS.check(length)?;
    let (lattice, cells) = (Lattice::through(grid, Cell::default(), 0), Shape::single_cells(grid));
    let has_one_cell_shape = || cells[0].orientations(grid, Turn::Flip) == cells;
    if !(grid.description().has_bars || (length == 1 && has_one_cell_shape())) {
        let error = Error::input(message!("{given} names no one shape on the {grid} grid", given = quote(key), grid));
        return Err(match grid.description().polyforms {
            Some(sets) => error.with_help(message!(
                "{$pieces {length}-{plural}} lists those of that size",
                length,
                plural = sets.plural
            )),
            None => error.with_help(message!("draw the piece in a puzzle file")),
        });
    }
    let row = (0..).map(|column| Cell::flat(0, column)).filter(|&cell| lattice.holds(cell));
    let name = if key.starts_with('i') { format!("I{length}") } else { key.into() };
    Ok((name, Shape::new(lattice, row.take(length as usize))))
}

fn unknown(name: &str) -> Error {
    let mut known: Vec<String> =
        ["monomino", "domino", LOZENGE, "soma", HAT, "squares", "rectangles"].map(String::from).into();
    known.extend(Family::with_greek_names().map(Family::plural));
    known.extend(lettered::names().map(String::from));
    known.extend(lettered::soma().map(|(name, _)| name));
    let same_letter: Vec<_> = lettered::names().filter(|own| own[..1].eq_ignore_ascii_case(name)).collect();
    let help = match closest_name(name, known.iter().map(String::as_str)) {
        _ if !same_letter.is_empty() => message!("add its size: {names}", names = either(same_letter)),
        Some(likely) => message!("did you mean {likely}?", likely),
        None => message!("{$pieces} lists the names"),
    };
    Error::input(message!("there is no piece or set called {given}", given = quote(name))).with_help(help)
}
