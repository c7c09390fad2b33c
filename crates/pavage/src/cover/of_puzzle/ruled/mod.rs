//! The cover of a puzzle with a wrap, rules or a total. Rules become further items, so that every engine for covers
//! keeps them without knowing of them.

mod conditions;
mod draft;
mod maximal;
mod role;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::conditions::Conditions;
use self::draft::Draft;
pub(crate) use self::role::{Choice, Motion, Role};
use super::{Gaps, PuzzleCover, piece_bounds, size};
use crate::cover::{Cover, Item, Permutation, cell_order};
use crate::puzzle::{RuleKind, Seams, Statement, Symmetry};
use crate::{Puzzle, Result, Run, Tiling};

/// What each item and each option of the cover stands for.
pub(crate) struct Ruled {
    pub(crate) roles: Vec<Role>,
    pub(crate) choices: Vec<Choice>,
    seams: Seams,
}

impl PuzzleCover {
    /// With every placement, and nothing that follows from the board's area, so that its middle is that of any
    /// longer strip. The pieces have no limits.
    pub(crate) fn of_strip(puzzle: &Puzzle, order: Vec<u32>, run: &Run) -> Result<Self> {
        Self::ruled(|cover| vec![true; cover.option_count()], puzzle, (order, Gaps::Filled(None)), run)
    }

    /// `order` has the board indices of the cells that the placed pieces leave, in the order of a sweep.
    pub(super) fn ruled(
        kept: fn(&Cover) -> Vec<bool>,
        puzzle: &Puzzle,
        (order, gaps): (Vec<u32>, Gaps),
        run: &Run,
    ) -> Result<Self> {
        puzzle.refuse_buildable()?;
        let rest = &*puzzle.remainder();
        size::check(&Puzzle { wrap: None, ..rest.clone() }, run)?;
        let mut draft = draft(puzzle, rest, gaps, run)?;
        if puzzle.has_rule(RuleKind::Maximal) {
            maximal::add(&mut draft, rest, run)?;
        }
        let (ranks, board) = (cell_order::ranks(&order), rest.board.clone());
        let rank = |cell| board.index(puzzle.seams().reduced(cell)).map(|index| ranks[index]);

        // A switch waits for the pieces at its corner. One for the whole board comes first, to be known throughout.
        let place_in_order = |item: u32| match draft.role(item) {
            Role::Cell(cell) => (0, rank(*cell), 0),
            Role::Switch(limit) => match &*limit.item {
                Role::Meeting(site) => (0, site.iter().filter_map(|&cell| rank(cell)).max(), 1),
                _ => (0, None, 1),
            },
            Role::Piece(_) | Role::Gaps | Role::Total | Role::Broken => (1, None, 0),
            _ => (2, None, 0),
        };
        let mut items = Vec::from_iter(0..draft.items.len() as u32);
        items.sort_by_cached_key(|&item| place_in_order(item));
        let numbers = cell_order::ranks(&items);
        let mut cover = Cover::new(items.iter().map(|&item| draft.items[item as usize]).collect());
        cover.cells = items.partition_point(|&item| place_in_order(item).0 == 0);
        cover.local_items = items.len() - items.partition_point(|&item| place_in_order(item).0 < 2);
        let number = |role: Role| draft.number(&role).map(|item| numbers[item as usize]);
        for (index, &cell) in board.cells().iter().enumerate() {
            let later = board.neighbours(index).filter(|&other| ranks[other] > ranks[index]);
            let pair = |other: usize| number(Role::Cell(cell)).zip(number(Role::Cell(board.cells()[other])));
            cover.touching.extend(later.filter_map(pair));
        }
        let piece_items = (0..rest.pieces.len()).map(Role::Piece).chain([Role::Gaps]).map(number).collect();
        let roles = items.iter().map(|&item| draft.role(item).clone()).collect();

        let renumbered = |(choice, mut items): (Choice, Vec<u32>)| {
            items.iter_mut().for_each(|item| *item = numbers[*item as usize]);
            items.sort_unstable();
            (items, choice)
        };
        let mut options = Vec::from_iter(draft.options.into_iter().map(renumbered));
        options.sort_unstable();
        options.iter().for_each(|(items, _)| cover.push(items.iter().copied()));
        run.check()?;
        let is_kept = kept(&cover);
        let cover = Arc::new(cover.with_options((0..options.len()).filter(|&option| is_kept[option])));
        let choices = options.into_iter().zip(is_kept).filter(|&(_, is_kept)| is_kept).map(|((_, choice), _)| choice);
        let ruled = Ruled { roles, choices: choices.collect(), seams: puzzle.seams() };
        let piece = |choice: &Choice| if let Choice::Laid(own) = choice { own.piece } else { rest.pieces.len() } as u32;
        let pieces = ruled.choices.iter().map(piece).collect();
        Ok(Self { cover, board, order, ranks, piece_items, pieces, ruled: Some(ruled) })
    }
}

/// The tiling with further pieces, each laid where it first fits, until none does. It keeps the rules that it kept.
pub(crate) fn filled_up(puzzle: &Puzzle, tiling: &Tiling, run: &Run) -> Result<Tiling> {
    let begun = Puzzle { placed: tiling.placements().to_vec(), ..puzzle.clone() };
    let Draft { items, options, .. } = draft(&begun, &begun.remainder(), Gaps::Optional, run)?;
    let mut room = Vec::from_iter(items.values().map(|item| item.most as usize));
    let further = options.into_iter().filter_map(|(choice, items)| {
        let Choice::Laid(placement) = choice else { return None };
        items.chunk_by(u32::eq).all(|same| same.len() <= room[same[0] as usize]).then(|| {
            items.iter().for_each(|&item| room[item as usize] -= 1);
            placement
        })
    });
    Ok(begun.completed(further))
}

/// Of every rule but `maximal`.
fn draft(puzzle: &Puzzle, rest: &Puzzle, gaps: Gaps, run: &Run) -> Result<Draft> {
    // The remainder has dealt with the board, the pieces and the gaps, and the conditions read the others.
    let Statement {
        lattice: _,
        spots: _,
        turn: _,
        pieces: _,
        placed,
        color_rule: _,
        most_gaps: _,
        seams: _,
        rules: _,
        total: _,
        groups: _,
    } = puzzle.statement();
    let mut draft = Draft::default();
    let conditions = Conditions::new(puzzle, gaps != Gaps::Optional);
    for spot in rest.board.spots() {
        let bounds = if spot.optional && gaps == Gaps::Optional { Item::AT_MOST_ONCE } else { Item::ONCE };
        draft.item(Role::Cell(spot.cell), |_| bounds);
    }
    let counters = (0..rest.pieces.len()).map(Role::Piece).zip(piece_bounds(rest)).chain([(Role::Gaps, gaps.bounds())]);
    let counters = Vec::from_iter(counters.map(|(role, bounds)| bounds.map(|bounds| draft.item(role, |_| bounds))));
    let numbered = |draft: &mut Draft, roles: Vec<Role>| {
        Vec::from_iter(roles.into_iter().map(|role| draft.item(role, |role| conditions.bounds(role))))
    };
    numbered(&mut draft, conditions.required());
    for placement in placed {
        for item in numbered(&mut draft, conditions.of_piece(placement)) {
            let Item { least, most } = draft.items[item as usize];
            if most == 0 {
                draft.item(Role::Broken, |_| Item::ONCE);
            }
            let most = if most == u32::MAX { most } else { most.saturating_sub(1) };
            draft.items[item as usize] = Item { least: least.saturating_sub(1), most };
        }
    }
    for (index, &first) in rest.board.cells().iter().enumerate() {
        for (nth, piece) in rest.pieces.iter().enumerate().filter(|(_, piece)| piece.supply.most != Some(0)) {
            let laid = |shape| rest.seams().anchors(first).filter_map(move |anchor| rest.laid(nth, shape, anchor));
            for placement in piece.orientations.iter().flat_map(laid) {
                let roles = placement.cells.iter().copied().map(Role::Cell).chain(conditions.of_piece(&placement));
                let mut items = numbered(&mut draft, roles.collect());
                items.extend(counters[nth]);
                draft.option(Choice::Laid(placement), items);
            }
            draft.check(run)?;
        }
        if matches!(gaps, Gaps::Filled(_)) && rest.board.is_optional(index) {
            let mut items = numbered(&mut draft, [vec![Role::Cell(first)], conditions.of_bare(first)].concat());
            items.extend(counters[rest.pieces.len()]);
            draft.option(Choice::Bare(first), items);
        }
    }
    Ok(draft)
}

impl Ruled {
    pub(super) fn permutations(&self, symmetries: &[Symmetry], run: &Run) -> Result<Vec<Permutation>> {
        let items: FxHashMap<&Role, u32> = self.roles.iter().zip(0..).collect();
        let options: FxHashMap<&Choice, u32> = self.choices.iter().zip(0..).collect();
        let permutation = |symmetry: &Symmetry| {
            run.check()?;
            Ok(Motion::of(symmetry, self.seams, |motion| Permutation {
                items: self.roles.iter().map(|role| items[&motion.role(role)]).collect(),
                options: self.choices.iter().map(|choice| options[&motion.choice(choice)]).collect(),
                reflects: symmetry.reflects(),
            }))
        };
        symmetries.iter().map(permutation).collect()
    }
}
