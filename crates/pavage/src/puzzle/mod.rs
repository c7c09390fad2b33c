//! A board, its pieces and the rules: what the user asks about, checked and ready for the engines.

mod area;
mod board;
mod buildable;
mod builder;
mod catalogue;
mod counts;
mod date;
mod disassembly;
mod fitted;
mod groups;
mod names;
pub(crate) mod oeis;
mod outline;
mod outside;
mod placed;
mod placement;
mod plain;
mod plane;
mod repeats;
mod room;
mod rule;
mod stages;
mod statement;
mod supply;
mod symmetry;
mod words;
mod wrap;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub(crate) use area::sums;
pub use board::Board;
pub(crate) use board::{Spot, parse_size};
pub use builder::PuzzleBuilder;
pub(crate) use builder::{Entry, Origin};
pub use catalogue::PieceSet;
pub use counts::Counts;
pub(crate) use disassembly::level_of;
pub use disassembly::{Disassembly, Move};
pub(crate) use fitted::{FittedSet, Setting};
pub use groups::Groups;
pub use names::names;
pub(crate) use outline::Outline;
pub(crate) use placed::Placed;
pub use placement::{Placement, Tiling};
pub(crate) use plain::{NotPlain, PlainPuzzle, WrappedPuzzle};
pub(crate) use plane::check_for_the_plane;
pub(crate) use room::Room;
pub use rule::Rule;
pub(crate) use rule::{Lines, RuleKind};
pub(crate) use stages::Stage;
pub(crate) use statement::Statement;
pub use supply::Supply;
pub(crate) use symmetry::Symmetry;
pub(crate) use wrap::Seams;
pub use wrap::Wrap;

use crate::geometry::{Cell, Color, Grid, Shape, Turn};

/// A board, pieces and rules. Make one with [`Puzzle::builder`] or read one with [`crate::formats`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) title: Option<String>,
    pub(crate) board: Board,
    pub(crate) turn: Turn,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) placed: Vec<Placement>,
    pub(crate) color_rule: ColorRule,
    /// The most optional cells that may stay uncovered.
    pub(crate) most_gaps: Option<u32>,
    pub(crate) wrap: Option<Wrap>,
    pub(crate) rules: Vec<Rule>,
    /// How many pieces a tiling has in all, the placed ones included.
    pub(crate) total: Supply,
    pub(crate) labels: BTreeMap<String, Cell>,
    /// Groups of labels, of which a sweep opens one cell each.
    pub(crate) sweep: Vec<Vec<String>>,
    /// How it was stated, if a set of its pieces depends on the board.
    pub(crate) fitted_from: Option<Arc<PuzzleBuilder>>,
}

/// One kind of piece. Its copies are interchangeable, and its name is unique in its puzzle.
#[derive(Clone, Debug)]
pub struct Piece {
    pub(crate) name: String,
    /// The character that stands for it in `placed` and in drawings.
    pub(crate) mark: Option<char>,
    pub(crate) supply: Supply,
    /// As drawn.
    pub(crate) shape: Shape,
    /// Every way that the puzzle lets it turn, in canonical order.
    pub(crate) orientations: Vec<Shape>,
    /// A bit for each of the puzzle's rules that keeps it away from other pieces.
    pub(crate) listed: u32,
    /// What each copy adds to the value of a tiling.
    pub(crate) value: i64,
    pub(crate) groups: Groups,
}

impl Piece {
    pub(crate) fn new(name: String, supply: Supply, shape: Shape, orientations: Vec<Shape>) -> Self {
        Self { name, mark: None, supply, shape, orientations, listed: 0, value: 0, groups: Groups::default() }
    }

    /// Whether the puzzle's rule of this index is about it.
    pub(crate) fn is_listed_in(&self, rule: usize) -> bool {
        self.listed >> rule & 1 == 1
    }

    /// What the piece is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many cells it covers.
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    /// How many copies a tiling uses.
    pub fn supply(&self) -> Supply {
        self.supply
    }
}

/// Which coloured piece cells may lie on which coloured board cells. A cell with no colour goes with any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum ColorRule {
    #[default]
    Same,
    /// The allowed pairs of a piece's colour and the board's.
    Listed(BTreeSet<(char, char)>),
}

impl ColorRule {
    pub(crate) fn allows(&self, on_piece: Color, on_board: Color) -> bool {
        match (on_piece.zip(on_board), self) {
            (None, _) => true,
            (Some((on_piece, on_board)), Self::Same) => on_piece == on_board,
            (Some(pair), Self::Listed(pairs)) => pairs.contains(&pair),
        }
    }
}

impl Puzzle {
    /// Starts a puzzle on this board.
    pub fn builder(board: Board) -> PuzzleBuilder {
        PuzzleBuilder::new(board)
    }

    /// The title, if the puzzle has one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The cells to cover, those under placed pieces included.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How pieces may be turned.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// Every kind of piece, with sets spelled out.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Which edges of the board are joined.
    pub fn wrap(&self) -> Option<Wrap> {
        self.wrap
    }

    pub(crate) fn seams(&self) -> Seams {
        Seams { wrap: self.wrap, extent: self.board.extent() }
    }

    /// If not, a piece can be slid into its mirror image, and no symmetry is more of a reflection than another.
    pub(crate) fn has_two_sides(&self) -> bool {
        !self.wrap.is_some_and(Wrap::mirrors)
    }

    pub(crate) fn has_rule(&self, kind: RuleKind) -> bool {
        self.rules.iter().any(|rule| rule.kind == kind)
    }

    pub(crate) fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// What is left to do: the board without the placed pieces, which may be empty, and the supplies less those.
    ///
    /// It has no rules and no total, so it may have more tilings. That suits a proof that there is none; whatever
    /// finds or counts tilings asks for [`Self::plain`] instead.
    pub(crate) fn remainder(&self) -> Cow<'_, Self> {
        if self.placed.is_empty() && self.rules.is_empty() && self.total == Supply::ANY {
            return Cow::Borrowed(self);
        }
        let mut rest = Self { rules: Vec::new(), total: Supply::ANY, ..self.clone() };
        rest.pieces.iter_mut().for_each(|piece| piece.listed = 0);
        let mut taken = BTreeSet::new();
        for placement in std::mem::take(&mut rest.placed) {
            let supply = &mut rest.pieces[placement.piece].supply;
            *supply = supply.after(1).expect("the builder checked the supply");
            taken.extend(placement.cells);
        }
        rest.board = self.board.edited(|spot| (!taken.contains(&spot.cell)).then_some(spot));
        Cow::Owned(rest)
    }

    /// A tiling of the whole board from one of the [`Self::remainder`].
    pub(crate) fn completed(&self, placements: impl IntoIterator<Item = Placement>) -> Tiling {
        Tiling::new(self.placed.iter().cloned().chain(placements).collect())
    }

    /// Whether `shape` lies on the board with its first cell on `first`. If so, `covered` gets the cells' indices.
    pub(crate) fn fits(&self, shape: &Shape, first: Cell, covered: &mut Vec<u32>) -> bool {
        debug_assert!(self.wrap.is_none(), "a piece could also lie across a seam");
        covered.clear();
        // The far end leaves the board most often, and finding that first keeps long pieces cheap.
        let last = *shape.offsets().last().expect("a shape has a cell");
        if self.board.lattice().kind(first) != shape.first_kind() || self.board.index(first + last).is_none() {
            return false;
        }
        shape.offsets().iter().enumerate().all(|(nth, &offset)| {
            self.board.index(first + offset).is_some_and(|index| {
                covered.push(index as u32);
                !shape.has_colors() || self.color_rule.allows(shape.color(nth), self.board.color(index))
            })
        })
    }

    /// The same for any board, with the shape's first cell on `first` and the others perhaps across a seam.
    pub(crate) fn laid(&self, piece: usize, shape: &Shape, first: Cell) -> Option<Placement> {
        let seams = self.seams();
        let lies_on_the_board = |(nth, &offset): (usize, &Cell)| {
            let index = self.board.index(seams.reduced(first + offset));
            index.is_some_and(|index| self.color_rule.allows(shape.color(nth), self.board.color(index)))
        };
        if self.board.lattice().kind(first) != shape.first_kind()
            || !shape.offsets().iter().enumerate().rev().all(lies_on_the_board)
        {
            return None;
        }
        let unrolled = Vec::from_iter(shape.offsets().iter().map(|&offset| first + offset));
        Some(Placement::rolled_up(piece, &unrolled, seams)).filter(|own| own.cells.is_sorted_by(|a, b| a < b))
    }

    /// Calls `visit` with the piece and the ascending cell indices of each placement whose first cell is `first`.
    /// It takes no notice of placed pieces, so engines call it on the [`Self::remainder`].
    pub(crate) fn placements_from(&self, first: Cell, covered: &mut Vec<u32>, mut visit: impl FnMut(usize, &[u32])) {
        for (index, piece) in self.pieces.iter().enumerate().filter(|(_, piece)| piece.supply.most != Some(0)) {
            // Orientations that differ only in their colours stand together, and make one placement.
            let mut fitted: Option<&Shape> = None;
            for shape in &piece.orientations {
                let repeats = shape.has_colors() && fitted.is_some_and(|other| other.offsets() == shape.offsets());
                if !repeats && self.fits(shape, first, covered) {
                    fitted = Some(shape);
                    visit(index, covered);
                }
            }
        }
    }
}
