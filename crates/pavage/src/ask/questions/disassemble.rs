//! `disassemble`: the assemblies that come apart, and their moves.

use std::cmp::Reverse;
use std::num::NonZero;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Checkpoint;
use crate::ask::solutions::{remark_on_reason, remark_on_rules};
use crate::ask::spelled::given;
use crate::ask::{Answer, Drawing, Format, Outcome, Question, Request, Shown, Spelled, Subject, Value, View};
use crate::limits::{PAGE_DISASSEMBLIES, PAGE_LISTED_CELLS};
use crate::long::{Job, Listing, Part, Shard};
use crate::text::{Message, Wording, counted, listed};
use crate::{Disassembly, Distinct, Error, Move, Puzzle, Result, Run, draw, json};

/// One assembly of each class is tried.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Disassemble {
    /// Which assemblies are the same. By default, mirror images are too.
    pub distinct: Option<Spelled<Distinct>>,
    /// Stop after so many solutions.
    pub limit: Option<NonZero<u64>>,
    /// How the assemblies are drawn.
    pub drawing: Drawing,
    /// Try only this part, for [`Merge`](super::Merge).
    pub shard: Option<Spelled<Shard>>,
    /// It has no JSON, so that no request from outside can name a file.
    #[serde(skip)]
    pub checkpoint: Option<Checkpoint>,
}

one_of_answers! {
    /// What [`Disassemble`] gives.
    pub enum TakenApart {
        /// Of the whole puzzle.
        Whole(Disassembled),
        /// Of one shard.
        Part(Part),
    }
}

impl Request for Disassemble {
    fn formats(&self) -> &'static [Format] {
        if self.shard.is_some() { Format::PLAIN } else { Format::TAKEN_APART }
    }
}

impl Question<&Subject> for Disassemble {
    type Answer = TakenApart;

    fn ask(&self, subject: &Subject, format: Format, run: &Run) -> Result<TakenApart> {
        let (puzzle, distinct) = (subject.puzzle()?, given(&self.distinct)?.unwrap_or(Distinct::Reflection));
        let mut job = Job::new(&**puzzle);
        if self.limit.is_some() && (self.shard.is_some() || self.checkpoint.is_some()) {
            return Err(Error::input(message!("a run with {@limit} can have no checkpoint and no shards")));
        }
        if let Some(Checkpoint { file, every }) = &self.checkpoint {
            job = every.iter().copied().fold(job.checkpoint(file), Job::checkpoint_every);
        }
        if let Some(shard) = given(&self.shard)? {
            return job.shard(shard).disassemble_shard(distinct, run).map(TakenApart::Part);
        }
        let source = Source::Search(job.disassemble(distinct, &run.sparing(super::time_for_pixels(format)))?.into());
        let (most, drawing) = (self.limit.map_or(u64::MAX, NonZero::get), self.drawing.clone());
        Ok(TakenApart::Whole(Disassembled { most, drawing, ..Disassembled::new(puzzle.clone(), source) }))
    }
}

enum Source {
    Search(Box<Listing>),
    /// With the number of assemblies.
    Merged(std::vec::IntoIter<Disassembly>, u64),
}

/// The solutions, each looked for when it is needed, and what has been seen of them.
pub struct Disassembled {
    pub(super) puzzle: Arc<Puzzle>,
    source: Source,
    most: u64,
    drawing: Drawing,
    /// Of each solution that has been given.
    levels: Vec<u32>,
    /// Whether every assembly has been tried.
    pub(super) is_complete: bool,
    pub(super) stop: Option<Error>,
}

impl Disassembled {
    fn new(puzzle: Arc<Puzzle>, source: Source) -> Self {
        let (drawing, levels) = Default::default();
        Self { puzzle, source, most: u64::MAX, drawing, levels, is_complete: false, stop: None }
    }

    pub(super) fn merged((puzzle, assemblies, solutions): (Puzzle, u64, Vec<Disassembly>)) -> Self {
        Self::new(puzzle.into(), Source::Merged(solutions.into_iter(), assemblies))
    }

    pub(super) fn next(&mut self) -> Option<Disassembly> {
        if self.levels.len() as u64 >= self.most || self.stop.is_some() {
            return None;
        }
        let next = match &mut self.source {
            Source::Search(listing) => listing.next(),
            Source::Merged(solutions, _) => solutions.next().map(Ok),
        };
        self.is_complete = next.is_none();
        let solution = next?.map_err(|stop| self.stop = Some(stop)).ok()?;
        self.levels.push(solution.level() as u32);
        Some(solution)
    }

    /// The solutions that are left. If they would not fit in memory, that is the stop.
    pub(super) fn all(&mut self, run: &Run) -> Vec<Disassembly> {
        const BYTES_PER_CELL: u64 = 200;
        let mut solutions = Vec::new();
        while let Some(solution) = self.next() {
            solutions.push(solution);
            let bytes = solutions.len() as u64 * self.puzzle.board.area() as u64 * BYTES_PER_CELL;
            self.stop = run.check_memory(bytes, message!("keeping the solutions")).err();
        }
        solutions
    }

    /// How many have been tried.
    pub(super) fn assemblies(&self) -> u64 {
        match &self.source {
            Source::Search(listing) => listing.saving.found.tried(),
            Source::Merged(_, assemblies) => *assemblies,
        }
    }

    fn ascending_levels(&self) -> Vec<u32> {
        let mut levels = self.levels.clone();
        levels.sort_unstable();
        levels
    }

    pub(super) fn summary(&self) -> Message {
        let (assemblies, found) = (self.assemblies(), counted(self.levels.len(), "solution"));
        let of_level = |same: &[u32]| match same.len() {
            1 => message!("{level}", level = same[0]),
            count => message!("{level} ({count} times)", level = same[0], count),
        };
        let levels = listed(self.ascending_levels().chunk_by(u32::eq).map(of_level));
        match (self.is_complete, self.levels.len(), assemblies) {
            (false, ..) => message!("The search stopped after {found}.", found),
            (true, _, 0) => message!("There is no assembly."),
            (true, 0, 1) => message!("There is one assembly, and it does not come apart."),
            (true, 0, _) => message!("None of the {assemblies} assemblies comes apart.", assemblies),
            (true, _, 1) => message!("There is one assembly, and it comes apart at level {levels}.", levels),
            (true, 1, _) => {
                message!("One of the {assemblies} assemblies comes apart, at level {levels}.", assemblies, levels)
            }
            (true, count, _) => {
                message!(
                    "{count} of the {assemblies} assemblies come apart. Levels: {levels}.",
                    count,
                    assemblies,
                    levels
                )
            }
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        self.stop.clone().map_or(Outcome::of(!self.levels.is_empty()), Outcome::Unfinished)
    }

    fn show_text(&mut self, view: &mut View<'_>) -> Shown<()> {
        let style = self.drawing.style(1, view)?;
        while let Some(solution) = self.next() {
            view.line(text(&self.puzzle, &solution, self.levels.len(), style, view.wording))?;
            view.out.flush()?;
        }
        view.say(&self.summary())?;
        let highest = (1_usize..).zip(&self.levels).min_by_key(|&(_, level)| Reverse(level));
        if let Some((number, _)) = highest.filter(|&(_, most)| self.levels.iter().any(|level| level < most)) {
            view.say(&message!("No level is higher than that of solution {number}.", number))?;
        }
        if self.is_complete && self.assemblies() == 0 {
            remark_on_reason(&self.puzzle, view)?;
            remark_on_rules(&self.puzzle, view)?;
        }
        Ok(())
    }

    /// The solutions are written as they come, one to a line, and the figures last.
    fn show_json(&mut self, view: &mut View<'_>) -> Shown<()> {
        let is_page = view.format == Format::Page;
        let for_page = (PAGE_LISTED_CELLS.most / self.puzzle.board.area() as u64).clamp(1, PAGE_DISASSEMBLIES.most);
        write!(view.out, "{{")?;
        json::rules(&self.puzzle).iter().try_for_each(|(name, value)| write!(view.out, "\"{name}\":{value},"))?;
        write!(view.out, "\"solutions\":[")?;
        while let Some(solution) = self.next() {
            if !is_page || self.levels.len() as u64 <= for_page {
                view.out.write_all(if self.levels.len() > 1 { b",\n" } else { b"\n" })?;
                serde_json::to_writer(&mut *view.out, &solution_json(&self.puzzle, &solution, is_page))?;
                view.out.flush()?;
            }
        }
        write!(view.out, "]")?;
        let mut figures = view.status(!self.levels.is_empty(), self.stop.as_ref());
        let (assemblies, count) = (json!(self.assemblies().to_string()), json!(self.levels.len().to_string()));
        figures.extend(match self.is_complete {
            true => {
                let levels = json!(self.ascending_levels());
                vec![("assemblies".into(), assemblies), ("count".into(), count), ("levels".into(), levels)]
            }
            false => vec![("tried".into(), assemblies), ("found".into(), count)],
        });
        figures.iter().try_for_each(|(name, value)| write!(view.out, ",\"{name}\":{value}"))?;
        view.line("}")
    }
}

fn text(
    puzzle: &Puzzle,
    solution: &Disassembly,
    number: usize,
    style: draw::TextStyle,
    wording: &dyn Wording,
) -> String {
    let level = Vec::from_iter(solution.levels().iter().map(usize::to_string)).join(".");
    let mut text = message!("Solution {number}, level {level}", number, level).worded(wording) + "\n";
    text += &draw::text(puzzle, solution.tiling(), style);
    text.extend(solution.copies(puzzle).map(|copies| copies.worded(wording) + "\n"));
    let (steps, width) = (solution.steps(puzzle), solution.moves().len().to_string().len());
    text.extend((1_usize..).zip(steps).map(|(nth, step)| format!("{nth:width$}. {}\n", step.worded(wording))));
    text
}

#[derive(Serialize)]
struct SolutionJson<T> {
    level: usize,
    levels: Vec<usize>,
    placements: T,
    moves: Vec<MoveJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<String>>,
}

#[derive(Serialize)]
struct MoveJson {
    pieces: Vec<usize>,
    step: [i32; 3],
    direction: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    separates: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Message>,
}

/// The page also gets a name for each placement, and each move as a `message`.
pub(super) fn solution_json<'a>(puzzle: &'a Puzzle, solution: &'a Disassembly, is_page: bool) -> impl Serialize + 'a {
    let mut messages = is_page.then(|| solution.steps(puzzle)).into_iter().flatten();
    let moves = solution.moves().iter().map(|own| MoveJson {
        pieces: own.pieces.iter().map(|piece| piece + 1).collect(),
        step: own.step.coordinates(),
        direction: own.direction().0,
        distance: own.distance,
        separates: own.distance.is_none(),
        message: messages.next(),
    });
    SolutionJson {
        level: solution.level(),
        levels: solution.levels(),
        placements: json::tiling(puzzle, solution.tiling()),
        moves: moves.collect(),
        labels: is_page.then(|| solution.labels(puzzle)),
    }
}

pub(super) fn solution_value(puzzle: &Puzzle, solution: &Disassembly, wording: &dyn Wording) -> Value {
    let one_move = |(own, step): (&Move, Message)| {
        let (pieces, vector) = (Value::integers(own.pieces.iter().copied()), Value::integers(own.step.coordinates()));
        Value::List(vec![pieces, vector, own.distance.into(), step.worded(wording).into()])
    };
    Value::record([
        ("tiling", Value::tiling(solution.tiling(), puzzle)),
        ("moves", Value::list(solution.moves().iter().zip(solution.steps(puzzle)).map(one_move))),
        ("levels", Value::integers(solution.levels())),
        ("labels", Value::list(solution.labels(puzzle))),
    ])
}

impl Answer for Disassembled {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        match view.format {
            Format::Json | Format::Page => self.show_json(view)?,
            Format::Text => self.show_text(view)?,
            _ => self.keep(view)?,
        }
        Ok(self.outcome())
    }

    fn value(&mut self, wording: &dyn Wording, run: &Run) -> Result<Value> {
        let solutions = self.all(run);
        Ok(Value::record([
            ("puzzle", Value::Puzzle(self.puzzle.clone())),
            ("solutions", Value::list(solutions.iter().map(|own| solution_value(&self.puzzle, own, wording)))),
            ("assemblies", self.is_complete.then(|| self.assemblies()).into()),
            ("summary", self.summary().worded(wording).into()),
            ("stop", self.stop.clone().map(Value::Error).into()),
        ]))
    }

    fn next_solution(&mut self) -> Result<Option<Value>> {
        let next = self.next().map(|solution| solution_value(&self.puzzle, &solution, &crate::text::Neutral));
        self.stop.clone().map_or(Ok(next), Err)
    }
}
