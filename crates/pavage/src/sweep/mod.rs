//! One question about each of a family of boards that differ in their holes.

mod family;
mod finding;
mod report;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashMap;

pub(crate) use self::finding::Finding;
use crate::{Cell, Error, ErrorKind, Puzzle, Result, Run, UBig};

/// For each choice of holes, the number of tilings, or as a `Sweep<bool>` whether there is one. It serializes as the
/// JSON of `pavage sweep`.
#[derive(Clone, Debug)]
pub struct Sweep<F = UBig> {
    puzzle: Puzzle,
    /// Those that are finished.
    boards: Vec<Classified>,
    /// One for each class of boards under the puzzle's symmetries.
    findings: Vec<Option<F>>,
    unfinished: Option<Unfinished>,
}

/// The boards that a sweep was stopped short of.
#[derive(Clone, Debug)]
struct Unfinished {
    stop: Error,
    boards: usize,
    /// The cells that are a hole in any of them.
    holes: BTreeSet<Cell>,
}

impl<F> Sweep<F> {
    /// The holes of each board, and what was found for it.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = (&[Cell], &F)> {
        self.boards.iter().map(|(holes, class)| (&holes[..], self.findings[*class].as_ref().expect("it is finished")))
    }

    /// Why some boards are missing, if any are. Only [`Puzzle::sweep_until_stopped`] leaves some out.
    pub(crate) fn stop(&self) -> Option<&Error> {
        self.unfinished.as_ref().map(|unfinished| &unfinished.stop)
    }

    /// How many boards are missing.
    pub(crate) fn unfinished(&self) -> usize {
        self.unfinished.as_ref().map_or(0, |unfinished| unfinished.boards)
    }

    fn whole(self) -> Result<Self> {
        self.stop().cloned().map_or(Ok(self), Err)
    }
}

impl<F: Finding> Sweep<F> {
    /// The sum of the counts, or how many can be tiled.
    pub fn total(&self) -> UBig {
        self.boards().map(|(_, finding)| finding.amount()).sum()
    }
}

impl Puzzle {
    /// Counts the tilings for every choice of `holes` cells, or with `None` for every choice of one cell from each
    /// of the puzzle's `sweep` groups.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("5x5".parse()?).pieces("L3", Supply::ANY).build()?;
    /// let sweep = puzzle.sweep(Some(1), &Run::new())?;
    /// assert_eq!((sweep.boards().len(), sweep.total()), (25, 128_u32.into()));
    /// assert_eq!(puzzle.sweep_solvable(Some(1), &Run::new())?.total(), 9_u32.into());
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn sweep(&self, holes: Option<usize>, run: &Run) -> Result<Sweep> {
        self.sweep_until_stopped(holes, run)?.whole()
    }

    /// Says of each board of [`Self::sweep`] only whether it can be tiled, which takes one tiling and not all.
    pub fn sweep_solvable(&self, holes: Option<usize>, run: &Run) -> Result<Sweep<bool>> {
        self.sweep_until_stopped(holes, run)?.whole()
    }

    /// Either kind of sweep, which at a limit or an interruption keeps its finished boards and has a [`Sweep::stop`].
    /// If it has finished none, the stop is the error.
    pub(crate) fn sweep_until_stopped<F: Finding>(&self, holes: Option<usize>, run: &Run) -> Result<Sweep<F>> {
        let family = match holes {
            Some(holes) => family::any_cells(self, holes)?,
            None => family::one_from_each_group(self)?,
        };
        let (boards, classes) = classify(self, family, run)?;
        run.detail(message!(
            "{boards} boards, of which {classes} differ by more than a symmetry",
            boards = boards.len(),
            classes = classes.len()
        ));
        let slots: Vec<OnceLock<F>> = classes.iter().map(|_| OnceLock::new()).collect();
        let stop = find_each(self, &classes, &slots, run).err();
        let findings: Vec<Option<F>> = slots.into_iter().map(OnceLock::into_inner).collect();
        let (boards, missing): (Vec<_>, Vec<_>) = boards.into_iter().partition(|(_, class)| findings[*class].is_some());
        let unfinished = match stop {
            Some(error) if boards.is_empty() || error.kind() == ErrorKind::Input => return Err(error),
            stop => stop.map(|stop| Unfinished { stop, boards: missing.len(), holes: self.holes_of_any(&missing) }),
        };
        Ok(Sweep { puzzle: self.clone(), boards, findings, unfinished })
    }

    /// It follows a stop, so it marks cells and does not sort millions of them.
    fn holes_of_any(&self, boards: &[Classified]) -> BTreeSet<Cell> {
        let mut is_hole = vec![false; self.board.cells().len()];
        let holes = boards.iter().flat_map(|(holes, _)| holes);
        holes.filter_map(|&hole| self.board.index(hole)).for_each(|index| is_hole[index] = true);
        self.board.cells().iter().zip(is_hole).filter_map(|(&cell, is_hole)| is_hole.then_some(cell)).collect()
    }

    /// The first label of each `sweep` group that has no hole yet.
    pub(crate) fn holes_to_choose(&self) -> Vec<&str> {
        let is_whole = |group: &&Vec<String>| group.iter().all(|label| self.board.index(self.labels[label]).is_some());
        self.sweep.iter().filter(is_whole).filter_map(|group| group.first().map(String::as_str)).collect()
    }

    /// `holes` are in reading order.
    fn with_holes(&self, holes: &[Cell]) -> Self {
        let board = self.board.edited(|spot| holes.binary_search(&spot.cell).is_err().then_some(spot));
        Self { board, ..self.clone() }
    }
}

type Holes = Vec<Cell>;

/// A board, and the number of its class.
type Classified = (Holes, usize);

/// Each board with the number of its class, and one board of each class.
fn classify(puzzle: &Puzzle, family: Vec<Holes>, run: &Run) -> Result<(Vec<Classified>, Vec<Holes>)> {
    let symmetries = puzzle.symmetries();
    let (mut numbers, mut classes) = (FxHashMap::default(), Vec::new());
    let mut boards = Vec::with_capacity(family.len());
    for holes in family {
        run.check()?;
        let images = symmetries.iter().map(|symmetry| {
            let mut image: Holes = holes.iter().map(|&hole| symmetry.cell(hole)).collect();
            image.sort_unstable();
            image
        });
        let least = images.min().expect("the identity is a symmetry");
        let number = *numbers.entry(least).or_insert_with_key(|least| {
            classes.push(least.clone());
            classes.len() - 1
        });
        boards.push((holes, number));
    }
    Ok((boards, classes))
}

/// Fills a slot for each board. Boards go side by side, each within a share of the threads and the memory.
fn find_each<F: Finding>(puzzle: &Puzzle, boards: &[Holes], slots: &[OnceLock<F>], run: &Run) -> Result<()> {
    let workers = run.thread_count().min(boards.len());
    let (next, failure) = (AtomicUsize::new(0), OnceLock::<Error>::new());
    let work = || {
        let threads = run.thread_count().div_ceil(workers);
        let share = run.unobserved().threads(threads).memory_limit(run.memory_allowed() / workers as u64);
        while failure.get().is_none()
            && let index = next.fetch_add(1, Ordering::Relaxed)
            && index < boards.len()
        {
            run.progress(index as f64 / boards.len() as f64);
            match share.check().and_then(|()| F::find(&puzzle.with_holes(&boards[index]), &share)) {
                Ok(finding) => drop(slots[index].set(finding)),
                Err(error) if error.kind() == ErrorKind::MemoryLimit && workers > 1 => {}
                Err(error) => drop(failure.set(error)),
            }
        }
    };
    // Not the run's pool: a count that waits there for its own tasks would start other boards meanwhile.
    std::thread::scope(|scope| {
        for _ in 1..workers {
            // If the system has no thread to give, the others do its part.
            drop(std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, work));
        }
        work();
    });
    if let Some(error) = failure.into_inner() {
        return Err(error);
    }
    // Those that did not fit in a share get all the memory.
    for (slot, holes) in slots.iter().zip(boards).filter(|(slot, _)| slot.get().is_none()) {
        drop(slot.set(F::find(&puzzle.with_holes(holes), &run.unobserved())?));
    }
    Ok(())
}
