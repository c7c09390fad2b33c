//! The automaton of a strip with a wrap, rules or a total, for `series`.
//!
//! Far from its ends, the cover of a long strip repeats, so a few of its columns give the moves for any length. A
//! tiling of a strip is then a path from the state at a straight edge to such a state. A tiling of a ring is a path
//! from any state back to itself, or to its mirror image if the ring has a twist.

mod moves;

use std::hash::Hash;

use indexmap::IndexSet;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::FxBuildHasher;

use self::moves::{Moves, State};
use crate::engines::frontier::Automaton;
use crate::puzzle::{NotPlain, RuleKind};
use crate::{Board, Error, Puzzle, Result, Run, Supply};

const STATES_PER_CHECK: usize = 1024;
/// With room for the tables to double.
const BYTES_PER_STATE: u64 = 240;
const BYTES_PER_EDGE: u64 = 48;

/// A strip, and the puzzle on its first column.
pub(crate) struct RuledStrip<'a> {
    pub(crate) column: &'a Puzzle,
    /// After how many columns the strip looks the same again.
    pub(crate) period: usize,
    /// The board of so many columns, and the board index of each of its cells, column by column.
    pub(crate) board: &'a dyn Fn(usize) -> Result<(Board, Vec<u32>)>,
}

/// States by number, and the moves between them in the order of the state that they leave, each with its piece.
struct Graph<T> {
    states: IndexSet<T, FxBuildHasher>,
    edges: Vec<(u32, u32, Option<u32>)>,
}

impl<T: Clone + Eq + Hash> Graph<T> {
    /// All that the `first` states lead to, unless that is more than `most`.
    fn explore(
        first: impl IntoIterator<Item = T>,
        moves: impl Fn(&T, &mut dyn FnMut(T, Option<u32>)),
        size: impl Fn(&T) -> usize,
        most: u64,
        run: &Run,
    ) -> Result<Option<Self>> {
        let (mut states, mut edges, mut bytes) = (IndexSet::<_, FxBuildHasher>::from_iter(first), Vec::new(), 0);
        let mut from = 0;
        while let Some(state) = states.get_index(from).cloned() {
            if states.len() as u64 > most {
                return Ok(None);
            }
            bytes += 8 * size(&state) as u64;
            if from.is_multiple_of(STATES_PER_CHECK) {
                let bytes = bytes + BYTES_PER_STATE * states.len() as u64 + BYTES_PER_EDGE * edges.len() as u64;
                run.check().and_then(|()| run.check_memory(bytes, message!("the transfer matrix")))?;
            }
            // Edges are numbered in 32 bits.
            if edges.len() > 3 << 30 {
                return Err(Error::out_of_memory(message!("the transfer matrix")));
            }
            moves(&state, &mut |next, piece| edges.push((from as u32, states.insert_full(next).0 as u32, piece)));
            from += 1;
        }
        Ok(Some(Self { states, edges }))
    }

    fn edges_from(&self, state: u32) -> &[(u32, u32, Option<u32>)] {
        let start = self.edges.partition_point(|&(from, ..)| from < state);
        &self.edges[start..][..self.edges[start..].iter().take_while(|&&(from, ..)| from == state).count()]
    }
}

/// A path so far: the state that it must end in, if any, the one that it is in, and its count of each limited thing.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Path {
    goal: Option<u32>,
    state: u32,
    counts: Vec<u32>,
}

impl RuledStrip<'_> {
    fn is_ring(&self) -> bool {
        self.column.wrap.is_some_and(|wrap| wrap.joins_left_to_right())
    }

    /// The option, if any, under which a few columns do not say what longer strips do.
    pub(crate) fn obstacle(&self) -> Option<NotPlain> {
        let (column, board) = (self.column, &self.column.board);
        let can_run_out = |supply: Supply| supply.most.is_some_and(|most| most > 0);
        let has_limits = column.pieces.iter().any(|piece| can_run_out(piece.supply)) || column.total.most.is_some();
        if column.has_rule(RuleKind::Maximal) && (has_limits || self.is_ring() || column.has_rule(RuleKind::Tatami)) {
            return Some(NotPlain(message!("{@rule=maximal}")));
        }
        let is_straight = board.cells().iter().all(|cell| cell.column == board.cells()[0].column);
        if let Some(rule) = column.rules.iter().find(|rule| matches!(rule.kind, RuleKind::FaultFree(_)) && !is_straight)
        {
            return Some(NotPlain(message!("{@rule={rule}}", rule)));
        }
        let beside =
            |spot: crate::puzzle::Spot| board.index(column.seams().reduced(spot.cell + crate::Cell::flat(0, 1)));
        let is_alike = |spot| beside(spot).is_some_and(|other| board.is_optional(other) == spot.optional);
        let wrap = column.wrap.filter(|wrap| wrap.mirrors() && !board.spots().all(is_alike));
        wrap.map(|wrap| NotPlain(message!("{@wrap={wrap}}", wrap)))
    }

    /// `None` if more than `most_states` can be reached. There is no [`Self::obstacle`].
    pub(crate) fn automaton(&self, most_states: u64, run: &Run) -> Result<Option<Automaton>> {
        let moves = Moves::new(self, run)?;
        let first =
            if self.is_ring() { moves.after_any_past(most_states, run)? } else { Some(vec![moves.at_an_edge()]) };
        let Some(first) = first else { return Ok(None) };
        let step = |state: &State, lead_to: &mut dyn FnMut(_, _)| moves.each(state, lead_to);
        let Some(graph) = Graph::explore(first, step, |state| state.items.len(), most_states, run)? else {
            return Ok(None);
        };
        let (starts, circuits) =
            if self.is_ring() { self.round_trips(&graph, &moves) } else { (vec![(0, None)], Vec::new()) };

        let pieces = (0..).zip(&self.column.pieces).map(|(nth, piece)| (Some(nth), piece.supply));
        let is_limited = |supply: &Supply| *supply != Supply::ANY && supply.most != Some(0);
        let mut limits = Vec::from_iter(pieces.filter(|(_, supply)| is_limited(supply)));
        limits.extend((self.column.total != Supply::ANY).then_some((None, self.column.total)));
        let counted = |counts: &[u32], piece: Option<u32>| {
            let count = |(&count, &(which, Supply { least, most })): (&u32, &(Option<u32>, Supply))| {
                let count = count + u32::from(piece.is_some() && (which.is_none() || which == piece));
                most.map_or(Some(count.min(least)), |most| (count <= most).then_some(count))
            };
            counts.iter().zip(&limits).map(count).collect::<Option<Vec<_>>>()
        };
        // The empty strip comes first. It leads where each start does, and nothing leads back to it.
        let starts =
            Vec::from_iter(starts.into_iter().map(|(state, goal)| Path { goal, state, counts: vec![0; limits.len()] }));
        let step = |path: &Option<Path>, lead_to: &mut dyn FnMut(_, _)| {
            for Path { goal, state, counts } in path.as_ref().map_or(&starts[..], std::slice::from_ref) {
                for &(_, next, piece) in graph.edges_from(*state) {
                    let can_end = goal.is_none_or(|goal| circuits[goal as usize] == circuits[next as usize]);
                    if let Some(counts) = counted(counts, piece).filter(|_| can_end) {
                        lead_to(Some(Path { goal: *goal, state: next, counts }), piece);
                    }
                }
            }
        };
        let run = &run.beside(BYTES_PER_STATE * graph.states.len() as u64 + BYTES_PER_EDGE * graph.edges.len() as u64);
        let Some(paths) = Graph::explore([None], step, |_| limits.len(), most_states, run)? else { return Ok(None) };
        let state_of = |path: &Path| &graph.states[path.state as usize];
        let is_end = |path: &Option<Path>| match path {
            None => limits.iter().all(|(_, supply)| supply.least == 0),
            Some(path) => {
                path.counts.iter().zip(&limits).all(|(&count, (_, supply))| count >= supply.least)
                    && path.goal.map_or_else(|| moves.can_end(state_of(path)), |goal| goal == path.state)
            }
        };
        Ok(Some(Automaton {
            positions: paths.states.iter().map(|path| path.as_ref().map_or(0, |own| state_of(own).position)).collect(),
            is_end: paths.states.iter().map(is_end).collect(),
            edges: paths.edges.iter().map(|&(from, to, _)| (from, to)).collect(),
        }))
    }

    /// The states between two columns that a ring can start in, each with the one that it must end in, and for every
    /// state the number of those that it can reach and be reached from.
    fn round_trips(&self, graph: &Graph<State>, moves: &Moves) -> (Vec<(u32, Option<u32>)>, Vec<usize>) {
        let mut circuits = vec![usize::MAX; graph.states.len()];
        let edges = DiGraph::<(), ()>::from_edges(graph.edges.iter().map(|&(from, to, _)| (from, to)));
        for (number, states) in kosaraju_scc(&edges).into_iter().enumerate() {
            states.into_iter().for_each(|state| circuits[state.index()] = number);
        }
        let start = |(number, state): (usize, &State)| {
            let goal = if self.column.has_two_sides() {
                number
            } else {
                graph.states.get_index_of(&moves.upside_down(state))?
            };
            (circuits[goal] == circuits[number]).then_some((number as u32, Some(goal as u32)))
        };
        let between_columns = graph.states.iter().enumerate().filter(|(_, state)| state.position == 0);
        (between_columns.filter_map(start).collect(), circuits)
    }
}
