//! All that decides a puzzle's tilings. Code that must not overlook any of it starts here, and names every field.

use super::{ColorRule, Groups, Piece, Placement, Puzzle, RuleKind, Seams, Spot, Supply};
use crate::geometry::{Lattice, Shape, Turn};

/// A puzzle without its titles, labels and names. Take it apart without `..`, so that a new field cannot be missed.
pub(crate) struct Statement<'a> {
    pub(crate) lattice: Lattice,
    /// In reading order.
    pub(crate) spots: Box<dyn Iterator<Item = Spot> + 'a>,
    pub(crate) turn: Turn,
    /// The first orientation of each piece, from which `turn` gives the others.
    pub(crate) pieces: Vec<(&'a Shape, Supply)>,
    pub(crate) placed: &'a [Placement],
    pub(crate) color_rule: &'a ColorRule,
    pub(crate) most_gaps: Option<u32>,
    pub(crate) seams: Seams,
    /// Each with the pieces that it keeps away from each other.
    pub(crate) rules: Vec<(RuleKind, Vec<usize>)>,
    pub(crate) total: Supply,
    /// Of each piece, if a tiling must come apart. Otherwise they decide nothing, and there are none.
    pub(crate) groups: Vec<&'a Groups>,
}

impl Puzzle {
    /// A new field of a puzzle, a board or a piece fails to compile here. If it bears on the answer to any question,
    /// add it to [`Statement`], and the compiler leads on to each reader that must decide what it means.
    pub(crate) fn statement(&self) -> Statement<'_> {
        let Self {
            title: _,
            board,
            turn,
            pieces,
            placed,
            color_rule,
            most_gaps,
            wrap: _,
            rules,
            total,
            labels: _,
            sweep: _,
            fitted_from: _,
        } = self;
        let (lattice, spots) = board.statement();
        let listed_in = |rule| (0..pieces.len()).filter(|&piece| pieces[piece].is_listed_in(rule)).collect();
        let must_come_apart = self.must_come_apart();
        let rules = rules.iter().enumerate().filter(|(_, rule)| rule.kind != RuleKind::Buildable || must_come_apart);
        let rules = rules.map(|(nth, rule)| (rule.kind, listed_in(nth))).collect();
        let groups = pieces.iter().take_while(|_| must_come_apart).map(|piece| &piece.groups).collect();
        // Values only say which tiling is best.
        let pieces = pieces.iter().map(
            |Piece { name: _, mark: _, supply, shape: _, orientations, listed: _, value: _, groups: _ }| {
                (&orientations[0], *supply)
            },
        );
        let (turn, most_gaps, seams, total) = (*turn, *most_gaps, self.seams(), *total);
        Statement {
            lattice,
            spots: Box::new(spots),
            turn,
            pieces: pieces.collect(),
            placed,
            color_rule,
            most_gaps,
            seams,
            rules,
            total,
            groups,
        }
    }
}
