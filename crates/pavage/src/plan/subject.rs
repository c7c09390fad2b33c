//! A problem as the methods see it: the whole of its cover, or a part that the presolve has left.

use std::sync::{Arc, OnceLock};

use super::methods::{Finder, Goal, Method};
use crate::cover::{Cover, Part, Permutation, Presolved, PuzzleCover, Quotient, Role, automorphisms};
use crate::engines::Declined;
use crate::engines::dense::{Dense, Precision, Split};
use crate::engines::symmetry::Breaking;
use crate::error::unless_out_of_memory;
use crate::text::{Message, printable};
use crate::{ExactCover, Puzzle, Result, Run};

const MOST_BREAKINGS: usize = 16;
/// A board that wraps has up to eight symmetries for each cell. On a larger one, listing them costs more than it saves.
const MOST_WRAPPED_CELLS: usize = 128;

/// A puzzle that has been turned into items and options.
pub(crate) struct Prepared<'a> {
    puzzle: &'a Puzzle,
    /// What the placed pieces leave, with the supplies that area allows.
    narrowed: Puzzle,
    pub(crate) placements: PuzzleCover,
    group: OnceLock<Result<Vec<Permutation>>>,
    /// What its plain count is needed to.
    pub(super) precision: Precision,
}

impl<'a> Prepared<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, run: &Run) -> Result<Self> {
        Self::with(PuzzleCover::new(puzzle, run)?, puzzle, run)
    }

    /// With every assembly, whether or not it comes apart. The caller must test each.
    pub(super) fn of_assemblies(puzzle: &'a Puzzle, run: &Run) -> Result<Self> {
        Self::with(PuzzleCover::of_assemblies(puzzle, run)?, puzzle, run)
    }

    fn with(placements: PuzzleCover, puzzle: &'a Puzzle, run: &Run) -> Result<Self> {
        let cover = &placements.cover;
        run.detail(message!(
            "{items} items and {options} options",
            items = cover.items.len(),
            options = cover.option_count()
        ));
        let narrowed = puzzle.remainder().narrowed().into_owned();
        Ok(Self { puzzle, narrowed, placements, group: OnceLock::new(), precision: Precision::Exact })
    }

    pub(crate) fn cover(&self) -> &Arc<Cover> {
        &self.placements.cover
    }

    /// Every symmetry of the puzzle, the identity first.
    pub(super) fn group(&self, run: &Run) -> Result<&[Permutation]> {
        let group = self.group.get_or_init(|| {
            let symmetries = self.puzzle.symmetries();
            let bytes = symmetries.len() * (self.cover().option_count() + self.cover().items.len()) * size_of::<u32>();
            run.check_memory(bytes as u64, message!("the table of symmetries"))?;
            self.placements.permutations(&symmetries, run)
        });
        group.as_deref().map_err(Clone::clone)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Problem<'a> {
    Puzzle(&'a Prepared<'a>),
    /// The tilings that a symmetry fixes, with its place in [`Puzzle::symmetries`].
    Fixed(&'a Prepared<'a>, usize, &'a Quotient),
    /// With the names of its items, if it has any.
    Cover(&'a Arc<Cover>, &'a [String]),
}

impl ExactCover {
    pub(crate) fn as_problem<T>(&self, ask: impl FnOnce(Problem<'_>) -> T) -> T {
        ask(Problem::Cover(&Arc::new(self.cover.clone().with_fewest_colors()), &self.names))
    }
}

impl<'a> Problem<'a> {
    pub(crate) fn cover(self) -> &'a Arc<Cover> {
        match self {
            Self::Puzzle(prepared) => prepared.cover(),
            Self::Fixed(.., Quotient { cover, .. }) | Self::Cover(cover, _) => cover,
        }
    }

    /// The options of every solution and what they leave, or `None` if that shows that there is none.
    pub(crate) fn presolved(self, run: &Run) -> Option<(Vec<u32>, Part)> {
        let Presolved { forced, rest, .. } = match self {
            Self::Puzzle(prepared) => prepared.placements.presolved(&prepared.narrowed),
            _ => Presolved::of(self.cover()),
        };
        match &rest {
            Err(item) => {
                run.detail(message!("no search is needed: too little is left for {item}", item = self.item_name(*item)))
            }
            Ok(rest) if rest.options.len() < self.cover().option_count() => {
                run.detail(message!(
                    "{forced} options are forced, and {left} are left",
                    forced = forced.len(),
                    left = rest.options.len()
                ));
            }
            Ok(_) => {}
        }
        Some((forced, rest.ok()?))
    }

    pub(crate) fn subject(self, part: Part) -> Arc<Subject<'a>> {
        Arc::new(Subject { cover: part.cover.clone(), part, problem: self, symmetry: OnceLock::new() })
    }

    /// The method that works on a puzzle itself, whatever is asked.
    pub(crate) fn algebra(self, goal: Goal, run: &Run) -> Option<Method<'a>> {
        let Self::Puzzle(prepared) = self else { return None };
        run.forced_engine().is_none().then(|| Finder::algebra(&prepared.narrowed, goal))
    }

    fn item_name(self, item: u32) -> Message {
        let Prepared { puzzle, placements, .. } = match self {
            Self::Puzzle(prepared) => prepared,
            Self::Fixed(..) | Self::Cover(_, []) => return message!("item {item}", item),
            Self::Cover(_, names) => return message!("the item {name}", name = printable(&names[item as usize])),
        };
        match placements.role(item) {
            Role::Piece(piece) => message!("the piece {name}", name = puzzle.pieces[piece].name),
            Role::Cell(cell) => message!("the cell {cell}", cell = cell.place(puzzle.grid())),
            Role::Gaps => message!("the gaps"),
            _ => message!("the rules"),
        }
    }
}

pub(crate) struct Subject<'a> {
    pub(crate) cover: Arc<Cover>,
    pub(crate) part: Part,
    problem: Problem<'a>,
    symmetry: OnceLock<Result<Symmetry>>,
}

/// It is worked out when the first search asks, which on a small problem none does.
struct Symmetry {
    group: Vec<Permutation>,
    /// The items to break it on, the likeliest first, and each way once it has been asked for.
    breakings: Vec<(u32, OnceLock<Breaking>)>,
}

impl Subject<'_> {
    fn symmetry(&self, run: &Run) -> Result<&Symmetry> {
        let symmetry = self.symmetry.get_or_init(|| {
            let group = match self.problem {
                Problem::Puzzle(whole) => {
                    whole.group(run)?.iter().filter_map(|own| self.part.restricted(own)).collect()
                }
                Problem::Fixed(..) | Problem::Cover(..) => automorphisms(&self.cover),
            };
            let leads = Breaking::leads(&self.cover, &group, MOST_BREAKINGS);
            Ok(Symmetry { group, breakings: leads.into_iter().map(|lead| (lead, OnceLock::new())).collect() })
        });
        symmetry.as_ref().map_err(Clone::clone)
    }

    pub(super) fn group(&self, run: &Run) -> Result<&[Permutation]> {
        self.symmetry(run).map(|symmetry| &symmetry.group[..])
    }

    /// The `nth` likeliest way to break symmetry.
    pub(super) fn breaking(&self, nth: usize, run: &Run) -> Result<Option<&Breaking>> {
        if let Problem::Puzzle(Prepared { puzzle, .. }) = self.problem
            && puzzle.wrap.is_some()
            && puzzle.board.area() > MOST_WRAPPED_CELLS
        {
            return Ok(None);
        }
        let Some(Symmetry { group, breakings }) = unless_out_of_memory(self.symmetry(run))? else { return Ok(None) };
        Ok(breakings.get(nth).map(|(lead, breaking)| breaking.get_or_init(|| Breaking::on(*lead, &self.cover, group))))
    }

    /// Whether it is a region of a board, and not just a cover.
    pub(super) fn has_a_board(&self) -> bool {
        !matches!(self.problem, Problem::Cover(..))
    }

    /// Its cells, laid out for the dense engine.
    pub(crate) fn dense(&self, split: Split<'_>) -> Result<Dense, Declined> {
        let (whole, fixed) = match self.problem {
            Problem::Puzzle(whole) => (whole, None),
            Problem::Fixed(whole, nth, quotient) => (whole, Some((nth, quotient))),
            Problem::Cover(..) => return Err(Declined(message!("it only counts the tilings of a board"))),
        };
        let plain = whole.puzzle.plain()?;
        let symmetry = fixed.map(|(nth, _)| whole.puzzle.symmetries().swap_remove(nth));
        let in_whole = |&item: &u32| fixed.map_or(item, |(_, quotient)| quotient.items[item as usize]);
        let own = self.part.items[..self.cover.cells].iter().map(|item| whole.placements.cell_of_item(in_whole(item)));
        let with_image =
            |cell| [Some(cell), symmetry.as_ref().map(|own| own.cell(cell)).filter(|&image| image != cell)];
        Dense::new(&plain, &Vec::from_iter(own.flat_map(with_image).flatten()), symmetry.as_ref(), split)
    }

    pub(super) fn precision(&self) -> Precision {
        if let Problem::Puzzle(whole) = self.problem { whole.precision } else { Precision::Exact }
    }

    pub(super) fn item_name(&self, item: u32) -> Message {
        self.problem.item_name(self.part.items[item as usize])
    }
}
