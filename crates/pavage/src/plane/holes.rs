//! The bounded groups of bare cells among some copies.

use super::motions::{Motions, Site, bounds};

pub(super) struct Hole {
    pub(super) cells: Vec<Site>,
    /// The copies that share a side with it, ascending.
    pub(super) walls: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Bare,
    Reached,
    Covered(u32),
}

/// `covered` has each cell with the number of its copy.
pub(super) fn holes(motions: &Motions, covered: &[(Site, usize)]) -> Vec<Hole> {
    let (least, most) = bounds(covered.iter().map(|(site, _)| site.slide));
    let (height, width) = ((most.down - least.down + 1) as usize, (most.right - least.right + 1) as usize);
    let index = |Site { slide, kind }: Site| {
        let (down, right) = ((slide.down - least.down) as usize, (slide.right - least.right) as usize);
        (down < height && right < width).then(|| (down * width + right) * motions.kinds() + usize::from(kind))
    };
    let mut marks = vec![Mark::Bare; height * width * motions.kinds()];
    for &(site, copy) in covered {
        marks[index(site).expect("it is within the bounds")] = Mark::Covered(copy as u32);
    }
    let mut holes = Vec::new();
    for first in covered.iter().flat_map(|&(site, _)| motions.beside(site)) {
        let Some(at) = index(first).filter(|&at| marks[at] == Mark::Bare) else { continue };
        marks[at] = Mark::Reached;
        let (mut hole, mut next, mut is_bounded) = (Hole { cells: vec![first], walls: Vec::new() }, 0, true);
        while let Some(&site) = hole.cells.get(next) {
            for beside in motions.beside(site) {
                match index(beside).map(|at| (at, marks[at])) {
                    None => is_bounded = false,
                    Some((_, Mark::Covered(copy))) => hole.walls.push(copy as usize),
                    Some((at, Mark::Bare)) => {
                        marks[at] = Mark::Reached;
                        hole.cells.push(beside);
                    }
                    Some((_, Mark::Reached)) => {}
                }
            }
            next += 1;
        }
        if is_bounded {
            hole.walls.sort_unstable();
            hole.walls.dedup();
            holes.push(hole);
        }
    }
    holes
}
