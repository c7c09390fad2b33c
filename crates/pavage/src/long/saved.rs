//! A count under way, as the lines of a checkpoint and back. `docs/long-runs.md` has the format.

use std::io;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::decimal;
use super::file::{Reader, Writer, damaged, garbled};
use super::names::{Name, Names};
use crate::cover::Cover;
use crate::engines::dense::{Place, Residues};
use crate::engines::frontier::{Frontier, Stage, State};
use crate::engines::search::{Step, Tally, Task};
use crate::{Error, Result, Run, UBig};

/// The second line. The further ones refer to its `options` or `items` by their place, counted from 1.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Method {
    Search {
        found: String,
        work: u64,
        options: Vec<Name>,
    },
    Frontier {
        items: Vec<Name>,
        order: Vec<u32>,
        settled: usize,
        #[serde(with = "decimal")]
        factor: UBig,
    },
    Dense(Passes),
}

/// Of the dense engine. If a pass is under way, its array follows.
#[derive(Serialize, Deserialize)]
pub(super) struct Passes {
    /// They hold however the array is laid out.
    pub(super) residues: Residues,
    pub(super) layout: String,
    pub(super) pass: Option<Place>,
}

/// Tasks that begin alike. A step is an option that is taken, or negated, one that is ruled out. A task is the
/// number of `steps` that it shares, its own further step if any, and the weight of its solutions.
#[derive(Serialize, Deserialize)]
struct Family {
    steps: Vec<i64>,
    tasks: Vec<(usize, Option<i64>, u64)>,
}

/// The items settled beyond the sweep's position, how often others are used, the number of ways, and any colours.
#[derive(Serialize, Deserialize)]
struct Row(
    Vec<u32>,
    Vec<(u32, u32)>,
    #[serde(with = "decimal")] UBig,
    #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<(u32, u32)>,
);

/// A count under way, as a checkpoint held it.
pub(super) enum Saved {
    Search(Tally),
    Frontier(Box<Frontier>),
    /// With the lines that are still to be read.
    Dense(Passes, Reader),
}

/// `work` is all that led to the tally.
pub(super) fn write_search(tally: &Tally, work: u64, names: Names<'_>, out: &mut Writer) -> io::Result<()> {
    let (mut options, mut places) = (Vec::new(), FxHashMap::default());
    let mut number = |step: Step| {
        let (Step::Take(option) | Step::Skip(option)) = step;
        let place = *places.entry(option).or_insert_with(|| {
            options.push(names.option(option).swap_remove(0));
            options.len() as i64
        });
        if step == Step::Take(option) { place } else { -place }
    };
    let (mut families, mut by_stem) = (Vec::new(), FxHashMap::default());
    for task in &tally.pending {
        let (stem, depth, last) = task.pieces();
        let family = *by_stem.entry(Arc::as_ptr(stem)).or_insert_with(|| {
            families.push(Family { steps: stem.iter().copied().map(&mut number).collect(), tasks: Vec::new() });
            families.len() - 1
        });
        families[family].tasks.push((depth, last.map(&mut number), task.weight));
    }
    out.line(&Method::Search { found: tally.found.to_string(), work, options })?;
    families.iter().try_for_each(|family| out.line(family))
}

pub(super) fn write_frontier(frontier: &Frontier, cover: &Cover, names: Names<'_>, out: &mut Writer) -> io::Result<()> {
    let Stage { order, position, factor } = frontier.stage();
    let items = (0..cover.items.len() as u32).map(|item| names.item(item).swap_remove(0)).collect();
    out.line(&Method::Frontier {
        items,
        order: order.iter().map(|item| item + 1).collect(),
        settled: position,
        factor,
    })?;
    frontier.states().try_for_each(|State { mut covered, mut counts, mut colors, ways }| {
        covered
            .iter_mut()
            .chain(counts.iter_mut().chain(&mut colors).map(|(item, _)| item))
            .for_each(|item| *item += 1);
        out.line(&Row(covered, counts, ways, colors))
    })
}

pub(super) fn read(lines: Reader, cover: &Arc<Cover>, names: Names<'_>, run: &Run) -> Result<Saved> {
    read_any(lines, cover, names, None, run)
}

/// A frontier that keeps the uses of this item to the end.
pub(super) fn read_tallying(
    lines: Reader,
    cover: &Arc<Cover>,
    names: Names<'_>,
    item: u32,
    run: &Run,
) -> Result<Frontier> {
    match read_any(lines, cover, names, Some(item), run)? {
        Saved::Frontier(frontier) => Ok(*frontier),
        _ => Err(other_method()),
    }
}

pub(super) fn other_method() -> Error {
    damaged(message!("it holds the work of another method"))
}

fn read_any(mut lines: Reader, cover: &Arc<Cover>, names: Names<'_>, tallied: Option<u32>, run: &Run) -> Result<Saved> {
    match lines.next().unwrap_or_else(|| Err(damaged(message!("its second line is missing"))))? {
        Method::Search { found, work, options } => {
            let options = numbered(&options, cover.option_count(), |option| names.option(option));
            let mut pending = Vec::new();
            while let Some(family) = lines.next() {
                add_tasks(&family?, &options, &mut pending)?;
            }
            Ok(Saved::Search(Tally { found: found.parse().map_err(garbled)?, work, pending }))
        }
        Method::Dense(saved) => Ok(Saved::Dense(saved, lines)),
        Method::Frontier { items, order, settled, factor } => {
            let items = numbered(&items, cover.items.len(), |item| names.item(item));
            let item = |place: u32| {
                let item = (place as usize).checked_sub(1).and_then(|index| *items.get(index)?);
                item.ok_or_else(|| damaged(message!("it names a cell or piece that the puzzle lacks")))
            };
            let all = |mut places: Vec<u32>| {
                places.iter_mut().try_for_each(|place| item(*place).map(|item| *place = item)).map(|()| places)
            };
            let pairs = |pairs: Vec<(u32, u32)>| {
                pairs.into_iter().map(|(place, value)| Ok((item(place)?, value))).collect::<Result<_>>()
            };
            let state = |Row(covered, counts, ways, colors): Row| {
                Ok(State { covered: all(covered)?, counts: pairs(counts)?, colors: pairs(colors)?, ways })
            };
            let states = std::iter::from_fn(|| lines.next().map(|row| row.and_then(state)));
            let stage = Stage { order: all(order)?, position: settled, factor };
            Ok(Saved::Frontier(Box::new(Frontier::resume(cover, tallied, stage, states, run)?)))
        }
    }
}

/// Today's number for each saved name, among `count` things that go by `names_of`.
fn numbered(saved: &[Name], count: usize, names_of: impl Fn(u32) -> Vec<Name>) -> Vec<Option<u32>> {
    let places: FxHashMap<&Name, usize> = saved.iter().zip(0..).collect();
    let mut numbers = vec![None; saved.len()];
    for number in 0..count as u32 {
        names_of(number).iter().filter_map(|name| places.get(name)).for_each(|&place| numbers[place] = Some(number));
    }
    numbers
}

/// An option that has no number today was found to be in no solution. Ruling it out then changes nothing, and a
/// task that takes it has nothing to count.
fn add_tasks(family: &Family, options: &[Option<u32>], tasks: &mut Vec<Task>) -> Result<()> {
    let step = |place: i64| {
        let option = (place.unsigned_abs() as usize).checked_sub(1).and_then(|index| options.get(index));
        let option = option.ok_or_else(|| damaged(message!("a step names no option")))?;
        Ok((option.map(if place > 0 { Step::Take } else { Step::Skip }), place > 0 && option.is_none()))
    };
    // For each number of saved steps: how many steps that is today, unless they lead nowhere.
    let (mut stem, mut depths) = (Vec::new(), vec![Some(0)]);
    for &place in &family.steps {
        let (step, is_hopeless) = step(place)?;
        stem.extend(step);
        depths.push(depths[depths.len() - 1].filter(|_| !is_hopeless).map(|_| stem.len()));
    }
    let stem: Arc<[Step]> = stem.into();
    for &(depth, last, weight) in &family.tasks {
        let depth = depths.get(depth).ok_or_else(|| damaged(message!("a task is longer than its steps")))?;
        let (last, is_hopeless) = last.map_or(Ok((None, false)), step)?;
        tasks.extend(depth.filter(|_| !is_hopeless).map(|depth| Task::from_pieces(stem.clone(), depth, last, weight)));
    }
    Ok(())
}
