//! Many shapes, in rounds. Each round gives every open shape four times the work of the last, so none starves another.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Serialize, Serializer};

use super::budget::unless_out_of_work;
use super::inquiry::{Depth, Finding, Progress};
use super::judgement::Judgement;
use super::motions::Motions;
use crate::text::counted;
use crate::{Error, ErrorKind, Grid, Piece, Result, Run};

/// Nearly all shapes of the catalogue need less.
const FIRST_WORK: u64 = 1 << 26;

/// What was found of each shape. As JSON it is the `grid`, `summary` and `shapes` that `pavage plane --json` prints.
#[derive(Clone, Debug, Serialize)]
pub struct Census {
    #[serde(serialize_with = "by_name")]
    pub(super) grid: Grid,
    summary: Summary,
    shapes: Vec<Judgement>,
    #[serde(skip)]
    stop: Option<Error>,
}

fn by_name<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(grid)
}

/// How many shapes there are of each sort.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// In all.
    pub shapes: usize,
    /// Those that tile the plane.
    pub tilers: usize,
    /// Those that do not, with or without holes.
    pub non_tilers: usize,
    /// Those that are not known to be either.
    pub undecided: usize,
    /// The tilers that need more than one orbit.
    pub anisohedral: usize,
    /// The non-tilers that have a hole, and so no Heesch numbers.
    pub with_holes: usize,
    /// How many have Hc = 0, 1, 2 and so on.
    pub hc: Vec<usize>,
    /// The same for Hh.
    pub hh: Vec<usize>,
}

impl Summary {
    fn of(shapes: &[Judgement]) -> Self {
        let count = |is_counted: fn(&Judgement) -> bool| shapes.iter().filter(|shape| is_counted(shape)).count();
        let (mut hc, mut hh) = (Vec::new(), Vec::new());
        for heesch in shapes.iter().filter_map(|shape| shape.heesch) {
            for (tally, number) in [(&mut hc, usize::from(heesch.hc)), (&mut hh, usize::from(heesch.hh))] {
                tally.resize(tally.len().max(number + 1), 0);
                tally[number] += 1;
            }
        }
        Self {
            shapes: shapes.len(),
            tilers: count(|shape| shape.tiles == Some(true)),
            non_tilers: count(|shape| shape.tiles == Some(false)),
            undecided: count(|shape| shape.tiles.is_none()),
            anisohedral: count(|shape| shape.isohedral > Some(1)),
            with_holes: count(|shape| shape.tiles == Some(false) && shape.heesch.is_none()),
            hc,
            hh,
        }
    }
}

/// One shape between rounds.
struct Case<'a> {
    piece: &'a Piece,
    finding: Finding,
    stop: Option<Error>,
}

impl Case<'_> {
    fn is_open(&self) -> bool {
        self.stop.is_none() && matches!(&self.finding, Finding::Undecided(progress) if !progress.is_at_depth)
    }

    fn pursue(&mut self, motions: &Motions, depth: Depth, run: &Run) {
        let Finding::Undecided(progress) = &mut self.finding else { return };
        match run.check().and_then(|()| unless_out_of_work(progress.decide(&self.piece.shape, motions, depth, run))) {
            Ok(Some(Some(finding))) => self.finding = finding,
            Ok(_) => {}
            Err(error) => self.stop = Some(error),
        }
    }
}

impl Census {
    pub(crate) fn new(pieces: &[&Piece], grid: Grid, depth: Depth, run: &Run) -> Result<Self> {
        if let Some(engine) = run.forced_engine() {
            return Err(engine.refusal(crate::engines::Declined(message!("the plane has searches of its own"))));
        }
        let (motions, closed) = (Motions::new(grid), AtomicUsize::new(0));
        let case = |&piece| Case { piece, finding: Finding::Undecided(Progress::default()), stop: None };
        let mut cases: Vec<Case<'_>> = pieces.iter().map(case).collect();
        let works = std::iter::successors(Some(FIRST_WORK.min(depth.work)), |work| work.checked_mul(4));
        for work in works.take_while(|&work| work <= depth.work) {
            let open = Vec::from_iter(cases.iter_mut().filter(|case| case.is_open()));
            let (depth, workers) = (Depth { work, ..depth }, run.thread_count().min(open.len()));
            let shared = match workers {
                0 => break,
                1 => run.clone(),
                _ => run.clone().memory_limit(run.memory_allowed() / workers as u64),
            };
            run.map(open, |case| {
                case.pursue(&motions, depth, &shared);
                if !case.is_open() && case.stop.is_none() && pieces.len() > 1 {
                    run.progress((closed.fetch_add(1, Ordering::Relaxed) + 1) as f64 / pieces.len() as f64);
                }
            })?;
            // A shape that needs more than its share of the memory has it all, while the others wait.
            for case in cases.iter_mut().filter(|_| workers > 1) {
                if case.stop.take_if(|stop| stop.kind() == ErrorKind::MemoryLimit).is_some() {
                    case.pursue(&motions, depth, run);
                }
            }
        }
        let stop = run.check().err().filter(|_| cases.iter().any(|case| case.stop.is_some()));
        let stop = stop.or_else(|| cases.iter().find_map(|case| case.stop.clone()));
        let shapes = cases.iter().map(|case| Judgement::new(case.piece, &case.finding, &motions)).collect();
        Ok(Self::of(grid, shapes, stop))
    }

    /// With no `stop`, any undecided shapes were searched to the depth.
    pub(super) fn of(grid: Grid, shapes: Vec<Judgement>, stop: Option<Error>) -> Self {
        let summary = Summary::of(&shapes);
        let at_depth = || {
            let shapes = counted(summary.undecided, "shape");
            Error::new(ErrorKind::TimeLimit, message!("the search ended with {shapes} undecided", shapes))
                .with_help(message!("it goes deeper for as long as {@time-limit} allows"))
        };
        let stop = (summary.undecided > 0).then(|| stop.unwrap_or_else(at_depth));
        Self { grid, summary, shapes, stop }
    }

    /// In the order of the pieces.
    pub fn shapes(&self) -> &[Judgement] {
        &self.shapes
    }

    /// Their tallies.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Why some shapes are undecided, if any are.
    pub fn stop(&self) -> Option<&Error> {
        self.stop.as_ref()
    }
}
