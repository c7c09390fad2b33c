//! A puzzle's rules in words.

use super::{Lines, Piece, Puzzle, Rule, RuleKind, Supply, Wrap};
use crate::geometry::Turn;
use crate::text::{Message, listed};

const MOST_NAMES: usize = 20;

impl Puzzle {
    /// The rules in force, in words: how pieces turn, how many there are, and which cells must be covered.
    pub fn rules(&self) -> String {
        self.rules_in_force().to_string()
    }

    /// The [`Self::rules`], for a front end to word.
    pub(crate) fn rules_in_force(&self) -> Message {
        self.rules_after(message!("{turning} ({@turn={turn}})", turning = self.turning(), turn = self.turn))
    }

    /// The [`Self::rules`] for a player, who sets no options.
    pub(crate) fn rules_for_a_player(&self) -> Message {
        self.rules_after(self.turning())
    }

    /// What a player must keep to beyond fitting the pieces in, which a drawing of the board does not show.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = Message> {
        self.total_in_words().into_iter().chain(self.rules.iter().map(Rule::meaning))
    }

    fn total_in_words(&self) -> Option<Message> {
        (self.total != Supply::ANY).then(|| message!("the number of pieces is {count}", count = in_words(self.total)))
    }

    fn turning(&self) -> Message {
        match self.turn {
            Turn::Flip => message!("pieces may be rotated and mirrored"),
            Turn::Rotate => message!("pieces may be rotated but not mirrored"),
            Turn::Fixed => message!("pieces may not be turned"),
        }
    }

    fn rules_after(&self, turning: Message) -> Message {
        let supplies = self.pieces.chunk_by(|a, b| a.supply == b.supply).take(MOST_NAMES).map(supply_of);
        let cells = self.board.cells().len();
        let covering = match self.gaps_allowed() {
            0 => message!("all {cells} cells must be covered", cells),
            bare => message!("{bare} of the {cells} cells may stay uncovered", bare, cells),
        };
        let placed = (!self.placed.is_empty()).then(|| message!("{count} already placed", count = self.placed.len()));
        let joined = |cause: Message, clause: Message| message!("{cause}; {clause}", cause, clause);
        let rules = self.wrap.map(joining).into_iter().chain(self.rules.iter().map(Rule::meaning));
        supplies.chain(self.total_in_words()).chain([covering]).chain(rules).chain(placed).fold(turning, joined)
    }
}

fn joining(wrap: Wrap) -> Message {
    match wrap {
        Wrap::Cylinder => message!("the left edge joins the right"),
        Wrap::Tube => message!("the top edge joins the bottom"),
        Wrap::Torus => message!("opposite edges are joined"),
        Wrap::Mobius => message!("the left edge joins the right, upside down"),
        Wrap::Klein => message!("the top edge joins the bottom, and the left joins the right upside down"),
    }
}

impl Rule {
    pub(crate) fn meaning(&self) -> Message {
        let names = listed(self.names.iter().take(MOST_NAMES).map(String::as_str));
        match (self.kind, self.names.is_empty()) {
            (RuleKind::Tatami, _) => message!("no four pieces meet at a point"),
            (RuleKind::FaultFree(Lines::All), _) => message!("every line across the board cuts a piece"),
            (RuleKind::FaultFree(Lines::Vertical), _) => message!("every line between columns cuts a piece"),
            (RuleKind::FaultFree(Lines::Horizontal), _) => message!("every line between rows cuts a piece"),
            (RuleKind::Apart, true) => message!("no two pieces share a side"),
            (RuleKind::Apart, false) => message!("no two pieces of {names} share a side", names),
            (RuleKind::NoTouch, true) => message!("no two pieces touch, even at a corner"),
            (RuleKind::NoTouch, false) => message!("no two pieces of {names} touch, even at a corner", names),
            (RuleKind::Maximal, _) => message!("no further piece fits"),
            (RuleKind::Buildable, _) => message!("the pieces come apart by sliding"),
        }
    }
}

fn in_words(count: Supply) -> Message {
    match count {
        Supply::ANY => message!("any number"),
        Supply { least, most: None } => message!("at least {least}", least),
        Supply { least, most: Some(most) } if least < most => message!("{least} to {most}", least, most),
        Supply { least, .. } => message!("exactly {least}", least),
    }
}

/// Of pieces that have the same one.
fn supply_of(alike: &[Piece]) -> Message {
    let count = in_words(alike[0].supply);
    let names = listed(alike.iter().take(MOST_NAMES).map(Piece::name));
    match alike.len() {
        1 => message!("{count} of {names}", count, names),
        ..=MOST_NAMES => message!("{count} of each of {names}", count, names),
        all => message!("{count} of each of {names} and {more} more", count, names, more = all - MOST_NAMES),
    }
}
