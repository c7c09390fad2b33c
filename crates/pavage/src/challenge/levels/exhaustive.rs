//! Every level of a puzzle whose tilings are all known.
//!
//! The clues of a level hold, for each other tiling, a piece that it lacks. So the levels with no piece to spare are
//! the minimal hitting sets of these *differences*.

use rustc_hash::FxHashSet;

use super::PATIENCE;
use super::stock::Stock;
use crate::challenge::clues::Clues;
use crate::challenge::probe::Probe;
use crate::challenge::{Candidate, Grade};
use crate::puzzle::Symmetry;
use crate::{Result, Run, Tiling};

/// Pieces of one tiling, as a bit for each place in it.
type Pieces = u128;

const WORK_PER_LOOKUP: u64 = 10;
const WORK_PER_OUTLINED_PIECE: u64 = 3000;

/// Adds levels until there are enough, and says whether the stock then holds all that there are. With a grade it never
/// says so, as there are other ways to ease a level.
pub(super) fn add_levels(stock: &mut Stock<'_>, tilings: &[Vec<u32>], run: &Run) -> Result<bool> {
    let (mut probe, mut end) = (Probe::new(stock.table, run), PATIENCE);
    let mut outlines = FxHashSet::default();
    let (symmetries, mut explored) = (stock.puzzle.symmetries(), FxHashSet::default());
    for tiling in tilings {
        // A symmetry of the whole puzzle takes the levels of one tiling to those of its image.
        let laid = stock.table.placements.tiling(stock.puzzle, tiling);
        let image =
            |symmetry: &Symmetry| Tiling::new(laid.placements().iter().map(|own| symmetry.placement(own)).collect());
        if !explored.insert(symmetries.iter().map(image).min()) {
            continue;
        }
        if tiling.len() > Pieces::BITS as usize {
            return Ok(false);
        }
        let differences = least_differences(tiling, tilings, &mut probe.work);
        let mut pending = vec![Branch::default()];
        while let Some(branch) = pending.pop() {
            run.check()?;
            probe.work += differences.len() as u64 * WORK_PER_LOOKUP;
            if stock.has_enough() || probe.work > end {
                return Ok(false);
            }
            let Some(chosen) = branch.explore(&differences, &mut pending) else { continue };
            probe.work += tiling.len() as u64 * WORK_PER_OUTLINED_PIECE;
            let mut clues = Clues::new(tiling, &mut probe);
            clues.keep_only(|place| chosen >> place & 1 == 1);
            if outlines.insert(stock.outline(&clues.given())) {
                let difficulty = clues.ease_to(stock.grade.unwrap_or(Grade::Expert))?;
                if stock.add(Candidate { tiling: tiling.clone(), clues: clues.given(), difficulty }) {
                    end = probe.work + PATIENCE;
                }
            }
        }
    }
    if stock.grade.is_some() || stock.has_enough() {
        return Ok(false);
    }
    // A random attempt keeps a clue when proving it needless takes long.
    stock.keep_only(&outlines);
    Ok(true)
}

/// The differences that hold no other. Whatever hits these hits all.
fn least_differences(tiling: &[u32], tilings: &[Vec<u32>], work: &mut u64) -> Vec<Pieces> {
    let lacking = |other: &Vec<u32>| {
        let places = (0..tiling.len()).filter(|&place| other.binary_search(&tiling[place]).is_err());
        places.map(|place| 1 << place).sum::<Pieces>()
    };
    let mut differences: Vec<Pieces> = tilings.iter().filter(|&other| other != tiling).map(lacking).collect();
    differences.sort_unstable_by_key(|&difference| (difference.count_ones(), difference));
    let mut least = Vec::<Pieces>::new();
    for difference in differences {
        *work += tiling.len() as u64 * WORK_PER_LOOKUP + least.len() as u64;
        if least.iter().all(|smaller| smaller & !difference != 0) {
            least.push(difference);
        }
    }
    least
}

/// The sets that hold all the chosen pieces and none of the barred.
#[derive(Clone, Copy, Default)]
struct Branch {
    chosen: Pieces,
    barred: Pieces,
}

impl Branch {
    /// The chosen pieces if they are a minimal hitting set. Otherwise the branches below this one join `pending`.
    fn explore(self, differences: &[Pieces], pending: &mut Vec<Self>) -> Option<Pieces> {
        let Self { chosen, mut barred } = self;
        let hits = differences.iter().map(|difference| difference & chosen);
        let needed = hits.filter(|hit| hit.count_ones() == 1).fold(0, |needed, hit| needed | hit);
        if needed != chosen {
            return None;
        }
        let missed = differences.iter().filter(|&difference| difference & chosen == 0);
        let narrowest = missed.map(|difference| difference & !barred).min_by_key(|choices| choices.count_ones());
        let Some(choices) = narrowest else { return Some(chosen) };
        for piece in (0..Pieces::BITS).map(|place| 1 << place).filter(|piece| choices & piece != 0) {
            pending.push(Self { chosen: chosen | piece, barred });
            barred |= piece;
        }
        None
    }
}
